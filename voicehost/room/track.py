"""One device's samples, moved from its own rate and its own drifting clock onto the room's."""

from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.samples import RATE, Samples

# Seconds:
INTERVAL = 0.5  # long enough to hold one packet that nothing held up
MEMORY = 120.0
DRIFT_SHOWS = 10.0  # any sooner, jitter would pass for drift
TOLERANCE = 0.0015  # a smaller error is left alone, because every correction upsets the echo canceller
LOST = 0.012  # a whole interval is never this late unless samples were dropped

PARTS = 4  # of what is remembered, which are compared to find the drift
FILTER_REACH = 12  # samples at the lower rate that the resampling filter sees on each side
PHASES = 512  # places between two samples for which the filter is worked out
CUTOFF = 0.94  # of the highest pitch that both rates can hold, since a short filter falls off slowly


class Packet(NamedTuple):
    when: float  # by `time.perf_counter`: no sample in it was captured later, or played earlier
    first: int  # how many samples the stream had sent before these
    samples: Samples  # a column for each channel


class Timing(NamedTuple):
    offset: float  # the computer's time, less the device's count of seconds
    when: float


class DeviceClock:
    """When a device takes each sample, by the computer's clock.

    A packet can be late but never early, so the promptest ones show the device's true timing.
    Its offset and its drift are corrected only when those show them to be wrong.
    """

    def __init__(self, rate: int) -> None:
        self.lost = 0.0  # seconds that the device has dropped
        self._rate = rate
        self._interval: list[Timing] = []
        self._promptest: deque[Timing] = deque(maxlen=round(MEMORY / INTERVAL))  # the best of each interval
        self._anchor, self._drift = Timing(0, 0), 0.0

    def note(self, when: float, count: int) -> None:
        """The device had delivered `count` samples by this time."""
        if self._interval and when - self._interval[0].when > INTERVAL:
            self._learn(min(self._interval))
            self._interval.clear()
        self._interval.append(Timing(when - count / self._rate, when))
        if not self._promptest:
            self._anchor = min(self._interval)

    def position(self, when: float) -> float:
        """Which sample the device takes at this time."""
        return (when - self._offset(when)) * self._rate

    def _offset(self, when: float) -> float:
        return self._anchor.offset + self._drift * (when - self._anchor.when)

    def _lateness(self, timing: Timing) -> float:
        return timing.offset - self._offset(timing.when)

    def _learn(self, latest: Timing) -> None:
        jump = self._lateness(latest)
        if not -2 * TOLERANCE < jump < LOST:
            self.lost += max(jump, 0)
            self._anchor = latest
            self._promptest.clear()
        self._promptest.append(latest)
        span = latest.when - self._promptest[0].when
        if span <= DRIFT_SHOWS or len(self._promptest) < PARTS:
            return
        parts = np.array_split([self._lateness(timing) for timing in self._promptest], PARTS)
        errors = [float(part.min()) for part in parts]
        if abs(errors[-1]) > TOLERANCE:
            self._anchor = min(list(self._promptest)[-len(parts[-1]) :], key=self._lateness)
            # Drift shows between every two parts, but a click's worth of lost samples between only two.
            self._drift += float(np.median(np.diff(errors))) * PARTS / span


class Track:
    """Takes a stream's packets, and gives their sound for any time, in order, at `RATE`."""

    def __init__(self, rate: int, channels: int) -> None:
        self.clock = DeviceClock(rate)
        self._rate = rate
        self._filter = _filter(rate)
        self._reach = self._filter.shape[1] // 2
        self._samples: Samples = np.zeros((channels, 0), np.float32)
        self._end = 0  # the position after the last of `_samples`

    def add(self, packet: Packet) -> None:
        kept = self._samples if packet.first == self._end else self._samples[:, :0]
        self._samples = np.concatenate([kept[:, -self._rate :], packet.samples.T], axis=1)
        self._end = packet.first + len(packet.samples)
        self.clock.note(packet.when, self._end)

    def covers(self, when: float, count: int) -> bool:
        """Whether all that `take` needs has arrived."""
        return self._end > 0 and self.clock.position(when + count / RATE) + self._reach + 1 <= self._end

    def take(self, when: float, count: int) -> Samples:
        """That many samples from that time, a column for each channel, with zeros for what is missing."""
        start, end = self.clock.position(when), self.clock.position(when + count / RATE)
        positions = start + np.arange(count) * ((end - start) / count)
        whole = np.floor(positions).astype(int)
        samples = self._between(whole[0] - self._reach + 1, whole[-1] + self._reach + 1)
        # What is past goes, so that nothing is heard twice when lost samples set the position back.
        past = int(end) - self._reach - (self._end - self._samples.shape[1])
        self._samples = self._samples[:, max(0, past) :]
        if not samples.any():
            return np.zeros((count, len(samples)), np.float32)
        weights = self._filter[np.minimum(((positions - whole) * PHASES).astype(int), PHASES - 1)]
        windows = sliding_window_view(samples, 2 * self._reach, axis=1)[:, whole - whole[0]]
        return np.asarray(np.vecdot(windows, weights).T, np.float32)

    def _between(self, start: int, end: int) -> Samples:
        first = self._end - self._samples.shape[1]
        samples = np.zeros((len(self._samples), end - start), np.float32)
        low, high = max(start, first), min(end, self._end)
        if low < high:
            samples[:, low - start : high - start] = self._samples[:, low - first : high - first]
        return samples


def _filter(rate: int) -> Samples:
    """A polyphase low-pass filter: a windowed sinc for each phase."""
    stretch = max(1, rate / RATE)
    reach = int(np.ceil(FILTER_REACH * stretch))
    distances = np.arange(1 - reach, reach + 1) - (np.arange(PHASES)[:, None] + 0.5) / PHASES
    weights = np.sinc(CUTOFF * distances / stretch) * np.cos(np.pi * distances / (2 * reach)) ** 2
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)
