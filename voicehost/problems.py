"""What can go wrong, in forms that can be said to a player."""

from dataclasses import dataclass, field
from enum import StrEnum


class Problem(Exception):
    """Something the user can put right. Its message names the cause, and is fit to print and to speak."""


def unloadable(error: ImportError) -> Problem:
    """Windows does not say which library it lacks, but it is nearly always the same one."""
    remedy = "Install voicehost again."
    if "DLL load failed" in str(error):
        remedy = "Install Microsoft's Visual C++ Redistributable, and start me again."
    return Problem(f"I cannot load a library that I need: {str(error).strip().rstrip('.')}. {remedy}")


class Trouble(StrEnum):
    UNPLUGGED = "unplugged"
    SILENT = "silent"  # muted, or denied by the system: nothing but zeros
    CLIPPING = "clipping"
    ONE_SIGNAL = "one_signal"
    OVERFLOW = "overflow"
    NO_SPEAKER = "no_speaker"
    REPLACED = "replaced"  # another device stands in for one that was lost
    RECOGNISER = "recogniser"
    ENDLESS_TALK = "endless_talk"
    LOST_PHONE = "lost_phone"  # and play is waiting for it

    @property
    def stops_play(self) -> bool:
        """Somebody cannot hear or be heard until it is mended."""
        of_sound = (Trouble.UNPLUGGED, Trouble.SILENT, Trouble.ONE_SIGNAL, Trouble.NO_SPEAKER)
        return self in (*of_sound, Trouble.LOST_PHONE)


@dataclass(frozen=True)
class Fault:
    """Trouble that lasts for a while, and the microphone that has it, if it is one microphone's."""

    trouble: Trouble
    mic: int | None = None
    device: str = ""  # the stand-in's name, or the lost phone's
    owner: str = field(default="", compare=False)  # of the microphone, if the sound check has found one
