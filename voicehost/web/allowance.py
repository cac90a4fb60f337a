"""How often something may be done."""

import time
from dataclasses import dataclass, field


@dataclass
class Allowance:
    """A `burst` at once, and after that one in `every` so many seconds."""

    burst: int
    every: float
    _paid_off: float = field(default=0, init=False)  # when the whole burst will be there again

    @property
    def wait(self) -> float:
        """Seconds until there is one to spend."""
        return max(0.0, self._paid_off - time.monotonic() - (self.burst - 1) * self.every)

    def spend(self) -> bool:
        if self.wait:
            return False
        self._paid_off = max(self._paid_off, time.monotonic()) + self.every
        return True
