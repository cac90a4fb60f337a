"""What can go wrong, in forms that can be said to a player."""

from dataclasses import dataclass
from enum import StrEnum


class Problem(Exception):
    """Something the user can put right. Its message names the cause, and is fit to print and to speak."""


class Trouble(StrEnum):
    UNPLUGGED = "unplugged"
    SILENT = "silent"  # muted, or denied by the system: nothing but zeros
    CLIPPING = "clipping"
    ONE_SIGNAL = "one_signal"
    OVERFLOW = "overflow"
    NO_SPEAKER = "no_speaker"
    RECOGNISER = "recogniser"
    ENDLESS_TALK = "endless_talk"

    @property
    def stops_play(self) -> bool:
        """Somebody cannot hear or be heard until it is mended."""
        return self in (Trouble.UNPLUGGED, Trouble.SILENT, Trouble.ONE_SIGNAL, Trouble.NO_SPEAKER)


@dataclass(frozen=True)
class Fault:
    """Trouble that lasts for a while, and the microphone that has it, if it is one microphone's."""

    trouble: Trouble
    mic: int | None = None
