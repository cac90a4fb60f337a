"""The live room on real PortAudio streams."""

import ctypes
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.room.listening import listen, pitches, until
from voicehost.problems import Fault, Problem, Trouble
from voicehost.room.live import LiveRoom
from voicehost.samples import PLAY_RATE, RATE

SCRIPT = Path(__file__).parents[2] / "scripts" / "virtual-sound-card"
SETTINGS = "PATH CARD_FOLDER ALSA_CONFIG_PATH PULSE_SERVER PULSE_CLIENTCONFIG PULSE_COOKIE"

pytestmark = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="the virtual card needs PulseAudio")

on_a_desktop = pytest.mark.parametrize("card", [["--desktop"]], indirect=True, ids=["desktop"])
on_either = pytest.mark.parametrize("card", [[], ["--desktop"]], indirect=True, ids=["alsa", "desktop"])


@pytest.fixture
def card(request, monkeypatch):
    """Moves the test onto a card of its own, and runs that card's commands."""
    holding = [SCRIPT, *getattr(request, "param", []), "sh", "-c", f"printenv {SETTINGS}; cat"]
    with subprocess.Popen(holding, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        for name in SETTINGS.split():
            monkeypatch.setenv(name, holder.stdout.readline().strip())
        assert os.environ["PULSE_SERVER"], "the virtual card did not start"
        yield lambda *words: subprocess.run(["card", *words], check=True)


@pytest.fixture
def hears(card, tmp_path):
    """The pitch that each microphone hears when 300 Hz is played to the first and 500 Hz to the second."""
    times = np.arange(RATE // 2)[:, None] / RATE
    soundfile.write(tmp_path / "tones.wav", 0.2 * np.sin(2 * np.pi * times * [300, 500]), RATE)

    def hears(room):
        with subprocess.Popen(["card", "say", tmp_path / "tones.wav"]) as player:
            heard = []
            while player.poll() is None:
                heard.append(listen(room, 0.2)[0])
        heard = np.concatenate([*heard, listen(room, 0.2)[0]])
        return pitches(heard[np.abs(heard).sum(axis=1).cumsum().searchsorted(1) :])

    return hears


@on_either
def test_named_devices_are_used_in_the_order_given(card, hears):
    with LiveRoom(["MIC_B", "mic_a"], "speaker") as room:
        assert hears(room) == [500, 300]


def test_devices_are_unplugged_and_plugged_in_again(card, hears, capfd):
    with LiveRoom() as room:
        assert room.names == ("mic_a", "mic_b")
        card("unplug", "mic_a")
        until(room, Fault(Trouble.UNPLUGGED, 0))
        assert hears(room) == [0, 500]
        card("unplug", "speaker")
        until(room, Fault(Trouble.UNPLUGGED, 0), Fault(Trouble.NO_SPEAKER))
        card("plug", "mic_a")
        card("plug", "speaker")
        until(room)
        assert hears(room) == [300, 500]
        room.play(np.full(PLAY_RATE, 0.1, np.float32))
        assert listen(room, 0.6)[1].any()
    assert capfd.readouterr() == ("", "")


def test_an_echo_follows_what_was_played_and_is_whole_though_python_is_locked_up(card):
    card("echo")
    with LiveRoom() as room:
        listen(room, 0.5)
        room.play(0.2 * np.sin(2 * np.pi * 400 * np.arange(PLAY_RATE) / PLAY_RATE, dtype=np.float32))
        before = listen(room, 0.3)
        ctypes.PyDLL(None).usleep(500_000)  # keeps the interpreter's lock, as loading a model does
        mics, played = (np.concatenate(parts) for parts in zip(before, listen(room, 1.5), strict=True))
        assert not room.faults
    for echo in mics.T:
        assert np.argmax(np.abs(echo) > 0.05) > np.argmax(np.abs(played) > 0.05)
        assert np.sum(echo**2) == pytest.approx(0.02 * RATE, rel=0.05)


def rows(what):
    listing = subprocess.run(["pactl", "list", "short", what], capture_output=True, text=True).stdout
    return [line.split("\t") for line in listing.splitlines()]


def sources_in_use():
    names = {row[0]: row[1] for row in rows("sources")}
    return {names[row[1]] for row in rows("source-outputs") if row[2] != "-"}  # those that a program has


@on_a_desktop
def test_a_desktops_microphone_is_not_swapped_for_another_when_it_is_unplugged(card, hears):
    with LiveRoom() as room:
        assert (room.names, hears(room)) == (("mic_a", "mic_b"), [300, 500])
        card("unplug", "mic_a")
        until(room, Fault(Trouble.UNPLUGGED, 0))
        assert hears(room) == [0, 500]
        card("plug", "mic_a")
        until(room)
        assert hears(room) == [300, 500]


@on_a_desktop
def test_a_stream_that_the_desktop_moves_to_the_other_microphone_is_opened_again(card, hears):
    with LiveRoom(["mic_b"]) as room:
        (stream,) = [row[0] for row in rows("source-outputs") if row[2] != "-"]
        subprocess.run(["pactl", "move-source-output", stream, "mic_a"], check=True)
        until(room, Fault(Trouble.UNPLUGGED, 0))
        until(room)
        assert hears(room) == [500]


@on_a_desktop
def test_when_a_desktop_moves_the_sound_to_another_loudspeaker_that_is_named(card):
    with LiveRoom.speaker_only() as room:
        card("plug", "television")
        subprocess.run(["pactl", "set-default-sink", "television"], check=True)
        card("unplug", "speaker")
        until(room, Fault(Trouble.REPLACED, device="television"))


@on_a_desktop
def test_a_wrong_name_is_not_the_desktops_default(card):
    with pytest.raises(Problem, match=r"Choose from: mic_a; mic_b\."), LiveRoom(["yeti"]):
        pass


@on_a_desktop
def test_a_bluetooth_microphone_is_opened_only_if_it_is_asked_for(card):
    card("plug", "headset")
    with LiveRoom() as room:
        room.listen_to_all()
        assert sources_in_use() == {"mic_a", "mic_b"}
    with LiveRoom(["headset"]) as room:
        assert room.names == ("headset",)
