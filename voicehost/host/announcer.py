"""The half of the host that talks: cues become lines, sounds and views on the stage."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from voicehost.cues import Say, say
from voicehost.events import Said, Shown
from voicehost.host.lines import Lines
from voicehost.judge import Judge, Strictness
from voicehost.problems import Problem
from voicehost.settings import Settings
from voicehost.stage.floor import Item, Sound
from voicehost.stage.stage import Stage
from voicehost.view import View


class Announcer:
    def __init__(self, stage: Stage, settings: Settings, chance: Random) -> None:
        self.stage, self.settings, self.chance = stage, settings, chance
        self.lines = Lines(chance)
        self.teaching = False  # the players are new to this game
        self._taught: set[str] = set()
        self._shown: View | None = None
        self._in_lobby = True  # as far as the screens know

    @property
    def judge(self) -> Judge:
        return Judge(Strictness(self.settings.strictness))

    @property
    def stretch(self) -> float | None:
        """How much longer than printed the clocks run; None if there are none."""
        return self.settings.stretch if self.stage.mics else None

    def say(self, *cues: Say) -> None:
        self.perform(self.items(cues))

    def report(self, problem: Problem | str) -> None:
        self.say(say("host.problem", problem=str(problem)))

    def clear_the_board(self) -> None:
        if not self._in_lobby:
            self._shown, self._in_lobby = None, True
            self.perform([Shown(View())])

    def perform(self, items: Iterable[Item]) -> None:
        self.stage.performer.line_up(items)

    def interrupt(self, keep: bool) -> list[Item]:
        self._shown = None  # the latest view may not have been reached
        return self.stage.performer.stop(keep)

    def items(self, cues: Iterable[Say]) -> list[Item]:
        items: list[Item] = []
        brief = self.settings.talk == "less"
        for cue in filter(self._is_news, cues):
            if cue.flourish and brief:
                continue
            if cue.sound:
                items.append(Sound(cue.sound))
            text = self.lines.take(self._with_clock(cue), brief)
            if said := Said(text, cue.speaker, cue.private) if text else None:
                items.append(said)
            if cue.view and cue.view != self._shown:
                self._shown, self._in_lobby = cue.view, False
                items.append(Shown(cue.view, said))
        return items

    def _is_news(self, cue: Say) -> bool:
        if not cue.line.startswith("tips."):
            return True
        news = self.teaching and cue.line not in self._taught
        self._taught |= {cue.line} if news else set()
        return news

    def _with_clock(self, cue: Say) -> Say:
        """A game names a `clock` as printed. The players hear what they will really get."""
        if "clock" not in cue.values:
            return cue
        seconds = round(cue.values["clock"] * (self.stretch or 0))
        clock = say("host.clock" if seconds else "host.no_clock", seconds=seconds)
        return replace(cue, values={**cue.values, "clock": clock})
