"""What a recogniser thinks a sound might say, tidied of its tics."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from voicehost.english import is_laughter, plain

SHORT = 3  # words: so few may be a single phrase, wholly misheard


@dataclass(frozen=True)
class Hypothesis:
    text: str
    score: float  # the logarithm of its probability

    @property
    def is_short(self) -> bool:
        return len(self.text.split()) <= SHORT

    @property
    def is_babble(self) -> bool:
        """Laughter, which is also written as any one syllable over and over: "ta-ta-ta"."""
        return is_laughter(self.text) or bool(re.search(r"\b(\w{2,3})(?:-\1){2}", self.text, re.I))

    @property
    def confidence(self) -> float:
        """The score, allowing for length: a sentence has more to get wrong, but its words agree."""
        return float(self.score / np.sqrt(len(self.text.split())))


def finished(readings: Sequence[Hypothesis]) -> list[Hypothesis]:
    """Those that reach a full stop, if any does. A recogniser would rather break off than guess at a name."""
    return [reading for reading in readings if reading.text.endswith((".", "!", "?"))] or list(readings)


def merged(readings: Sequence[Hypothesis]) -> list[Hypothesis]:
    """The best first, with those that have the same words counted as one."""
    found: dict[str, Hypothesis] = {}
    for reading in readings:
        text = said_once(reading.text)
        if words := plain(text):
            earlier = found.get(words, Hypothesis(text, -np.inf))
            found[words] = Hypothesis(earlier.text, float(np.logaddexp(earlier.score, reading.score)))
    ranked = sorted(found.values(), key=lambda reading: -reading.score)
    if ranked and not ranked[0].is_short:  # or a sentence would gain by leaving out its hardest words
        ranked.sort(key=lambda reading: -reading.confidence)
    return ranked


def said_once(text: str) -> str:
    """Without the last full stop, or echoes: "Left. Left. Le" is "Left", but "bye bye" stays."""
    words = text.split()
    bare = [word.strip(".,!?").casefold() for word in words]
    for length in range(1, len(words) // 2 + 1):
        twice = bare[:length] == bare[length : 2 * length]
        echoes = twice and all(bare[place % length].startswith(word) for place, word in enumerate(bare))
        if echoes and (words[length - 1][-1] in ".!?" or len(words) > 2 * length):
            words = words[:length]
            break
    while len(words) > 2 and words[-1] == words[-2] and words[-1].endswith(".") and len(words[-1]) > 2:
        words.pop()  # the last of several sentences, unless they are the letters of a spelling
    return " ".join(words).rstrip(".,!?")
