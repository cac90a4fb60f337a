"""Finding the speech in a recording."""

import numpy as np
import pytest

from tests.hearing.recordings import chatter, hiss, knocks, turn, words
from voicehost.hearing.recognisers.trim import hushed, near_voice
from voicehost.hearing.signal.voice_activity import VoiceActivity
from voicehost.samples import RATE


def test_speech_is_told_from_noise():
    assert VoiceActivity().frames(turn("Banana.")).max() > 0.9
    assert VoiceActivity().frames(np.concatenate([hiss(1, 0.05), knocks()])).max() < 0.5


@pytest.mark.parametrize("size", [7, 320, 5000])
def test_the_size_of_the_pieces_makes_no_difference(size):
    speech, activity = turn("Banana.")[: RATE * 2 // 3], VoiceActivity()
    latest = [activity.feed(speech[start : start + size]) for start in range(0, len(speech), size)][-1]
    assert latest == pytest.approx(VoiceActivity().frames(speech)[-1], abs=1e-5)
    assert latest > 0.5


def test_sound_that_is_only_overheard_counts_the_same_in_the_end():
    speech, activity = turn("Banana.", before=0.6)[: 52 * 320], VoiceActivity()
    *earlier, last = np.split(speech, 52)
    for block in earlier:
        activity.overhear(block)
    assert activity.feed(last) == pytest.approx(VoiceActivity().frames(speech)[-1], abs=1e-5)


def test_chatter_before_and_after_is_cut_off():
    speech = turn("Banana.", before=2, after=2)
    span = near_voice(speech + 0.1 * chatter(len(speech) / RATE))
    assert 1.5 * RATE < span.start < 2 * RATE
    assert 2 * RATE + len(words("Banana.")) < span.stop < len(speech) - 1.5 * RATE


@pytest.mark.parametrize("seconds", [1.5, 2, 3])
def test_chatter_alone_has_no_near_voice(seconds):
    assert near_voice(chatter(seconds)) is None


def test_a_bang_does_not_hide_a_quiet_voice():
    span = near_voice(np.concatenate([knocks(), 0.1 * turn("Banana.", before=1)]))
    assert len(knocks()) < span.start < len(knocks()) + RATE < span.stop


def test_hushing_lowers_the_background_and_keeps_the_voice():
    speech = turn("Banana.", before=1, after=1)
    speech = speech + hiss(len(speech) / RATE, 0.01)
    quieter = hushed(speech)
    assert quieter[: RATE // 2].std() < 0.5 * speech[: RATE // 2].std()
    assert quieter[RATE:-RATE].std() > 0.9 * speech[RATE:-RATE].std()
