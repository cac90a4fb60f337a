"""How close two plain phrases are in meaning, by the MiniLM sentence model."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from voicehost import onnx
from voicehost.models import model

Vector = NDArray[np.float32]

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

    def in_context(self, words: Sequence[str]) -> Vector:
        """A row for each word, as it is used among the others."""
        encoding, tokens = self._run(words)
        spans = (encoding.word_to_tokens(number) or (0, 1) for number in range(len(words)))
        return np.array([tokens[start:end].mean(axis=0) for start, end in spans])

    def _vector(self, phrase: str) -> Vector:
        mean: Vector = self._run(phrase.split())[1].mean(axis=0)
        return mean / np.linalg.norm(mean)

    def _run(self, words: Sequence[str]) -> tuple[Encoding, Vector]:
        encoding = self._tokenizer.encode([word[:LONGEST_WORD] for word in words], is_pretokenized=True)
        # One at a time: a quantised model's result would depend on the rest of a batch.
        ids = np.array([encoding.ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return encoding, self._session.run(None, inputs)[0][0]


load = cache(SentenceModel)


def if_present() -> SentenceModel | None:
    """Typed play downloads nothing, so it may have to do without."""
    minilm = model("minilm")
    return load(minilm.folder) if minilm.present else None
