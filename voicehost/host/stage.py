"""The host's only way to the players. Typed and spoken words come back as the same thing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from voicehost.events import Asked, Event, Said
from voicehost.hearing.events import Expecting
from voicehost.problems import Fault


class Quit(Exception):
    """The players have left. Whatever was being played is saved already."""


@dataclass(frozen=True)
class Sound:
    name: str


Item = Event | Sound


@dataclass(frozen=True)
class Listening:
    prompt: tuple[Item, ...]
    asked: Asked
    expecting: Expecting
    patience: float | None = None  # seconds until `Silence`
    running: bool = False  # the clock of `asked.seconds` runs during the prompt
    early_buzz: bool = False
    keys: Mapping[str, str] = field(default_factory=dict)  # the words that a single key stands for
    likely: tuple[Said, ...] = ()


@dataclass(frozen=True)
class Words:
    text: str  # empty if they were unclear
    typed: bool = False
    side: int | None = None
    during: Literal["talk", "prompt"] | None = None  # what they interrupted
    rival: "Words | None" = None  # spoken at the same time, in a dead heat or together
    timings: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Silence:
    pass


@dataclass(frozen=True)
class TimeUp:
    pass


@dataclass(frozen=True)
class Faults:
    """What is wrong has changed. Each `mic` is a side."""

    faults: frozenset[Fault]


Heard = Words | Silence | TimeUp | Faults


@dataclass(frozen=True)
class Chosen:
    """The sound check had a choice of microphones, or found others than last time."""

    names: tuple[str, ...]  # by side


Finding = Chosen | str  # or the name of a piece of advice


class Stage(Protocol):
    @property
    def mics(self) -> int:
        """With none, every reply is typed and there are no clocks."""

    @property
    def elapsed(self) -> float:
        """The seconds that the latest `Listening` has taken off its clock."""

    def perform(self, item: Item) -> None:
        """Lines up something to say, sound or show, and returns at once."""

    def listen(self, listening: Listening) -> Heard:
        """Performs what is lined up, then the prompt, and waits. Given the same again, it goes on."""

    def interrupt(self, keep: bool) -> list[Item]:
        """Stops talking. What is unsaid is handed back to `keep`, or else goes to the screens alone."""

    def forget(self) -> None:
        """Drops what the last sound check taught."""

    def learn(self, side: int) -> tuple[Finding, ...]:
        """The last words were this side's sound check. After the second, returns what it found."""

    def finish(self) -> None:
        """Waits until all that is lined up has been performed."""
