"""What would spoil a game: repeats, answers that get mixed up, and text that the voice will stumble on."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from voicehost.cards import Card, Quiz, Survey
from voicehost.english import plain, sounds_alike
from voicehost.english.aloud import stumbles
from voicehost.judge import Judge, Strictness
from voicehost.packs.family_filter import family_friendly

FEWEST_ANSWERS = 3  # a shorter card is not dealt
MOST_ANSWERS = 10  # more than any game puts on the board
SHARED_WORDS = 0.7  # of two questions with the same top answer, for one to repeat the other
MOST_RIVALS = 50  # earlier cards with that answer to compare with, so that time grows only with size

# These frame a question without saying what it is about.
_FRAME = re.compile(
    r"\b(an?|the|name|tell|give|me|us|(some)?things?|that|which|what|who|is|are|was|of|in|on|to|for|your?"
    r"|people|might|would|could|can|do|does)\b"
)


_DIGIT = re.compile(r"\d")


class Finding(NamedTuple):
    number: int  # the card's place in the pack, from 1
    card: Card
    advice: str


def findings(cards: Sequence[Card]) -> Iterator[Finding]:
    judge = Judge(Strictness.STRICT)  # the usual one also links answers that are merely of a kind
    repeats = dict(_repeats(cards))
    for number, card in enumerate(cards, 1):
        advice = [repeats[number]] if number in repeats else []
        yield from (Finding(number, card, each) for each in [*advice, *_faults(card, judge)])


def _repeats(cards: Sequence[Card]) -> Iterator[tuple[int, str]]:
    asked: dict[tuple[str, ...], int] = {}
    answered: dict[str, list[tuple[int, set[str]]]] = {}
    for number, card in enumerate(cards, 1):
        question, top = plain(card.question), plain(_options(card)[0])
        words = {word.removesuffix("s") for word in _FRAME.sub("", question).split()}
        # A quiz may well ask "Which of these is a fruit?" twice, with other options.
        first = asked.setdefault((question, top) if isinstance(card, Quiz) else (question,), number)
        rivals = answered.setdefault(top, [])
        like = [other for other, theirs in rivals if len(words & theirs) > SHARED_WORDS * len(words | theirs)]
        if first != number:
            yield number, f"It repeats card {first}."
        elif like:
            yield number, f'It is much like card {like[0]}, "{cards[like[0] - 1].question}"'
        rivals[:] = [*rivals[-MOST_RIVALS:], (number, words)]


def _options(card: Card) -> list[str]:
    if isinstance(card, Quiz):
        return [card.answer, *card.wrong]
    return [answer.text for answer in card.answers[:MOST_ANSWERS]]


def _faults(card: Card, judge: Judge) -> Iterator[str]:
    for one, other in combinations(_options(card), 2):
        if _DIGIT.search(one) and _DIGIT.search(other):
            continue  # 1944 and 1945 are meant to be close
        if sounds_alike(one, other):
            yield f'"{one}" and "{other}" sound alike.'
        elif isinstance(card, Survey) and judge.same(one, other, card.question):
            yield f'The judge takes "{one}" and "{other}" for the same answer.'
    if isinstance(card, Survey):
        yield from _confusions(card, judge)
        if len(card.answers) < FEWEST_ANSWERS:
            yield "It has fewer than three answers, so it will not be dealt."
    for text in (card.question, *_options(card)):
        yield from (f'The voice will stumble on "{part}".' for part in stumbles(text))
    if not family_friendly(card):
        yield "The family filter will hold it back."


def _confusions(card: Survey, judge: Judge) -> Iterator[str]:
    answers = card.answers[:MOST_ANSWERS]
    for place, answer in enumerate(answers):
        for said in (answer.text, *answer.aliases):
            taken = judge.verdict(said, answers, card.question).answer
            if taken is None:
                yield f'The judge does not take "{said}" for "{answer.text}".'
            elif taken != place:
                yield f'The judge takes "{said}" for "{answers[taken].text}", not for "{answer.text}".'
