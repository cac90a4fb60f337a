"""The scorers that are certain, and the protocol that they share with `evidence.Evidence`, which is not.

A score is the log of the odds that a fair host would take what was said for an answer. The judge asks its
scorers in turn, and the first that has an opinion decides.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol

from voicehost.english.grammar import FILLERS
from voicehost.english.pronunciation import sounds_alike
from voicehost.judge import amounts
from voicehost.judge.lexicon import kinship
from voicehost.judge.sameness import is_in_full, same_letters, same_sound, same_words, stands_for
from voicehost.judge.terms import Term

NEVER = float("-inf")
CERTAIN = 50  # beyond what any evidence can add up to
OPPOSED = 0.25  # low, since words that are opposites in any fairly usual sense are seldom meant as one
TITLES = ("saint", "mount", "mister", "missus")
A_KIND = 0.7  # how surely a guess must be a kind of what a note excludes


class Scorer(Protocol):
    def score(self, said: Term, answer: Term, question: Term) -> float | None:
        """None leaves it to the next scorer."""


class Rule(NamedTuple):
    holds: Callable[[Term, Term], bool]
    worth: float

    def score(self, said: Term, answer: Term, question: Term) -> float | None:
        return self.worth if self.holds(said, answer) else None


class SameAmount:
    """Takes "half seven" for 7:30, "Henry the eighth" for Henry VIII, and "four" for 3-5."""

    def score(self, said: Term, answer: Term, question: Term) -> float | None:
        if not said.amount or not answer.amount:
            return None
        closeness = amounts.closeness(
            said.amount, amounts.as_asked(answer.amount, question.phrase), question.words
        )
        return CERTAIN + closeness if closeness else None


class OtherAmount:
    """Refuses another number, another unit, or the same number after another name."""

    def score(self, said: Term, answer: Term, question: Term) -> float | None:
        if not said.amount or not answer.amount:
            return None
        agrees = amounts.agreement(said.amount, amounts.as_asked(answer.amount, question.phrase))
        return None if agrees and not amounts.of_other_names(said.amount, answer.amount) else NEVER


def first_score(scorers: Iterable[Scorer], said: Term, answer: Term, question: Term) -> float:
    scores = (scorer.score(said, answer, question) for scorer in scorers)
    return next((score for score in scores if score is not None), NEVER)


def _other_number(said: Term, answer: Term) -> bool:
    """A number may be left out ("dogs" for 2 dogs), unless it is the whole answer."""
    return bool(answer.numbers) and said.numbers != answer.numbers and bool(said.numbers or answer.is_number)


def _excluded(said: Term, answer: Term) -> bool:
    """By a note: "iced tea" for Tea (not iced), and "poodle" for Pet (not a dog)."""

    def mentions(unwanted: Term) -> bool:
        link = kinship(said.phrase, unwanted.phrase)
        words = [word for word in unwanted.words if word not in FILLERS] or unwanted.words
        named = all(any(same_words(word, ours) for ours in said.words) for word in words)
        return named or link.listed or link.narrower >= A_KIND

    return not said.negated and said.phrase != answer.phrase and any(map(mentions, answer.excluded))


def _other_name(said: Term, answer: Term) -> bool:
    """Saint George and St Patrick share only a title."""
    if not (len(said.words) == len(answer.words) == 2 and said.words[0] == answer.words[0] in TITLES):
        return False
    return not kinship(said.phrase, answer.phrase).synonym and not sounds_alike(said.phrase, answer.phrase)


def _abbreviates(said: Term, answer: Term) -> bool:
    return (
        same_letters(said.written, answer.written)
        or stands_for(said.phrase, answer.phrase)
        or stands_for(answer.phrase, said.phrase)
        or is_in_full(said.phrase, answer.phrase, answer.clipped)
    )


def _opposite(said: Term, answer: Term) -> bool:
    levels = [(set(said.words), set(answer.words)), (set(said.units), set(answer.units))]
    links = (kinship(a, b) for ours, theirs in levels for a in ours - theirs for b in theirs - ours)
    return any(link.opposite >= OPPOSED and link.opposite > link.synonym for link in links)


# The answer's own words in another form. A surer rule is worth more, in case each finds a different answer.
# They are not subject to the vetoes, which would take "a dozen" for another number than 12.
SAME_WORDS: list[Scorer] = [
    Rule(lambda said, answer: not said.phrase or not answer.phrase, NEVER),
    Rule(_excluded, NEVER),
    Rule(lambda said, answer: said.phrase == answer.phrase, CERTAIN + 30),
    Rule(lambda said, answer: same_words(said.phrase, answer.phrase), CERTAIN + 20),
    SameAmount(),
    Rule(lambda said, answer: kinship(said.phrase, answer.phrase).listed, CERTAIN + 10),
    Rule(_abbreviates, CERTAIN + 5),
    Rule(lambda said, answer: same_sound(said.phrase, answer.phrase), CERTAIN),
]
# These rule an answer out, however close the rest of its meaning is.
VETOES: list[Scorer] = [
    Rule(lambda said, answer: said.is_empty, NEVER),
    Rule(_excluded, NEVER),
    Rule(lambda said, answer: said.negated != answer.negated, NEVER),
    Rule(lambda said, answer: answer.not_alone.issuperset(said.words), NEVER),
    OtherAmount(),
    Rule(_other_number, NEVER),
    Rule(_other_name, NEVER),
    Rule(_opposite, NEVER),
]
