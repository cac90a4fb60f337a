"""An utterance as the classifier sees it: a row for each word."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from voicehost.english import wordnet
from voicehost.english.carriers import LONGEST
from voicehost.judge.lexicon import bases
from voicehost.judge.sentence_model import SentenceModel, Vector

MOST_WORDS = 24  # the last ones, since that is where a long speech comes to its point
MEANING = 384  # numbers that MiniLM gives each word
ENDINGS = ("'s", "s", "ing", "ed", "ly")
WORD = re.compile(r"[£$€]?\w+(?:(?:['’&/+-]|(?<=\d)[.,:](?=\d))\w+)*[%+#]*")
PAUSE = re.compile(r"[,.;:!?…—–]")


def words_of(text: str) -> list[re.Match[str]]:
    return list(WORD.finditer(text, max(0, len(text) - LONGEST)))[-MOST_WORDS:]


def spelling(word: re.Match[str]) -> str:
    return re.sub("['’]", "", word[0].lower())


def numbered(words: list[re.Match[str]], vocabulary: Mapping[str, int]) -> NDArray[np.int64]:
    """Only common words have a number of their own, so that a guess is known by what is around it."""
    return np.array([vocabulary.get(spelling(word), 0) for word in words])


def shapes(words: list[re.Match[str]]) -> Vector:
    """What can be told of each word without the sentence model."""
    pauses = _pauses(words)
    rows = [
        (*_shape(word[0].lower().replace("’", "'")), before, after, word is words[0], word is words[-1])
        for word, before, after in zip(words, [False, *pauses], [*pauses, False], strict=True)
    ]
    return np.array(rows, np.float32)


def meanings(words: list[re.Match[str]], minilm: SentenceModel | None) -> Vector:
    if not minilm:
        return np.zeros((len(words), MEANING), np.float32)
    pauses = [*_pauses(words), False]
    return minilm.in_context([word[0] + "," * pause for word, pause in zip(words, pauses, strict=True)])


def _pauses(words: list[re.Match[str]]) -> list[bool]:
    return [bool(PAUSE.search(a.string, a.end(), b.start())) for a, b in pairwise(words)]


@lru_cache(maxsize=1024)
def _shape(word: str) -> tuple[float, ...]:
    """How usual it is as a noun, a verb, an adjective and an adverb, and how it ends."""
    stems = bases(word.removesuffix("'s"))
    senses = [(name[0], usual) for stem in stems for name, usual in wordnet.senses(stem).items()]
    parts = (max((usual for kind, usual in senses if kind == part), default=0) for part in "nvar")
    return (*parts, *map(word.endswith, ENDINGS), word[-1].isdigit())
