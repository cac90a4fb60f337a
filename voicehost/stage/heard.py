"""What can come of listening. Times are in seconds, and are those of capture, never of arrival."""

from dataclasses import dataclass, field
from typing import Literal

from voicehost.cues import Reply, Say, Seat
from voicehost.problems import Fault

During = Literal["talk", "prompt"] | None  # what the host was saying, if it was too soon for a reply


class Quit(Exception):
    """The players have left. Whatever was being played is saved already."""


@dataclass(frozen=True)
class Words:
    text: str  # empty if they were unclear
    seat: Seat | None  # None if they came from none that is being asked
    began: float
    ended: float
    typed: bool = False  # so they are exact, and surely meant
    during: During = None  # the stage fills this in
    timings: dict[str, int] = field(default_factory=dict)
    bench: str | None = None  # where they came from, if that is known, even one that is not being asked
    ran_on: bool = False  # they began too soon, and ended after the tone
    by: Seat | None = None  # whose own device they came from, whether or not that seat is being asked


@dataclass(frozen=True, kw_only=True)
class Tap(Words):
    """On a button, so there is nothing to judge."""

    reply: Reply


@dataclass(frozen=True, kw_only=True)
class Move(Words):
    """From a seat that plays by itself. Its reply needs no judging, but the room has yet to hear it."""

    reply: Reply
    line: Say


@dataclass(frozen=True)
class Buzz:
    seats: tuple[Seat, ...]  # more than one in a dead heat
    began: float
    speaking: bool = False  # it is the start of words that are still to come
    during: During = None


@dataclass(frozen=True)
class Lull:
    """Nobody has added anything."""


@dataclass(frozen=True)
class Silence:
    """The host's patience has run out."""


@dataclass(frozen=True)
class TimeUp:
    pass


@dataclass(frozen=True)
class Faults:
    """What is wrong has changed."""

    faults: frozenset[Fault]


Heard = Words | Buzz | Lull | Silence | TimeUp | Faults
