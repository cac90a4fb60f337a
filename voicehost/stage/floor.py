"""Who may reply, and from when. Words belong to the prompt that was open when they began."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import inf
from typing import Literal

from voicehost.cues import Ask, Seat
from voicehost.events import Asked, Event, Said
from voicehost.hearing.events import Expecting
from voicehost.stage.heard import Buzz, Words

JUMP = 0.5  # seconds by which a player may jump the tone
AFTERTHOUGHT = 1.5  # seconds after a reply in which more words are only that reply again

Buzzers = Literal["voice", "keys", "phones", "typing", "turns"]


@dataclass(frozen=True)
class Sound:
    name: str


Item = Event | Sound


@dataclass(frozen=True)
class Listening:
    """One prompt, and what the host wants of it."""

    prompt: tuple[Item, ...]
    asked: Asked
    expecting: Expecting
    seats: tuple[Seat, ...]
    players: tuple[Seat, ...] = ()  # everyone, whether they are asked or not
    race: Buzzers | None = None
    early_buzz: bool = False
    held_from: float = inf  # whoever has buzzed, or is only being nudged, need not wait for the tone
    patience: float = inf  # seconds until `Silence`
    running: bool = False  # the clock of `asked.seconds` runs during the prompt
    likely: tuple[Said, ...] = ()
    ask: Ask | None = None  # all of it, hidden answers too, for a seat that plays by itself
    stretch: float | None = None  # how much longer than printed the clocks run; None if there are none
    private: bool = False  # each seat replies on a device of its own, so no voice in the room is a reply
    secrets: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # for each player's eyes alone


@dataclass
class Floor:
    """A prompt's place in time. What has not happened yet is infinitely far off."""

    listening: Listening
    unplaced: tuple[Seat, ...]  # the seats whose replies no kind can tell from anybody else's
    made: float
    last_reply: float  # when it ended
    now: float
    prompted: float = inf  # when the prompt began
    opened: float = inf  # when the tone ended
    invited: bool = True  # people are, by a tone
    pressing: tuple[Seat, ...] = ()  # in a race, the seats that can buzz only on a device of their own
    backlog: float = 0  # by how much `now` is behind the wall clock, on a busy machine

    @property
    def open(self) -> bool:
        return self.opened <= self.now

    @property
    def replies_from(self) -> float:
        if self.listening.early_buzz:
            return min(self.opened, self._own_from)
        return min(self._jump_from, self.listening.held_from - JUMP)

    @property
    def deadline(self) -> float:
        seconds = self.listening.asked.seconds
        return inf if seconds is None else self._clock_from + seconds

    def on_the_clock(self, until: float) -> float:
        return 0.0 if self.deadline == inf else max(0.0, until - self._clock_from)

    def timed(self, heard: Words | Buzz) -> Words | Buzz:
        """Says what it interrupted, which is the same however late it has arrived."""
        if isinstance(heard, Words):
            typed, ended = heard.typed, heard.ended
        else:  # only a voice can jump the tone, and where it may buzz early, it has
            typed, ended = False, inf if heard.speaking and not self.listening.early_buzz else heard.began
        after_the_tone = heard.began >= self._jump_from and ended >= self.opened
        if after_the_tone or heard.began >= self.listening.held_from - JUMP:
            return heard
        own_from = self.made if typed else self._own_from  # typing ahead skips the talk
        if isinstance(heard, Words):
            heard = replace(heard, ran_on=ended > self.opened)
        return replace(heard, during="prompt" if heard.began >= own_from else "talk")

    @property
    def _own_from(self) -> float:
        return max(self.prompted, self.last_reply + AFTERTHOUGHT)

    @property
    def _jump_from(self) -> float:
        return min(self.opened, max(self.opened - JUMP, self._own_from))

    @property
    def _clock_from(self) -> float:
        return self.prompted if self.listening.running else self.opened
