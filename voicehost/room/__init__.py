"""The microphones and the loudspeaker, on one timeline."""

from collections.abc import Sequence
from typing import Protocol

from voicehost.problems import Fault
from voicehost.samples import Block, Samples


class Room(Protocol):
    @property
    def mics(self) -> int:
        """One or two, or more until a sound check has chosen."""

    @property
    def names(self) -> tuple[str, ...]:
        """What each microphone is called."""

    @property
    def faults(self) -> frozenset[Fault]:
        """What is wrong with the devices just now."""

    @property
    def now(self) -> int:
        """When a sound played now would start. After a stall this is ahead of the blocks being read."""

    def read(self) -> Block:
        """Waits for the next block. Time never stops: a missing microphone gives zeros."""

    def listen_to_all(self) -> None:
        """Adds every microphone that a player may be using, after those that there are."""

    def keep(self, mics: Sequence[int]) -> None:
        """Lets go of the other microphones. These stay in their order."""

    def rest(self) -> None:
        """Nothing is happening, so the next block may come a tenth of a second late."""

    def play(self, samples: Samples) -> None:
        """Starts a mono sound at `PLAY_RATE` at once, over whatever is playing."""

    def hush(self) -> None:
        """Stops everything that is playing."""
