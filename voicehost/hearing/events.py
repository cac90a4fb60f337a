"""What the ears are told to listen for, and what they report. Plain values, with no audio library."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Expecting:
    phrases: tuple[str, ...] = ()  # answers or options
    commands: tuple[str, ...] = ()  # whole phrases, such as "host, repeat", which may come at any time
    open: bool = True  # False while the host is still talking: only interruptions are of interest
    since: float = 0  # on the room's clock: a voice that began before this is no reply, and cannot buzz
    race: bool = False  # the first voice is a buzz, and only that side's words are wanted
    together: bool = False  # both sides speak at once, and both are wanted
    patient: bool = False  # long pauses are normal here: spelling, or a list of names


@dataclass(frozen=True)
class Buzzed:
    side: int
    dead_heat: bool = False  # both sides' utterances follow
    began: int = field(default=0, compare=False)


@dataclass(frozen=True)
class Utterance:
    text: str  # empty if somebody spoke but it was unclear
    side: int | None  # 0 or 1 as in the sound check; None before it, or with one microphone
    began: int  # on the room's clock
    ended: int
    timings: dict[str, int] = field(default_factory=dict)  # milliseconds, by stage
