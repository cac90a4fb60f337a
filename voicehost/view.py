"""What the whole room may see. A hidden answer or a private hint has no place here."""

from dataclasses import dataclass, field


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
class View:
    title: str = ""  # "Round 4: double points", "Question 6, for 2,000"
    question: str = ""
    scores: dict[str, int] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)  # beside a score: "locked in", "walked away"
    winners: tuple[str, ...] | None = None  # None until the game is over

    # Family Fortunes
    slots: tuple[Slot, ...] = ()
    crosses: int = 0
    pot: int = 0  # the points on the board, or in the big points columns
    buzzed: str | None = None
    columns: tuple[Column, ...] = ()

    # Millionaire
    options: tuple[str, ...] = ()
    right: int | None = None
    ladder: tuple[int, ...] = ()
    protected: tuple[int, ...] = ()
    stake: int = 0  # the amount on the ladder that this question is for
