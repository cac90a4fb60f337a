"""How close two plain phrases are in meaning, by the MiniLM sentence model."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicehost import onnx

MOST_TOKENS = 66  # 64 and the marks at either end: room for a question and a reply, yet quick
LONGEST_WORD = 40  # letters: to the tokeniser, all much longer words are one unknown word


class SentenceModel:
    def __init__(self, folder: Path) -> None:
        self._session = onnx.session(folder / "model_quantized.onnx")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self.vector = lru_cache(maxsize=1024)(self._vector)

    def similarity(self, a: str, b: str, origin: str = "") -> float:
        """The cosine between the phrases, as seen from a third if one is given."""
        start = self.vector(origin) if origin else 0
        ours, theirs = self.vector(a) - start, self.vector(b) - start
        return float(ours @ theirs / (np.linalg.norm(ours) * np.linalg.norm(theirs) or 1))

    def _vector(self, phrase: str) -> NDArray[np.float32]:
        text = " ".join(word[:LONGEST_WORD] for word in phrase.split())
        # One at a time: a quantised model's result would depend on the rest of a batch.
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: NDArray[np.float32] = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


load = cache(SentenceModel)
