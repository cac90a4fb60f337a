"""The sound effects in `audio/`."""

from functools import cache

from voicehost import paths
from voicehost.samples import PLAY_RATE, Samples, read


@cache
def effect(name: str) -> Samples:
    samples = read(paths.SOUNDS / f"{name}.flac", PLAY_RATE)[:, 0]
    samples.flags.writeable = False  # every caller gets the same array
    return samples
