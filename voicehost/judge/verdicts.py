"""Decides which of a card's answers a player gave."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import Literal, NamedTuple

from voicehost.cards import Answer
from voicehost.english import gist, likeness, plain
from voicehost.english.carriers import readings
from voicehost.judge.clues import completes
from voicehost.judge.evidence import Evidence
from voicehost.judge.lexicon import kinship
from voicehost.judge.scorers import CERTAIN, NEVER, SAME_WORDS, VETOES, Scorer, first_score
from voicehost.judge.terms import Term, forms, term


class Strictness(StrEnum):
    STRICT = "strict"
    NORMAL = "normal"
    GENEROUS = "generous"


# The log odds from which an answer is taken: chances of 88, 62 and 27 in a hundred.
# At normal, about one tempting wrong guess in twenty gets through.
BARS = {Strictness.STRICT: 2.0, Strictness.NORMAL: 0.5, Strictness.GENEROUS: -1.0}
# A challenge counts what a generous judge would, or what is this near and also this similar in meaning.
CHALLENGE_BAR, CHALLENGE_SIMILARITY = -3.5, 0.5
TORN = 0.25  # a guess that falls short of the bar by less than this is asked about
MISHEARD = 0.65  # just under the likeness of "cap" to "cat"
CLEAR_LEAD = 0.7  # twice the odds: with less of a lead, the words fit two answers
VAGUE = 0.6  # how surely a word must be the general term for an answer, to be worth asking about
LINKED = -1.5  # by words alone: almost every pair that a strict judge takes for one is above it
ANY_QUESTION = "Name something that people often think of"  # the evidence is weighed in a question's light


@dataclass(frozen=True)
class Verdict:
    kind: Literal["match", "miss", "ask"]
    answer: int | None = None  # for a match, its place among the answers given


class _Card(NamedTuple):
    answers: Sequence[Answer]
    question: str
    near_misses: Sequence[str]


class Judge:
    """Cheap to make: the dictionaries and the models load when first needed, once for all judges."""

    def __init__(self, strictness: Strictness = Strictness.NORMAL) -> None:
        self._bar = BARS[strictness]
        self._evidence = Evidence()

    def verdict(
        self,
        said: str,
        answers: Sequence[Answer],
        question: str = "",
        *,
        final: bool = False,
        near_misses: Sequence[str] = (),
    ) -> Verdict:
        """With `final`, the host has asked once already, and asks again only if nothing was said."""
        if (number := quoted(said, answers)) is not None:
            return Verdict("match", number)
        words, card = gist(said), _Card(answers, question, near_misses)
        scores = self._scores(words, card)
        fits, best = self._fits(scores), max(scores, default=NEVER)
        unclear = len(fits) > 1 or self._bar - TORN <= best < self._bar
        if best < CERTAIN:
            if term(words).is_empty:
                return Verdict("ask")
            if _sameness(term(words), map(term, near_misses)) >= CERTAIN:
                return Verdict("miss")
            if guesses := self._guesses(words, card):
                return _decided(guesses[0]) if final else Verdict("ask")
            # A general word may do for the one answer that it fits ("fish" for Goldfish), but never for two.
            unclear |= _examples(term(words), answers) > (1 if fits else 0)
        if unclear and not final:
            return Verdict("ask")
        return _decided(fits[0] if fits else None)

    def same(self, said: str, earlier: str, question: str = "") -> bool:
        """Whether two players gave one answer, whichever of them spoke first."""
        a, b = (term(gist(text) or text) for text in (said, earlier))
        if not a.phrase or not b.phrase:
            return bool(said.strip()) and said.strip() == earlier.strip()
        scorers: list[Scorer] = [*SAME_WORDS, *VETOES, self._evidence]
        scores = [first_score(scorers, *pair, _topic(question)) for pair in ((a, b), (b, a))]
        return max(scores) >= CERTAIN or sum(scores) / 2 >= self._bar

    def linked(self, said: str, answer: str, question: str = "") -> bool:
        """Whether anything in their words ties them together: a quick way to sift many pairs."""
        a, b = (term(gist(text) or text) for text in (said, answer))
        if not a.phrase or not b.phrase or _sameness(a, [b], _topic(question)) >= CERTAIN:
            return True
        return self._evidence.by_words(a, b, _topic(question)) > LINKED

    def certainly(self, said: str, answer: Answer) -> bool:
        """Whether the words are the answer's own, in another form."""
        return _sameness(term(gist(said)), forms(answer)) >= CERTAIN

    def nearest(self, said: str, answers: Sequence[Answer], question: str = "") -> int | None:
        """The answer that a challenge must be about, whether the words were misjudged or misheard.

        Near misses have no say, because the players have overruled the card.
        """
        match = self.verdict(said, answers, question, final=True)
        if match.kind != "miss":
            return match.answer
        words = gist(said)
        meanings = self._scores(words, _Card(answers, question, ()))
        sounds = [max(likeness(term(words).phrase, form.phrase) for form in forms(a)) for a in answers]
        similar = [
            score if self._evidence.similarity(term(words), term(a.text)) >= CHALLENGE_SIMILARITY else NEVER
            for score, a in zip(meanings, answers, strict=True)
        ]
        tries = [(meanings, BARS[Strictness.GENEROUS]), (sounds, MISHEARD), (similar, CHALLENGE_BAR)]
        for scores, bar in tries:
            if max(scores, default=NEVER) >= bar:
                return scores.index(max(scores))
        return None

    def close_call(self, said: str, answer: Answer, question: str = "") -> bool:
        """Whether a generous judge would have taken it."""
        return self._scores(gist(said), _Card([answer], question, ()))[0] >= BARS[Strictness.GENEROUS]

    def prepare(
        self, answers: Sequence[Answer], question: str = "", *, near_misses: Sequence[str] = ()
    ) -> None:
        """Does ahead of time the work that depends on the card alone, and loads the models."""
        for form in chain(*map(forms, answers), map(term, near_misses)):
            kinship(form.phrase, form.phrase)
            likeness(form.phrase, form.phrase)
        self._evidence.prepare(answers, near_misses, _topic(question))

    def _scores(self, words: str, card: _Card) -> list[float]:
        said, topic = term(words), _topic(card.question)
        certain = [_sameness(said, forms(answer), topic) for answer in card.answers]
        # The surer rule wins, so the near miss "flour" is not the homophone of Flower. A tie is the answer's.
        refused = _sameness(said, map(term, card.near_misses))
        if max([refused, *certain]) >= CERTAIN:
            return [score if score >= refused else NEVER for score in certain]
        completed = [CERTAIN if completes(said, answer, topic) else NEVER for answer in card.answers]
        if CERTAIN in completed or not said.phrase or any(_holds(said, term(m)) for m in card.near_misses):
            return completed
        return self._evidence.scores(said, card.answers, card.near_misses, topic, _asked(card.question))

    def _fits(self, scores: list[float]) -> list[int]:
        """The best answer that clears the bar, then any others too close to it to tell apart."""
        least = max(self._bar, max(scores, default=NEVER) - CLEAR_LEAD)
        return sorted((at for at, score in enumerate(scores) if score >= least), key=lambda at: -scores[at])

    def _guesses(self, words: str, card: _Card) -> list[int | None]:
        """What each part fits, if the player has hedged with "cat or dog" or named two answers at once."""
        parts = [part for part in re.split(r",|\s(?:or|and)\s", words, maxsplit=3) if not term(part).is_empty]
        if len(parts) < 2:
            return []
        guesses = [next(iter(self._fits(self._scores(part, card))), None) for part in parts]
        distinct = set(guesses) if " or " in words else set(guesses) - {None}
        return guesses if len(distinct) > 1 else []


def _sameness(said: Term, wordings: Iterable[Term], topic: Term | None = None) -> float:
    topic = topic or _topic("")
    return max((first_score(SAME_WORDS, said, form, topic) for form in wordings), default=NEVER)


def _holds(said: Term, phrase: Term) -> bool:
    """As "a big hot dog" holds "hot dog". One word would prove nothing: "a cloth for the table"."""
    return len(phrase.words) > 1 and f" {phrase.phrase} " in f" {said.phrase} "


def _decided(answer: int | None) -> Verdict:
    return Verdict("miss") if answer is None else Verdict("match", answer)


def _asked(question: str) -> str:
    return question if plain(question) else ANY_QUESTION


def _topic(question: str) -> Term:
    return term(_asked(question))


def quoted(said: str, answers: Sequence[Answer]) -> int | None:
    """The answer given in the card's own words, even if they look like a lead-in or are only a symbol."""
    written = [(at, answer.text) for at, answer in enumerate(answers)]
    written += [(at, alias) for at, answer in enumerate(answers) for alias in answer.aliases]
    tidiers: list[Callable[[str], str]] = [str.casefold, plain]
    for tidy, wanted in ((tidy, tidy(reading)) for reading in readings(said) for tidy in tidiers):
        for at, text in written:
            if wanted and tidy(text) == wanted:
                return at
    return None


def _examples(said: Term, answers: Sequence[Answer]) -> int:
    """How many of the answers it is a general word for: "fruit" for Apple."""
    if len(said.units) > 1 or said.negated:
        return 0
    return sum(kinship(said.head, term(answer.text).head).broader >= VAGUE for answer in answers)
