"""What the room sees of Family Fortunes."""

from dataclasses import dataclass
from typing import Any

from voicehost.view import View


@dataclass(frozen=True)
class Slot:
    """A line of the board. It is blank until the host has said it."""

    text: str | None = None
    points: int | None = None
    top: bool = False
    missed: bool = False  # nobody found it: it was read out at the end of the round


@dataclass(frozen=True)
class Column:
    """One player's five big points answers."""

    player: str
    slots: tuple[Slot, ...]


@dataclass(frozen=True)
class FortunesView(View):
    slots: tuple[Slot, ...] = ()
    crosses: int = 0
    pot: int = 0  # the points on the board, or in the big points columns
    buzzed: str | None = None
    columns: tuple[Column, ...] = ()
    facing: tuple[str, ...] = ()  # each team's player in a face-off
    rule: str = ""  # how this card is won, if crosses and the total do not count

    @property
    def timed(self) -> bool:
        return bool(self.columns) and all(slot.points is None for slot in self.columns[-1].slots)

    def parts(self) -> dict[str, Any]:
        return {
            "slots": _data(self.slots),
            "crosses": self.crosses,
            "pot": self.pot,
            "buzzed": self.buzzed,
            "columns": [{"player": column.player, "slots": _data(column.slots)} for column in self.columns],
            "facing": self.facing,
            "rule": self.rule,
        }

    def withdraws(self, before: View) -> bool:
        """The second big points player may not see the first one's answers."""
        return bool(self.columns) and isinstance(before, FortunesView) and bool(before.given - self.given)

    @property
    def given(self) -> set[tuple[str, str]]:
        return {(column.player, slot.text) for column in self.columns for slot in column.slots if slot.text}


def _data(slots: tuple[Slot, ...]) -> list[dict[str, Any]]:
    return [{"text": s.text, "points": s.points, "top": s.top, "missed": s.missed} for s in slots]
