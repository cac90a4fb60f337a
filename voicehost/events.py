"""What screens are told, each thing as it happens and never before."""

from dataclasses import dataclass, field
from typing import Protocol

from voicehost.view import View


@dataclass(frozen=True)
class Said:
    text: str
    speaker: str = "host"  # or "friend", or the name of a player who is no person
    private: bool = False  # a hint: spoken and printed, but kept off the shared board


@dataclass(frozen=True)
class Asked:
    """The host has started listening."""

    kind: str
    team: str | None = None
    player: str | None = None
    question: str | None = None
    options: tuple[str, ...] = ()
    again: bool = False
    seconds: float | None = None  # left on the clock, which runs until the next `Judged` or `Timed`
    secret: bool = False  # what is typed must not be echoed
    players: tuple[str, ...] = ()  # all who are asked, if there are several


@dataclass(frozen=True)
class Timed:
    """The clock has been set, or has started while the prompt is still being read."""

    seconds: float
    running: bool


@dataclass(frozen=True)
class Judged:
    """The host has made up its mind about an utterance. `heard` is empty if it was unclear or secret."""

    heard: str
    typed: bool = False
    timings: dict[str, int] = field(default_factory=dict)  # milliseconds, by stage


@dataclass(frozen=True)
class Shown:
    view: View
    line: Said | None = field(default=None, compare=False)  # that it turned with, which outlasts a wipe


@dataclass(frozen=True)
class Levels:
    """How loud each microphone is, from 0 to 1, about ten times a second."""

    levels: tuple[float, ...]


@dataclass(frozen=True)
class Over:
    scores: dict[str, int]
    winners: tuple[str, ...]


@dataclass(frozen=True)
class Invited:
    """Phones may join."""

    address: str
    code: str

    @property
    def url(self) -> str:
        return f"http://{self.address}/?code={self.code}"


@dataclass(frozen=True)
class Joined:
    """The phones that have a name have changed."""

    names: tuple[str, ...]


Event = Said | Asked | Timed | Judged | Shown | Levels | Over | Invited | Joined


class Screen(Protocol):
    def show(self, event: Event) -> None:
        """Called from the main loop, so it must not wait."""
