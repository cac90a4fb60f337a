"""All that a browser is ever told of the game: the present moment, and the last few lines."""

from dataclasses import dataclass, field, replace
from typing import Any

from voicehost.events import Asked, Event, Judged, Levels, Over, Said, Shown, Timed
from voicehost.view import View

KEPT = 24  # lines: typed play gives a whole round's ending at once


@dataclass(frozen=True)
class Clock:
    seconds: float
    started: float | None = None  # None while it is frozen

    def left(self, now: float) -> float:
        return self.seconds if self.started is None else max(0, self.seconds - (now - self.started))


@dataclass(frozen=True)
class Line:
    number: int
    speaker: str | None  # None for a player's words, as the host heard them
    text: str
    before: View  # as it stood when the line began, so that a page can take its time over the lines


@dataclass(frozen=True)
class Picture:
    view: View = field(default_factory=View)
    caption: Said | None = None
    heard: str = ""
    turn: Asked | None = None
    clock: Clock | None = None
    levels: tuple[float, ...] = ()
    lines: tuple[Line, ...] = ()
    count: int = 0  # of all the lines that there have been
    wiped: int = 0  # the lines up to this one have become a secret
    replied: int = 0  # a player has replied since this line, so nobody is still reading it

    def after(self, event: Event, now: float) -> "Picture":
        match event:
            case Said(text, speaker, private=False):
                return replace(self._with_line(speaker, text), caption=event)
            case Asked(seconds=None):
                return replace(
                    self, turn=event, heard="", clock=self._stopped(now) if self.view.timed else None
                )
            case Asked(seconds=float() | int() as seconds):
                return replace(self, turn=event, heard="", clock=Clock(seconds, started=now))
            case Timed(seconds, running):
                return replace(self, clock=Clock(seconds, now if running else None))
            case Judged(heard):
                picture = self._with_line(None, heard) if heard else self
                others_read_on = self.turn and self.turn.secret and self.turn.players
                replied = self.replied if others_read_on else self.count
                return replace(picture, turn=None, heard=heard, clock=self._stopped(now), replied=replied)
            case Shown(view):
                return self._turned(view, event.line)
            case Levels(levels):
                return replace(self, levels=tuple(map(_coarse, levels)))
            case Over(scores, winners):
                view = replace(self.view, scores=scores, winners=winners)
                return replace(self, view=view, heard="", turn=None, clock=None)
        return self

    def data(self, now: float, told: int = 0) -> dict[str, Any]:
        """With only the lines that come after the first `told`."""
        caption, turn, clock = self.caption, self.turn, self.clock
        lines = [line for line in self.lines if line.number > told]
        return {
            "view": _view_data(self.view),
            "caption": caption and {"speaker": caption.speaker, "text": caption.text},
            "heard": self.heard,
            # Not its options, which could give away a private hint.
            "turn": turn
            and {"kind": turn.kind, "team": turn.team, "player": turn.player, "players": turn.players},
            "clock": clock and {"left": clock.left(now), "running": clock.started is not None},
            "levels": self.levels,
            "lines": [
                {"number": it.number, "speaker": it.speaker, "text": it.text, "before": _view_data(it.before)}
                for it in lines
            ],
            "wiped": self.wiped,
            "replied": self.replied,
        }

    def _with_line(self, speaker: str | None, text: str) -> "Picture":
        line = Line(self.count + 1, speaker, text, self.view)
        return replace(self, lines=(*self.lines, line)[-KEPT:], count=line.number)

    def _turned(self, view: View, line: Said | None) -> "Picture":
        if not view.withdraws(self.view):
            # A turn that runs out of time ends with no reply. Several players' turn outlasts each one's move.
            stands = view == self.view or (self.turn and self.turn.players and view.title == self.view.title)
            turn = self.turn if stands else None
            return replace(self, view=view, turn=turn, clock=self.clock if view.timed else None)
        wiped = Picture(view, levels=self.levels, count=self.count, wiped=self.count)
        return wiped.after(line, 0) if line else wiped

    def _stopped(self, now: float) -> Clock | None:
        return self.clock and Clock(self.clock.left(now))


def _view_data(view: View) -> dict[str, Any]:
    # Pairs, because JavaScript would move a team called "2" to the front of an object.
    return view.data() | {"scores": list(view.scores.items()), "notes": list(view.notes.items())}


def _coarse(level: float) -> float:
    """Rounded, so that a quiet room sends nothing. NaN, which JSON lacks, becomes 0."""
    return round(min(float(level), 1), 2) if level > 0 else 0
