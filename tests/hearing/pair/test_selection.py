import numpy as np
import pytest

from tests.hearing.stage import Stage, told, voice
from voicehost.hearing.pair.selection import best_pair, clearest
from voicehost.samples import RATE

HUM = 0.2 * np.sin(2 * np.pi * 300 * np.arange(60 * RATE) / RATE, dtype=np.float32)


def take(side, *shares, hum=None):
    """The side's words, at so much of their strength in each microphone."""
    words = np.pad(voice(side, "I am ready to play."), RATE // 3)
    sound = np.outer(words, shares) + np.random.default_rng(side).normal(0, 0.0005, (len(words), len(shares)))
    if hum is not None:
        sound[:, hum] += HUM[: len(sound)]
    return sound.astype(np.float32)


@pytest.mark.parametrize("second_voice", [1, 0.1, 3], ids=["alike", "a child", "a bellow"])
def test_neither_a_loud_webcam_nor_an_empty_jack_is_anybodys(second_voice):
    second = second_voice * np.array([0.3, 0, 0.1, 0.03])
    assert best_pair([take(0, 0.3, 0, 0.025, 0.12, hum=1), take(1, *second, hum=1)]) == [3, 2]


def test_of_two_that_hear_a_side_equally_the_likelier_is_taken():
    assert best_pair([take(0, 0.1, 0.4, 0.4), take(1, 0.4, 0.1, 0.09)]) == [1, 0]


@pytest.mark.parametrize("second", [(0.4, 0.1, 0), (0, 0, 0)], ids=["one microphone", "silence"])
def test_without_a_microphone_each_there_is_no_pair(second):
    assert best_pair([take(0, 0.4, 0.1, 0), take(1, *second)]) is None


def test_the_clearest_is_not_the_loudest():
    assert clearest(take(0, 0.01, 0.1, 0, hum=2)) == 1


def test_before_the_sound_check_a_hum_and_a_dead_jack_neither_deafen_the_host_nor_are_faults():
    stage = Stage(4)

    def wiring(mics):
        hum = HUM[stage.room.now :][: len(mics)]
        return np.column_stack([hum, 0 * hum, 0.2 * mics[:, :2]])

    stage.wiring = wiring
    stage.wait(6)
    stage.ask()
    stage.say(1, "Elephant.", 0.3)
    assert (told(stage.listen()), stage.ears.faults) == ([(None, "elephant")], set())
