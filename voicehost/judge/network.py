"""The classifier's arithmetic: a small convolutional network over an utterance's words.

It uses only the array standard, so NumPy runs the very code that JAX differentiates in `scripts/fit_talk.py`.
Arrays are by utterance, then word, then feature. `present` is 1 for a word and 0 for padding.
"""

from collections.abc import Mapping
from typing import Any

Array = Any  # NumPy's or JAX's

LAYERS = 3
HEADS = ("acts", "commands", "decisions")


def scores(
    weights: Mapping[str, Array], numbers: Array, shapes: Array, meanings: Array, present: Array
) -> dict[str, Array]:
    """Log odds for each act, command and decision, and for each word's being part of the guess."""
    xp = shapes.__array_namespace__()
    words = weights["vocabulary"][numbers] + shapes @ weights["shapes"] + meanings @ weights["meanings"]
    words *= present
    for layer in range(LAYERS):
        edge = xp.zeros_like(words[:, :1])
        before, after = xp.concat([edge, words[:, :-1]], axis=1), xp.concat([words[:, 1:], edge], axis=1)
        whole = xp.broadcast_to(xp.maximum(words, 0).max(axis=1, keepdims=True), words.shape)
        seen = xp.concat([before, words, after, whole, present], axis=2)
        words += xp.maximum(seen @ weights[f"layer {layer}"], 0) * present
    mean = xp.concat([words, meanings, present], axis=2).sum(axis=1) / present.sum(axis=1)
    utterance = xp.concat([xp.maximum(words, 0).max(axis=1), mean], axis=1)
    found = {head: utterance @ weights[head] for head in HEADS}
    return found | {"guess": xp.concat([words, present], axis=2) @ weights["guess"]}
