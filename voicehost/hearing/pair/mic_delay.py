"""How many samples later a voice comes in column 1 than in column 0, by cross-correlation (GCC-PHAT)."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.samples import BLOCK, RATE, Samples

LONGEST = RATE // 4  # a wireless microphone can be this far behind a wired one
TRAVEL = RATE // 40  # there and back between microphones four metres apart
BIGGEST_STEP = RATE // 500  # that one utterance is believed, in case it was an echo that matched


def lags_of(takes: Sequence[Samples]) -> tuple[int, int]:
    """Each side's lag. They are chosen together, since a television can outdo either one alone."""
    first, second = map(_correlation, takes)
    nearby = sliding_window_view(np.pad(second, TRAVEL), 2 * TRAVEL + 1)
    together = first * nearby.max(axis=1)
    if not together.any():
        return 0, 0
    best = int(together.argmax())
    return best - LONGEST, best - LONGEST + int(nearby[best].argmax()) - TRAVEL


def updated_lag(lag: int, audio: Samples) -> int:
    """The lag, moved towards what this utterance shows."""
    matches = _correlation(audio)
    step = int(matches.argmax()) - LONGEST - lag if matches.any() else 0
    return lag + max(-BIGGEST_STEP, min(BIGGEST_STEP, step))


def _correlation(audio: Samples) -> Samples:
    """How well the columns match at each lag, with loud moments favoured and all frequencies equal."""
    blocks = np.pad(audio, ((0, -len(audio) % BLOCK), (0, 0))).reshape(-1, BLOCK, 2)
    voice = (blocks * np.sqrt(blocks.std(axis=1, keepdims=True))).reshape(-1, 2)
    spectra = np.fft.rfft(voice, 1 << (len(voice) + 2 * LONGEST).bit_length(), axis=0)
    matches = np.fft.irfft(np.sign(spectra[:, 1] * spectra[:, 0].conj()))
    return np.asarray(np.abs(matches[np.arange(-LONGEST, LONGEST + 1)]), np.float32)  # one may be inverted
