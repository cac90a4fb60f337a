"""A team, and whose turn it is."""

from dataclasses import dataclass
from typing import Any

from voicehost.cues import Manner, Seat


@dataclass
class Team:
    name: str
    side: int  # its place in the line-up
    players: list[str]  # the first is next at the buzzer
    up: str  # whose turn it is
    score: int = 0
    swept: bool | None = None  # whether it hit the top answers in big points; None until it has played

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.up, bench=self.name)

    @property
    def bench(self) -> Seat:
        """The team as a whole."""
        return Seat(self.name, bench=self.name)

    @property
    def manner(self) -> Manner:
        """Of its decisions. One player has nobody to confer with."""
        return "conferring" if self.players[1:] else "plain"

    @property
    def next_up(self) -> str:
        return self.players[(self.players.index(self.up) + 1) % len(self.players)]

    def state(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "side": self.side,
            "players": [*self.players],
            "up": self.up,
            "score": self.score,
            "swept": self.swept,
        }

    def rotate(self) -> None:
        self.players.append(self.players.pop(0))
