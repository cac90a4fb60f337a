"""Picks the wordings on a card that a guess is worth comparing with, and finds the clues for each."""

from collections.abc import Sequence
from typing import NamedTuple

from voicehost.cards import Answer
from voicehost.judge.clues import Clues, clues
from voicehost.judge.scorers import VETOES
from voicehost.judge.sentence_model import SentenceModel
from voicehost.judge.terms import Term, forms, term

# Clues are slow to find, so most of a card's dozens of aliases and near misses are passed over.
MOST_ALIASES, MOST_NEAR_MISSES = 3, 2
REMOTE = 0.35  # the similarity below which even those are


class Wording(NamedTuple):
    form: Term
    answer: int | None  # its place on the card, or None for a near miss
    alias: bool
    similar: float  # to the guess


class Comparison(NamedTuple):
    wording: Wording
    clues: Clues


def wordings(
    said: Term, answers: Sequence[Answer], near_misses: Sequence[str], minilm: SentenceModel | None
) -> list[Wording]:
    """All that the card has, the most like the guess first."""
    found: list[tuple[Term, int | None, bool]] = [(term(text), None, False) for text in near_misses]
    for at, answer in enumerate(answers):
        own = forms(Answer(answer.text))
        found += [(form, at, form not in own) for form in dict.fromkeys(forms(answer))]
    every = [Wording(form, at, alias, _similarity(said, form, minilm)) for form, at, alias in found]
    return sorted((wording for wording in every if wording.form.phrase), key=lambda wording: -wording.similar)


def comparisons(
    said: Term, card: Sequence[Wording], question: Term, minilm: SentenceModel | None
) -> list[Comparison]:
    near = [wording for wording in card if wording.similar >= REMOTE]
    chosen = [wording for wording in card if wording.answer is not None and not wording.alias]
    chosen += [wording for wording in near if wording.alias][:MOST_ALIASES]
    chosen += [wording for wording in near if wording.answer is None][:MOST_NEAR_MISSES]
    return [
        Comparison(wording, clues(said, wording.form, question, minilm))
        for wording in chosen
        if all(veto.score(said, wording.form, question) is None for veto in VETOES)
    ]


def _similarity(said: Term, form: Term, minilm: SentenceModel | None) -> float:
    """Without the model, the share of their words that they have in common."""
    if minilm:
        return minilm.similarity(said.phrase, form.phrase)
    return 2 * len(set(said.words) & set(form.words)) / (len(said.words) + len(form.words))
