"""DeBERTa-v3's encoder in NumPy, straight from its published weights. CTranslate2 cannot run it.

It is BERT with another attention, which scores each pair of tokens three times: content against content, the
query's content against their distance, and the key's content against their distance.
"""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

WIDTH, HEADS = 384, 6
MOST_TOKENS = 72  # up to 128, each distance has an embedding of its own
NO_DISTANCE = 256  # the row of the embedding for a distance of nought
VOCABULARY = "embeddings.word_embeddings.weight"


class Deberta:
    def __init__(self, weights: Path, layers: int) -> None:
        self._file = _Tensors(weights)
        self._layers = [f"encoder.layer.{number}." for number in range(layers)]
        kept = (*self._layers, "embeddings.LayerNorm", "encoder.LayerNorm", "encoder.rel_embeddings")
        self._weights = {name: self._file.read(name) for name in self._file.names if name.startswith(kept)}
        near = slice(NO_DISTANCE - MOST_TOKENS, NO_DISTANCE + MOST_TOKENS)
        distances = self._norm(self._weights["encoder.rel_embeddings.weight"][None, near], "encoder.")
        self._distances = {
            layer: [self._heads(distances, layer, role).mT for role in ("query", "key")]
            for layer in self._layers
        }

    def states(self, texts: Sequence[Sequence[int]]) -> Floats:
        """What the last layer makes of each text, by text and token. Shorter texts are padded."""
        states = np.zeros((len(texts), max(map(len, texts)), WIDTH), np.float32)
        padding = np.full((len(texts), 1, 1, states.shape[1]), -np.inf, np.float32)
        for at, tokens in enumerate(texts):
            states[at, : len(tokens)] = self._file.rows(VOCABULARY, tokens)  # it is 200 MB, so stays on disk
            padding[at, ..., : len(tokens)] = 0
        states = self._norm(states, "embeddings.")
        for layer in self._layers:
            states = self._added(states, self._attention(states, padding, layer), f"{layer}attention.output.")
            widened = _gelu(self._linear(states, f"{layer}intermediate.dense"))
            states = self._added(states, widened, f"{layer}output.")
        return states

    def _attention(self, states: Floats, padding: Floats, layer: str) -> Floats:
        queries, keys, values = (self._heads(states, layer, role) for role in ("query", "key", "value"))
        count = states.shape[1]
        as_queries, as_keys = (
            each[..., MOST_TOKENS - count : MOST_TOKENS + count] for each in self._distances[layer]
        )
        query, key = np.ogrid[:count, :count]
        distance = query - key + count
        scores = queries @ keys.mT + padding
        scores += (queries @ as_keys)[..., query, distance] + (keys @ as_queries)[..., key, distance]
        shares = np.exp((scores - scores.max(axis=-1, keepdims=True)) / (3 * WIDTH / HEADS) ** 0.5)
        mixed: Floats = shares / shares.sum(axis=-1, keepdims=True) @ values
        return mixed.swapaxes(1, 2).reshape(states.shape)

    def _heads(self, states: Floats, layer: str, role: str) -> Floats:
        projected = self._linear(states, f"{layer}attention.self.{role}_proj")
        return projected.reshape(*states.shape[:2], HEADS, -1).swapaxes(1, 2)

    def _added(self, states: Floats, change: Floats, name: str) -> Floats:
        return self._norm(states + self._linear(change, f"{name}dense"), name)

    def _linear(self, states: Floats, name: str) -> Floats:
        rows = states.reshape(-1, states.shape[-1])  # one product for the batch reads the weights only once
        projected = rows @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        return projected.reshape(*states.shape[:-1], -1)

    def _norm(self, states: Floats, name: str) -> Floats:
        centred = states - states.mean(axis=-1, keepdims=True)
        scaled: Floats = centred / np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + 1e-7)
        return scaled * self._weights[f"{name}LayerNorm.weight"] + self._weights[f"{name}LayerNorm.bias"]


def _gelu(x: Floats) -> Floats:
    """By the usual approximation, as NumPy has no error function."""
    gated: Floats = 0.5 * x * (1 + np.tanh(x * (0.7978846 + 0.0356774 * x * x)))
    return gated


class _Tensors:
    """A safetensors file. Its library maps the whole file, and what has been read then counts twice."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            header = json.loads(file.read(min(int.from_bytes(file.read(8), "little"), path.stat().st_size)))
            self._start = file.tell()
        self.names = {name.removeprefix("deberta."): entry for name, entry in header.items()}

    def read(self, name: str) -> Floats:
        start, end = self.names[name]["data_offsets"]
        numbers = np.fromfile(self._path, "<f4", (end - start) // 4, offset=self._start + start)
        return numbers.reshape(self.names[name]["shape"])

    def rows(self, name: str, numbers: Sequence[int]) -> list[Floats]:
        start, size, rows = self._start + self.names[name]["data_offsets"][0], 4 * WIDTH, []
        with self._path.open("rb") as file:
            for number in numbers:
                file.seek(start + number * size)
                rows.append(np.frombuffer(file.read(size), "<f4"))
        return rows
