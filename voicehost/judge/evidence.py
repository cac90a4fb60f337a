"""Weighs a guess against a card, where no rule settles it.

Three logistic regressions follow each other, and `scripts/fit_judge.py` fits them all:

1. The clues give a quick score to each wording that the guess is compared with.
2. The entailment model reads the closest calls, which are scored again by their clues and its reading.
3. The scores from all over the card give the log odds that a fair host would take each answer.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from math import log1p
from typing import Any

from voicehost import paths
from voicehost.cards import Answer
from voicehost.judge import entailment, sentence_model
from voicehost.judge.clues import Clues, clues
from voicehost.judge.comparisons import Comparison, Wording, comparisons, wordings
from voicehost.judge.entailment import EntailmentModel
from voicehost.judge.scorers import NEVER
from voicehost.judge.sentence_model import SentenceModel
from voicehost.judge.terms import Term, forms

WEIGHTS = paths.CONTENT / "judge" / "weights.json"

HOPELESS, SURE = -2.5, 4.0  # quick scores that a reading would hardly ever overturn
IN_THE_RUNNING = 2.5  # how far a quick score may be behind the best, and still be worth a reading
MOST_READINGS = 3  # each takes over 10 ms
LOWEST = -6.0  # scores below this tell no more than having none


class Evidence:
    """Also a scorer of two phrases alone, by their quick score."""

    def scores(
        self, said: Term, answers: Sequence[Answer], near_misses: Sequence[str], question: Term, asked: str
    ) -> list[float]:
        """For each answer. `asked` is the question as it is written."""
        card = wordings(said, answers, near_misses, self._minilm)
        compared = comparisons(said, card, question, self._minilm)
        scores = [weigh(each.clues, self._weights["quick"]) for each in compared]
        if (close := close_calls(compared, scores)) and self._entailment:
            pairs = [(said.phrase, compared[at].wording.form.phrase) for at in close]
            for at, reading in zip(close, self._entailment.readings(asked, pairs), strict=True):
                scores[at] = weigh(compared[at].clues, self._weights["close"])
                scores[at] += float(reading @ self._weights["reading"])
        found = card_clues(card, compared, scores)
        return [
            weigh(found[at], self._weights["card"]) if at in found else NEVER for at in range(len(answers))
        ]

    def score(self, said: Term, answer: Term, question: Term) -> float:
        return weigh(clues(said, answer, question, self._minilm), self._weights["quick"])

    def by_words(self, said: Term, answer: Term, question: Term) -> float:
        """The quick score without the models, which take most of the time."""
        return weigh(clues(said, answer, question, None), _fitted()["words"]["quick"])

    def similarity(self, said: Term, answer: Term) -> float:
        return self._minilm.similarity(said.phrase, answer.phrase) if self._minilm else 0.0

    def prepare(self, answers: Sequence[Answer], near_misses: Sequence[str], question: Term) -> None:
        wordings(question, answers, near_misses, self._minilm)
        for answer in answers:
            for form in forms(Answer(answer.text)):
                self.score(form, form, question)

    @cached_property
    def _minilm(self) -> SentenceModel | None:
        return sentence_model.if_present()

    @cached_property
    def _entailment(self) -> EntailmentModel | None:
        return entailment.if_present() if self._minilm else None

    @cached_property
    def _weights(self) -> Any:
        return _fitted()["entailment" if self._entailment else "sentences" if self._minilm else "words"]


def weigh(found: Clues, weights: Mapping[str, float]) -> float:
    return sum(clue * weights[name] for name, clue in found.items())


def close_calls(
    compared: Sequence[Comparison], scores: Sequence[float], hopeless: float = HOPELESS
) -> list[int]:
    """The places of the comparisons that the entailment model should read."""
    best = max(
        (s for each, s in zip(compared, scores, strict=True) if each.wording.answer is not None),
        default=NEVER,
    )
    if not hopeless < best < SURE:
        return []
    running = [at for at, score in enumerate(scores) if score > max(hopeless, best - IN_THE_RUNNING)]
    # The answers' own words come first: "Hobnobs" are Biscuits, but only a rival of the alias "digestives".
    return sorted(running, key=lambda at: (compared[at].wording.alias, -scores[at]))[:MOST_READINGS]


def card_clues(
    card: Sequence[Wording], compared: Sequence[Comparison], scores: Sequence[float]
) -> dict[int, Clues]:
    """For each answer that was compared, by its place."""
    scored = [(each.wording, max(score, LOWEST)) for each, score in zip(compared, scores, strict=True)]
    places = {wording.answer for wording, _ in scored if wording.answer is not None}
    return {at: _answer_clues(at, card, scored) for at in places}


def _answer_clues(at: int, card: Sequence[Wording], scored: Sequence[tuple[Wording, float]]) -> Clues:
    own = max((score for each, score in scored if each.answer == at and not each.alias), default=LOWEST)
    alias = max((score for each, score in scored if each.answer == at and each.alias), default=LOWEST)
    rival = max((score for each, score in scored if each.answer not in (at, None)), default=LOWEST)
    near_miss = max((score for each, score in scored if each.answer is None), default=LOWEST)
    best = max(own, alias)
    ours = [each.similar for each in card if each.answer == at]
    misses = [each.similar for each in card if each.answer is None]
    aliased = any(each.alias for each in card if each.answer == at)
    return {
        "always": 1,
        "best": best,
        "behind_rival": max(rival - best + 1, 0),
        "aliased": aliased,
        "wordings": aliased * log1p(len(ours)),
        "own_behind": best - own,
        "alias_behind": aliased * (best - alias),
        "most_similar": aliased * max(ours),
        "mean_similar": aliased * sum(ours) / len(ours),
        "has_near_misses": bool(misses),
        "behind_near_miss": bool(misses) * max(near_miss - best + 1, 0),
        "near_miss_similar": max(misses, default=0),
        "near_miss_more_similar": max(max(misses, default=0) - max(ours), 0),
    }


@cache
def _fitted() -> Any:
    return json.loads(WEIGHTS.read_bytes())
