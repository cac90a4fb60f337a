"""Takes the loudspeaker's sound out of the microphones, and says how much of it may be left.

The canceller only ever subtracts, so a player's voice keeps its level and its timing on both microphones.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.hearing.signal.echo_delay import LATEST, USUAL, EchoDelay
from voicehost.samples import BLOCK, Samples

REVERBERATION = 9  # blocks
REACH = USUAL + REVERBERATION  # blocks of echo that are subtracted, after the loudspeaker's known lag
FURTHEST = 40  # blocks at which an echo is still known for one, as when a busy computer holds it up
BANDS = 20  # of 400 Hz
TINY = 1e-10

FIRST_DOUBT = 0.1  # the power of echo that each block of the path is feared to have, until it is learned
WANDER = 0.02  # how much of the path may change in a block, as people move about
DRIFT_STEP = 0.02  # the share of a timing error that is put down to the devices' clocks
DRIFT_CAUTION = 100  # keeps a faint echo from steering
MOST_DRIFT = 300e-6 * BLOCK  # samples in a block

LEAK_RISE, LEAK_FALL = 1.04, 0.94  # in a block: slow to rise, so that an interruption hardly moves it
LEAST_LEAK, MOST_LEAK = 0.001, 30.0  # no real loudspeaker is cancelled by more than 30 dB for long
SETTLING = 0.99  # in a block: the path earns its trust over the first ten seconds of sound
AUDIBLE = 1e-7  # a fainter echo says nothing of the leak
SPREAD = 0.003  # of the echo, which a distorting loudspeaker throws into every band
MARGIN = 16.0  # what is left in one block can be this many times the usual

RIPPLES = 160  # 25 Hz apart, up to where a voice's harmonics fade
OUTLINE = 13  # a spectrum averaged over this many has lost its harmonics
MEMORY = 0.85  # a block to the next: about a syllable
ALIKE = 0.4  # a player talking over the host seldom reaches this, even at the host's pitch

_WINDOW = np.sqrt(2 * np.hanning(BLOCK)).astype(np.float32)
_LONG_WINDOW = np.hanning(2 * BLOCK).astype(np.float32)
_ADVANCE = (1j * np.linspace(0, np.pi, BLOCK + 1)).astype(np.complex64)  # each frequency's phase, a sample on


def band_powers(samples: Samples) -> Samples:
    """The mean square in each band, along the last axis, which must be a block long."""
    centred = samples - samples.mean(axis=-1, keepdims=True)
    return _banded(np.abs(np.fft.rfft(centred * _WINDOW, 2 * BLOCK)) ** 2)


def _banded(powers: Samples) -> Samples:
    return np.asarray(powers[..., 1:].reshape(*powers.shape[:-1], BANDS, -1).sum(axis=-1) / BLOCK**2)


class EchoCanceller:
    def __init__(self, mics: int) -> None:
        self._lag, self._likeness = EchoDelay(), _Likeness(mics)
        self._silent_for = LATEST + FURTHEST
        self._learn_afresh(mics)

    @property
    def lag(self) -> int:
        """Samples by which the loudspeaker is known to be late, if it is later than usual."""
        return self._lag.blocks * BLOCK

    @property
    def echoing(self) -> bool:
        return bool(self._silent_for <= self._lags.stop)

    def rewire(self, mics: int) -> None:
        """The microphones are others now, but the loudspeaker is the same."""
        self._likeness.rewire(mics)
        self._learn_afresh(mics)

    def cancel(self, mics: Samples, played: Samples) -> tuple[Samples, Samples]:
        """The block without its echo, and the most that may be left, by microphone and band."""
        self._silent_for = 0 if played.any() else self._silent_for + 1
        before, arriving = self.lag, self._lag.feed(mics, played)
        if self.lag != before:
            self._learn_afresh(mics.shape[1])
        if not self.echoing:
            return mics, np.zeros_like(self._leak)
        heard = mics.T
        clean, echo = self._path.subtract(heard, arriving)
        left = self._left(band_powers(clean), echo + SPREAD * echo.sum(axis=1, keepdims=True))
        worse = clean.var(axis=1) > 2 * heard.var(axis=1)  # the path has changed
        clean[worse] = heard[worse]
        left[self._likeness.feed(clean, played)[:, self._lags].max(axis=1) > ALIKE] = np.inf
        return clean.T, left

    @property
    def _lags(self) -> slice:
        """The blocks of lag at which there may be an echo."""
        first = self._lag.blocks
        return slice(first, first + FURTHEST if self._lag.known else LATEST + REVERBERATION)

    def _learn_afresh(self, mics: int) -> None:
        self._path, self._least_leak = _Path(mics), 1.0
        self._leak = np.ones((mics, BANDS), np.float32)

    def _left(self, clean: Samples, echo: Samples) -> Samples:
        """Follows the share of the echo that usually gets through."""
        self._leak *= np.where(clean > self._leak * echo, LEAK_RISE, LEAK_FALL) ** (echo > AUDIBLE)
        self._least_leak = max(SETTLING * self._least_leak, LEAST_LEAK)
        self._leak = self._leak.clip(self._least_leak, MOST_LEAK)
        return MARGIN * self._leak * echo


class _Path:
    """The way from loudspeaker to microphones: a Kalman filter for each frequency and each block of delay.

    It learns fast while it is in doubt, and hardly at all while a player is talking over the echo.
    """

    def __init__(self, mics: int) -> None:
        self._response = np.zeros((mics, REACH, BLOCK + 1), np.complex64)
        self._doubt = np.full(self._response.shape, FIRST_DOUBT, np.float32)
        self._unexplained = np.zeros((mics, BLOCK + 1), np.float32)
        self._drift = np.zeros(mics, np.float32)
        self._played = np.zeros((REACH, BLOCK + 1), np.complex64)  # newest first
        self._last = np.zeros(BLOCK, np.float32)
        self._blocks = 0

    def subtract(self, heard: Samples, played: Samples) -> tuple[Samples, Samples]:
        """Each microphone's row without the echo, and the echo's power in each band."""
        self._played[1:] = self._played[:-1]
        self._played[0], self._last = np.fft.rfft(np.concatenate([self._last, played])), played
        echo = (self._response * self._played).sum(axis=1)
        clean = (heard - np.fft.irfft(echo)[:, BLOCK:]).astype(np.float32)
        clean[~heard.any(axis=1)] = 0  # a dead microphone must not unlearn its path
        power, strength = np.abs(self._played) ** 2, np.abs(self._response) ** 2
        echo_power = _banded(((strength + self._doubt) * power).sum(axis=1) / 2)

        error = np.fft.rfft(np.concatenate([np.zeros_like(clean), clean], axis=1))
        self._unexplained = (self._unexplained + np.abs(error) ** 2) / 2
        surprise = (self._doubt * power).sum(axis=1) + 2 * self._unexplained + TINY
        gain = self._doubt / surprise[:, None]
        self._response += gain * (self._played.conj() * error[:, None])
        self._doubt *= 1 - gain * power / 2 - WANDER
        self._doubt += WANDER * (strength + strength.mean(axis=1, keepdims=True) / 4)
        self._follow_drift(error / np.sqrt(surprise), _ADVANCE * echo / np.sqrt(surprise))
        self._trim()
        return clean, echo_power

    def _follow_drift(self, error: np.ndarray, slope: np.ndarray) -> None:
        """An error in step with the echo's slope means that the echo is sliding in time."""
        slid = (error * slope.conj()).real.sum(axis=1) / (
            (np.abs(slope) ** 2).sum(axis=1) / 2 + DRIFT_CAUTION
        )
        self._drift = (self._drift + DRIFT_STEP * slid).clip(-MOST_DRIFT, MOST_DRIFT)
        self._response *= np.exp(_ADVANCE * self._drift[:, None, None])

    def _trim(self) -> None:
        """Each part of the response must stay a block long. A quarter of them at a time is enough."""
        self._blocks += 1
        some = self._response[:, self._blocks % 4 :: 4]
        some[:] = np.fft.rfft(np.fft.irfft(some)[..., :BLOCK], 2 * BLOCK)


class _Likeness:
    """How closely each microphone follows the loudspeaker's harmonics, at each lag.

    This needs no learning, so it covers for the path: at the start, or when the loudspeaker is turned up.
    """

    def __init__(self, mics: int) -> None:
        self._tune = np.zeros((LATEST + FURTHEST, RIPPLES), np.float32)  # newest first
        self.rewire(mics)

    def rewire(self, mics: int) -> None:
        self._last = np.zeros((mics + 1, BLOCK), np.float32)
        self._shared = self._heard = self._played = np.zeros((mics, len(self._tune)))

    def feed(self, heard: Samples, played: Samples) -> Samples:
        latest = np.vstack([heard, played])
        spectra = np.abs(np.fft.rfft(np.hstack([self._last, latest]) * _LONG_WINDOW)) ** 0.6
        self._last = latest
        around = sliding_window_view(spectra, OUTLINE, axis=1)[:, :RIPPLES]
        outline = around.mean(axis=2)
        ripples = (around[..., OUTLINE // 2] - outline) / (outline + 1e-3)
        self._tune = np.vstack([ripples[-1], self._tune[:-1]])
        # Only pitches that reach the microphone count: a small loudspeaker has no bass.
        ripples, weights = ripples[:-1], outline[:-1] ** 2
        self._shared = MEMORY * self._shared + (weights * ripples) @ self._tune.T
        self._heard = MEMORY * self._heard + (weights * ripples**2).sum(axis=1, keepdims=True)
        self._played = MEMORY * self._played + weights @ self._tune.T**2
        return np.asarray(self._shared / np.sqrt(self._heard * self._played + TINY), np.float32)
