"""Finds the voice nearest the microphone, because a recogniser would as happily transcribe the chatter."""

import numpy as np

from voicehost.hearing.signal.voice_activity import FRAME, VoiceActivity
from voicehost.samples import RATE, Samples

SPEECH = 0.5  # the voice detector's own default
# A clatter can pass for speech briefly or doubtfully. Nearly every word is longer and surer than this.
FEWEST_FRAMES, SURELY_SPEECH = 5, 0.8
LAG = 4  # frames by which the voice detector may trail the start of a word
RANGE = 25  # dB: one speaker's syllables are all within this of their loudest
BACKGROUND = 20  # per cent of the frames: the quietest
STANDS_OUT = 8  # dB from the background to a near voice's peak; a crowd's babble varies less
# Wide, because consonants at a word's edges are too faint to find, and a stretch of the background
# helps a recogniser to tell it from the words.
BEFORE, AFTER = round(0.3 * RATE), round(0.35 * RATE)

HUSHED_SHARE = 25  # per cent of a trimmed turn, which is taken to be background
LEAST_GAIN = 0.1  # since holes in a word confuse a recogniser


def near_voice(recording: Samples, faint: bool = False) -> slice | None:
    """From the nearest speaker's first word to their last, or None if nobody near speaks.

    A `faint` sign of speech may be a clatter, or a word as short as "B".
    """
    if len(recording) < FEWEST_FRAMES * FRAME or not np.ptp(recording):
        return None
    probabilities = VoiceActivity().frames(levelled(recording))
    speech = probabilities >= SPEECH
    sure = speech.sum() >= FEWEST_FRAMES and probabilities.max() >= SURELY_SPEECH
    if not (speech.any() if faint else sure):
        return None
    voiced = np.convolve(speech, np.ones(LAG + 1))[LAG:] > 0  # so that a bang does not set the level
    levels = 10 * np.log10(recording[: len(speech) * FRAME].reshape(-1, FRAME).var(axis=1) + 1e-12)
    peak = levels[voiced].max()
    background = min(peak, np.percentile(levels, BACKGROUND))
    if peak - background < STANDS_OUT:
        return None
    near = np.flatnonzero(voiced & (levels >= max(peak - RANGE, (peak + background) / 2)))
    return slice(max(0, int(near[0]) * FRAME - BEFORE), int(near[-1] + 1) * FRAME + AFTER)


def levelled(sound: Samples) -> Samples:
    """At one loudness, whatever the microphone's gain."""
    centred = sound - sound.mean()
    return np.asarray(centred * (0.5 / max(np.abs(centred).max(), 1e-6)), np.float32)


def hushed(sound: Samples) -> Samples:
    """With the background turned down wherever the voice does not stand above it."""
    step = RATE // 100
    frames = np.pad(sound, (0, -len(sound) % step)).reshape(-1, step)
    syllable = np.hanning(21)
    power = np.convolve(frames.var(axis=1), syllable)[len(syllable) // 2 :][: len(frames)] + 1e-12
    gain = np.maximum(LEAST_GAIN, power / (power + 2 * np.percentile(power, HUSHED_SHARE)))
    times = (np.arange(len(frames)) + 0.5) * step
    return np.asarray(sound * np.interp(np.arange(len(sound)), times, gain), np.float32)
