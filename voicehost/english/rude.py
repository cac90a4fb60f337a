"""Words that children should not hear, by a list of whole words and phrases."""

import re
from collections.abc import Sequence
from functools import cache

from voicehost import paths

_WORD = re.compile(r"[^\W_]+(?:\*+[^\W_]*)*")  # with its stars, where someone has masked it


def any_rude(texts: Sequence[str]) -> bool:
    first_words, _, _ = _phrases()
    if first_words.isdisjoint(_WORD.findall(" ".join(texts).casefold())):  # a quick test that most texts pass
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
    _, rude, innocent = _phrases()
    for phrase in innocent:
        words = words.replace(phrase, " - ")
    return [phrase for phrase in rude if phrase in words]


def _spaced(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.casefold()))} "


@cache
def _phrases() -> tuple[set[str], list[str], list[str]]:
    """The rude phrases' first words, those phrases, and the innocent ones that hold them."""
    lines = (paths.CONTENT / "family-filter.txt").read_text(encoding="utf-8").splitlines()
    entries = [entry.strip() for line in lines if not line.startswith("#") for entry in line.split(",")]
    rude = [_spaced(entry) for entry in entries if entry and not entry.startswith("+")]
    innocent = [_spaced(entry) for entry in entries if entry.startswith("+")]
    return {phrase.split()[0] for phrase in rude}, rude, innocent
