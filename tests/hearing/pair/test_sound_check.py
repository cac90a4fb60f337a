import numpy as np
import pytest

from tests.hearing.two_microphones import DELAY, calibration, record, takes, word
from voicehost.hearing.pair.buzzer import Buzzer
from voicehost.hearing.pair.separation import separate
from voicehost.hearing.pair.sound_check import calibrate, crossed
from voicehost.sim.room import ONLOOKER


def test_it_measures_the_devices():
    known = calibration()
    assert known.advice == ()
    assert known.delay == pytest.approx(DELAY, abs=2)
    assert known.balance == pytest.approx(-12, abs=1.5)
    assert sum(known.leads) / 2 == pytest.approx(12, abs=1.5)
    assert known.noise[1] - known.noise[0] == pytest.approx(13, abs=2)


def test_crossed_microphones_are_noticed_whichever_is_the_louder():
    straight, swapped = takes(), takes((1, 0))
    assert (crossed(straight), crossed(swapped)) == (False, True)
    assert [crossed([take[:, ::-1] for take in pair]) for pair in (straight, swapped)] == [True, False]


def side_by_side():
    first, second = (take[:, side] / np.abs(take[:, side]).max() for side, take in enumerate(takes()))
    return [np.outer(first, np.float32([0.3, 0.2])), np.outer(second, np.float32([0.2, 0.3]))]


@pytest.mark.parametrize(
    ("recorded", "advice"),
    [
        (lambda: takes((0, 0)), ("same_microphone",)),
        (lambda: [take[:, [0, 0]] for take in takes()], ("same_microphone",)),
        (side_by_side, ("too_close",)),
        (lambda: [take / 100 for take in takes()], ("too_quiet",)),
        (lambda: [np.clip(take * 6, -1, 1) for take in takes()], ("too_loud",)),
        (lambda: takes(noise=0.012), ("noisy",)),
        (lambda: [takes()[0], record()], ("same_microphone", "too_quiet")),
    ],
)
def test_advice(recorded, advice):
    assert calibrate(recorded()).advice == advice


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("decibels", [6, 0, -12])
def test_a_player_is_known_however_loud(side, decibels):
    assert calibration().speaker(record((side, word(side, "banana", decibels), 0.3))) == side


def test_a_player_who_leans_back_is_still_known():
    leaning = record((0, word(0, "banana"), 0.3)) * np.float32([0.45, 1])
    assert calibration().speaker(leaning) == 0


def test_an_onlooker_and_an_empty_room_are_nobody():
    assert calibration().speaker(record((ONLOOKER, word(1, "banana", 12), 0.3))) is None
    assert calibration().speaker(record()) is None


def test_it_follows_a_microphone_that_is_turned_down_and_falls_behind():
    known = calibration()
    for _ in range(6):
        for side, take in enumerate(takes()):
            known = known.adapted(np.column_stack([take[:, 0], np.roll(take[:, 1], 80) / 2]), side)
    assert known.delay == pytest.approx(DELAY + 80, abs=2)
    assert known.balance - calibration().balance == pytest.approx(5, abs=1.2)
    assert np.subtract(known.levels, calibration().levels) == pytest.approx([0, -5], abs=1.2)


def test_it_learns_nothing_from_the_wrong_side():
    assert calibration().adapted(takes()[1], 0) == calibration()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("length", [0, 1, 300, 700, 8000])
def test_nothing_at_all_does_no_harm(length):
    nothing = np.zeros((length, 2), np.float32)
    assert "too_quiet" in calibrate([nothing, nothing]).advice
    for known in (calibration(), calibrate([nothing, nothing])):
        assert known.speaker(nothing) is None
        assert known.adapted(nothing, 0) == known
        assert Buzzer(known).feed(nothing) is None
        assert separate(nothing, 1, known).shape == (length,)
