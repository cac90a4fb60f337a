"""What the lobby has settled so far. Each reply makes a new plan, so going back is keeping the old one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from voicehost.evening import lineup
from voicehost.evening.sides import ME, Side
from voicehost.evening.wishes import Wishes
from voicehost.games import GAMES
from voicehost.games.game import Game
from voicehost.host import players
from voicehost.saves.history import Group

USUAL_LEVEL = "normal"


@dataclass(frozen=True)
class Plan:
    game: str | None = None
    sides: tuple[Side, ...] = ()  # as they were given, which may not be as the game needs them
    packs: tuple[str, ...] = ()
    rules: Mapping[str, str] = field(default_factory=dict)
    computer: bool = False
    level: str | None = None  # hers, if one has been asked for
    alone: bool = False  # "just me", which calls for the computer in a game that takes two teams
    children: tuple[str, ...] = ()
    phones: bool = False

    @classmethod
    def of(cls, group: Group) -> Self:
        """With only the rules that are not the book's, since those are read back."""
        people = lineup.without_computer(group)
        sides = tuple(Side("" if names == [team] else team, tuple(names)) for team, names in people.items())
        book = {choices[0] for game in GAMES.values() for choices in game.house_rules.values()}
        rules = {rule: choice for rule, choice in group.rules.items() if not sides or choice not in book}
        plan = cls(group.game, sides, tuple(group.packs), rules, children=tuple(group.children))
        return replace(plan, computer=bool(group.computer), level=group.computer)

    @property
    def kind(self) -> type[Game]:
        assert self.game, "the game is settled first"
        return GAMES[self.game]

    @property
    def most_players(self) -> int:
        return self.kind.most(self.phones)

    @property
    def players(self) -> list[str]:
        return [name for side in self.sides for name in side.players]

    @property
    def opponent(self) -> str | None:
        """The computer's level, if it is playing."""
        playing = self.computer or (self.alone and len(self.kind.team_names) > 1)
        return self.level or USUAL_LEVEL if playing else None

    @property
    def teams(self) -> list[Side]:
        """One for each that people must fill, with a name. Some may have no players yet."""
        names = self.kind.team_names
        if len(names) == 1:
            return [Side(names[0], tuple(self.players))]
        if self.opponent:
            lone = self.players[0] if len(self.players) == 1 else ""  # goes by their own name
            given = next((side.team for side in self.sides if side.team), "")
            return [Side(given or lone or names[0], tuple(self.players))]
        sides = [*self.sides, *[Side()] * len(names)]
        if any(side.team in names and side.team != name for side, name in zip(sides, names, strict=False)):
            names = names[::-1]  # "we're the Blues", from the side that was asked first
        return [Side(side.team or name, side.players) for side, name in zip(sides, names, strict=False)]

    @property
    def lineup(self) -> dict[str, list[str]]:
        people = {side.team: list(side.players) for side in self.teams}
        return lineup.with_computer(self.kind, people) if self.opponent else people

    def granting(self, wishes: Wishes) -> Self:
        """All but who is playing."""
        return replace(
            self,
            game=wishes.game or self.game,
            packs=(wishes.pack,) if wishes.pack else self.packs,
            rules={**self.rules, **wishes.rules},
            computer=self.computer if wishes.computer is None else wishes.computer,
            level=wishes.level or self.level,
            phones=wishes.phones or self.phones,
            alone=(wishes.alone or self.alone) and wishes.computer is not False,
        )

    def with_children(self, heard: Mapping[str, bool]) -> Self:
        """A child whom nobody has named yet joins the table."""
        everyone, children, plan = self.players, dict.fromkeys(self.children, True), self
        for said, child in heard.items():
            name = everyone[0] if everyone and said == ME else players.nearest_name(said, everyone)
            if not name and child and self.game and len(self.kind.team_names) == 1:
                name = players.as_name(said)
                plan = plan.with_everyone([*plan.players, name]) if name else plan
            children |= {name: child} if name else {}
        return replace(plan, children=tuple(name for name, child in children.items() if child))

    def with_side(self, number: int, side: Side) -> Self:
        given = [*self.sides, Side(), Side()][: len(self.teams)]
        given[number] = Side(side.team or given[number].team, side.players)
        return replace(self, sides=tuple(given))

    def with_everyone(self, players: Sequence[str], team: str = "") -> Self:
        """Shared out in order among as many teams as the game takes."""
        if not self.game or len(self.teams) == 1 or team:
            return replace(self, sides=(Side(team, tuple(players)),))
        half = (len(players) + 1) // 2
        return replace(self, sides=(Side("", tuple(players[:half])), Side("", tuple(players[half:]))))

    def renamed(self, old: str, new: str) -> Self:
        """With no new name, the player has left."""

        def name(each: str) -> str:
            return new if each == old else each

        before = self.teams if self.game and old in self.lineup and old not in self.players else self.sides
        sides = (Side(name(side.team), tuple(filter(None, map(name, side.players)))) for side in before)
        return replace(self, sides=tuple(sides), children=tuple(filter(None, map(name, self.children))))

    def as_game(self) -> Game:
        return self.kind.by_the_book_but(self.lineup, self.rules)

    def settle(self, group: Group) -> None:
        group.game, group.lineup, group.packs = self.game, self.lineup, list(self.packs)
        group.computer, group.children = self.opponent, list(self.children)
        left_to_phones = self.kind.with_phones if self.phones and self.players[1:] else {}
        book = {
            rule: first for rule, (first, *_) in self.kind.house_rules.items() if rule not in left_to_phones
        }
        group.rules = book | dict(self.rules)
