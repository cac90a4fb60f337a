"""Two-microphone recordings of the simulated room, by devices that differ in gain and delay."""

import functools

import numpy as np

from tests.hearing.stage import voice
from voicehost.hearing.pair.sound_check import calibrate
from voicehost.samples import BLOCK, RATE
from voicehost.sim.room import SimulatedRoom

GAINS = np.float32([0.3, 1.7])  # with the room's own, the second microphone is 12 dB the louder
DELAY = 400


def word(side, text, decibels=0):
    """It starts at once, so that who was first has one meaning."""
    samples = voice(side, text)
    return samples[np.argmax(np.abs(samples) > 0.1 * np.abs(samples).max()) :] * 10 ** (decibels / 20)


def record(*sounds, seconds=2, **room):
    """Each sound is a place, its samples and its time."""
    room = SimulatedRoom(**room)
    for place, samples, at in sounds:
        room.speak(place, samples.astype(np.float32), at)
    mics = np.concatenate([room.read().mics for _ in range(seconds * RATE // BLOCK)]) * GAINS
    return np.column_stack([mics[:, 0], np.roll(mics[:, 1], DELAY)])


def takes(places=(0, 1), decibels=0, **room):
    said = (word(side, "We are ready to play.", decibels) for side in (0, 1))
    return [record((place, words, 0.3), **room) for place, words in zip(places, said, strict=True)]


@functools.cache
def calibration():
    return calibrate(takes())
