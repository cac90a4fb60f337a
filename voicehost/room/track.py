"""One device's samples, moved from its own rate and its own drifting clock onto the room's."""

from collections import deque
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.room.streams import Packet
from voicehost.samples import RATE, Samples

# Seconds:
SPELL = 0.5  # long enough to hold one packet that nothing held up
MEMORY = 120.0
DRIFT_SHOWS = 10.0  # any sooner, jitter would pass for drift
TOLERANCE = 0.0015  # a smaller error is left alone, because every correction upsets the echo canceller
LOST = 0.012  # a whole spell is never this late unless samples were dropped

PARTS = 4  # of what is remembered, which are compared to find the drift
REACH = 12  # samples at the lower rate that the resampling filter sees on each side
PHASES = 512  # places between two samples for which the filter is worked out


class Timing(NamedTuple):
    offset: float  # the computer's time, less the device's count of seconds
    when: float


class Pace:
    """When a device takes each sample, by the computer's clock.

    A packet can be late but never early, so the promptest ones show the device's true timing.
    Its offset and its drift are corrected only when those show them to be wrong.
    """

    def __init__(self, rate: int) -> None:
        self.lost = 0.0  # seconds that the device has dropped
        self._rate = rate
        self._spell: list[Timing] = []
        self._prompt: deque[Timing] = deque(maxlen=round(MEMORY / SPELL))  # the best of each spell
        self._anchor, self._drift = Timing(0, 0), 0.0

    def note(self, when: float, count: int) -> None:
        """The device had delivered `count` samples by this time."""
        if self._spell and when - self._spell[0].when > SPELL:
            self._learn(min(self._spell))
            self._spell.clear()
        self._spell.append(Timing(when - count / self._rate, when))
        if not self._prompt:
            self._anchor = min(self._spell)

    def position(self, when: float) -> float:
        """Which sample the device takes at this time."""
        return (when - self._offset(when)) * self._rate

    def _offset(self, when: float) -> float:
        return self._anchor.offset + self._drift * (when - self._anchor.when)

    def _lateness(self, timing: Timing) -> float:
        return timing.offset - self._offset(timing.when)

    def _learn(self, latest: Timing) -> None:
        if not -2 * TOLERANCE < (jump := self._lateness(latest)) < LOST:
            self.lost += max(jump, 0)
            self._anchor = latest
            self._prompt.clear()
        self._prompt.append(latest)
        if (span := latest.when - self._prompt[0].when) > DRIFT_SHOWS and len(self._prompt) >= PARTS:
            self._correct(span)

    def _correct(self, span: float) -> None:
        parts = np.array_split([self._lateness(timing) for timing in self._prompt], PARTS)
        errors = [float(part.min()) for part in parts]
        if abs(errors[-1]) > TOLERANCE:
            self._anchor = min(list(self._prompt)[-len(parts[-1]) :], key=self._lateness)
            # Drift shows between every two parts, but a click's worth of lost samples between only two.
            self._drift += float(np.median(np.diff(errors))) * PARTS / span


class Track:
    """Takes a stream's packets, and gives their sound for any time, in order, at `RATE`."""

    def __init__(self, rate: int, channels: int) -> None:
        self.pace = Pace(rate)
        self._rate = rate
        self._filter = _filter(rate)
        self._reach = self._filter.shape[1] // 2
        self._samples: Samples = np.zeros((channels, 0), np.float32)
        self._end = 0  # the position after the last of `_samples`

    def add(self, packet: Packet) -> None:
        kept = self._samples if packet.first == self._end else self._samples[:, :0]
        self._samples = np.concatenate([kept[:, -self._rate :], packet.samples.T], axis=1)
        self._end = packet.first + len(packet.samples)
        self.pace.note(packet.when, self._end)

    def covers(self, when: float, count: int) -> bool:
        """Whether all that `take` needs has arrived."""
        return self._end > 0 and self.pace.position(when + count / RATE) + self._reach + 1 <= self._end

    def take(self, when: float, count: int) -> Samples:
        """That many samples from that time, a column for each channel, with zeros for what is missing."""
        start, end = self.pace.position(when), self.pace.position(when + count / RATE)
        positions = start + np.arange(count) * ((end - start) / count)
        whole = np.floor(positions).astype(int)
        samples = self._between(whole[0] - self._reach + 1, whole[-1] + self._reach + 1)
        self._forget(int(end) - self._reach)
        if not samples.any():
            return np.zeros((count, len(samples)), np.float32)
        weights = self._filter[np.minimum(((positions - whole) * PHASES).astype(int), PHASES - 1)]
        windows = sliding_window_view(samples, 2 * self._reach, axis=1)[:, whole - whole[0]]
        return np.asarray(np.vecdot(windows, weights).T, np.float32)

    def _between(self, start: int, end: int) -> Samples:
        first = self._end - self._samples.shape[1]
        samples = np.zeros((len(self._samples), end - start), np.float32)
        if (low := max(start, first)) < (high := min(end, self._end)):
            samples[:, low - start : high - start] = self._samples[:, low - first : high - first]
        return samples

    def _forget(self, before: int) -> None:
        """So that nothing is heard twice when lost samples set the position back."""
        self._samples = self._samples[:, max(0, before - self._end + self._samples.shape[1]) :]


@cache
def _filter(rate: int) -> Samples:
    """A windowed sinc for each phase, which passes what both rates can hold."""
    stretch = max(1, rate / RATE)
    reach = int(np.ceil(REACH * stretch))
    distances = np.arange(1 - reach, reach + 1) - (np.arange(PHASES)[:, None] + 0.5) / PHASES
    weights = np.sinc(0.94 * distances / stretch) * np.cos(np.pi * distances / (2 * reach)) ** 2
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)
