"""Sound as Whisper's encoder takes it: the logarithm of the power in each mel band, every 10 ms."""

import functools

import numpy as np

from voicehost.samples import RATE, Samples

_WINDOW, _HOP = 400, 160
_DECADES = 8  # anything further than this below the peak counts as silence


def log_mel(sound: Samples, bands: int) -> Samples:
    """A row for each band."""
    padded = np.pad(sound, _WINDOW // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:-1]
    sounding = frames.any(axis=1)  # most of the window is silence, which needs no transform
    power = np.abs(np.fft.rfft(frames[sounding] * np.hanning(_WINDOW + 1)[:-1].astype(np.float32))) ** 2
    mels = np.zeros((bands, len(frames)), np.float32)
    # Not `@`, which would wake BLAS's threads to spin against the model's.
    mels[:, sounding] = np.einsum("bf,tf->bt", _filters(bands), power)
    levels = np.log10(np.maximum(mels, 1e-10))
    return np.ascontiguousarray((np.maximum(levels, levels.max() - _DECADES) + 4) / 4, np.float32)


@functools.cache
def _filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz (15 mels), then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    corners = zip(edges, edges[1:], edges[2:], strict=False)
    return np.array([np.interp(hertz, at, [0, 2 / (at[2] - at[0]), 0]) for at in corners], np.float32)
