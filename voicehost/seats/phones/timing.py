"""When a phone's button was pressed, by this computer's clock. All times are in seconds."""

from collections import deque
from statistics import median

PINGS = 16  # that are remembered: about as many seconds, in which no clock drifts by a millisecond
LEEWAY = 0.1  # by which a message may be slower than usual
LONGEST_DELAY = 0.3  # that any phone may claim, however slow it makes itself look


class Timing:
    def __init__(self) -> None:
        self._pings: deque[tuple[float, float]] = deque(maxlen=PINGS)
        self._offset: float | None = None  # what to add to the phone's clock
        self.allowance = LEEWAY  # the longest that its press is taken to have been on its way

    def note(self, sent: float, its_time: float, returned: float) -> None:
        """A ping is taken to be as slow each way, which is truest of the quickest ones."""
        self._pings.append(((returned - sent) / 2, (sent + returned) / 2 - its_time))
        quickest = sorted(self._pings)[: (len(self._pings) + 1) // 2]
        self._offset = median(offset for _, offset in quickest)
        self.allowance = min(median(delay for delay, _ in self._pings) + LEEWAY, LONGEST_DELAY)

    def claimed(self, its_time: float, arrived: float) -> float:
        return arrived if self._offset is None else min(its_time + self._offset, arrived)

    def allowed(self, claimed: float, arrived: float) -> float:
        return max(claimed, arrived - self.allowance)
