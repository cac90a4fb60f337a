"""The whole product in real time, through real PortAudio streams."""

import json
import sys
from pathlib import Path

import pytest

from tests.cli.process import TEAMS, events, voicehost
from tests.table import pack_of, surveys

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the virtual sound card needs Linux")

ROOT = Path(__file__).parents[2]
READY = "I am ready to play"


def spoken(replies, *arguments):
    command = [ROOT / "scripts" / "virtual-sound-card", sys.executable, "-m", "tests.cli.at_the_card"]
    return voicehost(json.dumps(replies), *arguments, "--speed", "2", command=command, cwd=ROOT)


def test_a_round_by_voice_with_crossed_microphones_and_one_unplugged():
    check = [(1, READY), (0, READY)]
    replies = [*check, (0, "banana"), (0, "play"), "unplug mic_a", "plug mic_a", *check, (0, "guitar")]
    done = spoken(replies, "play", *TEAMS, "--pack", pack_of(surveys()), "--in-order")
    board = events(done.stdout, "board")
    assert {view["buzzed"] for view in board} == {None, "Blues"}
    assert board[-1]["pot"] == 65
    assert sum(ask["kind"] == "sound_check" and not ask["again"] for ask in events(done.stdout, "ask")) == 4
    assert any("lost the microphone for Blues" in event["text"] for event in events(done.stdout, "say"))


def test_check_tests_the_set_up_aloud():
    done = spoken([(0, READY), (1, READY), (0, "banana")], "check")
    said = " ".join(event["text"] for event in events(done.stdout, "say"))
    assert (done.returncode, "2 microphones" in said, "We're ready to play" in said) == (0, True, True)
