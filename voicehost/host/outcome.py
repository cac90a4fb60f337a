"""What can come of something that the host hears."""

from dataclasses import dataclass

from voicehost.cues import Reply, Request, Say


@dataclass(frozen=True)
class Again:
    """Nothing is settled: say this, and listen again. With nothing to say, give the prompt again."""

    prompt: tuple[Say, ...] = ()
    nudge: bool = False  # the player still has the floor, so may cut in, and the clock runs on


@dataclass(frozen=True)
class Talk:
    """No reply, and it costs nothing. The host listens on, and nudges if a silence follows."""

    silence: float  # seconds


@dataclass
class Renamed(Exception):
    """It ends whatever is being asked, which is then asked again by the right name."""

    old: str
    new: str


class NewGame(Exception):
    """The players want to start afresh. Whatever was being played is saved already."""


Outcome = Reply | Request | Again | None  # None: that was not meant for the host, who goes on listening
