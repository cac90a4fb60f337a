"""Gives each of two benches its microphone, by having them speak in turn."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from voicehost.cues import Ask, Dialogue, Options, Reply, Say, Seat, choose, say

PHRASE = "I am ready to play"


@dataclass(frozen=True)
class Chosen:
    """There was a choice of microphones, or they are others than last time."""

    names: tuple[str, ...]  # by side


Finding = Chosen | str  # or the name of a piece of advice


def sound_check(
    pair: tuple[Seat, ...],
    learn: Callable[[int], tuple[Finding, ...]],
    forget: Callable[[], None],
    takes: list[tuple[Finding, ...]],
) -> Dialogue[bool]:
    """Whether they can now be told apart. `learn` is told whose the last words were.

    `takes` has what it found for any side that has introduced itself already.
    """
    while True:
        introduced = bool(takes)
        for side in range(len(takes), len(pair)):
            line = "host.check.hello" if introduced else f"host.check.take_{side}"
            prompt = say(line, "heard" if side else None, name=pair[side].name, phrase=PHRASE)
            reply: Reply = yield Ask(
                "sound_check", (prompt,), Options((PHRASE, "skip")), replace(pair[side], bench=None)
            )
            if not reply.aloud or reply.option == "skip":
                return False
            takes.append(learn(side))
        findings, takes = takes[-1], []
        if introduced and "same_microphone" in findings:
            continue  # the introduction may have been somebody else's
        for finding in findings:
            yield _told(finding, pair)
        if "same_microphone" not in findings:
            if not introduced:
                yield say("host.check.done")
            return True
        if (yield from choose("check_again", say("host.check.again"), "carry on", "try again")) == "carry on":
            return False
        forget()  # and looks again, in case another microphone has been plugged in


def _told(finding: Finding, pair: tuple[Seat, ...]) -> Say:
    if not isinstance(finding, Chosen):
        return say(f"host.check.{finding}")
    theirs = zip(pair, finding.names, strict=False)
    each = [say("host.check.has", name=seat.name, device=name) for seat, name in theirs]
    return say("host.check.chosen", each=each)
