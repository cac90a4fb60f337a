"""Takes the loudspeaker's sound out of the microphones, and says how much of it may be left.

The canceller only ever subtracts, so a player's voice keeps its level and its timing on both microphones.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.hearing.signal.echo_delay import LONGEST_DELAY, USUAL_DELAY, EchoDelay
from voicehost.hearing.signal.spectra import Spectra
from voicehost.samples import BLOCK, Samples

REVERBERATION = 9  # blocks of the room's own echo
FILTER_BLOCKS = USUAL_DELAY + REVERBERATION  # blocks of echo that are subtracted, after the known delay
LONGEST_TAIL = 40  # blocks at which an echo is still known for one, as when a busy computer holds it up
BANDS = 20  # of 400 Hz
EPSILON = 1e-10

FIRST_VARIANCE = 0.1  # the power of echo that each block of the path may have, until it is learned
PROCESS_NOISE = 0.02  # how much of the path may change in a block, as people move about
DRIFT_STEP = 0.02  # the share of a timing error that is put down to the devices' clocks
DRIFT_CAUTION = 100  # keeps a faint echo from steering
MOST_DRIFT = 300e-6 * BLOCK  # samples in a block
DIVERGED = 2  # if subtracting multiplies the power by this, the path has changed

# The leak is the share of the echo that gets through.
LEAK_RISE, LEAK_FALL = 1.04, 0.94  # in a block: slow to rise, so that an interruption hardly moves it
LEAST_LEAK, MOST_LEAK = 0.001, 30.0  # no real loudspeaker is cancelled by more than 30 dB for long
SETTLING = 0.99  # in a block: the path earns its trust over the first ten seconds of sound
AUDIBLE = 1e-7  # a fainter echo says nothing of the leak
DISTORTION = 0.003  # of the echo, which a distorting loudspeaker throws into every band
MARGIN = 16.0  # what is left in one block can be this many times the usual

HARMONIC_BINS = 160  # 25 Hz apart, up to where a voice's harmonics fade
ENVELOPE_BINS = 13  # a spectrum averaged over this many has lost its harmonics
COMPRESSION = 0.6  # the exponent of a spectrum's magnitudes, so that no one harmonic decides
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
        self._delay, self._harmonics = EchoDelay(), _HarmonicMatch(mics)
        self._silent_for = LONGEST_DELAY + LONGEST_TAIL
        self._learn_afresh(mics)

    @property
    def lag(self) -> int:
        """Samples by which the loudspeaker is known to be late, if it is later than usual."""
        return self._delay.blocks * BLOCK

    @property
    def echoing(self) -> bool:
        return bool(self._silent_for <= self._lags.stop)

    def rewire(self, mics: int) -> None:
        """The microphones are others now, but the loudspeaker is the same."""
        self._harmonics.rewire(mics)
        self._learn_afresh(mics)

    def cancel(self, mics: Samples, played: Samples) -> tuple[Samples, Samples]:
        """The block without its echo, and the most that may be left, by microphone and band."""
        self._silent_for = 0 if played.any() else self._silent_for + 1
        before = self.lag
        arriving = self._delay.feed(mics, played)
        if self.lag != before:
            self._learn_afresh(mics.shape[1])
        if not self.echoing:
            return mics, np.zeros_like(self._leak)
        heard = mics.T
        clean, echo = self._path.subtract(heard, arriving)
        residual = self._residual(band_powers(clean), echo + DISTORTION * echo.sum(axis=1, keepdims=True))
        worse = clean.var(axis=1) > DIVERGED * heard.var(axis=1)
        clean[worse] = heard[worse]
        likeness = self._harmonics.feed(clean, played)[:, self._lags].max(axis=1)
        residual[likeness > ALIKE] = np.inf  # all that this microphone hears may be echo
        return clean.T, residual

    @property
    def _lags(self) -> slice:
        """The blocks of lag at which there may be an echo."""
        first = self._delay.blocks
        return slice(first, first + LONGEST_TAIL if self._delay.known else LONGEST_DELAY + REVERBERATION)

    def _learn_afresh(self, mics: int) -> None:
        self._path, self._least_leak = _EchoPath(mics), 1.0
        self._leak = np.ones((mics, BANDS), np.float32)

    def _residual(self, clean: Samples, echo: Samples) -> Samples:
        """Follows the leak, and gives the most echo that may be left."""
        self._leak *= np.where(clean > self._leak * echo, LEAK_RISE, LEAK_FALL) ** (echo > AUDIBLE)
        self._least_leak = max(SETTLING * self._least_leak, LEAST_LEAK)
        self._leak = self._leak.clip(self._least_leak, MOST_LEAK)
        return MARGIN * self._leak * echo


class _EchoPath:
    """The way from loudspeaker to microphones: a Kalman filter for each frequency and each block of delay.

    It learns fast while it is in doubt, and hardly at all while a player is talking over the echo.
    """

    def __init__(self, mics: int) -> None:
        self._response = np.zeros((mics, FILTER_BLOCKS, BLOCK + 1), np.complex64)
        self._variance = np.full(self._response.shape, FIRST_VARIANCE, np.float32)
        self._error_power = np.zeros((mics, BLOCK + 1), np.float32)
        self._drift = np.zeros(mics, np.float32)
        self._played = np.zeros((FILTER_BLOCKS, BLOCK + 1), np.complex64)  # newest first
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
        echo_power = _banded(((strength + self._variance) * power).sum(axis=1) / 2)

        error = np.fft.rfft(np.concatenate([np.zeros_like(clean), clean], axis=1))
        self._error_power = (self._error_power + np.abs(error) ** 2) / 2
        expected = (self._variance * power).sum(axis=1) + 2 * self._error_power + EPSILON
        gain = self._variance / expected[:, None]
        self._response += gain * (self._played.conj() * error[:, None])
        self._variance *= 1 - gain * power / 2 - PROCESS_NOISE
        self._variance += PROCESS_NOISE * (strength + strength.mean(axis=1, keepdims=True) / 4)
        self._follow_drift(error / np.sqrt(expected), _ADVANCE * echo / np.sqrt(expected))
        self._constrain()
        return clean, echo_power

    def _follow_drift(self, error: Spectra, slope: Spectra) -> None:
        """An error in step with the echo's slope means that the echo is sliding in time."""
        steepness = (np.abs(slope) ** 2).sum(axis=1) / 2
        slid = (error * slope.conj()).real.sum(axis=1) / (steepness + DRIFT_CAUTION)
        self._drift = (self._drift + DRIFT_STEP * slid).clip(-MOST_DRIFT, MOST_DRIFT)
        self._response *= np.exp(_ADVANCE * self._drift[:, None, None])

    def _constrain(self) -> None:
        """Each part of the response must stay a block long. A quarter of them at a time is enough."""
        self._blocks += 1
        some = self._response[:, self._blocks % 4 :: 4]
        some[:] = np.fft.rfft(np.fft.irfft(some)[..., :BLOCK], 2 * BLOCK)


class _HarmonicMatch:
    """How closely each microphone follows the loudspeaker's harmonics, at each lag.

    This needs no learning, so it covers for the path: at the start, or when the loudspeaker is turned up.
    """

    def __init__(self, mics: int) -> None:
        self._history = np.zeros((LONGEST_DELAY + LONGEST_TAIL, HARMONIC_BINS), np.float32)  # newest first
        self.rewire(mics)

    def rewire(self, mics: int) -> None:
        self._last = np.zeros((mics + 1, BLOCK), np.float32)
        self._shared = self._heard = self._played = np.zeros((mics, len(self._history)))

    def feed(self, heard: Samples, played: Samples) -> Samples:
        latest = np.vstack([heard, played])
        spectra = np.abs(np.fft.rfft(np.hstack([self._last, latest]) * _LONG_WINDOW)) ** COMPRESSION
        self._last = latest
        around = sliding_window_view(spectra, ENVELOPE_BINS, axis=1)[:, :HARMONIC_BINS]
        envelope = around.mean(axis=2)
        harmonics = (around[..., ENVELOPE_BINS // 2] - envelope) / (envelope + 1e-3)
        self._history = np.vstack([harmonics[-1], self._history[:-1]])
        # Only pitches that reach the microphone count: a small loudspeaker has no bass.
        harmonics, weights = harmonics[:-1], envelope[:-1] ** 2
        self._shared = MEMORY * self._shared + (weights * harmonics) @ self._history.T
        self._heard = MEMORY * self._heard + (weights * harmonics**2).sum(axis=1, keepdims=True)
        self._played = MEMORY * self._played + weights @ self._history.T**2
        return np.asarray(self._shared / np.sqrt(self._heard * self._played + EPSILON), np.float32)
