"""Personal bests, and the evening's tally of wins."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from voicehost.english import plain

EVENING = 6 * 60 * 60  # seconds: so long without a result, and the next game starts a new tally


class Finish(NamedTuple):
    save: str  # a game that is killed as it ends is finished again, and must count once
    time: float
    contest: str
    scores: dict[str, int]  # by player
    winners: tuple[str, ...]


@dataclass
class Records:
    bests: dict[str, dict[str, int]] = field(default_factory=dict)  # by contest, then player
    wins: dict[str, int] = field(default_factory=dict)
    last_save: str = ""
    last_time: float = 0

    def best(self, contest: str, player: str) -> int:
        bests = self.bests.get(contest, {})
        return bests.get(_as_known(player, bests), 0)

    def tally(self, now: float) -> dict[str, int]:
        return self.wins if abs(now - self.last_time) < EVENING else {}

    def note(self, finish: Finish) -> None:
        if finish.save == self.last_save:
            return
        self.wins, self.last_save, self.last_time = self.tally(finish.time), finish.save, finish.time
        for winner in finish.winners:
            self._add_wins(winner, 1)
        for player, score in finish.scores.items():
            if score > self.best(finish.contest, player):
                bests = self.bests.setdefault(finish.contest, {})
                bests[_as_known(player, bests)] = score

    def rename(self, old: str, new: str) -> None:
        """Tonight's wins are surely theirs. A best from another night may be somebody else's."""
        if wins := self.wins.pop(_as_known(old, self.wins), 0):
            self._add_wins(new, wins)

    def _add_wins(self, player: str, wins: int) -> None:
        name = _as_known(player, self.wins)
        self.wins[name] = self.wins.get(name, 0) + wins

    def to_data(self) -> dict[str, Any]:
        return {"bests": self.bests, "wins": self.wins, "save": self.last_save, "time": self.last_time}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        bests = {contest: _counts(scores) for contest, scores in data.get("bests", {}).items()}
        return cls(
            bests, _counts(data.get("wins", {})), str(data.get("save", "")), float(data.get("time", 0))
        )


def _as_known(player: str, known: dict[str, int]) -> str:
    """ "Zoe" is "Zoë" again."""
    return next((name for name in known if plain(name) == plain(player)), player)


def _counts(data: dict[str, Any]) -> dict[str, int]:
    return {name: int(count) for name, count in data.items()}
