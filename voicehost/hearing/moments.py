"""What each side's microphone holds every 5 ms, in the terms that the buzzer reasons with."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.hearing.sound_check import Calibration
from voicehost.hearing.spectra import HERTZ, HOP, WINDOW, power, powers
from voicehost.samples import RATE, Samples

OWN = power(4)  # over the other microphone, for a bin to be this side's
PITCH_WINDOW = 640  # 40 ms: three periods of a deep voice
PERIODS = slice(RATE // 500, RATE // 70)
PITCH_BAND = (70, 2000)  # hertz
LOWEST_TONE = 700  # hertz: above any voice's pitch, and below the "speak now" tone
TONE_WIDTH = 190  # hertz that a tone spreads to each side in so short a window
VOWELS_BELOW = 2000  # hertz
FLAT = 0.33

_TAPER = np.hanning(PITCH_WINDOW).astype(np.float32)
_SIZE = 1024
_IN_BAND = np.digitize(np.fft.rfftfreq(_SIZE, 1 / RATE), PITCH_BAND) == 1
_TAPER_MATCH = np.fft.irfft(np.abs(np.fft.rfft(_TAPER, _SIZE)) ** 2)


@dataclass(frozen=True)
class Moment:
    at: int
    total: float  # power
    own: float  # the power that is clearly nearer to this microphone than to the other, less any pure tone
    vowel: float  # the power at the pitches where vowels are strong
    tilt: float  # decibels over the other microphone, where 0 is equally near to both
    voicing: float  # about 1 for a steady pitch, and under 0.5 for noise


class Moments:
    """Turns a stream of samples into a pair of moments for each hop."""

    def __init__(self, calibration: Calibration) -> None:
        self._even = np.array([[power(calibration.balance)], [power(-calibration.balance)]], np.float32)
        waits = max(calibration.delay, 0), max(-calibration.delay, 0)  # the earlier microphone is held back
        self._columns = [np.zeros(PITCH_WINDOW - HOP + wait, np.float32) for wait in waits]
        self._next = HOP - WINDOW // 2 - abs(calibration.delay)

    def feed(self, samples: Samples) -> list[tuple[Moment, Moment]]:
        self._columns = [np.concatenate(parts) for parts in zip(self._columns, samples.T, strict=True)]
        ready = min(map(len, self._columns))
        if ready < PITCH_WINDOW:
            return []
        audio = np.column_stack([column[:ready] for column in self._columns])
        cells = powers(audio[PITCH_WINDOW - WINDOW :])
        ratios = cells / (cells[:, ::-1] * self._even)
        toneless = cells * ~_strongest_tone(cells)
        own = (toneless * (ratios > OWN)).sum(axis=2)
        vowel = cells[..., HERTZ < VOWELS_BELOW].sum(axis=2)
        votes = (cells**FLAT) * ~_strongest_tone(cells)
        tilt = (10 * np.log10(ratios) * votes).sum(axis=2) / votes.sum(axis=2)
        rows = np.stack([cells.sum(axis=2), own, vowel, tilt, _voicing(audio)], axis=2).tolist()
        times = range(self._next, self._next + len(rows) * HOP, HOP)
        self._next = times.stop
        self._columns = [column[len(rows) * HOP :] for column in self._columns]
        return [
            (Moment(at, *first), Moment(at, *second)) for at, (first, second) in zip(times, rows, strict=True)
        ]


def _strongest_tone(cells: Samples) -> Samples:
    """The bins around the one highest peak. A beep has nothing else, and a voice hardly misses them."""
    peak = HERTZ[(cells * (HERTZ > LOWEST_TONE)).argmax(axis=2)]
    return np.asarray(np.abs(HERTZ - peak[..., None]) < TONE_WIDTH)


def _voicing(audio: Samples) -> Samples:
    """How closely each window repeats itself after the period of some voice."""
    windows = sliding_window_view(audio, PITCH_WINDOW, axis=0)[::HOP]
    spectra = np.abs(np.fft.rfft((windows - windows.mean(axis=2, keepdims=True)) * _TAPER, _SIZE))
    match = np.fft.irfft(spectra * _IN_BAND)
    repeats = match[..., PERIODS] * (_TAPER_MATCH[0] / _TAPER_MATCH[PERIODS]) ** 0.5
    return np.asarray(repeats.max(axis=2) / (match[..., 0] + 1e-12), np.float32)
