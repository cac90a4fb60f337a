from collections import Counter
from random import Random

import pytest

from tests.table import MISSES, fortunes, millionaire, survey, to_big_points, win_round
from voicehost.cues import say
from voicehost.events import Said
from voicehost.host.lines import FLOURISH, Lines, script

RIGHT = "banana, final answer"


@pytest.fixture
def flourishes(monkeypatch):
    """The reactions that the host gives, each with its values."""
    given, take = [], Lines.take

    def noting(self, cue, brief):
        text = take(self, cue, brief)
        given.extend([(cue.line.rpartition(".")[2], *cue.values.values())] if cue.flourish and text else [])
        return text

    monkeypatch.setattr(Lines, "take", noting)
    return given


def test_it_notices_a_first_answer_a_streak_and_the_last_answer(flourishes):
    fortunes(teams={"Reds": ["Ann"], "Blues": ["Eve"]}).type(
        "Reds: banana", "play", "guitar", "candle", "blanket"
    )
    assert flourishes == [("first_answer", "Ann"), ("streak",)]


def test_a_cross_breaks_a_streak(flourishes):
    fortunes().type("Reds: banana", "play", "guitar", MISSES[0], "candle", "blanket")
    assert flourishes[-1] == ("one_left",)


@pytest.mark.parametrize(
    ("winners", "stealing", "meaning"),
    [
        (["Reds"], "Blues", ("steal_for_the_lead",)),
        (["Reds", "Reds"], "Blues", ("steal_to_close", 40)),
        (["Reds", "Reds", "Blues"], "Reds", ("steal_to_stay_ahead",)),
    ],
)
def test_it_says_what_a_steal_would_mean(flourishes, winners, stealing, meaning):
    playing = "Reds" if stealing == "Blues" else "Blues"
    to_big_points(fortunes(), winners).type(f"{playing}: banana", "play", *MISSES[:3])
    assert flourishes[-1] == meaning


def test_a_comeback_and_the_points_that_are_still_needed(flourishes):
    to_big_points(fortunes(), ["Reds", "Reds", "Reds", "Blues", "Blues"])
    assert ("winning_run", "Reds", 3) in flourishes
    assert flourishes[-2:] == [("comeback", "Blues"), ("needs", "Reds", 41)]


def test_a_close_finish_comes_after_the_result():
    cards = (
        survey(1, {"banana": 41, "guitar": 9, "candle": 5}),
        survey(2, {"banana": 20, "guitar": 9, "candle": 5}),
    )
    table = fortunes(*cards, rules={"rounds": "2 rounds", "big_points": "no big points"})
    said = to_big_points(table, ["Reds", "Blues"]).type("ready").said
    assert 0 < said.index("Reds!") < said.index("Just 1 point in it")


@pytest.mark.parametrize(("talk", "sounds"), [("full", ["drum_roll", "right"]), ("less", ["right"])])
def test_only_the_steal_has_suspense_and_less_talk_drops_it(talk, sounds):
    table = fortunes(talk=talk).type("Reds: banana", "play", "guitar")
    assert table.sounds == ["right"]
    table.type(*MISSES[:3], "candle")
    assert (table.sounds[: len(sounds)], table.said.startswith("Candle.")) == (sounds, True)


@pytest.mark.parametrize("talk", ["full", "less"])
def test_no_flourish_comes_twice_in_a_game_and_with_less_talk_none_comes(talk):
    table = to_big_points(fortunes(talk=talk), ["Reds", "Blues"] * 2 + ["Reds"])
    while not table.over:
        table.type(table.ask.options[-1] if table.ask.options else "banana")
    said = Counter(
        flourish
        for item in table.items
        if isinstance(item, Said)
        for line, wordings in script().items()
        for flourish in {each for wording in wordings for each in FLOURISH.findall(wording)}
        if line.startswith("fortunes.") and len(flourish) > 12 and flourish in item.text
    )
    assert set(said.values()) == ({1} if talk == "full" else set())


def test_a_spent_flourish_comes_back_in_the_next_game():
    lines, cue = Lines(Random(0)), say("fortunes.flourish.close_finish", points=2)
    assert [bool(lines.take(cue, brief=False)) for _ in range(2)] == [True, False]
    lines.new_game()
    assert lines.take(cue, brief=False)


@pytest.mark.parametrize(
    ("heard", "answer", "said"),
    [
        ("dogs", "Dog", "Dog."),
        ("keys", "Car keys", "Car keys."),
        ("mobile phone", "Phone", "Mobile phone."),
        ("tooth brush", "Toothbrush", "Toothbrush."),
        ("flour", "Flower", "Flower."),
        ("swim", "Swimming", "Swimming."),
        ("mobile", "Phone", "Mobile. That's Phone."),
    ],
)
def test_a_matched_answer_is_not_said_twice(heard, answer, said):
    text = Lines(Random(0)).take(say("fortunes.top", heard_as=(heard, answer), points=4), brief=True)
    assert (text.startswith(said), "That's" in text) == (True, "That's" in said)


def test_an_undo_on_the_same_card_takes_three_short_lines():
    table = fortunes().type("Reds: banana", "play", "guitar", MISSES[0], "candle", "host, undo")
    lines = [item.text for item in table.items[table.since :] if isinstance(item, Said)]
    assert (lines[:2], len(lines)) == (["I've taken back candle.", "3 answers to find, and 1 cross."], 3)


def test_an_undo_into_the_round_before_says_where_it_is():
    said = win_round(fortunes()).type("host, undo").said
    assert all(words in said for words in ("Round 1", "We have banana", "shelf 1"))


def test_a_recap_has_none_of_the_players_own_words():
    table = fortunes().type("Reds: banana", "play", MISSES[1], "a very long walk in the park", "yes")
    assert table.view.crosses == 2
    assert not any(word in table.type("host, recap").said for word in (MISSES[1], "park"))
    assert (MISSES[1] in table.type("host, board").said, "park" in table.said) == (True, False)


@pytest.mark.parametrize("talk", ["full", "less"])
def test_every_millionaire_question_has_its_number(talk):
    table = millionaire("Ann", talk=talk)
    for number in range(1, 16):
        assert f"question {number}" in table.said.lower()
        assert ("suspense" in table.type(RIGHT).sounds) == (number > 10 and talk == "full")


def test_one_question_between_the_winner_and_the_next_is_a_close_finish():
    table = millionaire("Ann", "Bob").type(RIGHT, RIGHT, "walk away", "yes", RIGHT, "walk away", "yes")
    assert "one question in it" in table.said
