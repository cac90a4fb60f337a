"""Who spoke first."""

from dataclasses import dataclass

import numpy as np

from voicehost.hearing.sound_check import Calibration
from voicehost.hearing.spectra import HOP, aligned, power, powers
from voicehost.samples import Samples


@dataclass(frozen=True)
class Buzz:
    first: int
    at: int
    decided: int
    dead_heat: bool


class Buzzer:
    def __init__(self, calibration: Calibration) -> None:
        self._calibration = calibration
        self._audio = np.zeros((0, 2), np.float32)
        self._fed = 0

    def feed(self, samples: Samples) -> Buzz | None:
        known = self._calibration
        self._fed += len(samples)
        self._audio = np.concatenate([self._audio[-4000:], samples])
        frames = powers(aligned(self._audio, known.delay)).sum(axis=2)
        starts = []
        for side in (0, 1):
            near = frames[:, side] > frames[:, 1 - side] * power(known.leads[side] - sum(known.leads) / 3)
            near &= frames[:, side] > power(max(known.levels[side] - 18, known.noise[side] + 8))
            if near.sum() >= 14:
                starts.append((self._fed - len(self._audio) + int(near.argmax()) * HOP, side))
        return Buzz(min(starts)[1], min(starts)[0], self._fed, False) if starts else None
