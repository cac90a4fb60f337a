"""What the whole room may see. A hidden answer or a private hint has no place here."""

from dataclasses import dataclass, field
from typing import Any

# The parts of a board that screens can draw. They are sent them all, blank where a game lacks them.
BLANK: dict[str, Any] = {
    "slots": [],
    "crosses": 0,
    "pot": 0,
    "buzzed": None,
    "columns": [],
    "facing": [],
    "rule": "",
    "options": [],
    "right": None,
    "ladder": [],
    "protected": [],
    "stake": 0,
    "spent": [],
}


@dataclass(frozen=True)
class View:
    """What any game has. A game with a board of its own extends it."""

    title: str = ""
    question: str = ""
    scores: dict[str, int] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)  # beside a score: "locked in", "walked away"
    winners: tuple[str, ...] | None = None  # None until the game is over
    reason: str = field(default="", kw_only=True)  # why they won, if the scores do not show it
    absent: str = field(default="", kw_only=True)  # who is out of the room, so their phone must show nothing

    @property
    def timed(self) -> bool:
        """Whether one clock goes on from prompt to prompt."""
        return False

    def data(self) -> dict[str, Any]:
        """Screens and other programs get only this, so that they need know no game."""
        shared = {"title": self.title, "question": self.question, "scores": self.scores, "notes": self.notes}
        return {**shared, "winners": self.winners, "reason": self.reason, **BLANK, **self.parts()}

    def parts(self) -> dict[str, Any]:
        """The game's own board, as plain data."""
        return {}

    def withdraws(self, before: "View") -> bool:
        """Whether something that was shown has become a secret, so that screens must wipe every trace."""
        return False
