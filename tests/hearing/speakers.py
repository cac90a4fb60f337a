"""Synthetic speakers who are hard to follow: children, people with accents, and people at a party."""

from random import Random

import numpy as np
import piper

from tests.hearing.recordings import chatter, piper_voice
from voicehost.samples import PLAY_RATE, RATE, resample

# What small children and learners of English commonly put in place of a sound, in Piper's symbols.
SLIPS = {
    "θ": "fst", "ð": "dvz", "ɹ": "wl", "l": "wɹ", "v": "wbf", "w": "v", "z": "s", "ʃ": "s", "k": "tɡ",
    "ɡ": "kd", "d": "t", "b": "p", "p": "bf", "t": "d", "ŋ": "n", "ɪ": "i", "i": "ɪ", "æ": "ɛɑ", "ɛ": "æɪ",
    "ʌ": "ɑʊ", "ʊ": "u", "ɑ": "ɔʌ", "ɔ": "oɑ", "ə": "ɑɛ",
}  # fmt: skip


def spoken(text, chance: Random, slips=0.0, child=False):
    """`slips` is the share of those sounds that come out wrong."""
    voice = piper_voice(chance.choice(["piper-john", "piper-ljspeech"]))
    sounds = [sound for sentence in voice.phonemize(text) for sound in sentence]
    sounds = [chance.choice(SLIPS[s]) if s in SLIPS and chance.random() < slips else s for s in sounds]
    # A smaller throat raises the pitch and the vowels' resonances alike, as playing faster does.
    smaller = chance.uniform(1.2, 1.45) if child else chance.uniform(0.9, 1.12)
    pace = piper.SynthesisConfig(
        length_scale=smaller * chance.uniform(0.85, 1.25), noise_scale=0, noise_w_scale=0
    )
    samples = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(sounds), pace)
    samples = resample(0.4 * samples / np.abs(samples).max(), PLAY_RATE * smaller, RATE)
    return np.pad(samples, RATE // 4)


def in_a_room(samples, chance: Random, party=False):
    """With the walls' reverberation, and either hiss or chatter 15 dB down."""
    noise = np.random.default_rng(chance.getrandbits(32))
    times = np.arange(RATE // 3) / RATE
    walls = noise.normal(size=len(times)) * 10 ** (-3 * times / chance.uniform(0.25, 0.6))
    walls *= chance.uniform(0.2, 0.7 if party else 0.35) / np.linalg.norm(walls)
    heard = samples + np.convolve(samples, walls)[: len(samples)]
    level = heard[np.abs(heard) > 0.01].std()
    babble = np.roll(chatter(12), chance.randrange(12 * RATE))[: len(heard)]
    background = 0.18 * babble / babble.std() if party else noise.normal(0, 0.02, len(heard))
    return (heard + level * background).astype(np.float32)
