"""How close two plain phrases are in meaning, by the MiniLM sentence model."""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost import onnx

MOST_TOKENS = 64
LONGEST_WORD = 40  # letters


class Sentences:
    def __init__(self, folder: Path) -> None:
        self._session = onnx.session(folder / "model_quantized.onnx")
        tokenizer = json.loads((folder / "tokenizer.json").read_bytes())
        self._vocabulary: dict[str, int] = tokenizer["model"]["vocab"]
        self.vector = lru_cache(maxsize=1024)(self._vector)

    def similarity(self, a: str, b: str, origin: str = "") -> float:
        """The cosine between the phrases, as seen from a third if one is given."""
        start = self.vector(origin) if origin else 0
        ours, theirs = self.vector(a) - start, self.vector(b) - start
        return float(ours @ theirs / (np.linalg.norm(ours) * np.linalg.norm(theirs) or 1))

    def _vector(self, phrase: str) -> NDArray[np.float32]:
        pieces = [piece for word in phrase.replace(".", " . ").split() for piece in self._pieces(word)]
        tokens = ["[CLS]", *pieces[:MOST_TOKENS], "[SEP]"]
        # One at a time: a quantised model's result would depend on the rest of a batch.
        ids = np.array([[self._vocabulary[token] for token in tokens]], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: NDArray[np.float32] = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)

    def _pieces(self, word: str) -> Iterator[str]:
        """The longest pieces that the model knows. Plain phrases need no more of a tokeniser than this."""
        word, mark = word[:LONGEST_WORD], ""
        while word:
            size = next((n for n in range(len(word), 0, -1) if mark + word[:n] in self._vocabulary), 0)
            yield mark + word[:size] if size else "[UNK]"
            word, mark = word[size or 1 :], "##"


load = cache(Sentences)
