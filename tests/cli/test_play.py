import json
import os
import signal
import subprocess
import sys

import pytest
from websockets.sync.client import connect

from tests.cli.process import TEAMS, VOICEHOST, events, guarded, voicehost
from tests.table import pack_of, quizzes, surveys
from voicehost.cli import COMMANDS


@pytest.fixture
def fortunes():
    return ["play", "fortunes", *TEAMS, "--pack", pack_of(surveys()), "--in-order"]


@pytest.fixture
def millionaire():
    return ["play", "--player", "Zoë", "--hints", "once-a-game", "--pack", pack_of(quizzes()), "--in-order"]


def until(process, kind):
    return next(event for event in map(json.loads, process.stdout) if event["event"] == kind)


def test_a_typed_game_as_json_events(millionaire):
    done = voicehost(*millionaire, "--text", "--json", typed="banana\r\nyes\nhm\nwalk away\nyes")
    assert done.returncode == 0
    assert [(ask["kind"], ask["player"], ask["again"]) for ask in events(done.stdout, "ask")] == [
        ("choice", "Zoë", False),
        ("final_answer", "Zoë", False),
        ("choice", "Zoë", False),
        ("choice", "Zoë", True),
        ("walk_away", "Zoë", False),
    ]
    assert events(done.stdout, "verdict")[0]["heard"] == "banana"
    assert events(done.stdout, "over") == [{"event": "over", "scores": {"Zoë": 100}, "winners": ["Zoë"]}]


def test_typed_play_loads_no_sound_or_speech_library(fortunes):
    libraries = ["sounddevice", "onnx", "vosk", "piper", "pyttsx3"]
    without = guarded(f"import sys\nsys.modules.update(dict.fromkeys({libraries}))")
    done = voicehost(*fortunes, "--text", typed="Reds: bananas\n", command=without)
    assert (done.returncode, done.stderr) == (0, "")
    assert "The game is saved" in done.stdout


needs_a_terminal = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals")
needs_signals = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process"
)


@pytest.mark.parametrize("gently", [pytest.param(True, marks=needs_signals), False])
def test_stopped_at_a_prompt_it_can_be_resumed(fortunes, gently):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = guarded("import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)")
    with subprocess.Popen([*command, *fortunes, "--text", "--json"], text=True, **pipes) as process:
        until(process, "ask")
        print("Blues: banana", file=process.stdin, flush=True)
        until(process, "ask")
        process.send_signal(signal.SIGINT) if gently else process.kill()
        killed = 1 if sys.platform == "win32" else -9
        assert (process.wait(), process.stderr.read()) == (130 if gently else killed, "")
        assert ("The game is saved" in process.stdout.read()) == gently
    ask = events(voicehost("resume", "--text", "--json").stdout, "ask")[0]
    assert (ask["kind"], ask["team"]) == ("play_or_pass", "Blues")


@pytest.mark.parametrize(("typed", "status"), [("yes\nReds: banana\n", 0), ("no\n", 1), ("", 1)])
def test_with_no_microphone_it_says_why_and_offers_typed_play(fortunes, typed, status):
    done = voicehost(*fortunes, "--mic", "no such microphone", "--speaker", "nor loudspeaker", typed=typed)
    assert (done.returncode, done.stderr) == (status, "")
    assert "microphone" in done.stdout.splitlines()[0]
    assert "play by typing" in done.stdout
    assert ("op answer" in done.stdout) == (status == 0)


def test_with_no_portaudio_it_says_how_to_get_it(fortunes, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    done = voicehost(*fortunes, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, done.stderr) == (1, "")
    assert "sudo apt install libportaudio2" in done.stdout


@pytest.mark.parametrize(
    "how", [["judge", "couch", "--answers", "Bed"], ["play", *TEAMS, "--text", "--json"]]
)
def test_with_no_visual_c_runtime_it_says_what_to_install(tmp_path, how):
    (tmp_path / "onnxruntime.py").write_text(
        "raise ImportError('DLL load failed while importing it: Not found.')"
    )
    done = voicehost(*how, typed="Reds: a trombone\n", env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert "Install Microsoft's Visual C++ Redistributable" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["play", "fortunes", "--team", "Reds:Ann"], 2, "takes 2 teams"),
        (["play", "fortunes", "--team", "Reds:Ann", "--team", "reds:Bob"], 2, "given twice"),
        (
            ["play", "fortunes", "--team", "Reds:Ann", "--team", "Blues:Bob", "--team", "Reds:Cy"],
            2,
            "given twice",
        ),
        (["play", "fortunes", "--team", ":Ann", "--team", "Blues:Bob"], 2, "A name needs"),
        (["play", "fortunes", "--player", "Ann"], 2, "takes --team"),
        (["play", "millionaire", "--player", ",".join("ABCDEFGHI")], 2, "1 to 8 players"),
        (["play", "--player", "\x1b[2J"], 2, "A name needs"),
        (["play", "--speed", "9"], 2, "speed must be a number from 0.5 to 2.5"),
        (["play", "--pack", "nowhere.csv"], 1, "nowhere.csv"),
        (["resume"], 1, "no game to resume"),
    ],
)
def test_a_mistake_is_named(arguments, status, message):
    done = voicehost(*arguments, "--text")
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (status, True, False)


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    assert f"usage: voicehost {command}" in voicehost(command, "--help").stdout


def test_version():
    assert voicehost("--version").stdout.startswith("voicehost 0.")


def test_settings_are_changed_and_shown():
    assert "speed is 1.5" in voicehost("settings", "speed", "1,5").stdout
    assert "speed is 1.5" in voicehost("settings").stdout
    assert "talk must be full or less" in voicehost("settings", "talk", "none").stderr


@needs_a_terminal
def test_at_a_terminal_a_secret_key_acts_at_once_and_screen_reader_lines_are_plain(millionaire):
    ours, theirs = os.openpty()
    arguments = [*millionaire, "--player", "Bob", "--answering", "secret", "--text", "--screen-reader"]
    with subprocess.Popen([*VOICEHOST, *arguments], stdin=theirs, stdout=theirs, stderr=theirs) as process:
        os.close(theirs)
        shown = b""
        for prompt, keys in [
            (b"A to D.\r\n", b"3"),
            (b"Final answer, Zo", b"yez\x7fs\n"),
            (b"Bob, press", b"\x04"),
        ]:
            while prompt not in shown:
                shown += os.read(ours, 4096)
            os.write(ours, keys)
    os.close(ours)
    assert process.returncode == 0
    assert "A to D.\r\nFinal answer, Zoë?\r\n" in shown.decode()
    assert b"yez" not in shown
    assert b"\x1b" not in shown


@needs_a_terminal
def test_arrow_and_function_keys_type_nothing(millionaire):
    ours, theirs = os.openpty()
    command = [*VOICEHOST, *millionaire, "--text", "--json"]
    with subprocess.Popen(command, stdin=theirs, stdout=subprocess.PIPE, stderr=theirs, text=True) as process:
        until(process, "ask")
        up, f1, f5, consoles_f1, control_left, shift_delete = "[A", "OP", "[15~", "[[A", "[1;5D", "[3$"
        keys = "".join(f"\x1b{key}" for key in (up, f1, f5, consoles_f1, control_left, shift_delete, "x"))
        os.write(ours, f"voi{keys}là\n".encode())
        assert until(process, "verdict")["heard"] == "voilà"
        process.kill()
    os.close(ours)
    os.close(theirs)


@needs_a_terminal
def test_at_a_terminal_a_watched_board_keeps_the_result_until_enter(millionaire):
    ours, theirs = os.openpty()
    command = [*VOICEHOST, *millionaire, "--text", "--board", "--board-port", "0"]
    with subprocess.Popen(command, stdin=theirs, stdout=subprocess.PIPE, stderr=theirs, text=True) as process:
        live = f"ws://127.0.0.1:{next(process.stdout).rpartition(':')[2].strip()}/live"
        with connect(live, proxy=None, max_queue=None) as television:
            television.recv(60)
            os.write(ours, b"banana\nyes\nwalk away\nyes\n")
            assert any("until you press Enter" in line for line in process.stdout)
        with connect(live, proxy=None) as reloaded:
            assert json.loads(reloaded.recv(60))["view"]["winners"] == ["Zoë"]
        os.write(ours, b"\n")
    os.close(ours)
    os.close(theirs)
    assert process.returncode == 0
