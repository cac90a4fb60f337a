"""Players who talk over the host and repeat themselves, for a recogniser that takes as long as it is told."""

import json
from random import Random

from tests.stage.studio import ANSWERS, SIDES, Studio
from voicehost import paths
from voicehost.events import Said
from voicehost.host import Quit
from voicehost.saves.journal import Journal

MISSES = ["volcano", "algebra", "democracy", "gravity", "elephant"]
THINKING = (0.1, 2.5)  # seconds
TWICE = 0.5  # seconds before an answer is said again


class Unruly:
    """What they do depends on the seed and on what the host says, and never on when it says it."""

    def __init__(self, seed, recognition, until=lambda asked: False):
        self._chance, self._until = Random(seed), until
        self._given, self._last = set(), ""
        self.heckles = self.repeats = 0
        self.studio = Studio(self._reply, self._watch, recognition=recognition, talk="less")

    def _reply(self, asked):
        if self._until(asked):
            raise Quit
        if asked.kind == "choice":
            return "banana"
        if asked.kind == "final_answer":
            return "Final answer."  # a lone "yes" is sometimes misheard
        if asked.options:
            return asked.options[0]
        if not asked.again:
            words = [*ANSWERS] if asked.kind == "big_points" else [*ANSWERS, *MISSES]
            left = [word for word in words if (asked.question, word) not in self._given]
            self._last = self._chance.choice(left)
            self._given.add((asked.question, self._last))
        side = SIDES[asked.team] if asked.team else self._chance.randrange(2)
        words = f"Our answer is {self._last}." if asked.kind == "steal" else self._last
        delay = self._chance.uniform(*THINKING)
        self.studio.cast.speak(side, words, delay)
        if self._chance.random() < 0.5:
            self.studio.cast.speak(side, words, delay + self.studio.takes(side, words) + TWICE)
            self.repeats += 1
        return ""

    def _watch(self, event):
        """Somebody calls out an answer that is on the card, while the question is still being read."""
        if isinstance(event, Said) and "on shelf" in event.text and self._chance.random() < 0.6:
            self.studio.cast.speak(self._chance.randrange(2), self._chance.choice([*ANSWERS]), delay=0.1)
            self.heckles += 1


def journal():
    """The latest save's lines, but for timings and the capitals that the recogniser gives at whim."""
    (path,) = (paths.home() / "saves").glob("*.jsonl")
    entries = Journal(path).read()
    for entry in entries:
        entry.get("reply", {}).pop("seconds", None)
    return [json.dumps(entry).lower() for entry in entries]
