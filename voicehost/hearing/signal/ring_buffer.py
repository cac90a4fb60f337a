"""The last few seconds of sound, by the room's clock."""

import numpy as np

from voicehost.samples import BLOCK, RATE, Samples

KEPT = 30 * RATE  # the longest turn, and the longest wait for the recogniser


class RingBuffer:
    def __init__(self, mics: int, now: int = 0) -> None:
        self.now = now
        self._ring = np.zeros((KEPT, mics), np.float32)

    def add(self, at: int, block: Samples) -> None:
        self.now = at + BLOCK
        self._ring[np.arange(at, self.now) % KEPT] = block

    def since(self, start: int, until: int | None = None) -> Samples:
        """What is too old to have been kept is silence."""
        times = np.arange(start, self.now if until is None else min(until, self.now))
        samples = self._ring.take(times % KEPT, axis=0)
        samples[times < self.now - KEPT] = 0
        return samples
