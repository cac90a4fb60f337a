"""A challenge: the other side agrees, and a miss is counted."""

from collections.abc import Mapping

from voicehost.cues import Appeal, Say, T, say
from voicehost.host.host import Host
from voicehost.host.players import CANCEL


def hear(host: Host, appeals: tuple[Appeal, ...]) -> tuple[Appeal, int] | None:
    """The miss and the answer that it counts as, if the challenge is won."""
    misses: dict[str, Appeal] = {}
    for each in reversed(appeals):  # in big points, one word may have been given for several questions
        times = sum(other.reply.heard == each.reply.heard for other in misses.values())
        misses[each.reply.heard + (f" number {times + 1}" if times else "")] = each
    if not (appeal := _one_of(host, say("host.challenge.which_miss", misses=list(misses)), misses)):
        return None
    heard, numbers = appeal.reply.heard, {answer.text: number for number, answer in appeal.answers.items()}
    claim = {"team": appeal.seat.name, "opponent": appeal.opponent.name, "heard": heard}
    if appeal.read_out:
        number = _one_of(
            host, say("host.challenge.which_answer", heard=heard, answers=list(numbers)), numbers
        )
        if number is None:
            return None
        case = say("host.challenge.agree_to", None, **claim, answer=appeal.answers[number].text)
    else:  # nothing may be given away, so the other side agrees first and the judge then finds the answer
        nearest = host.judge.nearest(heard, list(appeal.answers.values()), appeal.question)
        number = None if nearest is None else list(appeal.answers)[nearest]
        case = say("host.challenge.agree", None, **claim)
    if not host.confirm("agree", case, appeal.opponent):
        host.say(say("host.challenge.refused"))
    elif number is None:
        host.say(say("host.challenge.nothing_close", heard=heard))
    else:
        return appeal, number
    return None


def _one_of(host: Host, prompt: Say, choices: Mapping[str, T]) -> T | None:
    if len(choices) == 1:
        return next(iter(choices.values()))
    return choices.get(host.choose("challenge", prompt, *choices, CANCEL))
