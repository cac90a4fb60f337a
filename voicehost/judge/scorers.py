"""The scorers that are certain, and the protocol that they share with `evidence.Evidence`, which is not.

A score is the log of the odds that a fair host would take what was said for an answer. The judge asks its
scorers in turn, and the first that has an opinion decides.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from voicehost.judge.lexicon import kinship
from voicehost.judge.sameness import same_sound, same_words
from voicehost.judge.terms import Term

NEVER = float("-inf")
CERTAIN = 50  # beyond what any evidence can add up to
OPPOSED = 0.25  # low, since words that are opposites in any fairly usual sense are seldom meant as one


class Scorer(Protocol):
    def score(self, said: Term, answer: Term, question: Term) -> float | None:
        """None leaves it to the next scorer."""


class Rule(NamedTuple):
    holds: Callable[[Term, Term], bool]
    worth: float

    def score(self, said: Term, answer: Term, question: Term) -> float | None:
        return self.worth if self.holds(said, answer) else None


def first_score(scorers: Iterable[Scorer], said: Term, answer: Term, question: Term) -> float:
    scores = (scorer.score(said, answer, question) for scorer in scorers)
    return next((score for score in scores if score is not None), NEVER)


def _other_number(said: Term, answer: Term) -> bool:
    """A number may be left out ("dogs" for 2 dogs), unless it is the whole answer."""
    return bool(answer.numbers) and said.numbers != answer.numbers and bool(said.numbers or answer.is_number)


def _opposite(said: Term, answer: Term) -> bool:
    levels = [(set(said.words), set(answer.words)), (set(said.units), set(answer.units))]
    links = (kinship(a, b) for ours, theirs in levels for a in ours - theirs for b in theirs - ours)
    return any(link.opposite >= OPPOSED and link.opposite > link.synonym for link in links)


# The answer's own words in another form. A surer rule is worth more, in case each finds a different answer.
# They are not subject to the vetoes, which would take "a dozen" for another number than 12.
SAME_WORDS = [
    Rule(lambda said, answer: not said.phrase or not answer.phrase, NEVER),
    Rule(lambda said, answer: said.phrase == answer.phrase, CERTAIN + 30),
    Rule(lambda said, answer: same_words(said.phrase, answer.phrase), CERTAIN + 20),
    Rule(lambda said, answer: kinship(said.phrase, answer.phrase).listed, CERTAIN + 10),
    Rule(lambda said, answer: same_sound(said.phrase, answer.phrase), CERTAIN),
]
# These rule an answer out, however close the rest of its meaning is.
VETOES = [
    Rule(lambda said, answer: said.is_empty, NEVER),
    Rule(lambda said, answer: said.negated != answer.negated, NEVER),
    Rule(_other_number, NEVER),
    Rule(_opposite, NEVER),
]
