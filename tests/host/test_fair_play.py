"""With no human to keep order: challenges, and the requests that need the other side to agree."""

from random import Random

import pytest

from tests.judge.cases import bundled_cards
from tests.table import MISSES, fortunes, millionaire, survey
from voicehost.judge import Judge
from voicehost.sim.players import WILD_GUESSES


def test_a_challenge_seldom_counts_a_wild_miss():
    judge, chance = Judge(), Random(1)
    tries = [
        (chance.choice(WILD_GUESSES), card.answers, card.question) for card in list(bundled_cards())[::9]
    ]
    counted = [judge.nearest(*each) is not None for each in tries if judge.verdict(*each).kind == "miss"]
    assert sum(counted) < len(counted) / 10


def test_a_refused_challenge_gives_nothing_away():
    card = survey(1, {"Hug": 40, "Kiss": 25, "Flowers": 15})
    table = fortunes(card).type("Reds: hug", "play", "an octopus", "host, challenge", "yes")
    assert (table.view.crosses, "kiss" in table.said.lower()) == (1, False)


@pytest.mark.parametrize("line", ["Reds: yes", "Ann: yes"])
def test_a_team_cannot_type_the_other_teams_consent(line):
    table = fortunes(strictness="strict").type("Reds: banana", "play", "violin", "host, challenge", line)
    assert (table.turn, table.view.crosses) == (("agree", "Blues", None), 1)
    assert table.type("Blues: yes").view.crosses == 0


def test_nobody_can_give_consent_from_between_the_microphones():
    table = fortunes(mics=2).type("Reds: banana", "play", "violin", "host, challenge")
    assert table.speak("host, yes", None).ignored


def test_a_miss_can_be_challenged_straight_after_a_steal_of_the_last_answer():
    table = fortunes(strictness="strict").type("Reds: banana", "play", "candle", "blanket", "suitcase")
    table.type("violin", *MISSES[:2], "guitar", "host, challenge", "violin", "yes")
    assert table.scores == {"Reds": 25, "Blues": 95}


def test_the_third_cross_can_be_challenged_after_a_steal_that_was_already_said():
    table = fortunes(strictness="strict").type("Reds: banana", "play", *MISSES[:2], "violin", "banana")
    assert (table.type("host, challenge", "yes").turn[:2], table.view.crosses) == (("answer", "Reds"), 2)


@pytest.mark.parametrize(("reply", "question"), [("yes", "shelf 2"), ("no", "shelf 1")])
def test_a_spoken_skip_at_the_steal_needs_the_other_teams_yes(reply, question):
    table = fortunes(mics=2).type("Reds: banana", "play", *MISSES[:3]).speak("host, skip this card", 1)
    assert table.turn == ("agree", "Reds", None)
    assert table.speak("yes", 1).ignored
    assert question in table.speak(reply, 0).ask.question


def test_a_request_from_between_the_microphones_needs_both_sides():
    table = fortunes(mics=2).speak("guitar", 0).speak("host, skip", None)
    assert table.speak("yes", 0).turn == ("agree", "Blues", None)


def test_a_skip_before_anything_has_scored_and_the_undo_of_a_miss_need_nobody():
    table = fortunes(mics=2).speak("host, skip", 0).speak("volcano", 0).speak("host, undo", 0)
    assert (table.turn, table.ask.question) == (("face_off", None, None), "Name something on shelf 2.")


def test_a_spoken_undo_of_an_answer_on_the_board_needs_the_other_team():
    table = fortunes(mics=2).speak("guitar", 0).speak("host, undo", 1)
    assert table.turn == ("agree", "Reds", None)
    assert table.speak("no", 0).view.pot == 25


@pytest.mark.parametrize("before", [["guitar", "yes", "banana", "yes"], ["fifty fifty", "banana", "yes"]])
@pytest.mark.parametrize("mics", [1, 2])
def test_a_spoken_undo_past_a_reveal_or_a_hint_needs_consent(before, mics):
    table = millionaire("Ann", "Bob", mics=mics).type(*before)
    asked = table.ask
    assert table.speak("host, undo", 0).turn == ("agree", None, "Bob" if mics == 2 else None)
    assert (table.speak("no", 1).turn[2], table.ask.question) == (asked.player, asked.question)
    assert "taken back" in table.speak("host, undo", 0).speak("yes", 1).said.lower()


def test_a_typed_command_is_the_referees_word_and_a_lone_player_asks_nobody():
    assert "taken back" in fortunes(mics=2).speak("guitar", 0).type("host, undo").said
    assert "taken back" in millionaire("Ann", mics=1).type("banana", "yes").speak("host, undo").said


def test_a_drastic_command_in_unsure_words_is_asked_about_first():
    table = fortunes().type("Reds: banana", "play", "host, let's play something else")
    assert "start a new one? Yes or no" in table.said
    assert table.type("no").turn == ("answer", "Reds", "Bob")
