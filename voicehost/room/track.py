"""One device's samples, moved from its own rate and its own drifting clock onto the room's."""

from collections import deque
from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.room.streams import Packet
from voicehost.samples import RATE, Samples

SPELL = 0.5  # seconds: long enough to hold one packet that nothing held up
MEMORY = 120  # spells in the estimate of drift
DOUBT = 10.0  # seconds squared: keeps the first few spells' jitter from passing for drift
JUMP = 0.005  # seconds: a bigger error is neither jitter nor drift, but lost samples
SETTLING = 2.0  # seconds over which a smaller error is taken up, too gently to upset an echo canceller
REACH = 12  # samples at the lower rate that the resampling filter sees on each side
PHASES = 512  # places between two samples for which the filter is worked out


class Pace:
    """When a device takes each sample, by the computer's clock.

    A packet can be late but never early, so the promptest of each spell shows the device's true timing.
    A line through those gives its offset and its drift.
    """

    def __init__(self, rate: int) -> None:
        self.lost = 0.0  # seconds that the device has skipped
        self._rate = rate
        self._spell: list[tuple[float, float]] = []  # each packet's offset, and its time
        self._best: deque[tuple[float, float]] = deque(maxlen=MEMORY)
        self._offset = self._drift = self._middle = 0.0

    def note(self, when: float, count: int) -> None:
        """The device had delivered `count` samples by this time."""
        if self._spell and when - self._spell[0][1] > SPELL:
            self._learn(*min(self._spell))
            self._spell.clear()
        self._spell.append((when - count / self._rate, when))
        if not self._best:
            self._offset = min(self._spell)[0]

    def position(self, when: float) -> float:
        """Which sample the device takes at this time."""
        return (when - self._offset_at(when)) * self._rate

    def _offset_at(self, when: float) -> float:
        return self._offset + self._drift * (when - self._middle)

    def _learn(self, offset: float, when: float) -> None:
        if abs(jump := offset - self._offset_at(when)) > JUMP:
            self.lost += max(jump, 0)
            self._best = deque(((old + jump, then) for old, then in self._best), MEMORY)
        self._best.append((offset, when))
        offsets, times = np.array(self._best).T
        self._offset, self._middle = float(offsets.mean()), float(times.mean())
        times -= self._middle
        self._drift = float(times @ (offsets - self._offset) / (times @ times + DOUBT))


class Track:
    """Takes a stream's packets, and gives their sound for any time, in order, at `RATE`."""

    def __init__(self, rate: int, channels: int) -> None:
        self.pace = Pace(rate)
        self._rate = rate
        self._filter = _filter(rate)
        self._reach = self._filter.shape[1] // 2
        self._samples: Samples = np.zeros((channels, 0), np.float32)
        self._end = 0  # the position after the last of `_samples`
        self._cursor = -np.inf  # the position of the next sample to give

    def add(self, packet: Packet) -> None:
        kept = self._samples if packet.first == self._end else self._samples[:, :0]
        self._samples = np.concatenate([kept[:, -self._rate :], packet.samples.T], axis=1)
        self._end = packet.first + len(packet.samples)
        self.pace.note(packet.when, self._end)

    def covers(self, when: float, count: int) -> bool:
        """Whether all that `take` needs has arrived."""
        return self._end > 0 and self._span(when, count)[1] + self._reach + 1 <= self._end

    def take(self, when: float, count: int) -> Samples:
        """That many samples from that time, a column for each channel, with zeros for what is missing."""
        start, self._cursor = self._span(when, count)
        positions = start + np.arange(count) * ((self._cursor - start) / count)
        whole = np.floor(positions).astype(int)
        samples = self._between(whole[0] - self._reach + 1, whole[-1] + self._reach + 1)
        self._forget(int(self._cursor) - self._reach)
        if not samples.any():
            return np.zeros((count, len(samples)), np.float32)
        weights = self._filter[((positions - whole) * PHASES).astype(int).clip(max=PHASES - 1)]
        windows = sliding_window_view(samples, 2 * self._reach, axis=1)[:, whole - whole[0]]
        return np.asarray(np.einsum("cnt,nt->nc", windows, weights), np.float32)

    def _span(self, when: float, count: int) -> tuple[float, float]:
        start, end = self.pace.position(when), self.pace.position(when + count / RATE)
        error = self._cursor - start
        if abs(error) > JUMP * self._rate:
            return start, end
        return self._cursor, end + error * (1 - count / RATE / SETTLING)

    def _between(self, start: int, end: int) -> Samples:
        first = self._end - self._samples.shape[1]
        samples = np.zeros((len(self._samples), end - start), np.float32)
        if (low := max(start, first)) < (high := min(end, self._end)):
            samples[:, low - start : high - start] = self._samples[:, low - first : high - first]
        return samples

    def _forget(self, before: int) -> None:
        """So that nothing is heard twice when lost samples set the cursor back."""
        self._samples = self._samples[:, max(0, before - self._end + self._samples.shape[1]) :]


@cache
def _filter(rate: int) -> Samples:
    """A windowed sinc for each phase, which passes what both rates can hold."""
    stretch = max(1, rate / RATE)
    reach = int(np.ceil(REACH * stretch))
    distances = np.arange(1 - reach, reach + 1) - (np.arange(PHASES)[:, None] + 0.5) / PHASES
    weights = np.sinc(0.94 * distances / stretch) * np.cos(np.pi * distances / (2 * reach)) ** 2
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)
