"""What the lobby has settled so far. Each reply makes a new plan, so going back is keeping the old one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from voicehost.games import GAMES
from voicehost.games.game import Game
from voicehost.saves.history import Group

ME = "me"  # whoever is speaking, until they have given a name


class Side(NamedTuple):
    team: str = ""  # empty for the game's own name for it
    players: tuple[str, ...] = ()


@dataclass(frozen=True)
class Plan:
    game: str | None = None
    sides: tuple[Side, ...] = ()  # as they were given, which may not be as the game needs them
    packs: tuple[str, ...] = ()
    rules: Mapping[str, str] = field(default_factory=dict)

    @property
    def kind(self) -> type[Game]:
        assert self.game, "the game is settled first"
        return GAMES[self.game]

    @property
    def players(self) -> list[str]:
        return [name for side in self.sides for name in side.players]

    @property
    def teams(self) -> list[Side]:
        """One for each that the game takes, with a name. Some may have no players yet."""
        names = self.kind.team_names
        if len(names) == 1:
            return [Side(names[0], tuple(self.players))]
        sides = [*self.sides, *[Side()] * len(names)]
        if any(side.team in names and side.team != name for side, name in zip(sides, names, strict=False)):
            names = names[::-1]  # "we're the Blues", from the side that was asked first
        return [Side(side.team or name, side.players) for side, name in zip(sides, names, strict=False)]

    @property
    def lineup(self) -> dict[str, list[str]]:
        return {side.team: list(side.players) for side in self.teams}

    def with_side(self, number: int, side: Side) -> Self:
        given = self.teams if len(self.teams) == 1 else [*self.sides, Side(), Side()][: len(self.teams)]
        given[number] = Side(side.team or given[number].team, side.players)
        return replace(self, sides=tuple(given))

    def with_everyone(self, players: Sequence[str], team: str = "") -> Self:
        """Shared out in order among as many teams as the game takes."""
        if not self.game or len(self.kind.team_names) == 1 or team:
            return replace(self, sides=(Side(team, tuple(players)),))
        half = (len(players) + 1) // 2
        return replace(self, sides=(Side("", tuple(players[:half])), Side("", tuple(players[half:]))))

    def renamed(self, old: str, new: str) -> Self:
        """With no new name, the player has left."""

        def name(each: str) -> str:
            return new if each == old else each

        before = self.teams if self.game and old in self.lineup else self.sides
        sides = (Side(name(side.team), tuple(filter(None, map(name, side.players)))) for side in before)
        return replace(self, sides=tuple(sides))

    def settle(self, group: Group) -> None:
        group.game, group.lineup, group.packs = self.game, self.lineup, list(self.packs)
        group.rules = {rule: choices[0] for rule, choices in self.kind.house_rules.items()} | dict(self.rules)
