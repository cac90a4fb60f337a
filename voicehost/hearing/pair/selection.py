"""Which of several microphones people are speaking into, whatever each one's gain, hiss or hum."""

from collections.abc import Sequence

import numpy as np

from voicehost.hearing.pair.sound_check import QUIETEST_SHARE, SILENT_MARGIN
from voicehost.hearing.signal.spectra import from_decibels, spectrogram
from voicehost.samples import Samples

LOUDEST_SHARE = 5  # per cent of a take, which is surely the voice
LEAST_NOISE = from_decibels(-85)  # a gate's silence does not make a microphone clearer than any real one
AS_GOOD = 2.0  # decibels: within this, the likelier microphone is taken


def best_pair(takes: Sequence[Samples]) -> list[int] | None:
    """Each side's column, given a take of each side alone. None unless they have one each.

    A side's own microphone is the one that favours it most over the other side. That compares each
    microphone with itself, so a webcam turned up high has no advantage.
    """
    (first, first_noise), (second, second_noise) = map(_levels, takes)
    noise = np.minimum(first_noise, second_noise)
    columns = []
    for own, other in ((first, second), (second, first)):
        favour = np.where(own - noise > SILENT_MARGIN, own - other, -np.inf)
        if favour.max() == -np.inf:
            return None
        columns.append(int(np.argmax(favour >= favour.max() - AS_GOOD)))
    return columns if columns[0] != columns[1] else None


def clearest(take: Samples) -> int:
    """The column in which the voice stands furthest above the noise."""
    voice, noise = _levels(take)
    return int(np.argmax(voice - noise))


def _levels(take: Samples) -> tuple[Samples, Samples]:
    """The voice and the noise in each column, in decibels."""
    frames = 10 * np.log10(spectrogram(take).sum(axis=2) + LEAST_NOISE)
    voice, noise = np.percentile(frames, (100 - LOUDEST_SHARE, QUIETEST_SHARE), axis=0)
    return voice, noise
