import pytest

from tests.table import fortunes, resumed, win_round
from voicehost.saves import history

SHELF = "Name something on shelf 1."


def with_history(home, text):
    home.mkdir(exist_ok=True)
    (home / "history.json").write_text(text)
    return fortunes()


@pytest.mark.parametrize(
    "text",
    ["", "\0" * 9, "{", "[1]", '{"group": {"what": 1}}', '{"aliases": {"a": 1}}', '{"group": {"lineup": 3}}'],
    ids=ascii,
)
def test_a_damaged_history_is_set_aside_and_the_host_says_so(home, text):
    assert "damaged. I've kept the file as history.damaged," in with_history(home, text).said
    assert (home / "history.damaged").read_text() == text
    assert history.load().played == [SHELF]


def test_a_second_damaged_history_does_not_take_the_place_of_the_first(home):
    with_history(home, "first")
    assert "history.damaged2" in with_history(home, "second").said
    assert [file.read_text() for file in sorted(home.glob("history.damaged*"))] == ["first", "second"]


def test_a_newer_versions_history_is_left_alone(home):
    assert "needs a newer version" in with_history(home, '{"format": 2}').said
    assert (home / "history.json").read_text() == '{"format": 2}'


def test_a_history_damaged_during_a_game_is_mentioned_and_not_written_over(home):
    table = fortunes()
    (home / "history.json").write_text("{")
    assert "history of past games is damaged" in win_round(table).leave().said
    assert (home / "history.json").read_text() == "{"


def won_before():
    win_round(fortunes()).type("host, challenge", "algebra", "candle", "yes").leave()


def test_undoing_an_answer_keeps_the_alias_that_an_earlier_game_won():
    won_before()
    assert fortunes().type("Reds: algebra", "host, undo").view.pot == 0
    assert history.load().aliases == {SHELF: {"candle": ["algebra"]}}


@pytest.mark.parametrize("answer", ["candle", "guitar"])
def test_undoing_a_challenge_takes_away_only_its_own_alias(answer):
    table = win_round(fortunes())  # dealt before the other game's win
    won_before()
    table.type("host, challenge", "algebra", answer, "yes", "host, undo")
    assert {answer: words for answer, words in history.load().aliases[SHELF].items() if words} == {
        "candle": ["algebra"]
    }


def test_a_challenge_that_is_undone_after_a_resume_loses_its_alias():
    fortunes(strictness="strict").type("Reds: banana", "play", "violin", "host, challenge", "yes").leave()
    assert history.load().aliases == {SHELF: {"guitar": ["violin"]}}
    resumed().type("host, undo")
    assert history.load().aliases == {SHELF: {"guitar": []}}
