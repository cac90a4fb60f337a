"""Words that children should not hear, by a list of whole words and phrases, and their other forms."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from voicehost import paths
from voicehost.english import wordnet
from voicehost.english.pronunciation import is_listed

ENDINGS = ("ed", "ing", "ings", "in", "er", "ers", "ery", "y", "ier", "iest", "ish", "able", "ic")
SHORTEST_PART = 3  # letters in the other half of a compound

_WORD = re.compile(r"[^\W_]+(?:\*+[^\W_]*)*")  # with its stars, where someone has masked it
_STRETCH = re.compile(r"(.)\1\1|([aeiou])\2|(.)\3$")
_RUN = re.compile(r"(.)\1+")


class _List(NamedTuple):
    rude: list[str]
    innocent: list[str]  # phrases that hold a rude word, and words that look like a form of one
    first_words: set[str]
    forms: dict[str, list[tuple[str, str]]]  # by their squeezed spelling, each with its listed word
    joiners: re.Pattern[str]


def any_rude(texts: Sequence[str]) -> bool:
    words = map(_listed_form, _WORD.findall(" ".join(texts).casefold()))
    if _list().first_words.isdisjoint(words):  # a quick test that most texts pass
        return False
    return bool(_rude_in("-".join(map(_spaced, texts))))  # no phrase runs from one text to the next


def polite(text: str, allowed: Sequence[str] = ()) -> str:
    """Without its rude words, masked or not, but for any that are in the `allowed` texts."""
    rude = {word for phrase in _rude_in(_spaced(text)) for word in phrase.split()}
    rude |= {word for word in _spaced(text).split() if "**" in word}
    if not (rude := rude.difference(_spaced(" ".join(allowed)).split())):
        return text
    return " ".join(word for word in text.split() if rude.isdisjoint(_spaced(word).split())).strip(", ")


def _rude_in(words: str) -> list[str]:
    for phrase in _list().innocent:
        words = words.replace(phrase, " - ")
    return [phrase for phrase in _list().rude if phrase in words]


def _spaced(text: str) -> str:
    return f" {' '.join(map(_listed_form, _WORD.findall(text.casefold())))} "


@lru_cache(maxsize=16_384)
def _listed_form(word: str) -> str:
    """The listed word that it stretches, inflects or is built on, or else itself."""
    forms, compound = _list().forms.get(_squeezed(word), ()), _list().joiners.fullmatch(word)
    if not (forms or compound) or f" {word} " in _list().rude + _list().innocent:
        return word
    for form, listed in forms:
        if word == form or _stretches(word, form):
            return listed
    parts = [part for part in compound.group("before", "after") if part] if compound else []
    return compound["joiner"] if compound and all(map(_is_a_word, parts)) else word


def _stretches(word: str, form: str) -> bool:
    """An ordinary word does not, so "rapped" and "annals" pass."""
    longer = re.fullmatch("".join(f"{re.escape(letter)}+" for letter in form), word)
    return bool(longer and _STRETCH.search(word)) and not is_listed(word)


def _forms(word: str) -> list[str]:
    plural = word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if word.endswith("y"):
        return [word, plural, *(word[:-1] + ending for ending in ("ies", "ier", "iest", "iness"))]
    stems = [word[:-1]] if word.endswith("e") else [word, word + word[-1]]
    return [word, plural, f"{word}z", *(stem + ending for stem in stems for ending in ENDINGS)]


def _is_a_word(text: str) -> bool:
    return len(text) >= SHORTEST_PART and any(map(wordnet.senses, wordnet.bases(text)))


def _squeezed(word: str) -> str:
    return _RUN.sub(r"\1", word)


@cache
def _list() -> _List:
    lines = (paths.CONTENT / "family-filter.txt").read_text(encoding="utf-8").splitlines()
    entries = [entry.strip() for line in lines if not line.startswith("#") for entry in line.split(",")]
    phrases = {entry: _WORD.findall(entry) for entry in entries if entry}
    rude = [words for entry, words in phrases.items() if entry[0] != "+"]
    innocent = [words for entry, words in phrases.items() if entry[0] == "+"]
    forms: dict[str, list[tuple[str, str]]] = {}
    for word in (words[0] for words in rude if len(words) == 1):
        for form in _forms(word):
            forms.setdefault(_squeezed(form), []).append((form, word))
    joiners = "|".join(entry[1:] for entry in phrases if entry[0] == "~")
    return _List(
        [f" {' '.join(words)} " for words in rude],
        [f" {' '.join(words)} " for words in innocent],
        {words[0] for words in rude},
        forms,
        re.compile(f"(?P<before>.{{0,20}}?)(?P<joiner>{joiners})(?P<after>.*)"),
    )
