"""Lets people hear a simulated room, which runs in fits and starts, at the pace of a real one."""

import numpy as np

from voicehost.room import Room
from voicehost.samples import PLAY_RATE, RATE, Samples

GAP = 8  # quiet blocks: longer than the silence inside a word
QUIET = 0.05
LONGEST_PHRASE = 500  # blocks


class Playback:
    """Plays a phrase at a time, so that every join falls in a silence."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._phrase: list[Samples] = []
        self._quiet = 0

    def __call__(self, block: Samples) -> None:
        self._phrase.append(block)
        self._quiet = self._quiet + 1 if np.abs(block).max() < QUIET else 0
        if self._quiet >= GAP or len(self._phrase) >= LONGEST_PHRASE:
            phrase, self._phrase, self._quiet = np.concatenate(self._phrase), [], 0
            self._room.play(phrase)
            end = self._room.now + len(phrase) * RATE // PLAY_RATE
            while self._room.now < end:
                self._room.read()
