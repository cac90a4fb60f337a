"""All that a browser is ever told: the present moment alone, with no history to give anything away."""

import json
from dataclasses import asdict, dataclass, field, replace

from voicehost.events import Asked, Event, Judged, Levels, Over, Said, Shown
from voicehost.screens.secrecy import withdraws_answers
from voicehost.view import View


@dataclass(frozen=True)
class Caption:
    speaker: str
    text: str


@dataclass(frozen=True)
class Turn:
    """The public part of an `Asked`. Its options could give away a private hint."""

    kind: str
    team: str | None
    player: str | None


@dataclass(frozen=True)
class Clock:
    seconds: float
    started: float | None = None  # None while it is frozen

    def left(self, now: float) -> float:
        return self.seconds if self.started is None else max(0, self.seconds - (now - self.started))


@dataclass(frozen=True)
class Picture:
    view: View = field(default_factory=View)
    caption: Caption | None = None
    heard: str = ""
    turn: Turn | None = None
    clock: Clock | None = None
    levels: tuple[float, ...] = ()

    def after(self, event: Event, now: float) -> "Picture":
        match event:
            case Said(text, speaker, private=False):
                return replace(self, caption=Caption(speaker, text))
            case Asked(kind, team, player, seconds=seconds):
                clock = None if seconds is None else Clock(seconds, started=now)
                return replace(self, turn=Turn(kind, team, player), heard="", clock=clock)
            case Judged(heard):
                return replace(self, turn=None, heard=heard, clock=self.clock and Clock(self.clock.left(now)))
            case Shown(view) if withdraws_answers(self.view, view):
                return Picture(view, levels=self.levels)
            case Shown(view):
                return replace(self, view=view, clock=None)
            case Levels(levels):
                return replace(self, levels=tuple(map(_coarse, levels)))
            case Over(scores, winners):
                view = replace(self.view, scores=scores, winners=winners)
                return Picture(view, self.caption, levels=self.levels)
        return self

    def to_json(self, now: float) -> str:
        message = asdict(self)
        # Pairs, because JavaScript would move a team called "2" to the front of an object.
        message["view"]["scores"] = list(self.view.scores.items())
        message["view"]["notes"] = list(self.view.notes.items())
        if self.clock:
            message["clock"] = {"left": self.clock.left(now), "running": self.clock.started is not None}
        return json.dumps(message)


def _coarse(level: float) -> float:
    """Rounded, so that a quiet room sends nothing. NaN, which JSON lacks, becomes 0."""
    return round(min(float(level), 1), 2) if level > 0 else 0
