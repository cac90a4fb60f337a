"""What each hint tells. The book's tables for the die are missing, so these are house tables."""

from dataclasses import replace

from voicehost.cues import LETTERS, Play, Roll, Say, say
from voicehost.games.millionaire.question import Question, shuffled

FIFTY_FIFTY, AUDIENCE, FRIEND = HINTS = ("fifty fifty", "ask the audience", "phone a friend")

AUDIENCE_RIGHT_UP_TO = {1: 5, 2: 4, 3: 3}  # the die's face, by level
FAVOURITE_SHARE = {1: 62, 2: 50, 3: 40}  # at least; harder questions split the vote
SPREAD = 20


def fifty_fifty(question: Question) -> Say:
    return _hint("fifty_fifty", "fifty", options=question.lettered((question.right, question.spared)))


def audience(question: Question, wrong: list[int]) -> Play[Say]:
    """`wrong` are the wrong options that this player still has."""
    face: int = yield Roll(6)
    order = yield from shuffled(wrong)
    order.insert(0 if face <= AUDIENCE_RIGHT_UP_TO[question.level] else 1, question.right)
    # The margin has a roll of its own, or it would give the die away.
    favourite: int = max(FAVOURITE_SHARE[question.level], 100 // len(order)) + (yield Roll(SPREAD))
    shares = [favourite, *((100 - favourite) * part // 100 for part in (50, 30, 20)[: len(wrong) - 1])]
    shares.append(100 - sum(shares))
    votes = [
        say("millionaire.vote", letter=LETTERS[number], option=question.options[number], share=share)
        for number, share in zip(order, shares, strict=True)
    ]
    return _hint("audience", "audience", votes=votes)


def friend(question: Question, wrong: list[int]) -> Play[Say]:
    face: int = yield Roll(6)
    mistake, *_ = yield from shuffled(wrong)
    pick = question.right if face <= 3 or (face == 4 and question.level < 3) else mistake
    line = "friend_sure" if face <= 3 else "friend_unsure" if face <= 5 else "friend_no_idea"
    advice = _hint(line, "phone", letter=LETTERS[pick], option=question.options[pick])
    return replace(advice, speaker="friend")


def _hint(line: str, sound: str, **values: object) -> Say:
    return Say(f"millionaire.{line}", values, sound, private=True)
