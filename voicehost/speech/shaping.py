"""What every voice's raw sound goes through, so that all start at once, keep pace and are equally loud."""

import numpy as np

from voicehost.samples import PLAY_RATE, Samples

SILENCE: Samples = np.zeros(0, np.float32)
FRAME = PLAY_RATE // 100
MARGIN = 2  # frames kept at either end, where a sound is still fading in or out
AUDIBLE = 0.01  # of the loudest frame: low enough to keep an opening "f" and a closing "th"
VOICED = 0.1  # of the loudest frame: pauses do not count towards loudness
LOUDNESS = 0.12  # root mean square; speech peaks at about seven times this
CEILING = 0.95
GRAIN = 2 * (PLAY_RATE // 80)  # two periods of a deep voice, yet short enough to keep consonants
LEEWAY = PLAY_RATE // 160  # half such a period either way, so some grain always lines up


def shaped(samples: Samples, speed: float = 1.0) -> Samples:
    """The speech alone, `speed` times as fast at the same pitch, at the standard loudness."""
    levels = _levels(samples)
    if not levels.any():
        return SILENCE
    audible = np.flatnonzero(levels > AUDIBLE * levels.max())
    start, end = max(audible[0] - MARGIN, 0), audible[-1] + 1 + MARGIN
    speech = _stretched(samples[start * FRAME : end * FRAME], speed)
    loudness = np.sqrt(np.mean(levels[levels > VOICED * levels.max()] ** 2))
    gain = min(LOUDNESS / loudness, CEILING / np.abs(speech).max())
    edge = np.arange(len(speech)) / (FRAME // 2)
    fade = np.minimum(1, np.minimum(edge, edge[::-1]))  # a cut would click
    return np.asarray(speech * gain * fade, np.float32)


def _levels(samples: Samples) -> Samples:
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    return np.asarray(frames.std(axis=1), np.float32)


def _stretched(samples: Samples, speed: float) -> Samples:
    """Overlaps short grains, each taken from where its waveform best continues the last (WSOLA)."""
    if speed == 1:
        return samples
    hop, length = GRAIN // 2, round(len(samples) / speed)
    source = np.pad(samples, (hop + LEEWAY, round(GRAIN * (speed + 2))))
    window = np.hanning(GRAIN + 1)[:-1]
    result = np.zeros(length + 2 * GRAIN, np.float32)
    follows = LEEWAY
    for at in range(0, length + hop, hop):
        earliest = round(at * speed)
        choices = source[earliest : earliest + GRAIN + 2 * LEEWAY]
        best = earliest + int(np.correlate(choices, source[follows : follows + GRAIN]).argmax())
        result[at : at + GRAIN] += source[best : best + GRAIN] * window
        follows = best + hop
    return result[hop : hop + length]
