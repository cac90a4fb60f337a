"""Sound by time and frequency, and in decibels: the measuring that the later stages share."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicehost.samples import RATE, Samples

WINDOW = 256  # 16 ms: short enough to time the start of a word
HOP = 80  # 5 ms
SILENCE = 1e-12  # the power given to digital zeros, so that they have a level

Spectra = NDArray[np.complexfloating]

_TAPER = np.hanning(WINDOW).astype(np.float32)
_SCALE = 2 / (WINDOW * float(np.sum(_TAPER**2)))  # makes a frame's bins add up to its mean square
_BINS = slice(2, 7000 * WINDOW // RATE)  # below is rumble and hum; above, cheap microphones differ most
HERTZ = np.fft.rfftfreq(WINDOW, 1 / RATE)[_BINS]


def stft(audio: Samples, taper: Samples, hop: int, size: int | None = None) -> Spectra:
    """The short-time Fourier transform: by frame, by column if there are columns, and by frequency bin."""
    return np.fft.rfft(sliding_window_view(audio, len(taper), axis=0)[::hop] * taper, size)


def spectrogram(audio: Samples) -> Samples:
    """Power by frame, microphone and frequency bin."""
    if len(audio) < WINDOW:
        return np.zeros((0, 2, len(HERTZ)), np.float32)
    spectra = stft(audio, _TAPER, HOP)[..., _BINS]
    return np.asarray((spectra.real**2 + spectra.imag**2) * _SCALE + SILENCE / WINDOW, np.float32)


def aligned(audio: Samples, delay: int) -> Samples:
    """The audio with its earlier column held back, where column 1 is `delay` samples late."""
    early, wait, held = int(delay < 0), min(abs(delay), len(audio)), audio.copy()
    held[:wait, early], held[wait:, early] = 0, audio[: len(audio) - wait, early]
    return held


def decibels(power: float) -> float:
    return 10 * float(np.log10(max(power, SILENCE)))


def from_decibels(level: float) -> float:
    return float(10 ** (level / 10))
