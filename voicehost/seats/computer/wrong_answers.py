"""Wrong answers that a person might give.

A card's own near misses are best. Without them, other cards lend things that are of the same kind as its
answers or on the same subject. With nothing believable to say, it is better to pass.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import nlargest
from itertools import chain
from random import Random

from voicehost.cards import Answer, Card, Quiz, Survey
from voicehost.cues import Guess
from voicehost.english import plain, without_article, wordnet
from voicehost.english.questions import topic_words
from voicehost.judge import Judge, sentence_model

SENSIBLE = 6  # of a card's near misses: the later ones tend to be traps for the judge, as "monkey" for Money
SHORTLIST, MOST_CARDS = 40, 5  # things of the same kind, and cards alike: each thing costs a run of the model
MOST_TRIES = 6  # each costs a verdict
USUAL = 0.5  # how usual a word's sense must be
# Least similarities in meaning: those that a quarter of the bundled cards' sensible near misses reach.
LIKE_THE_ANSWERS, ON_THE_SUBJECT = 0.40, 0.27


class WrongAnswers:
    def __init__(self, judge: Judge, library: Sequence[Card]) -> None:
        self._judge, self._library = judge, library

    def one(self, question: str, card: Guess, chance: Random) -> str:
        """One that has not been given, or nothing."""
        own = card.near_misses[:SENSIBLE]
        for guess in chain(chance.sample(own, len(own)), self._borrowed(question, card, chance)):
            if not any(self._judge.certainly(earlier, Answer(guess)) for earlier in card.earlier):
                return guess
        return ""

    def _borrowed(self, question: str, card: Guess, chance: Random) -> Iterator[str]:
        answers = [_form(answer.text) for answer in card.answers]
        found = _numbers_near(answers) or self._by_meaning(plain(question), answers)
        guesses = [guess for guess in dict.fromkeys(found) if _form(guess) not in answers][:MOST_TRIES]
        for guess in chance.sample(guesses, len(guesses)):
            if (
                self._judge.verdict(guess, card.answers, question, near_misses=card.near_misses).kind
                == "miss"
            ):
                yield guess

    def _by_meaning(self, question: str, answers: list[str]) -> list[str]:
        if not self._library or not (minilm := sentence_model.if_present()):
            return []

        kinds = Counter(kind for answer in answers for kind in _kinds(answer))
        shared = sorted(
            (kind for kind in kinds if kinds[kind] > 1), key=lambda kind: len(self._by_kind[kind])
        )
        kin = [thing for kind in shared for thing in self._by_kind[kind][: SHORTLIST // 2]][:SHORTLIST]
        words = topic_words(question) | set(answers)
        alike = nlargest(MOST_CARDS, self._topics, key=lambda other: len(words & self._topics[other]))

        def fit(guess: str) -> float:
            if minilm.similarity(_form(guess), question) < ON_THE_SUBJECT:
                return 0
            nearest = nlargest(3, (minilm.similarity(_form(guess), answer) for answer in answers))
            return sum(nearest) / len(nearest)

        asked = {base for word in question.split() for base in wordnet.bases(word)}
        things = chain(kin, *map(_things, alike))
        fits = {guess: fit(guess) for guess in things if asked.isdisjoint(wordnet.bases(_form(guess)))}
        believable = (guess for guess in fits if fits[guess] > LIKE_THE_ANSWERS)
        return sorted(believable, key=fits.__getitem__, reverse=True)

    @cached_property
    def _by_kind(self) -> dict[str, list[str]]:
        """The commonest first."""
        things = defaultdict(list)
        for thing, _ in Counter(
            _form(text) for card in self._library for text in _things(card)
        ).most_common():
            for kind in _kinds(thing):
                things[kind].append(thing)
        return things

    @cached_property
    def _topics(self) -> dict[Survey, set[str]]:
        surveys = (card for card in self._library if isinstance(card, Survey))
        return {card: topic_words(plain(card.question)) | set(map(_form, _things(card))) for card in surveys}


def _things(card: Card) -> list[str]:
    if isinstance(card, Quiz):
        return [card.answer, *card.wrong]
    return [*(answer.text for answer in card.answers), *card.near_misses[:SENSIBLE]]


def _kinds(thing: str) -> list[str]:
    senses = (wordnet.senses(base) for base in wordnet.bases(thing))
    usual = [name for each in senses for name, share in each.items() if name[0] == "n" and share >= USUAL]
    parents = {parent for name in usual for parent in wordnet.sense(name).parents}
    return sorted(parents.union(*(wordnet.sense(parent).parents for parent in parents)))


def _numbers_near(answers: list[str]) -> list[str]:
    if not all(answer.isascii() and answer.isdecimal() and len(answer) < 10 for answer in answers):
        return []
    step = 5 if all(int(answer) % 5 == 0 for answer in answers) else 1
    return [str(near) for answer in answers for near in (int(answer) + step, int(answer) - step) if near > 0]


def _form(text: str) -> str:
    return without_article(plain(text))
