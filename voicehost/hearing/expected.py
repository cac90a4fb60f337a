"""The phrases that a prompt expects: how they would be said, and where a transcript may have misheard one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from voicehost.judge import plain
from voicehost.judge.sound import likeness

LONGEST_PHRASE = 120  # characters; nobody says a longer one word for word
LAST_WORDS = 8  # an answer comes at the end of the thinking aloud

_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_SLASH = re.compile(r"(?<!\d)/|/(?!\d)")  # but not a fraction's


@dataclass(frozen=True)
class Rewording:
    """A transcript with a stretch of it taken to be an expected phrase."""

    before: str
    replaced: str
    after: str
    phrase: str
    likeness: float

    @property
    def text(self) -> str:
        return f"{self.before} {self.phrase} {self.after}".strip()


def spoken_forms(expected: Sequence[str]) -> dict[str, str]:
    """Each way to say a phrase, and the phrase as written: "Coffee" and "Tea" both give "Coffee/Tea"."""
    usable = [phrase for phrase in expected if len(phrase) <= LONGEST_PHRASE]
    parts = {form: phrase for phrase in reversed(usable) for form in _forms(phrase)}
    return parts | {phrase: phrase for phrase in usable if phrase in parts}


@lru_cache(maxsize=1024)
def _forms(phrase: str) -> list[str]:
    forms = (" ".join(part.split()) for part in _SLASH.split(_BRACKETS.sub(" ", phrase)))
    return [form for form in forms if plain(form)]


def rewordings(heard: str, phrases: Sequence[str]) -> list[Rewording]:
    """Each phrase in place of the words that sound most like it, the most alike first."""
    words = heard.split()
    found = []
    for phrase in phrases:
        options = [
            Rewording(before, replaced, after, phrase, likeness(replaced, phrase))
            for before, replaced, after in _stretches(words, len(phrase.split()))
        ]
        if options:
            found.append(max(options, key=lambda option: option.likeness))
    return sorted(found, key=lambda option: -option.likeness)


def _stretches(words: list[str], length: int) -> Iterator[tuple[str, str, str]]:
    """Every run of about this many words, the latest first, with what comes before and after it."""
    for end in range(len(words), max(0, len(words) - LAST_WORDS), -1):
        for start in range(max(0, end - length - 2), end - max(1, length - 1) + 1):
            yield " ".join(words[:start]), " ".join(words[start:end]), " ".join(words[end:])
