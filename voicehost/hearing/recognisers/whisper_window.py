"""Whisper's 30 s window, for the price of a short one.

In a shorter window Whisper repeats itself, because it parks its attention on certain frames of the silence.
But silent frames are of only a few kinds. So one frame stands in for each kind, and attention counts it as
many times as there are frames of that kind.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicehost.hearing.recognisers.log_mel import log_mel
from voicehost.hearing.recognisers.trim import levelled
from voicehost.samples import RATE, Samples

Places = NDArray[np.int64]

FRAME, WINDOW = RATE // 50, 1500
KINDS = 40  # a sentence's score is then within about 0.3 of the whole window's; with 24, base goes astray
ROUNDS = 8
FADE = 5  # frames of silence after a sound that are too like it to have a stand-in
HISS = np.random.default_rng(0).normal(0, 0.05, RATE).astype(np.float32)


def stand_ins(encoder: Any, bands: int) -> Places:
    """For each frame of a whole window, the silent frame that stands in for it, by k-medoids."""
    whole = _window(HISS, np.arange(WINDOW), np.zeros(WINDOW, np.float32), bands)
    keys, silent_from = encoder.run(None, whole)[::2], 2 * len(HISS) // FRAME
    frames = np.concatenate([layer[:, silent_from:].transpose(1, 0, 2) for layer in keys], axis=1)
    frames = frames.reshape(len(frames), -1)
    products = frames @ frames.T
    distances = products.diagonal() + products.diagonal()[:, None] - 2 * products
    medoids = [len(frames) - 1]
    while len(medoids) < KINDS:  # the oddest frames matter most, so start from those
        medoids.append(int(distances[medoids].min(axis=0).argmax()))
    for _ in range(ROUNDS):
        nearest = distances[medoids].argmin(axis=0)
        kinds = [np.flatnonzero(nearest == kind) for kind in np.unique(nearest)]
        medoids = [int(kind[distances[np.ix_(kind, kind)].sum(axis=0).argmin()]) for kind in kinds]
    chosen = silent_from + np.array(medoids)[distances[medoids].argmin(axis=0)]
    return np.pad(chosen, (silent_from, 0), mode="edge")


def shortened(sound: Samples, stand_ins: Places, bands: int) -> dict[str, Any]:
    """The encoder's input. Each frame's weight is the logarithm of how many it stands for."""
    sound = sound[-(WINDOW - FADE) * FRAME :]
    sounding = len(sound) // FRAME + FADE
    silent, counts = np.unique(np.maximum(stand_ins[sounding:], sounding), return_counts=True)
    weights = np.pad(np.log(counts).astype(np.float32), (sounding, 0))
    return _window(sound, np.append(np.arange(sounding), silent), weights, bands)


def _window(sound: Samples, places: Places, weights: Samples, bands: int) -> dict[str, Any]:
    padded = np.pad(levelled(sound), (0, len(places) * FRAME - len(sound)))
    return {"mels": log_mel(padded, bands)[None], "places": places, "weights": weights}
