"""What would spoil a game: repeats, answers that get mixed up, and text that the voice will stumble on."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations

from voicehost.cards import Card, Quiz, Survey
from voicehost.english import plain, sounds_alike
from voicehost.english.aloud import respelled, stumbles
from voicehost.english.questions import topic_words
from voicehost.english.spelling import bare
from voicehost.judge import Judge, Strictness
from voicehost.packs.family_filter import family_friendly

FEWEST_ANSWERS = 3  # a shorter card is not dealt
MOST_ANSWERS = 10  # more than any game puts on the board
SHARED_WORDS = 0.7  # of two questions with the same top answer, for one to repeat the other
MOST_RIVALS = 50  # earlier cards with that answer to compare with, so that time grows only with size


def advice(cards: Sequence[Card]) -> Iterator[list[str]]:
    """What is wrong with each card in turn: nothing, for a sound one."""
    judge = Judge(Strictness.STRICT)  # the usual one also links answers that are merely of a kind
    for card, repeat in zip(cards, _repeats(cards), strict=True):
        yield [*repeat, *_faults(card, judge)]


def _repeats(cards: Sequence[Card]) -> Iterator[list[str]]:
    asked: dict[tuple[str, ...], int] = {}
    answered: dict[str, list[tuple[int, set[str]]]] = {}
    for number, card in enumerate(cards, 1):
        question, top = plain(card.question), plain(_options(card)[0])
        words = topic_words(question)
        # A quiz may well ask "Which of these is a fruit?" twice, with other options.
        first = asked.setdefault((question, top) if isinstance(card, Quiz) else (question,), number)
        rivals = answered.setdefault(top, [])
        like = [other for other, theirs in rivals if len(words & theirs) > SHARED_WORDS * len(words | theirs)]
        rivals[:] = [*rivals[-MOST_RIVALS:], (number, words)]
        if first != number:
            yield [f"It repeats card {first}."]
        else:
            yield [f'It is much like card {other}, "{cards[other - 1].question}"' for other in like[:1]]


def _options(card: Card) -> list[str]:
    if isinstance(card, Quiz):
        return [card.answer, *card.wrong]
    return [answer.text for answer in card.answers[:MOST_ANSWERS]]


def _faults(card: Card, judge: Judge) -> Iterator[str]:
    for one, other in combinations(_options(card), 2):
        if re.search(r"\d", one) and re.search(r"\d", other):
            continue  # 1944 and 1945 are meant to be close
        if sounds_alike(one, other):
            yield f'"{one}" and "{other}" sound alike.'
        elif isinstance(card, Survey) and _are_one(one, other, card.question, judge):
            yield f'The judge takes "{one}" and "{other}" for the same answer.'
    if isinstance(card, Survey):
        yield from _confusions(card, judge)
        yield from _contradictions(card)
        if len(card.answers) < FEWEST_ANSWERS:
            yield "It has fewer than three answers, so it will not be dealt."
    said = dict(card.pronunciations)
    for text in (card.question, *_options(card)):
        yield from (f'The voice will stumble on "{part}".' for part in stumbles(respelled(text, said)))
    if not family_friendly(card):
        yield "The family filter will hold it back."


def _are_one(one: str, other: str, question: str, judge: Judge) -> bool:
    linked = judge.linked(one, other, question) or judge.linked(other, one, question)
    return linked and judge.same(one, other, question)


def _contradictions(card: Survey) -> Iterator[str]:
    accepted = {_wording(text): answer for answer in card.answers for text in (answer.text, *answer.aliases)}
    for text in card.near_misses:
        if answer := accepted.get(_wording(text)):
            yield f'"{text}" is a near miss, but it also counts as "{answer.text}".'


def _wording(text: str) -> str:
    return bare(plain(text)) or text  # a symbol has no plain form


def _confusions(card: Survey, judge: Judge) -> Iterator[str]:
    answers = card.answers[:MOST_ANSWERS]
    for place, answer in enumerate(answers):
        for said in (answer.text, *answer.aliases):
            taken = judge.verdict(said, answers, card.question).answer
            if taken is None:
                yield f'The judge does not take "{said}" for "{answer.text}".'
            elif taken != place:
                yield f'The judge takes "{said}" for "{answers[taken].text}", not for "{answer.text}".'
