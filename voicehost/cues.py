"""All that a game can do: say, ask, draw, roll and checkpoint.

A game asks one seat, the first of several, any of several, or all at once. It gets a final, judged
reply for each, and never learns what kind of seat gave it.
"""

from collections.abc import Generator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from voicehost.cards import Answer
from voicehost.view import View

LETTERS = "ABCD"


@dataclass(frozen=True)
class Say:
    line: str  # a key in content/lines
    values: Mapping[str, Any] = field(default_factory=dict)
    sound: str | None = None  # played first
    view: View | None = None  # the board, once this has been said
    speaker: str = "host"
    private: bool = False
    reveals: bool = False  # an answer or a hint, which nobody can unhear
    flourish: bool = False  # even its sound is showmanship
    refuses: bool = False  # the request that was just made


def say(line: str, sound: str | None = None, **values: Any) -> Say:
    return Say(line, values, sound)


@dataclass(frozen=True)
class Seat:
    team: str | None = None
    player: str | None = None
    bench: str | None = None  # the same for those who sit together; with None, they may reply from anywhere

    @property
    def name(self) -> str:
        return self.player or self.team or ""

    @property
    def side(self) -> str:
        """Whose score it plays for."""
        return self.team or self.player or ""

    def renamed(self, old: str, new: str) -> "Seat":
        return Seat(*(new if name == old else name for name in (self.team, self.player, self.bench)))


ANYONE = Seat()


@dataclass(frozen=True)
class FirstOf:
    """A race. Where none can be run, the seat with the `lead` answers."""

    seats: tuple[Seat, ...]
    lead: int = 0


@dataclass(frozen=True)
class AllAtOnce:
    """Seats that cannot be told apart reply one after another, or else only the first is asked."""

    seats: tuple[Seat, ...]
    else_only_first: bool = False


@dataclass(frozen=True)
class AnyOf:
    """Each replies in its own time, and the game asks the rest again. Without privacy, the first is asked."""

    seats: tuple[Seat, ...]


@dataclass(frozen=True)
class Guess:
    """Any words at all, judged against a card."""

    answers: tuple[Answer, ...]
    earlier: tuple[str, ...] = ()  # misses, which must not be given again
    likely: tuple[Say, ...] = ()  # verdicts worth rendering while the player thinks
    free_pass: bool = False  # giving no answer costs nothing
    near_misses: tuple[str, ...] = ()  # tempting guesses that must not count
    found: tuple[int, ...] = ()  # the answers that are on the board, which players will talk about
    goes: int = 0  # how many the card has had already


@dataclass(frozen=True)
class Options:
    """One of a few. Where words fit two, names win over lettered texts, and those over extras."""

    names: tuple[str, ...] = ()  # the first is the default
    lettered: tuple[str, ...] = ()
    extras: tuple[str, ...] = ()
    unlisted: tuple[str, ...] = field(default=(), kw_only=True)  # extras that are understood, but not offered
    free: bool = False  # other words are a reply too
    slow: bool = False  # long pauses are normal, as in a list of names or a spelling
    naming: bool = False  # those other words may name players
    advised: str | None = None  # what a player with no stake in it would choose, if not the default
    polled: str | None = None  # the extra that wants the guests' votes on the lettered options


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
    final: bool = False  # the player has said that it is their final answer
    repeat: bool = False  # one of the `earlier` misses again
    upheld: bool = False  # a miss that a challenge counted once play had moved on
    aloud: bool = True  # so the room heard it, and the host may have misheard it
    seconds: float = 0  # taken off the clock
    time_up: bool = False
    automatic: bool = False  # no person gave it, so there is nothing to read back, challenge or undo
    private: bool = False  # nobody else saw it, and this player can be told `secrets` in the same way
    votes: tuple[int, ...] = ()  # for each lettered option, if it asks for a poll and any guest has voted


@dataclass(frozen=True)
class Replies:
    """To an ask of several seats. A race gives the winner's, and after it any that were level with it."""

    by_seat: Mapping[Seat, Reply]
    dead_heat: bool = False
    early: bool = False  # the buzz came before the question was finished

    @property
    def automatic(self) -> bool:
        return all(reply.automatic for reply in self.by_seat.values())


@dataclass(frozen=True)
class Request:
    """In place of a reply: "skip" or "play_along", or "swap", "add" or "drop" a player."""

    name: str
    player: str = ""
    team: int | None = None  # its place in the line-up


@dataclass(frozen=True)
class Appeal:
    """A miss that may be challenged, and the answers that it could count as."""

    reply: Reply
    seat: Seat
    opponent: Seat
    question: str
    answers: Mapping[int, Answer]
    read_out: bool = False  # the card is finished, so its answers can be named
    fresh: bool = False  # no person has replied since, so play can go on as if it had been right


@dataclass(frozen=True)
class Context:
    """What the host must know to obey commands while it waits for a reply."""

    asides: Mapping[str, tuple[Say, ...]] = field(default_factory=dict)  # what each free command says
    requests: frozenset[str] = frozenset()
    contested: frozenset[str] = frozenset()  # those that, if spoken, need the other side to agree
    players: tuple[Seat, ...] = ()  # everyone whom a request may name
    appeals: tuple[Appeal, ...] = ()  # latest first
    discreet: bool = False  # someone is listening who must not hear what went before
    absent: str | None = None  # a player who must be out of the room
    secrets: Mapping[str, tuple[Say, ...]] = field(default_factory=dict)  # for each player's eyes alone
    ruled_out: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # options, likewise
    mover: Seat | None = None  # whose move an undo would take back


# While a team is conferring, only its decision is a reply. While players are elsewhere, as in a pause or on
# the phone, only an option's own words are. A secret is not shown.
Manner = Literal["plain", "conferring", "elsewhere", "secret"]


@dataclass(frozen=True)
class Ask:
    """Gets a `Reply` from one seat, `Replies` from several, or a `Request` that the context allows."""

    kind: str
    prompt: tuple[Say, ...]
    expects: Guess | Options
    who: Seat | FirstOf | AnyOf | AllAtOnce = ANYONE
    question: str | None = None
    clock: Clock | None = None
    manner: Manner = "plain"
    context: Context = Context()

    @property
    def race(self) -> bool:
        return isinstance(self.who, FirstOf)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return (self.who,) if isinstance(self.who, Seat) else self.who.seats

    @property
    def seat(self) -> Seat:
        """The one that is asked, or that would go first."""
        return self.seats[self.who.lead if isinstance(self.who, FirstOf) else 0]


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
    teams: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # their players, if there are teams
    contest: str = ""  # the game's name, and whatever makes its scores unlike those of the printed game


T = TypeVar("T")
Play = Generator[Say | Ask | Draw | Roll | Checkpoint, Any, T]
Dialogue = Generator[Say | Ask, Any, T]  # one of the host's own, which is not saved


def choose(kind: str, prompt: Say, *names: str, seat: Seat = ANYONE) -> Dialogue[str]:
    """One of a few options, of which the first is the default."""
    reply: Reply = yield Ask(kind, (prompt,), Options(names), seat)
    return reply.option or names[0]


def confirm(kind: str, prompt: Say, seat: Seat = ANYONE) -> Dialogue[bool]:
    return (yield from choose(kind, prompt, "yes", "no", seat=seat)) == "yes"
