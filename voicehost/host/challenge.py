"""What needs the other side to agree: counting a miss, and requests that would cost them something."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from voicehost.cues import YES_OR_NO, Appeal, Ask, Dialogue, Say, Seat, T, choose, confirm, say
from voicehost.host.phrases import Command
from voicehost.host.players import CANCEL
from voicehost.judge import Judge


def hear(judge: Judge, appeals: tuple[Appeal, ...]) -> Dialogue[tuple[Appeal, int] | None]:
    """The miss and the answer that it counts as, if the challenge is won."""
    misses: dict[str, Appeal] = {}
    for each in reversed(appeals):  # in big points, one word may have been given for several questions
        times = sum(other.reply.heard == each.reply.heard for other in misses.values())
        misses[each.reply.heard + (f" number {times + 1}" if times else "")] = each
    appeal = yield from _one_of(say("host.challenge.which_miss", misses=list(misses)), misses)
    if not appeal:
        return None
    heard, numbers = appeal.reply.heard, {answer.text: number for number, answer in appeal.answers.items()}
    claim = {"team": appeal.seat.name, "opponent": appeal.opponent.name, "heard": heard}
    if appeal.read_out:
        which = say("host.challenge.which_answer", heard=heard, answers=list(numbers))
        number = yield from _one_of(which, numbers)
        if number is None:
            return None
        case = say("host.challenge.agree_to", None, **claim, answer=appeal.answers[number].text)
    else:  # nothing may be given away, so the other side agrees first and the judge then finds the answer
        nearest = judge.nearest(heard, list(appeal.answers.values()), appeal.question)
        number = None if nearest is None else list(appeal.answers)[nearest]
        case = say("host.challenge.agree", None, **claim)
    close = number is not None and judge.close_call(heard, appeal.answers[number], appeal.question)
    choices = replace(YES_OR_NO, advised="yes" if close else "no")
    if (yield Ask("agree", (case,), choices, appeal.opponent)).option == "no":
        yield say("host.challenge.refused")
    elif number is None:
        yield say("host.challenge.nothing_close", heard=heard)
    else:
        return appeal, number
    return None


def consent(request: Command, others: Sequence[Seat]) -> Dialogue[bool]:
    for seat in others:
        line = f"{'phones' if request.by else 'host'}.consent.{request.name}"
        prompt = say(line, opponent=seat.name or say("host.everyone"), player=request.by and request.by.name)
        if not (yield from confirm("agree", prompt, seat)):
            yield say("host.consent.refused")
            return False
    return True


def rival(
    by: Seat, request: str, ask: Ask, benches: Sequence[Seat], automatic: Callable[[Seat], bool]
) -> list[Seat]:
    """Who must agree to a phone's request, if anybody. It may freely take back only its own unseen move."""
    mover = ask.context.mover or by
    if request == "undo" and mover.side == by.side and request not in ask.context.contested:
        return []
    others = [seat for seat in (*ask.seats, *ask.context.players) if seat.side not in ("", by.side)]
    bench_of = {bench.side: bench for bench in benches}
    return [bench_of.get(seat.side, seat) for seat in sorted(others, key=automatic)[:1]]


def _one_of(prompt: Say, choices: Mapping[str, T]) -> Dialogue[T | None]:
    if len(choices) == 1:
        return next(iter(choices.values()))
    return choices.get((yield from choose("challenge", prompt, *choices, CANCEL)))
