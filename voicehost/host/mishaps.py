"""What the host says when play must stop: for a pause, or for a fault in the hardware."""

from collections.abc import Collection, Iterable

from voicehost.cues import Ask, Dialogue, Options, Say, say
from voicehost.problems import Fault, Trouble

PAUSED, FAULT = WAITS = ("paused", "fault")  # asks that can wait for ever, without reminders
CARRY_ON = Options(("carry on",))
WAIT_FOR_MENDING = Ask(FAULT, (say("host.fault.waiting"),), CARRY_ON, manner="elsewhere")


def pause(why: Say) -> Dialogue[None]:
    yield Ask(PAUSED, (why,), CARRY_ON, manner="elsewhere")
    yield say("host.carrying_on", "heard")


def stopping(faults: Iterable[Fault]) -> list[Fault]:
    return [fault for fault in faults if fault.trouble.stops_play]


def notices(faults: Collection[Fault]) -> tuple[Say, ...]:
    phones = sorted(fault.device for fault in faults if fault.trouble is Trouble.LOST_PHONE)
    others = sorted((fault for fault in faults if fault.trouble is not Trouble.LOST_PHONE), key=str)
    lost = say(f"host.fault.lost_phone{'s' if phones[1:] else ''}", "fault", players=phones)
    return *map(_notice, others), *([lost] if phones else [])


def _notice(fault: Fault) -> Say:
    microphone = say(
        "host.fault.microphone_of" if fault.owner else "host.fault.a_microphone", name=fault.owner
    )
    return say(f"host.fault.{fault.trouble}", "fault", microphone=microphone, device=fault.device)
