"""What every game has. Its dataclass fields are all that outlasts a round."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from voicehost.cards import Card
from voicehost.cues import Play, Result, Say, Seat
from voicehost.view import View

Lineup = Mapping[str, Sequence[str]]  # players by team; a game without teams has the one team ""
CHILDRENS = "children's "


class Skipped(Exception):
    """The players asked for another card."""


@dataclass
class Game(ABC):
    name: ClassVar[str]
    title: ClassVar[str]
    nickname: ClassVar[str] = ""  # if the title is a mouthful
    team_names: ClassVar[tuple[str, ...]]  # unless the players bring their own
    most_players: ClassVar[int]  # in a team
    most_with_phones: ClassVar[int] = 0  # if that is more
    moves: ClassVar[tuple[str, ...]]  # the kinds of ask that undo takes back, with whatever followed them
    has_buzzers: ClassVar[bool] = False
    house_rules: ClassVar[Mapping[str, tuple[str, ...]]]  # the choices for each, the book's own first
    quick: ClassVar[Mapping[str, str]] = {}  # the choices for "a quick game"
    with_phones: ClassVar[Mapping[str, str]] = {}  # the choices that suit them
    has_childrens_questions: ClassVar[bool] = False

    @classmethod
    @abstractmethod
    def new(cls, lineup: Lineup, rules: Mapping[str, str]) -> Self: ...

    @classmethod
    def by_the_book_but(cls, lineup: Lineup, chosen: Mapping[str, str]) -> Self:
        return cls.new(lineup, {rule: chosen.get(rule, book) for rule, (book, *_) in cls.house_rules.items()})

    @classmethod
    @abstractmethod
    def restored(cls, state: Mapping[str, Any]) -> Self: ...

    @staticmethod
    @abstractmethod
    def deck_of(card: Card) -> str | None:
        """The deck that a card belongs in, or None if this game cannot use it."""

    @classmethod
    def most(cls, phones: bool) -> int:
        return max(cls.most_players, cls.most_with_phones if phones else 0)

    @classmethod
    def offers(cls, lineup: Lineup, microphones: int) -> Mapping[str, tuple[str, ...]]:
        """The house rules worth asking these players about."""
        return {}

    def shorter_forms(self) -> Iterable[Mapping[str, str]]:
        """House rules to offer when the pack is too small."""
        return ()

    def give_childrens_questions(self, names: Collection[str]) -> None:  # noqa: B027
        """They are drawn from decks whose names start with `CHILDRENS`."""

    @abstractmethod
    def state(self) -> dict[str, Any]:
        """Plain data for `restored`. It is saved, so its keys must never change.

        Names of players and teams go under "name", "players" or "up", where renaming finds them.
        """

    @abstractmethod
    def needs(self) -> dict[str, int]:
        """How many cards of each deck a whole game takes."""

    @abstractmethod
    def seats(self) -> tuple[Seat, ...]:
        """One for each bench."""

    def everyone(self) -> tuple[Seat, ...]:
        """One for each player."""
        return self.seats()

    @abstractmethod
    def play(self) -> Play[Result]: ...

    @abstractmethod
    def view(self) -> View:
        """The one place that decides what the room may see."""

    def say(self, line: str, sound: str | None = None, **values: Any) -> Say:
        """Each line carries the board as it now stands, so nothing changes on a screen unsaid."""
        return Say(f"{self.name}.{line}", values, sound, self.view())

    def reveal(self, line: str, sound: str | None = None, **values: Any) -> Say:
        """A line that gives an answer or a hint away."""
        return replace(self.say(line, sound, **values), reveals=True)

    def refuse(self, line: str, **values: Any) -> Say:
        return replace(self.say(line, **values), refuses=True)

    def aside(self, line: str, **values: Any) -> Say:
        """A line that changes nothing, and may never be said."""
        return Say(f"{self.name}.{line}", values)

    def flourish(self, line: str, sound: str | None = None, **values: Any) -> Say:
        """A reaction or a moment of suspense, which the game can do without."""
        return Say(f"{self.name}.flourish.{line}", values, sound, flourish=True)
