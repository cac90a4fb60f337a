"""Stopping and starting again: pauses, hardware faults and the sound check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from voicehost.cues import Ask, Options, Reply, Say, Seat, say
from voicehost.host.outcome import Again, Outcome
from voicehost.host.stage import Chosen, Finding
from voicehost.problems import Fault, Trouble

if TYPE_CHECKING:
    from voicehost.host.host import Host

PAUSED, FAULT = WAITS = ("paused", "fault")  # asks that can wait for ever, without reminders
CARRY_ON = Options(("carry on",))
CHECK_PHRASE = "I am ready to play"


def pause(host: Host, why: Say) -> None:
    host.ask(Ask(PAUSED, (why,), CARRY_ON, conferring=True))
    host.say(say("host.carrying_on", "heard"))


def attend(host: Host, ask: Ask, faults: frozenset[Fault]) -> Outcome:
    """Says what has gone wrong or come right, and waits while play cannot go on."""
    new = sorted(faults - host.faults, key=str)
    mended = [fault for fault in host.faults - faults if fault.trouble.stops_play]
    host.faults = faults
    if not new and not mended:
        return None
    notices = tuple(_notice(host, fault) for fault in new)
    if not mended and not any(fault.trouble.stops_play for fault in new):
        return Again(notices)  # the stage has waited for the end of the prompt, so it is not read again
    host.replugged |= any(fault.trouble is Trouble.UNPLUGGED for fault in mended)
    unsaid = host.interrupt(keep=True)
    host.say(*notices)
    stopped = any(fault.trouble.stops_play for fault in faults)
    if mended and not stopped:
        host.say(say("host.fault.mended"))
        if host.replugged and ask.kind != "sound_check":
            sound_check(host, host.seats)  # identical microphones can come back in the other order
    if ask.kind != FAULT and any(fault.trouble.stops_play for fault in new):
        host.ask(Ask(FAULT, (say("host.fault.waiting"),), CARRY_ON, conferring=True))
    if ask.kind == FAULT and not stopped:
        return Reply()  # what is unsaid is only old news of the fault
    host.perform(unsaid)
    return Again()


def _notice(host: Host, fault: Fault) -> Say:
    microphone = say("host.fault.a_microphone")
    if fault.mic is not None and host.checked:
        microphone = say("host.fault.microphone_of", name=host.seats[fault.mic].name)
    return say(f"host.fault.{fault.trouble}", "fault", microphone=microphone, device=fault.device)


def sound_check(host: Host, seats: tuple[Seat, ...]) -> None:
    """Gives each side its microphone, by having them speak in turn."""
    was_checked = host.checked
    host.seats, host.checked, host.replugged = seats, False, False
    if was_checked or len(seats) > 1:  # a lone player has no call to open every microphone
        host.stage.forget()
    if host.stage.mics < 2 or len(seats) < 2:
        return
    while (findings := _takes(host, seats)) is not None:
        host.say(*(_told(finding, seats) for finding in findings))
        if "same_microphone" not in findings:
            host.checked = True
            host.say(say("host.check.done"))
            return
        if host.choose("check_again", say("host.check.again"), "carry on", "try again") == "carry on":
            return
        host.stage.forget()  # and looks again, in case another microphone has been plugged in


def _told(finding: Finding, seats: tuple[Seat, ...]) -> Say:
    if not isinstance(finding, Chosen):
        return say(f"host.check.{finding}")
    theirs = zip(seats, finding.names, strict=False)
    return say(
        "host.check.chosen",
        each=[say("host.check.has", name=seat.name, device=name) for seat, name in theirs],
    )


def _takes(host: Host, seats: tuple[Seat, ...]) -> tuple[Finding, ...] | None:
    """What one take each has shown, or None if the players would rather do without."""
    findings: tuple[Finding, ...] = ()
    for side, seat in enumerate(seats):
        prompt = say(
            f"host.check.take_{side}", "heard" if side else None, name=seat.name, phrase=CHECK_PHRASE
        )
        reply = host.ask(
            Ask("sound_check", (prompt,), Options((CHECK_PHRASE, "skip")), Seat(seat.team, seat.player))
        )
        if reply.typed or reply.option == "skip":
            return None
        findings = host.stage.learn(side)
    return findings
