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
    seconds: float | None = None  # on the clock, which runs until the next `Judged` or `Shown`
    secret: bool = False  # what is typed must not be echoed


@dataclass(frozen=True)
class Judged:
    """The host has made up its mind about an utterance. `heard` is empty if it was unclear or secret."""

    heard: str
    typed: bool = False
    timings: dict[str, int] = field(default_factory=dict)  # milliseconds, by stage


@dataclass(frozen=True)
class Shown:
    view: View


@dataclass(frozen=True)
class Levels:
    """How loud each microphone is, from 0 to 1, about ten times a second."""

    levels: tuple[float, ...]


@dataclass(frozen=True)
class Over:
    scores: dict[str, int]
    winners: tuple[str, ...]


Event = Said | Asked | Judged | Shown | Levels | Over


class Screen(Protocol):
    def show(self, event: Event) -> None:
        """Called from the main loop, so it must not wait."""
