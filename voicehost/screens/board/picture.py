"""All that a browser is ever told: the present moment alone, with no history to give anything away."""

import json
from dataclasses import dataclass, field, replace

from voicehost.events import Asked, Event, Judged, Levels, Over, Said, Shown
from voicehost.screens.json_lines import view_data
from voicehost.view import View


@dataclass(frozen=True)
class Clock:
    seconds: float
    started: float | None = None  # None while it is frozen

    def left(self, now: float) -> float:
        return self.seconds if self.started is None else max(0, self.seconds - (now - self.started))


@dataclass(frozen=True)
class Picture:
    view: View = field(default_factory=View)
    caption: Said | None = None
    heard: str = ""
    turn: Asked | None = None
    clock: Clock | None = None
    levels: tuple[float, ...] = ()

    def after(self, event: Event, now: float) -> "Picture":
        match event:
            case Said(private=False):
                return replace(self, caption=event)
            case Asked(seconds=seconds):
                clock = None if seconds is None else Clock(seconds, started=now)
                return replace(self, turn=event, heard="", clock=clock)
            case Judged(heard):
                return replace(self, turn=None, heard=heard, clock=self.clock and Clock(self.clock.left(now)))
            case Shown(view) if view.withdraws(self.view):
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
        view, caption, turn, clock = self.view, self.caption, self.turn, self.clock
        # Pairs, because JavaScript would move a team called "2" to the front of an object.
        pairs = {"scores": list(view.scores.items()), "notes": list(view.notes.items())}
        message = {
            "view": view_data(view) | pairs,
            "caption": caption and {"speaker": caption.speaker, "text": caption.text},
            "heard": self.heard,
            # Not its options, which could give away a private hint.
            "turn": turn and {"kind": turn.kind, "team": turn.team, "player": turn.player},
            "clock": clock and {"left": clock.left(now), "running": clock.started is not None},
            "levels": self.levels,
        }
        return json.dumps(message)


def _coarse(level: float) -> float:
    """Rounded, so that a quiet room sends nothing. NaN, which JSON lacks, becomes 0."""
    return round(min(float(level), 1), 2) if level > 0 else 0
