"""Turns for a recogniser to hear, the same on every run."""

import functools
import json

import numpy as np
import piper
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from voicehost import onnx
from voicehost.models import model
from voicehost.plain_paths import short_ascii
from voicehost.samples import PLAY_RATE, RATE, resample


@functools.cache
def piper_voice(name):
    """On one thread: Piper's own session spins on every core, which slows the other worker's tests."""
    weights = next(model(name).fetch().glob("*.onnx"))
    config = piper.PiperConfig.from_dict(json.loads(weights.with_suffix(".onnx.json").read_bytes()))
    return piper.PiperVoice(onnx.session(weights), config, espeak_data_dir=short_ascii(ESPEAK_DATA_DIR))


def steadily(text, name):
    """With Piper's randomness off."""
    chunks = piper_voice(name).synthesize(text, piper.SynthesisConfig(noise_scale=0, noise_w_scale=0))
    return np.concatenate([chunk.audio_float_array for chunk in chunks])


@functools.cache
def words(text):
    return 0.4 * resample(steadily(text, "piper-ljspeech"), PLAY_RATE, RATE)


def hiss(seconds, level=0.001):
    return np.random.default_rng(0).normal(0, level, round(seconds * RATE)).astype(np.float32)


def turn(text, before=0.3, after=0.12):
    sound = np.pad(words(text), (round(before * RATE), round(after * RATE)))
    return sound + hiss(len(sound) / RATE)


def knocks():
    knock = hiss(0.4, 0.3) * np.exp(-np.arange(round(0.4 * RATE)) / 300, dtype=np.float32)
    return np.tile(knock, 3) + hiss(1.2)


def chatter(seconds):
    """One sentence from six mouths, each at a different place in it."""
    talk = words("We went down to the shops on Tuesday and they had sold out of nearly everything.")
    return sum(np.resize(np.roll(talk, mouth * 11_003), round(seconds * RATE)) for mouth in range(6)) / 6**0.5
