"""One side's voice without the other's, for the recogniser."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.hearing.sound_check import Calibration
from voicehost.hearing.spectra import power
from voicehost.samples import Samples

WINDOW = 512
HOP = WINDOW // 4
_TAPER = np.hanning(WINDOW + 1)[:-1].astype(np.float32)


def alone(audio: Samples, side: int, calibration: Calibration) -> Samples:
    """That side's microphone, turned down wherever in time and pitch the other side is the louder."""
    late = calibration.delay if side == 0 else -calibration.delay
    own, other = _spectra(audio[:, side]), _spectra(np.roll(audio[:, 1 - side], -late))
    even = power((calibration.leads[side] - calibration.leads[1 - side]) / 2)
    mask = np.where(np.abs(own) ** 2 > even * np.abs(other) ** 2, 1, 0.1)
    frames = np.fft.irfft(own * mask) * _TAPER / 1.5
    out = np.zeros((len(frames) + 3, HOP), np.float32)
    for part in range(4):
        out[part : part + len(frames)] += frames[:, part * HOP : (part + 1) * HOP]
    return out.ravel()[WINDOW : WINDOW + len(audio)]


def _spectra(mono: Samples) -> np.ndarray:
    return np.fft.rfft(sliding_window_view(np.pad(mono, WINDOW), WINDOW)[::HOP] * _TAPER)
