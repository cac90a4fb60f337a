"""Whether a card is fit for children to hear, by a list of whole words and phrases."""

import re
from functools import cache

from voicehost import paths
from voicehost.cards import Card, Quiz

_WORD = re.compile(r"[^\W_]+(?:\*+[^\W_]*)*")  # with its stars, where someone has masked it


def family_friendly(card: Card) -> bool:
    if isinstance(card, Quiz):
        texts = [card.question, card.answer, *card.wrong]
    else:
        wordings = (text for answer in card.answers for text in (answer.text, *answer.aliases))
        texts = [card.question, *wordings, *card.near_misses]
    first_words, rude, innocent = _phrases()
    if first_words.isdisjoint(_WORD.findall(" ".join(texts).casefold())):  # a quick test that most cards pass
        return True
    words = "-".join(map(_spaced, texts))  # no phrase runs from one text to the next
    for phrase in innocent:
        words = words.replace(phrase, " - ")
    return not any(phrase in words for phrase in rude)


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
