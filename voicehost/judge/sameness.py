"""Whether two plain phrases are one, but for their form."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from voicehost.english.pronunciation import homophones, is_listed, likeness
from voicehost.judge import lexicon

SHORTEST_TYPO = 4  # letters: one slip in a shorter word could have come from many words
TWO_SLIPS = 8  # letters in a word that is still plain after two slips
TYPO_SOUND = 0.88  # the likeness of a word that is spelt by ear, as "elefant" is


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
    if any(homophones(said, form) for form in forms):
        return True
    if len(said) < SHORTEST_TYPO or not said.isalpha() or lexicon.senses(said) or is_listed(said):
        return False
    slips = 2 if len(answer) >= TWO_SLIPS else 1
    return any(OSA.distance(said, form) <= slips or likeness(said, form) >= TYPO_SOUND for form in forms)


def _inflected(a: str, b: str) -> bool:
    if lexicon.bases(a).keys() & lexicon.bases(b).keys():
        return True
    short, long = sorted((a, b), key=len)
    return long == f"{short}s" and short.isalpha() and not lexicon.senses(long)  # words too new for WordNet
