"""The host's voice, and what it carries from one question to the next."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from random import Random

from voicehost.cues import ANYONE, Ask, Options, Reply, Say, Seat, say
from voicehost.events import Said, Shown
from voicehost.host.exchange import Exchange
from voicehost.host.lines import Lines
from voicehost.host.stage import Item, Sound, Stage, Words
from voicehost.judge import Judge, Strictness
from voicehost.problems import Fault, Problem
from voicehost.settings import Settings
from voicehost.view import View

ANY_TIME = ("board", "score", "rules", "recap", "stake")


class Host:
    def __init__(
        self, stage: Stage, settings: Settings, chance: Random, keep: Callable[[Settings, str], None]
    ) -> None:
        self.stage, self.settings, self.chance, self._keep = stage, settings, chance, keep
        self.lines = Lines(chance)
        self.seats: tuple[Seat, ...] = ()  # whose each microphone is
        self.checked = False  # the sound check has told them apart
        self.replugged = False  # a microphone has, since the sound check
        self.faults: frozenset[Fault] = frozenset()
        self.in_play: Ask | None = None  # what the game is waiting for
        self.last_heard = ""
        self.last_said: tuple[Say, ...] = ()
        self.overheard: Words | None = None  # the rival's half of a dead heat, or of answering together
        self._shown: View | None = None

    @property
    def judge(self) -> Judge:
        return Judge(Strictness(self.settings.strictness))

    @property
    def two_sides(self) -> bool:
        """Whether it can tell who is speaking."""
        return self.checked and not any(fault.trouble.stops_play for fault in self.faults)

    @property
    def buzzers(self) -> str:
        """How a race is decided, given the setting and the microphones that there are."""
        if not self.stage.mics or self.settings.buzzers == "keys":
            return "keys"
        return self.settings.buzzers if self.two_sides else "turns"

    @property
    def stretch(self) -> float | None:
        """How much longer than printed the clocks run; None if there are none."""
        return self.settings.stretch if self.stage.mics else None

    def ask(self, ask: Ask, again: bool = False) -> Reply:
        if self.in_play and not ask.asides:  # a question of the host's own, in the middle of the game's
            asides = {name: self.in_play.asides[name] for name in ANY_TIME if name in self.in_play.asides}
            ask = replace(ask, asides=asides, discreet=self.in_play.discreet)
        return Exchange(self, ask).reply(again)

    def choose(self, kind: str, prompt: Say, *names: str, seat: Seat = ANYONE) -> str:
        """One of a few options, of which the first is the default."""
        return self.ask(Ask(kind, (prompt,), Options(names), seat)).option or names[0]

    def confirm(self, kind: str, prompt: Say, seat: Seat = ANYONE) -> bool:
        return self.choose(kind, prompt, "yes", "no", seat=seat) == "yes"

    def say(self, *cues: Say) -> None:
        self.perform(self.items(cues))

    def perform(self, items: Iterable[Item]) -> None:
        for item in items:
            self.stage.perform(item)

    def items(self, cues: Iterable[Say]) -> list[Item]:
        items: list[Item] = []
        for cue in cues:
            items += [Sound(cue.sound)] if cue.sound else []
            if text := self.lines.take(self._with_clock(cue), self.settings.talk == "less"):
                items.append(Said(text, cue.speaker, cue.private))
            if cue.view and cue.view != self._shown:
                self._shown = cue.view
                items.append(Shown(cue.view))
        return items

    def interrupt(self, keep: bool) -> list[Item]:
        self._shown = None  # the latest view may not have been reached
        return self.stage.interrupt(keep)

    def keep(self, setting: str) -> None:
        try:
            self._keep(self.settings, setting)
        except Problem as problem:
            self.report(problem)

    def report(self, problem: Problem | str) -> None:
        self.say(say("host.problem", problem=str(problem)))

    def _with_clock(self, cue: Say) -> Say:
        """A game names a `clock` as printed. The players hear what they will really get."""
        if "clock" not in cue.values:
            return cue
        seconds = round(cue.values["clock"] * (self.stretch or 0))
        return replace(
            cue,
            values={
                **cue.values,
                "clock": say(f"host.{'clock' if seconds else 'no_clock'}", seconds=seconds),
            },
        )
