"""Takes the loudspeaker's sound out of the microphones, and says how much of it may be left.

The canceller only ever subtracts, so a player's voice keeps its level and its timing on both microphones.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.samples import BLOCK, Samples

REACH = 24  # blocks of echo: 300 ms in the devices, and then the room's reverberation
BANDS = 20  # of 400 Hz
TINY = 1e-10

FIRST_DOUBT = 0.1  # the power of echo that each block of the path is feared to have, until it is learned
WANDER = 0.002  # how much of the path may change in a block: people move, and clocks drift
SMOOTHING = 0.5

LEAK_RISE, LEAK_FALL = 1.03, 0.94  # in a block: slow to rise, so that an interruption hardly moves it
LEAST_LEAK = 0.001  # no real loudspeaker is cancelled by more than 30 dB for long
MARGIN = 8.0  # what is left in one block can be this many times the usual

LONGEST_LAG = 18 * BLOCK
LIKENESS = 0.6  # a player talking over the host stays well under this


def band_powers(samples: Samples) -> Samples:
    """The mean square in each band, along the last axis, which must be a block long."""
    centred = samples - samples.mean(axis=-1, keepdims=True)
    return _banded(np.abs(np.fft.rfft(centred * _WINDOW, 2 * BLOCK)) ** 2)


def _banded(powers: Samples) -> Samples:
    return np.asarray(powers[..., 1:].reshape(*powers.shape[:-1], BANDS, -1).sum(axis=-1) / BLOCK**2)


_WINDOW = np.sqrt(2 * np.hanning(BLOCK)).astype(np.float32)


class Canceller:
    """A Kalman filter for each frequency and each block of delay.

    It learns fast while it is in doubt, and hardly at all while a player is talking over the echo.
    """

    def __init__(self, mics: int) -> None:
        shape = (mics, REACH, BLOCK + 1)
        self._path = np.zeros(shape, np.complex64)
        self._doubt = np.full(shape, FIRST_DOUBT, np.float32)
        self._played = np.zeros(shape[1:], np.complex64)  # spectra, newest first
        self._last = np.zeros(BLOCK, np.float32)
        self._unexplained = np.zeros((mics, BLOCK + 1), np.float32)
        self._leak = np.ones((mics, BANDS), np.float32)
        self._silent_for = REACH + 1
        self._turn = 0

    def cancel(self, mics: Samples, played: Samples) -> tuple[Samples, Samples]:
        """The block without its echo, and the most that may be left, by microphone and band."""
        self._silent_for = 0 if played.any() else self._silent_for + 1
        if self._silent_for > REACH:
            return mics, np.zeros_like(self._leak)
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._last, played]))
        self._last = played

        heard = mics.T
        clean = heard - np.fft.irfft((self._path * self._played).sum(axis=1))[:, BLOCK:].astype(np.float32)
        clean[~heard.any(axis=1)] = 0  # a dead microphone must not unlearn its path
        power, strength = np.abs(self._played) ** 2, np.abs(self._path) ** 2
        echo = _banded(((strength + self._doubt) * power).sum(axis=1)) / 2
        self._learn(clean, power, strength)
        left = self._left(band_powers(clean), echo)
        worse = (clean**2).sum(axis=1, keepdims=True) > 2 * (heard**2).sum(axis=1, keepdims=True)
        return np.where(worse, heard, clean).T, left

    def _learn(self, clean: Samples, power: Samples, strength: Samples) -> None:
        error = np.fft.rfft(np.concatenate([np.zeros_like(clean), clean], axis=1))
        self._unexplained += SMOOTHING * (np.abs(error) ** 2 - self._unexplained)
        gain = self._doubt / ((self._doubt * power).sum(axis=1) + 2 * self._unexplained + TINY)[:, None]
        self._path += gain * (self._played.conj() * error[:, None])
        self._doubt *= 1 - gain * power / 2 - WANDER
        self._doubt += WANDER * (strength + strength.mean(axis=1, keepdims=True) / 10)
        # Each block of the path must stay a block long. Trimming them in turn is cheaper, and enough.
        self._turn = (self._turn + 1) % 4
        some = self._path[:, self._turn :: 4]
        some[:] = np.fft.rfft(np.fft.irfft(some)[..., :BLOCK], 2 * BLOCK)

    def _left(self, clean: Samples, echo: Samples) -> Samples:
        """Follows the share of the echo that usually gets through."""
        step = np.where(clean > self._leak * echo, LEAK_RISE, LEAK_FALL)
        self._leak = np.clip(self._leak * np.where(echo > 1e-7, step, 1), LEAST_LEAK, 1).astype(np.float32)
        return MARGIN * self._leak * echo


def is_echo(heard: Samples, played: Samples) -> bool:
    """Whether a sound has the loudspeaker's own tune. `played` starts `LONGEST_LAG` before `heard`.

    This catches what fools the canceller: the volume turned up, a loudspeaker moved or distorting.
    """
    return bool(played.any()) and _likeness(heard, played) > LIKENESS


def _likeness(heard: Samples, played: Samples) -> float:
    ours, theirs = _harmonics(played), _harmonics(heard)
    shifts = (ours[lag : lag + len(theirs)] for lag in range(len(ours) - len(theirs) + 1))
    return max(float(np.vdot(one, theirs) / (np.linalg.norm(one) + TINY)) for one in shifts) / (
        float(np.linalg.norm(theirs)) + TINY
    )


def _harmonics(samples: Samples) -> Samples:
    """The ripple that a voice's pitch makes in its spectrum, every 10 ms. Any two voices share the rest."""
    frames = sliding_window_view(samples, 2 * BLOCK)[:: BLOCK // 2] * np.hanning(2 * BLOCK)
    spectra = np.abs(np.fft.rfft(frames))[:, :128] ** 0.7
    return np.asarray(spectra[:, 4:-4] - sliding_window_view(spectra, 9, axis=1).mean(axis=2), np.float32)
