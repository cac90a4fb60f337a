"""Keeps an amount in one piece when a few words are picked out of a sentence."""

import re
from functools import lru_cache
from itertools import product

from voicehost.english.grammar import ARTICLES
from voicehost.english.notation.numerals import COUNTED
from voicehost.english.notation.quantities import amount
from voicehost.english.notation.writing import written_out

REACH = 7  # words: "two" is that far from the end of "two hundred and ten dollars and five cents"


def uncut(part: str, sentence: str) -> str:
    """With the rest of any amount that it cuts: "six foot two" for "six", "Henry the fifth" for "Henry"."""
    found = re.search(rf"(?<!\w){re.escape(part)}(?!\w)", sentence)
    if not found or not part:
        return part
    head, tail = sentence[: found.start()], sentence[found.end() :]
    others = _other_words(part)
    if others is None:
        return part + _numbering(part, tail)
    # An amount does not run across a pause.
    before = re.findall(r"\S+\s*", re.split(r"[,;:!?.…]\s", head)[-1])[-REACH:]
    after = re.findall(r"\s*\S+", re.split(r"[,;:!?.…](?:\s|$)", tail)[0])[:REACH]
    wider = (
        "".join([*before[start:], part, *after[:end]])
        for start, end in product(range(len(before) + 1), range(len(after) + 1))
    )
    whole = (each for each in wider if (more := _other_words(each)) is not None and more <= others)
    return max(whole, key=len)


def is_amount(text: str) -> bool:
    """And nothing more."""
    return _other_words(text) == set()


def _numbering(name: str, tail: str) -> str:
    """What follows a name to say which one is meant: " the fifth", " part two"."""
    words = re.match(rf"(?i) (?:the|{COUNTED}) [\w-]+", tail)
    which = r"(?:the \d+\w\w|(?<!the) \d+)$"
    return words[0] if words and re.search(which, written_out(name + words[0])) else ""


@lru_cache(maxsize=1024)
def _other_words(text: str) -> set[str] | None:
    found = amount(written_out(text))
    return {*found.before, *found.after} - ARTICLES if found else None
