import time

import pytest

from tests.cli.process import voicehost
from tests.stage.studio import Studio, saying
from tests.table import fortunes, millionaire, pack_of, quiz, quizzes, win_round
from voicehost import evening
from voicehost.saves import history
from voicehost.saves.history import Group
from voicehost.saves.records import Finish, Records
from voicehost.speech.renderer import Speech


def wins(rungs, name="Ann"):
    return millionaire(name).type(*["banana, final answer"] * rungs, "walk away", "yes")


def test_the_end_of_a_game_gives_bests_and_the_tally():
    assert wins(2).said.endswith("That sets a personal best for Ann. Wins this evening: Ann, 1.")
    assert wins(1).said.endswith("Your best is still 200. Wins this evening: Ann, 2.")
    assert "A new personal best for ANN! The old one was 200." in wins(3, "ANN").said
    assert wins(1, "Bob").said.endswith("Wins this evening: Ann, 3. Bob, 1.")


def test_each_of_a_team_gets_its_score_and_short_games_have_bests_of_their_own():
    win_round(fortunes(rules={"rounds": "1 round", "big_points": "no big points"})).type("ready")
    records = history.load().records
    assert records.bests == {"Family Fortunes, 1 round, no big points": {"Ann": 40, "Bob": 40}}
    assert records.wins == {"Ann": 1, "Bob": 1}


def test_neither_the_computer_nor_a_number_has_a_personal_best():
    millionaire("Player 1", computer="hard").type("banana, final answer", "walk away", "yes", "no")
    assert (history.load().records.bests, history.load().records.wins) == ({}, {"Pixel": 1})


@pytest.mark.parametrize("words", ["host, records", "what's my best?", "host, what is the high score"])
def test_they_are_told_on_request_and_it_costs_no_turn(words):
    wins(2)
    table = millionaire("Ann").type(words)
    assert "Wins this evening: Ann, 1. Personal bests in Millionaire: Ann, 200." in table.said
    assert table.turn == ("choice", None, "Ann")


def test_a_newcomer_is_told_that_they_have_no_best():
    wins(2)
    assert "You have no personal bests yet." in millionaire("Bob").type("what's my best?").said


def test_clearing_them_needs_a_yes():
    wins(2)
    table = millionaire("Ann").type("host, clear the records", "no")
    assert history.load().records.wins
    assert "no records" in table.type("host, clear the records", "yes", "host, records").said


def test_the_command_line_shows_and_clears_them():
    wins(2)
    assert "Ann, 200" in voicehost("records").stdout
    assert voicehost("records", "--clear").stdout == "There are no records yet.\n"


def test_a_game_counts_once_and_the_tally_ends_with_the_evening():
    records, finish = Records(), Finish("one", time.time(), "Quiz", {"Ann": 5}, ("Ann",))
    records.note(finish)
    records.note(finish)
    assert records.wins == {"Ann": 1}
    records.note(Finish("two", finish.time + 20 * 60 * 60, "Quiz", {"Bob": 3}, ("Bob",)))
    assert (records.wins, records.bests) == ({"Bob": 1}, {"Quiz": {"Ann": 5, "Bob": 3}})


@pytest.mark.parametrize(
    "lines",
    [
        ["host, pronounce Siobhan as Shivawn"],
        ["host, Siobhan is pronounced Shivawn"],
        ["host, you're saying my name wrong", "Siobhan", "S H I V A W N"],
    ],
)
def test_a_player_can_say_how_their_name_sounds(lines):
    table = millionaire("Ann", "Siobhan").type(*lines)
    assert history.load().pronunciations == {"Siobhan": "Shivawn"}
    assert "Shivawn" not in table.said


def test_the_voice_gets_a_names_and_a_packs_pronunciation_and_screens_do_not(monkeypatch):
    millionaire("Siobhan").type("host, pronounce Siobhan as Shivawn").leave()
    spoken, render = [], Speech.render
    monkeypatch.setattr(
        Speech, "render", lambda self, text, *a, **k: spoken.append(text) or render(self, text, *a, **k)
    )
    card = quiz(1, "Leicester", pronunciations={"leicester": "Lester"})
    group = Group("millionaire", {"": ["Siobhan"]}, [pack_of(quizzes(card))], rules={"hints": "once a game"})
    studio = Studio(saying(), speed=2.5).run(lambda host: evening.one_game(host, group, in_order=True))
    for written, said in ("Siobhan", "Shivawn"), ("Leicester", "Lester"):
        assert (written in studio.said, said in studio.said) == (True, False)
        assert (written in " ".join(spoken), said in " ".join(spoken)) == (False, True)
