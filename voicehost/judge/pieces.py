"""Splits text into the pieces that DeBERTa knows, as SentencePiece's unigram model does.

The tokenizers library gives the same pieces, but takes 100 MB to hold this vocabulary.
"""

import json
import unicodedata
from pathlib import Path

import numpy as np

START, END, UNKNOWN = 1, 2, 3
LONGEST_PIECE = 16  # letters
UNKNOWN_SCORE = -35.0  # below that of any piece


class Pieces:
    def __init__(self, tokenizer: Path) -> None:
        vocabulary = json.loads(tokenizer.read_bytes())["model"]["vocab"]
        # Arrays, because a dictionary would keep a quarter of a million small objects.
        spellings = np.array([piece.encode() for piece, _ in vocabulary])
        self._scores = np.array([score for _, score in vocabulary])
        self._numbers = spellings.argsort(kind="stable")
        self._spellings = spellings[self._numbers]

    def numbers(self, text: str) -> list[int]:
        words = unicodedata.normalize("NFKC", text).split()
        return [number for word in words for number in self._likeliest(f"▁{word}")]

    def _likeliest(self, word: str) -> list[int]:
        best: list[tuple[float, list[int]]] = [(0, [])]  # the score and the pieces of each start of the word
        for end in range(1, len(word) + 1):
            ways = [(best[-1][0] + UNKNOWN_SCORE, [*best[-1][1], UNKNOWN])]
            for start in range(max(0, end - LONGEST_PIECE), end):
                if (number := self._number(word[start:end])) is not None:
                    score, numbers = best[start]
                    ways.append((score + self._scores[number], [*numbers, number]))
            best.append(max(ways))
        return best[-1][1]

    def _number(self, piece: str) -> int | None:
        spelling = piece.encode(errors="replace")
        at = min(int(self._spellings.searchsorted(spelling)), len(self._spellings) - 1)
        return int(self._numbers[at]) if self._spellings[at] == spelling else None
