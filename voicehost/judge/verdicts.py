"""Decides which of a card's answers a player gave."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import product
from typing import TYPE_CHECKING, Literal

from voicehost.cards import Answer
from voicehost.english import likeness
from voicehost.english.carriers import gist, readings
from voicehost.english.spelling import plain
from voicehost.judge import evidence
from voicehost.judge.lexicon import kinship
from voicehost.judge.sameness import NEVER, SOUNDED, by_rule, contradicts
from voicehost.judge.terms import Term, forms, term
from voicehost.models import model

if TYPE_CHECKING:
    from voicehost.judge.sentences import Sentences


class Strictness(StrEnum):
    STRICT = "strict"
    NORMAL = "normal"
    GENEROUS = "generous"


# The log odds from which an answer is taken. Normal is a little under evens: a refusal stings more.
BARS = {Strictness.STRICT: 2.0, Strictness.NORMAL: -0.7, Strictness.GENEROUS: -2.0}
CHALLENGE_BAR = -4.0  # the other team has agreed, so only the unrelated is refused
MISHEARD = 0.6  # the likeness of "cap" to "cat"
CLEAR_LEAD = 0.7  # twice the odds: with less of a lead, the words fit two answers
VAGUE = 0.6  # how surely a word must be the general term for an answer, to be worth asking about
ANY_QUESTION = "Name something that people often think of"  # the evidence is weighed in a question's light


@dataclass(frozen=True)
class Verdict:
    kind: Literal["match", "miss", "ask"]
    answer: int | None = None  # for a match, its place among the answers given


class Judge:
    """Cheap to make: the dictionaries and the model load when first needed, once for all judges."""

    def __init__(self, strictness: Strictness = Strictness.NORMAL) -> None:
        self._bar = BARS[strictness]

    def verdict(
        self, said: str, answers: Sequence[Answer], question: str = "", *, final: bool = False
    ) -> Verdict:
        """With `final`, the host has asked once already, and asks again only if nothing was said."""
        if (quoted := _quoted(said, answers)) is not None:
            return Verdict("match", quoted)
        words = gist(said)
        scores = self._scores(words, answers, question)
        settled = max(scores, default=NEVER) >= SOUNDED
        if not settled and term(words).is_empty:
            return Verdict("ask")
        if not settled and (guesses := self._guesses(words, answers, question)):
            return _decided(guesses[0]) if final else Verdict("ask")
        fits = self._fits(scores)
        # A general word may do for one answer ("fish" for Goldfish), but never for two.
        vague = not settled and _examples(term(words), answers) > bool(fits)
        if not final and (vague or len(fits) > 1):
            return Verdict("ask")
        return _decided(fits[0] if fits else None)

    def same(self, said: str, earlier: str, question: str = "") -> bool:
        """Whether two players gave one answer, whichever of them spoke first."""
        a, b = (term(gist(text) or text) for text in (said, earlier))
        if not a.phrase or not b.phrase:
            return bool(said.strip()) and said.strip() == earlier.strip()
        if max(by_rule(a, b), by_rule(b, a)) > NEVER:
            return True
        return (self._weigh(a, b, question) + self._weigh(b, a, question)) / 2 >= self._bar

    def nearest(self, said: str, answers: Sequence[Answer], question: str = "") -> int | None:
        """The answer that a challenge must be about, whether the words were misjudged or misheard."""
        if (match := self.verdict(said, answers, question, final=True)).kind != "miss":
            return match.answer
        words = gist(said)
        meanings = self._scores(words, answers, question)
        sounds = [max(likeness(term(words).phrase, term(form).phrase) for form in forms(a)) for a in answers]
        for scores, bar in [
            (meanings, BARS[Strictness.GENEROUS]),
            (sounds, MISHEARD),
            (meanings, CHALLENGE_BAR),
        ]:
            if max(scores, default=NEVER) >= bar:
                return scores.index(max(scores))
        return None

    def prepare(self, answers: Sequence[Answer], question: str = "") -> None:
        """Does ahead of time the work that depends on the card alone."""
        topic = _topic(question).phrase
        for phrase in (term(form).phrase for answer in answers for form in forms(answer)):
            kinship(phrase, phrase)
            likeness(phrase, phrase)
            if self._model:
                self._model.similarity(phrase, f"{topic} {phrase}", origin=topic)

    @cached_property
    def _model(self) -> "Sentences | None":
        if not (minilm := model("minilm")).present:
            return None
        from voicehost.judge import sentences

        return sentences.load(minilm.folder)

    def _scores(self, words: str, answers: Sequence[Answer], question: str) -> list[float]:
        said = term(words)
        ways = [[term(form) for form in forms(answer)] for answer in answers]
        settled = [max(by_rule(said, way) for way in each) for each in ways]
        if max(settled, default=NEVER) > NEVER:
            return settled
        return [max(self._weigh(said, way, question) for way in each) for each in ways]

    def _weigh(self, said: Term, answer: Term, question: str) -> float:
        if said.is_empty or not answer.phrase or contradicts(said, answer):
            return NEVER
        return evidence.odds(said, answer, _topic(question), self._model)

    def _fits(self, scores: list[float]) -> list[int]:
        """The best answer that clears the bar, then any others too close to it to tell apart."""
        least = max(self._bar, max(scores, default=NEVER) - CLEAR_LEAD)
        return sorted((at for at, score in enumerate(scores) if score >= least), key=lambda at: -scores[at])

    def _guesses(self, words: str, answers: Sequence[Answer], question: str) -> list[int | None]:
        """What each part fits, if the player has hedged with "cat or dog" or named two answers at once."""
        parts = [part for part in re.split(r",|\s(?:or|and)\s", words, maxsplit=3) if not term(part).is_empty]
        if len(parts) < 2:
            return []
        guesses = [next(iter(self._fits(self._scores(part, answers, question))), None) for part in parts]
        distinct = set(guesses) if " or " in words else set(guesses) - {None}
        return guesses if len(distinct) > 1 else []


def _decided(answer: int | None) -> Verdict:
    return Verdict("miss") if answer is None else Verdict("match", answer)


def _topic(question: str) -> Term:
    return term(question if plain(question) else ANY_QUESTION)


def _quoted(said: str, answers: Sequence[Answer]) -> int | None:
    """The answer given in the card's own words, even if they look like a lead-in or are only a symbol."""
    written = [(at, answer.text) for at, answer in enumerate(answers)]
    written += [(at, alias) for at, answer in enumerate(answers) for alias in answer.aliases]
    tidiers: list[Callable[[str], str]] = [str.casefold, plain]
    for reading, tidy in product(readings(said), tidiers):
        for at, text in written:
            if tidy(reading) == tidy(text) != "":
                return at
    return None


def _examples(said: Term, answers: Sequence[Answer]) -> int:
    """How many of the answers it is a general word for: "fruit" for Apple."""
    if len(said.units) > 1 or said.negated:
        return 0
    return sum(kinship(said.head, term(answer.text).head).broader >= VAGUE for answer in answers)
