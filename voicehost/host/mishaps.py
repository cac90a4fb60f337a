"""What the host says when play must stop: for a pause, or for a fault in the hardware."""

from collections.abc import Iterable

from voicehost.cues import Ask, Dialogue, Options, Say, say
from voicehost.problems import Fault

PAUSED, FAULT = WAITS = ("paused", "fault")  # asks that can wait for ever, without reminders
CARRY_ON = Options(("carry on",))
WAIT_FOR_MENDING = Ask(FAULT, (say("host.fault.waiting"),), CARRY_ON, manner="elsewhere")


def pause(why: Say) -> Dialogue[None]:
    yield Ask(PAUSED, (why,), CARRY_ON, manner="elsewhere")
    yield say("host.carrying_on", "heard")


def stopping(faults: Iterable[Fault]) -> list[Fault]:
    return [fault for fault in faults if fault.trouble.stops_play]


def notices(faults: Iterable[Fault]) -> tuple[Say, ...]:
    return tuple(map(_notice, sorted(faults, key=str)))


def _notice(fault: Fault) -> Say:
    microphone = say(
        "host.fault.microphone_of" if fault.owner else "host.fault.a_microphone", name=fault.owner
    )
    return say(f"host.fault.{fault.trouble}", "fault", microphone=microphone, device=fault.device)
