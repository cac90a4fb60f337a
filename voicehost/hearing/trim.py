"""Finds the voice nearest the microphone, because a recogniser would as happily transcribe the chatter."""

import numpy as np

from voicehost.hearing.voice_activity import FRAME, VoiceActivity
from voicehost.samples import RATE, Samples

SPEECH = 0.3  # a low bar, because Silero doubts short words; the recogniser turns away more noise
RANGE = 25  # dB: one speaker's syllables are all within this of their loudest
BEFORE, AFTER = RATE * 15 // 100, RATE // 5  # consonants at a word's edges are too faint to find
FADE = RATE // 20


def near_voice(recording: Samples) -> slice | None:
    """From the nearest speaker's first word to their last, or None if nobody speaks."""
    if len(recording) < 4 * FRAME or not recording.any():
        return None
    if VoiceActivity().frames(levelled(recording)).max() < SPEECH:
        return None
    frames = recording[: len(recording) // FRAME * FRAME].reshape(-1, FRAME)
    levels = 10 * np.log10(frames.var(axis=1) + 1e-12)
    peak, background = levels.max(), np.percentile(levels, 20)
    near = np.flatnonzero(levels >= max(peak - RANGE, (peak + background) / 2))
    return slice(max(0, near[0] * FRAME - BEFORE), (near[-1] + 1) * FRAME + AFTER)


def levelled(sound: Samples) -> Samples:
    return np.asarray(sound * (0.5 / np.abs(sound).max()), np.float32)
