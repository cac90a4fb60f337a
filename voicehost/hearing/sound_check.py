"""What the sound check learns of two players and their microphones, and how that tells voices apart."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from voicehost.hearing.spectra import aligned, decibels, power, powers
from voicehost.samples import RATE, Samples

LONGEST_DELAY = RATE // 8


@dataclass(frozen=True)
class Calibration:
    levels: tuple[float, float]
    leads: tuple[float, float]
    noise: tuple[float, float]
    delay: int
    advice: tuple[str, ...] = ()

    def speaker(self, audio: Samples) -> int | None:
        _, tilt = _measure(aligned(audio, self.delay))
        middle, half = (self.leads[0] - self.leads[1]) / 2, sum(self.leads) / 2
        return None if abs(tilt - middle) < 0.3 * half else int(tilt < middle)

    def adapted(self, audio: Samples, side: int) -> "Calibration":
        heard, _ = _measure(aligned(audio, self.delay))
        levels = list(self.levels)
        levels[side] += 0.2 * (heard[side] - levels[side])
        return replace(self, levels=(levels[0], levels[1]))


def calibrate(takes: Sequence[Samples]) -> Calibration:
    delay = sum(_lag(take) for take in takes) // 2
    (a, tilt_a), (b, tilt_b) = (_measure(aligned(take, delay)) for take in takes)
    floor = np.percentile(np.concatenate([powers(take).sum(axis=2) for take in takes]), 15, axis=0)
    advice = ("same_microphone",) if tilt_a - tilt_b < 4 else ()
    return Calibration(
        (a[0], b[1]), (tilt_a, -tilt_b), (decibels(floor[0]), decibels(floor[1])), delay, advice
    )


def crossed(takes: Sequence[Samples]) -> bool:
    return sum(calibrate(takes).leads) < 0


def _measure(audio: Samples) -> tuple[tuple[float, float], float]:
    frames = powers(np.pad(audio, ((0, 256), (0, 0)))).sum(axis=2)
    both = frames.prod(axis=1) ** 0.5
    a, b = (decibels(level) for level in frames[both >= both.max() * power(-15)].mean(axis=0))
    return (a, b), a - b


def _lag(take: Samples) -> int:
    spectra = np.fft.rfft(take, len(take) + 2 * LONGEST_DELAY, axis=0)
    cross = spectra[:, 1] * spectra[:, 0].conj()
    match = np.fft.irfft(cross / (np.abs(cross) + 1e-12))
    return int(np.argmax(np.roll(match, LONGEST_DELAY)[: 2 * LONGEST_DELAY])) - LONGEST_DELAY
