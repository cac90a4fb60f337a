"""The ladder, and a player's place on it."""

from dataclasses import dataclass, field
from typing import Any

LADDER = (
    *(100, 200, 300, 500, 1_000),
    *(2_000, 4_000, 8_000, 16_000, 32_000),
    *(64_000, 125_000, 250_000, 500_000, 1_000_000),
)
PROTECTED = (1_000, 32_000)
LEVELS, PER_LEVEL = (1, 2, 3), 5


@dataclass
class Player:
    name: str
    side: int  # which of two benches, when they answer together
    right: int = 0  # questions answered rightly
    left: str | None = None  # "out" or "walked away"
    hints_used: list[str] = field(default_factory=list)
    child: bool = False  # who gets children's questions
    along: int = 0  # questions answered rightly while playing along
    sits_out: bool = False  # of playing along
    automatic: bool = False  # as its replies have shown

    def state(self) -> dict[str, Any]:
        extras = {name: getattr(self, name) for name in ("child", "along", "sits_out", "automatic")}
        return {name: value for name, value in extras.items() if value} | {
            "name": self.name,
            "side": self.side,
            "right": self.right,
            "left": self.left,
            "hints_used": [*self.hints_used],
        }

    @property
    def winnings(self) -> int:
        if self.left == "out":
            return self.protected
        return LADDER[self.right - 1] if self.right else 0

    @property
    def protected(self) -> int:
        return max((amount for amount in LADDER[: self.right] if amount in PROTECTED), default=0)

    @property
    def playing_for(self) -> int:
        return LADDER[self.right]
