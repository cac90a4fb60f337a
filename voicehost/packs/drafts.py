"""Cards as a file has them. Every format's reader gives these, and `building` makes cards of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from voicehost.packs.limits import LONGEST_TEXT
from voicehost.packs.pack import Layout
from voicehost.packs.text import clean, is_clean


class Entry(NamedTuple):
    text: str
    points: str = ""
    aliases: Sequence[str] = ()
    bonus: str = ""


@dataclass(slots=True)
class SurveyDraft:
    line: int
    question: str
    entries: list[Entry]
    tags: Sequence[str] = ()
    surveyed: str = ""
    near_misses: Sequence[str] = ()
    pronunciations: Sequence[str] = ()  # each as "Siobhan = Shivawn"
    level: str = ""  # in case it proves to be a quiz
    named: bool = False  # a header or keys told which are the answers and their points, so none was guessed


@dataclass(slots=True)
class QuizDraft:
    """With `Layout.QUIZ_FIRST`, the options are not in the order of asking, and `key` is unused."""

    line: int
    question: str
    options: list[str]
    key: str  # the right option's text, letter or number
    reading: Layout | None = None  # how to read the key, where the format settles that
    level: str = ""
    tags: Sequence[str] = ()
    position: str = ""
    usual: Layout | None = None  # how such files number their options, if the keys themselves do not show it
    rung: str = ""
    pronunciations: Sequence[str] = ()


@dataclass(slots=True)
class Flaw:
    line: int
    reason: str


Draft = SurveyDraft | QuizDraft | Flaw


class BadCard(Exception):
    """The reason why a draft makes no card."""


def card_texts(texts: Sequence[str]) -> list[str]:
    """The texts, cleaned. Testing them all at once takes a third of the time."""
    if is_clean("".join(texts)):
        return list(map(str.strip, texts))
    if max(map(len, texts)) > LONGEST_TEXT:
        raise BadCard(f"it has a text longer than the limit of {LONGEST_TEXT:,} characters.")
    return list(map(clean, texts))


def card_list(texts: Sequence[str]) -> tuple[str, ...]:
    """Aliases, near misses or tags, without the empty ones."""
    return tuple(filter(None, card_texts(texts))) if texts else ()
