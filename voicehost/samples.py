"""Sound as numbers. Time is a count of samples at `RATE`, so live and simulated rooms share one clock."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from voicehost.problems import Problem

RATE = 16_000  # what the microphones deliver, and the clock
PLAY_RATE = 22_050  # what the loudspeaker is given: the voice's own rate
BLOCK = RATE // 50
LONGEST_RECORDING = 600  # seconds

Samples = NDArray[np.float32]


@dataclass(frozen=True)
class Block:
    """`BLOCK` samples of the room, from the time `at`."""

    at: int
    mics: Samples  # a column for each microphone
    played: Samples  # what the loudspeaker was given meanwhile; its echo comes a little later


def resample(samples: Samples, rate: int, to: int) -> Samples:
    return samples if rate == to else np.asarray(soxr.resample(samples, rate, to), np.float32)


def read(path: Path, rate: int = RATE) -> Samples:
    """A recording at the given rate, with a column for each channel."""
    try:
        if not path.is_file():
            raise Problem(f"There is no recording at {path}.")
        with soundfile.SoundFile(path) as file:
            if file.frames > LONGEST_RECORDING * file.samplerate:
                raise Problem(f"{path} is longer than the limit of {LONGEST_RECORDING // 60} minutes.")
            samples, own_rate = file.read(dtype="float32", always_2d=True), file.samplerate
    except soundfile.LibsndfileError as error:
        raise Problem(f"{path} is not a WAV, FLAC, Ogg or MP3 recording: {error.error_string}") from error
    except OSError as error:
        raise Problem(f"I could not read {path}: {error.strerror}.") from error
    if not np.isfinite(samples).all():
        raise Problem(f"{path} has samples that are not numbers.")
    return resample(samples, own_rate, rate)
