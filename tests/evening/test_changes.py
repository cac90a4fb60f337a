"""A new name or a new game, in the middle of play."""

import pytest

from tests.table import MISSES, fortunes, millionaire, resumed, to_big_points
from voicehost.saves import history, journal


@pytest.mark.parametrize(
    "before", [[], ["Reds: banana"], ["Reds: banana", "play", *MISSES[:3]], ["Reds: guitar", "host, pause"]]
)
def test_a_player_is_renamed_at_any_prompt(before):
    table = fortunes().type(*before)
    pot = table.view.pot
    assert "Ann is now Annie" in table.type("host, rename Ann to Annie").said
    assert ("Annie" in {seat.name for seat in table.host.players}, table.view.pot) == (True, pot)
    assert history.load().group.lineup["Reds"] == ["Annie", "Bob"]


def test_a_new_name_outlasts_undo_and_resume():
    table = to_big_points(fortunes()).type("host, change Eve to Evie", "host, undo", "host, undo")
    table.leave()
    table = resumed()
    assert "rules have changed" not in table.said
    assert ({seat.name for seat in table.host.players}, table.scores["Reds"]) == (
        {"Ann", "Bob", "Evie", "Tom"},
        200,
    )


def test_a_renamed_player_keeps_their_winnings_and_their_microphone():
    table = millionaire("Dan", "Bob", answering="together", mics=2)
    table.speak_at_once(("banana", 0), ("banana", 1)).type("yes", "yes")
    table.speak("host, my name is Ann, not Dan", 0).speak("yes", 0)
    assert (table.scores, table.host.checked) == ({"Ann": 100, "Bob": 100}, True)
    assert {seat.name for seat in table.listening.seats} == {"Ann", "Bob"}


def test_the_host_asks_which_name_and_refuses_one_that_is_taken():
    table = fortunes().type("host, change a name", "Bob", "Eve")
    assert "We have Eve already" in table.said
    assert "Bob is now Rob" in table.type("Rob").said


@pytest.mark.parametrize("before", [[], ["host, pause"]])
def test_a_new_game_starts_at_any_time_and_the_old_one_stays_saved(before):
    table = fortunes(mics=2).type("Reds: guitar", *before).speak("host, can we start a new game", 0)
    assert table.speak("yes", 0).ask.kind == "game"
    table.type("Millionaire with Zoe", "start", "yes")
    assert (table.turn, len(journal.unfinished())) == (("choice", None, "Zoe"), 2)
