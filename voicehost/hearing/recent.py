"""The last few seconds of sound, by the room's clock."""

import numpy as np

from voicehost.samples import BLOCK, RATE, Samples

KEPT = 16 * RATE  # the longest turn, and the pause after it


class Recent:
    def __init__(self, *columns: int) -> None:
        self.now = 0
        self._ring = np.zeros((KEPT, *columns), np.float32)

    def add(self, at: int, block: Samples) -> None:
        self.now = at + BLOCK
        self._ring[np.arange(at, self.now) % KEPT] = block

    def since(self, start: int) -> Samples:
        return self._ring.take(np.arange(max(start, self.now - KEPT), self.now), axis=0, mode="wrap")
