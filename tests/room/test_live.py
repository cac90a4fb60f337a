"""The live room with a fake sounddevice, for the hardware that a virtual card cannot be."""

import json
import threading
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from tests.room.listening import listen, pitches, until
from voicehost.problems import Fault, Problem, Trouble
from voicehost.room import live, opening, port, streams
from voicehost.room.live import LiveRoom
from voicehost.samples import BLOCK, PLAY_RATE

SPEAKER = {"name": "Speakers", "outputs": 2, "rate": 16000}


def mic(name, *tones, **more):
    return {"name": name, "inputs": len(tones), "tones": tones, "rate": 16000} | more


@pytest.fixture
def plug(tmp_path, monkeypatch):
    """Sets which devices there are."""
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent / "fake"))
    monkeypatch.setenv("FAKE_DEVICES", str(tmp_path / "devices.json"))
    monkeypatch.setattr(live, "RESCAN", 0.1)

    def plug(*present):
        with (tmp_path / "devices.json").open(
            "a"
        ) as file:  # Windows cannot replace a file that is being read
            print(json.dumps(present), file=file)

    return plug


def hears(room):
    return pitches(listen(room, 0.3)[0][-8 * BLOCK :])


def test_two_microphones_keep_their_own_rates_and_a_refused_rate_falls_back(plug, capfd):
    plug(mic("USB one", 300, rate=44100), mic("USB two", 500, rate=96000, refuses=[96000, 48000]), SPEAKER)
    with LiveRoom() as room:
        assert (room.mics, room.names, hears(room)) == (2, ("USB one", "USB two"), [300, 500])
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("present", "names", "heard"),
    [
        ([mic("USB pair", 300, 500)], [], [300, 500]),
        ([mic("USB doubled", 300, 300)], [], [300]),
        ([mic("USB half", 300, 0)], [], [300]),
        ([mic("Built-in", 700), mic("USB pair", 300, 500)], [], [300, 500, 700]),
        ([mic("Built-in", 700), mic("USB doubled", 300, 300)], [], [300, 700]),
        ([mic("Built-in", 300, 500)], [], [300]),
        ([mic("Built-in line in", 300, 500)], ["LINE"], [300, 500]),
        ([mic("USB half", 300, 0)], ["usb", "usb"], [300, 0]),
        ([mic("USB busy", 700, state="busy"), mic("USB", 300), mic("USB", 500)], [], [300, 500]),
    ],
)
def test_it_finds_the_microphones_that_there_really_are(plug, present, names, heard):
    plug(*present, SPEAKER)
    with LiveRoom(names) as room:
        assert hears(room) == heard
        assert room.mics == len(room.names) == len(heard)


@pytest.mark.parametrize(
    ("present", "names", "complaint"),
    [
        ([mic("USB", 300, state="no library")], [], "PortAudio library not found.*apt install"),
        ([SPEAKER], [], "cannot find a microphone"),
        ([mic("AirPods Pro", 300), SPEAKER], [], "only microphone is AirPods Pro.*--mic"),
        ([mic("USB", 300)], [], "cannot find a loudspeaker"),
        ([mic("USB", 300, state="busy"), SPEAKER], [], "could not open USB: Device unavailable"),
        ([mic("USB", 300, state="aborting"), SPEAKER], [], "could not open USB: the sound driver stopped"),
        ([mic("USB", 300, refuses=port.RATES), SPEAKER], [], "Invalid sample rate"),
        ([mic("USB", 300), SPEAKER], ["yeti"], 'no microphone called "yeti". Choose from: USB'),
        ([mic("USB", 300), SPEAKER], ["usb", "usb"], "Both names mean USB"),
        ([mic("USB", 300), SPEAKER], ["a", "b", "c"], "one microphone or two"),
    ],
)
def test_opening_says_what_is_wrong(plug, present, names, complaint):
    plug(*present)
    with pytest.raises(Problem, match=complaint), LiveRoom(names):
        pass


@pytest.fixture
def opened(monkeypatch):
    """The streams that the room has opened on microphones."""
    opened = []

    class Noted(streams.Stream):
        def __init__(self, device, inputs):
            super().__init__(device, inputs)
            opened.append(self)

    monkeypatch.setattr(opening, "Stream", Noted)
    return opened


def ends(stream):
    return any(stream.next(10) is None for _ in range(500))


def test_a_room_that_cannot_open_lets_go_of_what_it_had_opened(plug, opened):
    plug(mic("a", 300), mic("b", 500, state="busy"), SPEAKER)
    with pytest.raises(Problem, match="could not open b"):
        LiveRoom(["a", "b"])
    assert [ends(stream) for stream in opened] == [True]


def test_a_microphone_that_is_found_while_the_room_closes_is_let_go(plug, opened, monkeypatch):
    found, closed, search = threading.Event(), threading.Event(), opening.replacement

    def slow_search(*arguments):
        if stream := search(*arguments):
            found.set()
            closed.wait()
        return stream

    monkeypatch.setattr(opening, "replacement", slow_search)
    plug(mic("USB", 300), SPEAKER)
    with LiveRoom() as room:
        plug(SPEAKER)
        until(room, Fault(Trouble.UNPLUGGED, 0))
        plug(mic("USB", 300), SPEAKER)
        assert found.wait(20)
    closed.set()
    assert ends(opened[-1])


def test_a_lost_twin_is_found_again_though_the_two_change_places(plug):
    first, second = mic("USB", 300.1), mic("USB", 500.1)
    plug(first, second, SPEAKER)
    with LiveRoom() as room:
        plug(second, SPEAKER)
        until(room, Fault(Trouble.UNPLUGGED, 0))
        assert hears(room) == [0, 500]
        plug(second, first, SPEAKER)
        until(room)
        assert hears(room) == [300, 500]


def test_a_twin_that_is_heard_already_is_known_though_the_computer_stalls(plug, monkeypatch):
    class Stalling(streams.Stream):
        def __init__(self, device, inputs):
            super().__init__(device, inputs)
            time.sleep(0.6)  # longer than an audition

    plug(mic("USB", 300.1), mic("USB", 500.1))
    twins = streams.scan()
    monkeypatch.setattr(opening, "Stream", Stalling)
    with closing(streams.Stream(twins[0], 1)) as heard:
        found, _ = opening.more(twins, [heard])
    for stream in found:
        stream.close()
    assert [stream.device for stream in found] == [twins[1]]


def test_a_stream_that_just_stops_is_unplugged_and_may_come_back_in_another_socket(plug):
    plug(mic("USB (hw:1,0)", 300, 500), SPEAKER)
    with LiveRoom() as room:
        plug(mic("USB (hw:1,0)", 300, 500, state="hung"), SPEAKER)
        until(room, Fault(Trouble.UNPLUGGED, 0), Fault(Trouble.UNPLUGGED, 1))
        plug(mic("USB (hw:2,0)", 300, 500), SPEAKER)
        until(room)
        assert hears(room) == [300, 500]


def test_another_microphone_may_replace_a_lost_one_but_not_one_that_was_passed_over(plug):
    spare, kept = mic("Built-in", 700), mic("USB kept", 500)
    plug(spare, mic("USB broken", 300), kept, SPEAKER)
    with LiveRoom() as room:
        room.keep([0, 1])
        plug(spare, kept, SPEAKER)
        until(room, Fault(Trouble.UNPLUGGED, 0))
        listen(room, 0.5)
        plug(spare, kept, mic("Headset", 900), SPEAKER)
        until(room, Fault(Trouble.REPLACED, device="Headset"))
        assert hears(room) == [900, 500]


def test_all_are_heard_until_two_are_kept_and_again_when_asked(plug):
    present = [mic("USB", 300.1), mic("USB", 500.1), mic("USB pair", 700, 900)]
    plug(*present, SPEAKER)
    with LiveRoom() as room:
        assert hears(room) == [300, 500, 700, 900]
        room.keep([1, 3])
        assert (room.names, hears(room)) == (("USB", "USB pair, right"), [500, 900])
        plug(*present, mic("USB new", 1100), SPEAKER)
        room.listen_to_all()
        # The room is behind the devices by as long as they took to open.
        assert [500, 700, 900, 300, 1100] in (hears(room) for _ in range(50))


@pytest.mark.parametrize(
    ("remembered", "heard"),
    [(["c", "b"], [500, 700]), (["c", "gone"], [300, 500, 700]), (["c", "c"], [700, 300, 500])],
)
def test_it_starts_on_the_remembered_two_if_they_are_there(plug, remembered, heard):
    plug(mic("a", 300), mic("b", 500), mic("c", 700), SPEAKER)
    with LiveRoom(remembered=remembered) as room:
        assert hears(room) == heard


def test_a_spare_that_is_unplugged_is_no_fault(plug):
    plug(mic("a", 300), mic("b", 500), mic("c", 700), SPEAKER)
    with LiveRoom() as room:
        plug(mic("b", 500), mic("c", 700), SPEAKER)
        listen(room, 1)
        assert hears(room) == [0, 500, 700]
        assert Trouble.UNPLUGGED not in {fault.trouble for fault in room.faults}
        plug(SPEAKER)
        until(room, Fault(Trouble.UNPLUGGED))


def test_a_microphone_that_will_not_open_is_not_passed_over_in_silence(plug):
    plug(mic("USB busy", 300, state="busy"), mic("USB", 500), mic("Built-in", 700), SPEAKER)
    with LiveRoom() as room:
        assert [str(problem).partition(":")[0] for problem in room.problems] == ["I could not open USB busy"]


def test_dropped_samples_are_an_overflow_for_a_moment(plug):
    plug(mic("USB", 300), SPEAKER)
    with LiveRoom() as room:
        listen(room, 0.7)
        plug(mic("USB", 300, state="hung"), SPEAKER)
        time.sleep(0.3)
        plug(mic("USB", 300), SPEAKER)
        until(room, Fault(Trouble.OVERFLOW))
        until(room)
        assert hears(room) == [300]


def test_a_reader_that_falls_far_behind_skips_to_the_present(plug, monkeypatch):
    monkeypatch.setattr(live, "LONGEST_BACKLOG", 0.4)
    monkeypatch.setattr(streams, "LONGEST_QUEUE", 20)
    plug(mic("USB", 300), SPEAKER)
    with LiveRoom() as room:
        room.read()
        time.sleep(0.6)
        assert room.read().at == BLOCK
        assert room.faults == {Fault(Trouble.OVERFLOW)}
        assert hears(room) == [300]


def test_a_room_with_only_a_loudspeaker_mixes_and_hushes(plug):
    plug(SPEAKER)
    with LiveRoom.speaker_only() as room:
        assert (room.mics, room.names, room.read().mics.shape) == (0, (), (BLOCK, 0))
        for sound in (np.full(9 * PLAY_RATE, 0.2), np.zeros(0), np.full(9 * PLAY_RATE, 0.3)):
            room.play(sound.astype(np.float32))
        assert listen(room, 1)[1][-1] == pytest.approx(0.5, abs=0.01)
        room.hush()
        assert listen(room, 0.5)[1][-1] == 0
