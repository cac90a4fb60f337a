"""Whether a card is fit for children to hear, by a list of whole words and phrases."""

import re
from functools import cache
from typing import NamedTuple

from voicehost import paths
from voicehost.cards import Card, Quiz

_WORD = re.compile(r"[^\W_]+(?:\*+[^\W_]*)*")  # with its stars, where someone has masked it


class _List(NamedTuple):
    first_words: frozenset[str]
    rude: tuple[str, ...]
    innocent: tuple[str, ...]


def family_friendly(card: Card) -> bool:
    if isinstance(card, Quiz):
        texts = [card.question, card.answer, *card.wrong]
    else:
        texts = [card.question, *(text for answer in card.answers for text in (answer.text, *answer.aliases))]
    if _list().first_words.isdisjoint(_WORD.findall(" ".join(texts).casefold())):
        return True
    return not any(map(_is_rude, texts))


def _is_rude(text: str) -> bool:
    words = _spaced(text)
    for phrase in _list().innocent:
        words = words.replace(phrase, " - ")
    return any(phrase in words for phrase in _list().rude)


def _spaced(text: str) -> str:
    return f" {' '.join(_WORD.findall(text.casefold()))} "


@cache
def _list() -> _List:
    lines = (paths.CONTENT / "family-filter.txt").read_text(encoding="utf-8").splitlines()
    entries = [entry.strip() for line in lines if not line.startswith("#") for entry in line.split(",")]
    rude = tuple(_spaced(entry) for entry in entries if entry and not entry.startswith("+"))
    innocent = tuple(_spaced(entry) for entry in entries if entry.startswith("+"))
    return _List(frozenset(phrase.split()[0] for phrase in rude), rude, innocent)
