from dataclasses import replace

import numpy as np
import pytest

from tests.hearing.two_microphones import calibration, record, word
from voicehost.hearing.pair.buzzer import Buzzer
from voicehost.samples import BLOCK, PLAY_RATE, RATE, resample
from voicehost.sim.room import ONLOOKER, PARTY
from voicehost.speech.effects import effect

either_side = pytest.mark.parametrize("side", [0, 1])


def race(*sounds, block=BLOCK, **room):
    audio, buzzer = record(*sounds, **room), Buzzer(calibration())
    return next(
        filter(None, (buzzer.feed(audio[at : at + block]) for at in range(0, len(audio), block))), None
    )


def burst(seconds, dying, hertz, ring=0.0):
    """A noise around one frequency that starts suddenly and dies away, with or without a ringing note."""
    times = np.arange(round(seconds * RATE)) / RATE
    shape = 1 / (1 + ((np.fft.rfftfreq(len(times), 1 / RATE) - hertz) / 400) ** 2)
    noise = np.fft.irfft(np.fft.rfft(np.random.default_rng(1).normal(size=len(times))) * shape)
    return 0.3 * (noise / noise.std() + ring * np.sin(2 * np.pi * hertz * times)) * np.exp(-times / dying)


def tone():
    return 3 * resample(effect("speak"), PLAY_RATE, RATE)


DISTRACTIONS = {
    "knock": lambda side: (side, burst(0.15, 0.015, 200, ring=3)),
    "cough": lambda side: (side, burst(0.35, 0.12, 600)),
    "tone": lambda side: (side, tone()),
    "distorted tone": lambda side: (side, np.clip(tone(), -0.1, 0.1)),
    "onlooker": lambda side: (ONLOOKER, word(side, "orange", 6)),
}


@either_side
@pytest.mark.parametrize("text", ["banana", "yes", "stop", "no"])
def test_a_lone_voice_buzzes_promptly(side, text):
    buzz = race((side, word(side, text), 0.5))
    assert (buzz.first, buzz.dead_heat) == (side, False)
    assert buzz.at / RATE == pytest.approx(0.5, abs=0.04)
    assert buzz.at < buzz.decided < 0.8 * RATE


@either_side
@pytest.mark.parametrize("text", ["banana", "stop"])
@pytest.mark.parametrize("gap", [0.05, 0.25])
def test_the_first_wins_though_the_second_is_louder_or_quicker_to_a_vowel(side, text, gap):
    buzz = race((side, word(side, text, -3), 0.5), (1 - side, word(1 - side, "orange", 3), 0.5 + gap))
    assert (buzz.first, buzz.dead_heat) == (side, False)


def test_two_at_once_is_a_dead_heat():
    assert race((0, word(0, "banana"), 0.5), (1, word(1, "orange"), 0.5)).dead_heat


@either_side
@pytest.mark.parametrize("name", DISTRACTIONS)
def test_a_distraction_neither_buzzes_nor_hinders(side, name):
    distraction = *DISTRACTIONS[name](side), 0.3
    assert race(distraction) is None
    buzz = race(distraction, (1 - side, word(1 - side, "banana"), 0.5))
    assert (buzz.first, buzz.dead_heat) == (1 - side, False)


@either_side
def test_a_soft_voice_buzzes(side):
    assert race((side, word(side, "banana", -10), 0.5)).first == side


def test_a_room_that_has_grown_noisy_does_not_buzz_or_deafen():
    assert race(noise=PARTY) is None
    assert race((1, word(1, "banana"), 0.5), (0, word(0, "orange"), 0.65), noise=PARTY).first == 1


@pytest.mark.parametrize("block", [37, RATE // 2])
def test_the_size_of_the_blocks_does_not_change_the_result(block):
    sounds = (0, word(0, "banana"), 0.6), (1, word(1, "orange"), 0.7)
    assert replace(race(*sounds, block=block), decided=0) == replace(race(*sounds), decided=0)
