"""All that a game can do: say, ask, draw, roll and checkpoint. Each ask gets one final, judged reply."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from voicehost.cards import Answer
from voicehost.view import View

# What "host, undo" takes back. Confirmations and the like go with the reply that they follow.
MOVES = frozenset({"face_off", "play_or_pass", "answer", "steal", "big_points", "choice"})
LETTERS = "ABCD"


@dataclass(frozen=True)
class Say:
    line: str  # a key in content/lines
    values: Mapping[str, Any] = field(default_factory=dict)
    sound: str | None = None  # played first
    view: View | None = None  # the board, once this has been said
    speaker: str = "host"
    private: bool = False


def say(line: str, sound: str | None = None, **values: Any) -> Say:
    return Say(line, values, sound)


@dataclass(frozen=True)
class Seat:
    """Who is being asked, and at which microphone. A side of None is either microphone."""

    team: str | None = None
    player: str | None = None
    side: int | None = None

    @property
    def name(self) -> str:
        return self.player or self.team or ""


ANYONE = Seat()


@dataclass(frozen=True)
class Guess:
    """Any words at all, judged against a card."""

    answers: tuple[Answer, ...]
    earlier: tuple[str, ...] = ()  # misses, which must not be given again


@dataclass(frozen=True)
class Options:
    """One of a few. Where words fit two, names win over lettered texts, and those over extras."""

    names: tuple[str, ...] = ()  # the first is the default
    lettered: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    free: bool = False  # other words are a reply too


YES_OR_NO = Options(("yes", "no"))


@dataclass(frozen=True)
class Clock:
    seconds: float
    running: bool = False  # it runs while the prompt is read, and not only from the tone


@dataclass(frozen=True)
class Reply:
    heard: str = ""  # empty for a pass, and when time is up
    answer: int | None = None  # which of the card's answers, or of the lettered options
    option: str | None = None  # which name or extra
    repeat: bool = False  # one of the `earlier` misses again
    typed: bool = False
    seconds: float = 0  # taken off the clock
    time_up: bool = False
    side: int | None = None  # who buzzed
    dead_heat: bool = False
    early: bool = False  # buzzed before the question was finished
    upheld: bool = False  # a miss that a challenge counted once play had moved on
    request: str | None = None  # no answer, but "skip", or "swap", "add" or "drop" with `heard` as the player
    number: int = 0  # its place among the game's replies


@dataclass(frozen=True)
class Appeal:
    """A miss that may be challenged, and the answers that it could count as."""

    reply: Reply
    seat: Seat
    opponent: Seat
    question: str
    answers: Mapping[int, Answer]
    read_out: bool = False  # the card is finished, so its answers can be named
    fresh: bool = False  # nothing has happened since, so play can go on as if it had been right


@dataclass(frozen=True)
class Ask:
    kind: str
    prompt: tuple[Say, ...]
    expects: Guess | Options
    seat: Seat = ANYONE
    rival: Seat | None = None  # speaks at the same tone: a race for a guess, otherwise together
    question: str | None = None
    clock: Clock | None = None
    conferring: bool = False  # talk is not a reply
    spoken_already: bool = False  # as the rival of the ask before, unless that was unclear
    secret: bool = False  # answered by key, and not to be shown
    discreet: bool = False  # someone is listening who must not hear what went before
    asides: Mapping[str, tuple[Say, ...]] = field(default_factory=dict)  # what each free command says
    requests: frozenset[str] = frozenset()
    players: tuple[Seat, ...] = ()  # everyone whom a request may name
    appeals: tuple[Appeal, ...] = ()  # latest first
    likely: tuple[Say, ...] = ()  # worth rendering while the player thinks
    absent: str | None = None  # a player who must be out of the room

    @property
    def race(self) -> bool:
        return self.rival is not None and isinstance(self.expects, Guess)


@dataclass(frozen=True)
class Draw:
    """Gets the next card of a deck."""

    deck: str


@dataclass(frozen=True)
class Roll:
    """Gets a number from 1 to `sides`."""

    sides: int


@dataclass(frozen=True)
class Checkpoint:
    """Plain data from which the game can be started again at this point."""

    state: dict[str, Any]


@dataclass(frozen=True)
class Result:
    scores: dict[str, int]
    winners: tuple[str, ...]


T = TypeVar("T")
Play = Generator[Say | Ask | Draw | Roll | Checkpoint, Any, T]
