"""What the whole room may see. A hidden answer or a private hint has no place here."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class View:
    """What any game has. A game with a board of its own extends it."""

    title: str = ""
    question: str = ""
    scores: dict[str, int] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)  # beside a score: "locked in", "walked away"
    winners: tuple[str, ...] | None = None  # None until the game is over

    def parts(self) -> dict[str, Any]:
        """The game's own board as plain data, which is all that screens and other programs get of it."""
        return {}

    def withdraws(self, before: "View") -> bool:
        """Whether something that was shown has become a secret, so that screens must wipe every trace."""
        return False
