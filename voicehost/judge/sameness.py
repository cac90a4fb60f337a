"""What can be said for certain about two plain phrases, without weighing anything."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from voicehost.english import pronunciation
from voicehost.judge import lexicon
from voicehost.judge.terms import Term

SHORTEST_TYPO = 4  # letters: one slip in a shorter word could have come from many words
TWO_SLIPS = 8  # letters in a word that is still plain after two slips
TYPO_SOUND = 0.88  # the likeness of a word that is spelt by ear, as "elefant" is
OPPOSED = 0.25  # low, since words that are opposites in any fairly usual sense are seldom meant as one

# Scores are log odds. What a rule settles scores beyond any evidence, the surest rule highest.
IDENTICAL, INFLECTED, LISTED, SOUNDED = 80, 70, 60, 50
NEVER = float("-inf")


def by_rule(said: Term, answer: Term) -> float:
    if not said.phrase or not answer.phrase:
        return NEVER
    if said.phrase == answer.phrase:
        return IDENTICAL
    if same_words(said.phrase, answer.phrase):
        return INFLECTED
    if lexicon.kinship(said.phrase, answer.phrase).listed:
        return LISTED
    return SOUNDED if same_sound(said.phrase, answer.phrase) else NEVER


@lru_cache(maxsize=1024)
def same_words(a: str, b: str) -> bool:
    """Whether the phrases differ only by inflection and spacing."""
    ours, theirs = a.split(), b.split()
    if len(ours) == len(theirs) and all(map(_inflected, ours, theirs)):
        return True
    return not a[:1].isdigit() and _inflected("".join(ours), "".join(theirs))


@lru_cache(maxsize=1024)
def same_sound(said: str, answer: str) -> bool:
    """Whether it is a homophone, or a misspelling that is no word in its own right."""
    forms = [answer]
    if answer.endswith("s") and answer[:-1] in lexicon.bases(answer):
        forms.append(answer[:-1])  # "flour" for Flowers
    if any(pronunciation.homophones(said, form) for form in forms):
        return True
    if (
        len(said) < SHORTEST_TYPO
        or not said.isalpha()
        or lexicon.senses(said)
        or pronunciation.is_listed(said)
    ):
        return False
    slips = 2 if len(answer) >= TWO_SLIPS else 1
    return any(
        OSA.distance(said, form) <= slips or pronunciation.likeness(said, form) >= TYPO_SOUND
        for form in forms
    )


def contradicts(said: Term, answer: Term) -> bool:
    """Whether a negation, a number or an opposite rules the answer out, however close the rest is."""
    if said.negated != answer.negated:
        return True
    if said.numbers != answer.numbers and answer.numbers and (said.numbers or answer.is_number):
        return True
    levels = [(set(said.words), set(answer.words)), (set(said.units), set(answer.units))]
    links = (lexicon.kinship(a, b) for ours, theirs in levels for a in ours - theirs for b in theirs - ours)
    return any(link.opposite >= OPPOSED and link.opposite > link.synonym for link in links)


def _inflected(a: str, b: str) -> bool:
    if lexicon.bases(a).keys() & lexicon.bases(b).keys():
        return True
    short, long = sorted((a, b), key=len)
    return long == f"{short}s" and short.isalpha() and not lexicon.senses(long)  # words too new for WordNet
