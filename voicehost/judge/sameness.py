"""Whether two plain phrases are one, but for their form."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from voicehost.english.grammar import SMALL_WORDS
from voicehost.english.notation.numerals import lone_value
from voicehost.english.pronunciation import homophones, is_listed, likeness
from voicehost.judge import lexicon

SHORTEST_TYPO = 4  # letters: one slip in a shorter word could have come from many words
TWO_SLIPS = 8  # letters in a word that is still plain after two slips
SURE_INITIALS = 3  # letters: two fit too many phrases, as "alarm clock" fits A/C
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
    if lone_value(said.upper()):
        return False  # XLII is no slip for XLIII
    slips = 2 if len(answer) >= TWO_SLIPS else 1
    return any(OSA.distance(said, form) <= slips or likeness(said, form) >= TYPO_SOUND for form in forms)


def same_letters(a: str, b: str) -> bool:
    """Whether they differ only by spaces, where an article may be a letter: "a c" and "ac"."""
    letters = a.replace(" ", "")
    return letters == b.replace(" ", "") and letters.isalpha() and list(letters) in (a.split(), b.split())


@lru_cache(maxsize=1024)
def stands_for(short: str, phrase: str) -> bool:
    """Whether it is the phrase's initials, and no word in its own right."""
    letters = "".join(word for word in short.split() if word != "and")
    words = phrase.split()
    telling = [word for word in words if word not in SMALL_WORDS | {"for"}]
    if len(telling) < 2 or letters not in ("".join(word[0] for word in each) for each in (words, telling)):
        return False
    if not letters.isalpha() or lexicon.kinship(letters, phrase).synonym:
        return letters.isalpha()
    if len(letters) < SURE_INITIALS and not ("and" in short.split() and "and" in words):
        return False
    return not (lexicon.senses(letters) and is_listed(letters)) or homophones(letters, " ".join(letters))


def is_in_full(said: str, answer: str, clipped: frozenset[str]) -> bool:
    """Whether it is the answer with its clipped words in full. A last dot may only end a sentence."""
    ours, theirs = said.split(), answer.split()
    if not clipped or len(ours) != len(theirs):
        return False
    cut = {word for word in clipped if word != theirs[-1] or not lexicon.senses(word)}
    return all(_inflected(a, b) or (b in cut and a.startswith(b)) for a, b in zip(ours, theirs, strict=True))


def _inflected(a: str, b: str) -> bool:
    if lexicon.bases(a).keys() & lexicon.bases(b).keys():
        return True
    short, long = sorted((a, b), key=len)
    return long == f"{short}s" and short.isalpha() and not lexicon.senses(long)  # words too new for WordNet
