"""The whole product in real time, through real PortAudio streams."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.process import TEAMS, events, voicehost
from tests.cli.tracing import connections, traced, written
from tests.table import pack_of, quizzes, surveys
from voicehost.models import models_folder

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the virtual sound card needs Linux")

ROOT = Path(__file__).parents[2]
READY = "I am ready to play"


def spoken(replies, *arguments, card=(), under=()):
    command = [ROOT / "scripts" / "virtual-sound-card", *card, sys.executable, "-m", "tests.cli.at_the_card"]
    scene = json.dumps({"replies": replies, "under": list(map(str, under))})
    return voicehost(scene, *arguments, "--speed", "2", command=command, cwd=ROOT)


def said(done):
    return " ".join(event["text"] for event in events(done.stdout, "say"))


def test_a_round_by_voice_with_crossed_microphones_and_one_unplugged():
    check = [(1, READY), (0, READY)]
    replies = [*check, (0, "banana"), (0, "play"), "unplug mic_a", "plug mic_a", *check, (0, "guitar")]
    done = spoken(replies, "play", *TEAMS, "--pack", pack_of(surveys()), "--in-order")
    board = events(done.stdout, "board")
    assert {view["buzzed"] for view in board} == {None, "Blues"}
    assert board[-1]["pot"] == 65
    assert sum(ask["kind"] == "sound_check" and not ask["again"] for ask in events(done.stdout, "ask")) == 4
    assert any("lost the microphone for Blues" in event["text"] for event in events(done.stdout, "say"))


def test_one_voice_plays_plain_voicehost_against_the_computer_through_a_kill_and_a_resume():
    for setting in ("speed", "2.5"), ("talk", "less"):
        voicehost("settings", *setting, check=True)
    card = [ROOT / "scripts" / "virtual-sound-card", sys.executable, "-m", "tests.cli.alone"]
    done = voicehost(command=card, cwd=ROOT)
    kinds = [ask["kind"] for ask in events(done.stdout, "ask")]
    assert kinds.index("face_off") < kinds.index("resume") < kinds.index("rematch"), done.stderr
    (over,) = events(done.stdout, "over")
    assert (len(over["scores"]), "Pixel" in over["scores"], len(over["winners"])) == (2, True, 1)
    assert "Pixel" in {line["speaker"] for line in events(done.stdout, "say")}
    assert not any(verdict["typed"] for verdict in events(done.stdout, "verdict"))


def test_on_a_desktop_with_four_inputs_check_picks_the_players_two_and_remembers_them(home):
    spares = ["--desktop", "sh", "-c", 'card plug soundbar; card plug jack; exec "$@"', "sh"]
    done = spoken([(1, READY), (0, READY), (0, "banana")], "check", card=spares)
    assert "I can hear 4 microphones: soundbar, jack, mic_a and mic_b." in said(done)
    assert "The microphone for Player 1 is mic_b. The microphone for Player 2 is mic_a." in said(done)
    assert (done.returncode, "We're ready to play" in said(done)) == (0, True)
    assert "I can hear 2 microphones: mic_a and mic_b." in said(spoken([], "check", card=spares))


def test_a_whole_spoken_game_opens_no_connection_and_writes_only_in_its_own_folders(home, tmp_path):
    user, log = tmp_path / "user", tmp_path / "calls"
    user.mkdir()
    newcomer = ["env", "-u", "ORT_DISABLE_TELEMETRY", "-u", "CI", f"HOME={user}", "PYTHONDONTWRITEBYTECODE=1"]
    newcomer += [f"VOICEHOST_CACHE={home}/cache", f"VOICEHOST_MODELS={models_folder()}"]
    done = spoken(
        [(0, "banana"), (0, "yes"), (0, "guitar"), (0, "yes")],
        *["play", "--player", "Ann", "--hints", "once-a-game", "--pack", pack_of(quizzes()), "--in-order"],
        *["--talk", "less"],
        card=["--desktop"],
        under=[*newcomer, *traced(log)],
    )
    assert events(done.stdout, "over"), done.stderr
    assert connections(log) == []
    assert [path for path in written(log) if not path.is_relative_to(home)] == []
    assert any(path.suffix == ".jsonl" for path in written(log))
    assert list(user.iterdir()) == []


def test_the_trace_does_catch_a_childs_connection_and_its_file(tmp_path):
    child = "import socket; socket.socket().connect_ex(('127.0.0.1', 9)); open('stray', 'w')"
    subprocess.run(
        [*traced(tmp_path / "calls"), "sh", "-c", '"$@"; true', "sh", sys.executable, "-c", child],
        cwd=tmp_path,
    )
    assert connections(tmp_path / "calls")
    assert tmp_path / "stray" in written(tmp_path / "calls")
