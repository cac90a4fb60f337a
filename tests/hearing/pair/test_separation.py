import numpy as np
import pytest

from tests.hearing.stage import whisper
from tests.hearing.two_microphones import calibration, record, word
from voicehost.english import plain
from voicehost.hearing.pair.separation import separate
from voicehost.samples import RATE

either_side = pytest.mark.parametrize("side", [0, 1])


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2))


def face_off(side, gap):
    answer = side, word(side, "elephant"), 0.3
    rival = 1 - side, word(1 - side, "We are ready to play.", 4), 0.3 + gap
    return record(answer)[:, side], record(answer, rival)


@either_side
def test_a_lone_voice_is_untouched(side):
    audio = record((side, word(side, "elephant"), 0.3))
    assert np.array_equal(separate(audio, side, calibration()), audio[:, side])


@either_side
def test_a_rival_is_removed_during_the_answer_and_after_it(side):
    wanted, audio = face_off(side, 0.25)
    left, before = separate(audio, side, calibration()) - wanted, audio[:, side] - wanted
    assert decibels(left) < decibels(before) - 8
    assert decibels(left[RATE:]) < decibels(before[RATE:]) - 20


@either_side
@pytest.mark.parametrize("gap", [0, 0.25])
def test_the_recogniser_hears_only_the_answer(side, gap):
    assert plain(whisper().recognise(separate(face_off(side, gap)[1], side, calibration()), ())) == "elephant"
