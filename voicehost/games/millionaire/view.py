"""What the room sees of Millionaire."""

from dataclasses import dataclass
from typing import Any

from voicehost.games.millionaire.ladder import LADDER, PROTECTED
from voicehost.view import View


@dataclass(frozen=True)
class MillionaireView(View):
    options: tuple[str, ...] = ()
    right: int | None = None
    stake: int = 0  # the amount on the ladder that this question is for
    spent: tuple[tuple[str, tuple[str, ...]], ...] = ()  # each player who has used hints, and which

    def parts(self) -> dict[str, Any]:
        return {
            "options": self.options,
            "right": self.right,
            "ladder": LADDER,
            "protected": PROTECTED,
            "stake": self.stake,
            "spent": self.spent,
        }
