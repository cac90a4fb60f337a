"""What each side's microphone holds every 5 ms, in the terms that the buzzer reasons with."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voicehost.hearing.pair.sound_check import Calibration
from voicehost.hearing.signal import spectra
from voicehost.hearing.signal.spectra import HERTZ, HOP, SILENCE, WINDOW, from_decibels
from voicehost.samples import RATE, Samples

OWN = from_decibels(4)  # over the other microphone, for a bin to be this side's
OWN_SHARE = 0.2  # of a frame: the other side's voice leaves less than this in such bins by chance

JUST_BEFORE = np.array([3, 4, 6, 8, 11])  # hops
ONSET = 2.0  # a bin this many times what came just before has not yet been round the walls
ABOVE_NOISE = 6.0  # for a bin to have a vote
ABSTAINING = 3.0  # bins' worth of votes for no lead, so that one faint bin decides nothing

# Hertz:
HIGHEST_PITCH, LOWEST_PITCH = 500, 70
HIGHEST_VOWEL = 2000
LOWEST_TONE = 700  # above any voice's pitch, and below the "speak now" tone
TONE_WIDTH = 190  # that a tone spreads to each side in so short a window

PURE = 0.03  # a frame with less than this share outside one peak is a tone
TONE_COUNTS = 3.0  # in any other, one peak counts for no more than this many times the rest
DEEP = 0.005  # a voice has at least this share under `LOWEST_TONE`, and a distorted tone has none
PITCH_WINDOW = RATE // 25  # three periods of a deep voice
BLEED = 0.3  # of the other microphone's amplitude is taken out first, since two pitches hide each other
PERIODIC = 0.4  # vowels repeat themselves better than this, and noise worse

Flags = NDArray[np.bool_]

_FFT_SIZE = 1024
_TAPER = np.hanning(PITCH_WINDOW).astype(np.float32)
_PITCHED = np.digitize(np.fft.rfftfreq(_FFT_SIZE, 1 / RATE), (LOWEST_PITCH, HIGHEST_VOWEL)) == 1
_PERIODS = slice(RATE // HIGHEST_PITCH, RATE // LOWEST_PITCH)
_TAPER_MATCH = np.fft.irfft(np.abs(np.fft.rfft(_TAPER, _FFT_SIZE)) ** 2)
_UNTAPER = np.sqrt(_TAPER_MATCH[0] / _TAPER_MATCH[_PERIODS])  # the taper hides long periods


@dataclass(frozen=True)
class Frame:
    at: int
    total: float  # power
    own: float  # the power that is nearer to this microphone than to the other, and is not a tone
    vowel: float  # the power at the frequencies where vowels are strong
    lead: float  # decibels over the other microphone of whatever is just beginning, allowing for gains
    voiced: bool


class FrameAnalyser:
    """Turns a stream of samples into a frame for each side, for each hop."""

    def __init__(self, calibration: Calibration) -> None:
        corrections = np.array([-calibration.balance, calibration.balance]) / 2
        self._gains = np.array([[from_decibels(level)] for level in corrections], np.float32)
        self._noise = from_decibels(max(corrections + calibration.noise)) / len(HERTZ)
        self._delay = calibration.delay
        self._audio: Samples = np.zeros((PITCH_WINDOW - HOP + abs(self._delay), 2), np.float32)
        self._before: Samples = np.zeros((JUST_BEFORE[-1], len(HERTZ)), np.float32)
        self._next = HOP - WINDOW // 2 - abs(self._delay)

    def feed(self, samples: Samples) -> list[tuple[Frame, Frame]]:
        self._audio = np.concatenate([self._audio, samples])
        audio = spectra.aligned(self._audio, self._delay)[abs(self._delay) :]
        if len(audio) < PITCH_WINDOW:
            return []
        powers = spectra.spectrogram(audio[PITCH_WINDOW - WINDOW :])
        balanced, toneless, total = powers * self._gains, _toneless(powers), powers.sum(axis=2)
        own = powers.sum(axis=2, where=balanced > OWN * balanced[:, ::-1])
        rest = powers.sum(axis=2, where=toneless)
        own = np.minimum(own, TONE_COUNTS * rest) * (own > OWN_SHARE * total) * (rest > PURE * total)
        vowel = powers[..., HERTZ < HIGHEST_VOWEL].sum(axis=2)
        lead = np.outer(self._onset_lead(balanced, toneless[:, 0] & toneless[:, 1]), [1, -1])
        deep = powers[..., HERTZ < LOWEST_TONE].sum(axis=2) > DEEP * total
        voiced = deep & _periodic(audio * np.sqrt(self._gains.T))

        times = range(self._next, self._next + len(powers) * HOP, HOP)
        self._next, self._audio = times.stop, self._audio[len(powers) * HOP :]
        fields = total, own, vowel, lead, voiced
        first, second = (map(Frame, times, *(field[:, side].tolist() for field in fields)) for side in (0, 1))
        return list(zip(first, second, strict=True))

    def _onset_lead(self, powers: Samples, toneless: Flags) -> Samples:
        """Of microphone 0 over 1. Many bins vote, since the walls can tilt any one either way."""
        both = powers.sum(axis=1)
        history = np.concatenate([self._before, both])
        before = history[np.arange(len(self._before), len(history)) - JUST_BEFORE[:, None]].max(axis=0)
        self._before = history[len(both) :]
        votes = np.cbrt(np.maximum(both / self._noise - ABOVE_NOISE, 0)) * (both > ONSET * before) * toneless
        leads = 10 * np.log10((powers[:, 0] + self._noise) / (powers[:, 1] + self._noise))
        return np.asarray((leads * votes).sum(axis=1) / (votes.sum(axis=1) + ABSTAINING), np.float32)


def _toneless(powers: Samples) -> Flags:
    """All but the bins around the one highest peak, which is all that a beep has."""
    peaks = HERTZ[(powers * (HERTZ > LOWEST_TONE)).argmax(axis=2)]
    return np.asarray(np.abs(HERTZ - peaks[..., None]) > TONE_WIDTH)


def _periodic(audio: Samples) -> Flags:
    """Whether each window repeats itself after the period of some voice, by autocorrelation."""
    # Magnitudes, not powers: one ringing resonance must not pass for a row of harmonics.
    sizes = np.abs(spectra.stft(audio, _TAPER, HOP, _FFT_SIZE)) * _PITCHED
    match = np.fft.irfft(np.maximum(sizes - BLEED * sizes[:, ::-1], 0))
    return np.asarray((match[..., _PERIODS] * _UNTAPER).max(axis=2) > PERIODIC * match[..., 0] + SILENCE)
