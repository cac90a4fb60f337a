"""Seconds of a simulated room's time from the host's first word to the start of the first question.

uv run python -m benchmarks.lobby [RUNS] [--verbose]
"""

import re
import statistics
import sys
from collections import Counter
from contextlib import suppress
from random import Random

from benchmarks import spoken
from voicehost import evening
from voicehost.english import likeness, spelled
from voicehost.events import Asked, Event, Judged, Said, Shown
from voicehost.host import Host, Quit
from voicehost.samples import RATE
from voicehost.saves import history, journal
from voicehost.saves.history import Group
from voicehost.settings import Settings
from voicehost.sim.cast import THINKING, Cast
from voicehost.sim.room import SimulatedRoom

NEW, AGAIN = 45, 15  # the targets
GIVE_UP = 120
NAMES = ("Ann", "Tom", "Gran", "Eve", "Sarah", "David", "Priya", "Jack", "Lucy", "Oliver", "Kim", "Dad")
# What four players say at the first prompt. Then they answer whatever they are asked.
OPENINGS = {
    "Family Fortunes in one sentence": "Family Fortunes, me and {1} against {2} and {3}.",
    "Family Fortunes a team at a time": "Family Fortunes.",
    "Millionaire in one sentence": "Millionaire, with me, {1}, {2} and {3}.",
}


class Family:
    """They correct any name that does not sound like theirs, and spell it if that fails."""

    def __init__(
        self, cast: Cast, room: SimulatedRoom, chance: Random, opening: str, names: list[str]
    ) -> None:
        self._cast, self._room, self._chance, self._opening, self._names = cast, room, chance, opening, names
        self._corrected: Counter[str] = Counter()
        self._last_line = ""
        self.host: Host
        self.seconds = 0.0

    def show(self, event: Event) -> None:
        self.seconds = self._room.now / RATE
        if "--verbose" in sys.argv and isinstance(event, Said | Judged):
            print(f"{self.seconds:5.1f}  {event.text if isinstance(event, Said) else '> ' + event.heard}")
        if (isinstance(event, Shown) and event.view.question) or self.seconds > GIVE_UP:
            raise Quit
        if isinstance(event, Said):
            self._last_line = event.text
        if isinstance(event, Asked):
            self._cast.speak(*self._reply(event), self._chance.uniform(*THINKING))

    def _reply(self, asked: Asked) -> tuple[int, str]:
        """The microphone, and the words."""
        names, heard = self._names, [seat.name for seat in self.host.players]
        missing, extra = _unlike(names, heard), _unlike(heard, names)
        match asked.kind:
            case "game":
                return 0, self._opening.format(*names)
            case "players":
                return (1, "{2} and {3}.".format(*names)) if heard else (0, "{} and {}.".format(*names))
            case "sound_check":
                return int(asked.team == "Blues" or asked.player == heard[1]), "Hello!"
            case "name" if missing and "spell" in self._last_line.lower():
                return 0, spelled(missing[0])
            case "name":
                return 0, f"My name is {missing[0] if missing else names[0]}."
            case "who":
                return 0, extra[0] if extra else "Never mind."
            case "confirm":  # of a name that is to be changed, or of a new one
                to_change = re.fullmatch(r"Shall I change (.+)\?", self._last_line)
                name = to_change[1] if to_change else self._last_line.partition(".")[0]
                if bool(_unlike([name], names)) != bool(to_change):
                    return 0, "No."
            case "start" if missing or extra:
                return 0, self._correction(missing, extra)
        return 0, self._chance.choice(["Yes, that's right.", "Yes, please.", "Okay."])

    def _correction(self, missing: list[str], extra: list[str]) -> str:
        if not missing:
            return f"Drop {extra[0]}."
        name = missing[0]
        self._corrected[name] += 1
        if not extra:
            return f"Add {name} to the {'Reds' if name in self._names[:2] else 'Blues'}."
        return (
            f"It's {name}, not {extra[0]}."
            if self._corrected[name] == 1
            else f"Change {extra[0]} to {spelled(name)}."
        )


def _unlike(names: list[str], others: list[str]) -> list[str]:
    return [name for name in names if all(likeness(name, other) < 1 for other in others)]


def timed(opening: str, voices, seed: int) -> tuple[float, bool]:
    """The seconds, and whether the host can then tell the two sides apart."""
    chance, room = Random(seed), SimulatedRoom(seed=seed)
    family = Family(Cast(room, voices, str, {}, chance), room, chance, opening, chance.sample(NAMES, 4))
    with spoken.hosting(room, [family], Settings(), chance) as family.host, suppress(Quit):
        evening.whole_evening(family.host, Group())
    for save in journal.unfinished():
        save.discard()
    return family.seconds, family.host.checked


def main(runs: int = 9) -> int:
    late = 0
    with spoken.players_voices() as voices:
        for name, opening in OPENINGS.items():
            new, again = [], []
            for seed in range(runs):
                with spoken.fresh_home():
                    new.append(timed(opening, voices, seed))
                    again += [timed(opening, voices, seed)] if history.load().group else []
            for label, results, target in (name, new, NEW), ("  and the same group again", again, AGAIN):
                seconds = sorted(round(seconds, 1) for seconds, _ in results) or [GIVE_UP]
                print(f"{label}: median {statistics.median(seconds)} s, of {seconds}", flush=True)
                late += statistics.median(seconds) > target or not all(checked for _, checked in results)
    return late


if __name__ == "__main__":
    sys.exit(main(*(int(word) for word in sys.argv[1:] if word.isdigit())))
