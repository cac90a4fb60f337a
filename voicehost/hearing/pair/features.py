"""What each side's microphone holds every 5 ms, in the terms that the buzzer reasons with."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicehost.hearing.pair.sound_check import Calibration
from voicehost.hearing.signal.spectra import HERTZ, HOP, SILENCE, WINDOW, from_decibels, spectrogram
from voicehost.samples import RATE, Samples

OWN = from_decibels(4)  # over the other microphone, for a bin to be this side's
OWN_SHARE = 0.2  # of a moment: the other side's voice leaves less than this in such bins by chance

JUST_BEFORE = np.array([3, 4, 6, 8, 11])  # hops
ATTACK = 2.0  # a bin this many times what came just before has not yet been round the walls
ABOVE_NOISE = 6.0  # for a bin to have a vote
ABSTAINING = 3.0  # bins' worth of votes for no tilt, so that one faint bin decides nothing

# Hertz:
HIGHEST_PITCH, LOWEST_PITCH = 500, 70
HIGHEST_VOWEL = 2000
LOWEST_TONE = 700  # above any voice's pitch, and below the "speak now" tone
TONE_WIDTH = 190  # that a tone spreads to each side in so short a window

PURE = 0.03  # a moment with less than this share outside one peak is a tone
TONE_COUNTS = 3.0  # in any other, one peak counts for no more than this many times the rest
DEEP = 0.005  # a voice has at least this share under `LOWEST_TONE`, and a distorted tone has none
PITCH_WINDOW = RATE // 25  # three periods of a deep voice
BLEED = 0.3  # of the other microphone's amplitude is taken out first, since two pitches hide each other
PERIODIC = 0.4  # vowels repeat themselves better than this, and noise worse

Flags = NDArray[np.bool_]

_SIZE = 1024
_TAPER = np.hanning(PITCH_WINDOW).astype(np.float32)
_PITCHED = np.digitize(np.fft.rfftfreq(_SIZE, 1 / RATE), (LOWEST_PITCH, HIGHEST_VOWEL)) == 1
_PERIODS = slice(RATE // HIGHEST_PITCH, RATE // LOWEST_PITCH)
_TAPER_MATCH = np.fft.irfft(np.abs(np.fft.rfft(_TAPER, _SIZE)) ** 2)
_FAIRNESS = np.sqrt(_TAPER_MATCH[0] / _TAPER_MATCH[_PERIODS])  # the taper hides long periods


@dataclass(frozen=True)
class Frame:
    at: int
    total: float  # power
    own: float  # the power that is nearer to this microphone than to the other, and is not a tone
    vowel: float  # the power at the frequencies where vowels are strong
    tilt: float  # decibels over the other microphone of whatever is just beginning, allowing for gains
    voiced: bool


class FrameAnalyser:
    """Turns a stream of samples into a moment for each side, for each hop."""

    def __init__(self, calibration: Calibration) -> None:
        evening = np.array([-calibration.balance, calibration.balance]) / 2
        self._gains = np.array([[from_decibels(level)] for level in evening], np.float32)
        self._noise = from_decibels(max(evening + calibration.noise)) / len(HERTZ)
        waits = max(calibration.delay, 0), max(-calibration.delay, 0)  # the earlier microphone is held back
        self._columns = [np.zeros(PITCH_WINDOW - HOP + wait, np.float32) for wait in waits]
        self._before: Samples = np.zeros((JUST_BEFORE[-1], len(HERTZ)), np.float32)
        self._next = HOP - WINDOW // 2 - abs(calibration.delay)

    def feed(self, samples: Samples) -> list[tuple[Frame, Frame]]:
        self._columns = [np.concatenate(parts) for parts in zip(self._columns, samples.T, strict=True)]
        if (ready := min(map(len, self._columns))) < PITCH_WINDOW:
            return []
        audio = np.column_stack([column[:ready] for column in self._columns])
        cells = spectrogram(audio[PITCH_WINDOW - WINDOW :])
        even, toneless, total = cells * self._gains, _toneless(cells), cells.sum(axis=2)
        own, rest = cells.sum(axis=2, where=even > OWN * even[:, ::-1]), cells.sum(axis=2, where=toneless)
        own = np.minimum(own, TONE_COUNTS * rest) * (own > OWN_SHARE * total) * (rest > PURE * total)
        vowel = cells[..., HERTZ < HIGHEST_VOWEL].sum(axis=2)
        tilt = self._tilt(even, toneless[:, 0] & toneless[:, 1])[:, None] * np.array([1, -1])
        voiced = _periodic(audio * np.sqrt(self._gains.T)) & (
            cells[..., HERTZ < LOWEST_TONE].sum(axis=2) > DEEP * total
        )

        times = range(self._next, self._next + len(cells) * HOP, HOP)
        self._next, self._columns = times.stop, [column[len(cells) * HOP :] for column in self._columns]
        first, second = (
            map(Frame, times, *(part[:, side].tolist() for part in (total, own, vowel, tilt, voiced)))
            for side in (0, 1)
        )
        return list(zip(first, second, strict=True))

    def _tilt(self, even: Samples, toneless: Flags) -> Samples:
        """Of microphone 0 over 1. Many bins vote, since the walls can tilt any one either way."""
        both = even.sum(axis=1)
        history = np.concatenate([self._before, both])
        before = history[np.arange(len(self._before), len(history)) - JUST_BEFORE[:, None]].max(axis=0)
        self._before = history[len(both) :]
        votes = np.cbrt(np.maximum(both / self._noise - ABOVE_NOISE, 0)) * (both > ATTACK * before) * toneless
        tilts = 10 * np.log10((even[:, 0] + self._noise) / (even[:, 1] + self._noise))
        return np.asarray((tilts * votes).sum(axis=1) / (votes.sum(axis=1) + ABSTAINING), np.float32)


def _toneless(cells: Samples) -> Flags:
    """All but the bins around the one highest peak, which is all that a beep has."""
    peaks = HERTZ[(cells * (HERTZ > LOWEST_TONE)).argmax(axis=2)]
    return np.asarray(np.abs(HERTZ - peaks[..., None]) > TONE_WIDTH)


def _periodic(audio: Samples) -> Flags:
    """Whether each window repeats itself after the period of some voice."""
    windows = sliding_window_view(audio, PITCH_WINDOW, axis=0)[::HOP]
    # Magnitudes, not powers: one ringing resonance must not pass for a row of harmonics.
    sizes = np.abs(np.fft.rfft(windows * _TAPER, _SIZE)) * _PITCHED
    match = np.fft.irfft(np.maximum(sizes - BLEED * sizes[:, ::-1], 0))
    return np.asarray((match[..., _PERIODS] * _FAIRNESS).max(axis=2) > PERIODIC * match[..., 0] + SILENCE)
