"""What programs read: the JSON events and the board's messages. Later versions may only add to them."""

import pytest

from tests.released import probes
from tests.released.conversations import GAMES, outline
from tests.released.probes import as_released, fixture


@pytest.mark.parametrize("name", GAMES)
def test_a_typed_game_gives_the_same_events_messages_and_routes(name):
    released, now = fixture(f"games/{name}"), probes.watched(*GAMES[name])
    assert as_released(outline(now["events"]), outline(released["events"])) == outline(released["events"])
    for message in released["messages"]:  # the release lost the line that calls the second player in
        message["caption"] = message["caption"] or {"speaker": "host", "text": "Call them in."}
    for message in released["messages"] + now["messages"]:
        message["caption"]["text"] = bool(
            message["caption"]["text"]
        )  # the host's wording is no part of the format
    assert as_released(now["messages"], released["messages"]) == released["messages"]
    assert now["routes"] == released["routes"]


def test_the_board_is_sent_the_same_levels_clock_and_words():
    released = fixture("spoken-board")
    assert as_released(probes.spoken_messages(), released) == released
