"""What each hint tells. The book's tables for the die are missing, so these are house tables."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voicehost.cues import LETTERS, Play, Roll, Say, say
from voicehost.games.millionaire.question import Question, shuffled

FIFTY_FIFTY, AUDIENCE, FRIEND = HINTS = ("fifty fifty", "ask the audience", "phone a friend")

AUDIENCE_RIGHT_UP_TO = {1: 5, 2: 4, 3: 3}  # the die's face, by level
FAVOURITE_SHARE = {1: 62, 2: 50, 3: 40}  # at least; harder questions split the vote
SPREAD = 20


def fifty_fifty(question: Question) -> Say:
    return _hint("fifty_fifty", "fifty", options=question.lettered((question.right, question.spared)))


def advice(hint: str, question: Question, halved: bool, votes: Sequence[int]) -> Play[Say]:
    """A player who has `halved` the options hears of only those two."""
    wrong = [question.spared] if halved else [n for n in range(len(LETTERS)) if n != question.right]
    if hint == FIFTY_FIFTY:
        return fifty_fifty(question)
    if hint == FRIEND:
        return (yield from friend(question, wrong))
    cast = {n: count for n, count in enumerate(votes) if n == question.right or n in wrong}
    return guests(question, cast) if any(cast.values()) else (yield from audience(question, wrong))


def guests(question: Question, cast: Mapping[int, int]) -> Say:
    """A real audience. Options that are level stay in their own order, which gives nothing away."""
    order = sorted(cast, key=lambda number: -cast[number])
    votes = [_vote("guests_vote", question, number, cast[number]) for number in order]
    return _hint("guests", "audience", votes=votes)


def audience(question: Question, wrong: list[int]) -> Play[Say]:
    face: int = yield Roll(6)
    order = yield from shuffled(wrong)
    order.insert(0 if face <= AUDIENCE_RIGHT_UP_TO[question.level] else 1, question.right)
    # The margin has a roll of its own, or it would give the die away.
    favourite: int = max(FAVOURITE_SHARE[question.level], 100 // len(order)) + (yield Roll(SPREAD))
    shares = [favourite, *((100 - favourite) * part // 100 for part in (50, 30, 20)[: len(wrong) - 1])]
    shares.append(100 - sum(shares))
    votes = [_vote("vote", question, number, share) for number, share in zip(order, shares, strict=True)]
    return _hint("audience", "audience", votes=votes)


def friend(question: Question, wrong: list[int]) -> Play[Say]:
    face: int = yield Roll(6)
    mistake, *_ = yield from shuffled(wrong)
    pick = question.right if face <= 3 or (face == 4 and question.level < 3) else mistake
    line = "friend_sure" if face <= 3 else "friend_unsure" if face <= 5 else "friend_no_idea"
    advice = _hint(line, "phone", letter=LETTERS[pick], option=question.options[pick])
    return replace(advice, speaker="friend")


def _vote(line: str, question: Question, number: int, share: int) -> Say:
    return say(f"millionaire.{line}", letter=LETTERS[number], option=question.options[number], share=share)


def _hint(line: str, sound: str, **values: object) -> Say:
    return Say(f"millionaire.{line}", values, sound, private=True)
