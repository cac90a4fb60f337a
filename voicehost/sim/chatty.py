"""Simulated players who behave like a family: they think aloud, ask things, confer and interrupt."""

import tomllib
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from voicehost import paths
from voicehost.cards import Card
from voicehost.events import Asked, Event, Said
from voicehost.sim.players import Players

TURNS = ("face_off", "answer", "big_points", "choice")
REQUESTS = ("turn", "score", "board", "repeat")
ASKED_BACK = ("Is that your answer", "Is that what you want?", "Do you want to pass")
# How often each happens: at a turn, or for a heckle at each of the host's lines.
TALKS, ASKS, WRAPS, HECKLES = 0.4, 0.1, 0.4, 0.04


class Chatty(Players):
    """A reply may have several lines, which are said with a pause between them."""

    def __init__(self, cards: Iterable[Card], chance: Random, skill: float = 0.7) -> None:
        super().__init__(cards, chance, skill)
        self.idle: set[str] = set()  # all that they have said which was not meant as a reply
        self._lines = tomllib.loads((paths.CONTENT / "chatter.toml").read_text(encoding="utf-8"))
        self._asked_back = ""
        self._owed = False  # they have talked, and have yet to reply

    def show(self, event: Event) -> None:
        super().show(event)
        if isinstance(event, Said) and any(question in event.text for question in ASKED_BACK):
            self._asked_back = event.text

    def heckle(self) -> str:
        return self._idly("heckle") if self._chance.random() < HECKLES else ""

    def reply(self, asked: Asked) -> str:
        offer, self._asked_back = self._asked_back.lower(), ""
        if offer:
            meant = self._meant[0] if asked.options else self._last
            right = not self._owed and meant.lower().split()[-1] in offer
            return self._say("yes") if right else self._idly("no")
        if asked.kind in TURNS and not asked.again and self._chance.random() < TALKS + ASKS:
            asking = self._chance.random() < ASKS / (TALKS + ASKS)
            talk = self._idly(self._chance.choice(REQUESTS if asking else ("remark", "thinking")))
            self._owed = asking or self._chance.random() < 0.5  # they wait for the host to say something
            return talk if self._owed else f"{talk}\n{self._in_own_words(asked)}"
        owed, self._owed = self._owed, False
        return self._in_own_words(replace(asked, again=False) if owed else asked)

    def _in_own_words(self, asked: Asked) -> str:
        plain = super().reply(asked)
        if asked.again:
            return plain
        match asked.kind:
            case "steal":  # some teams only float an idea, and then fall silent
                way = self._chance.choice(["settled", "settled", "suggestion"])
                return f"{self._idly('conferring')}\n{self._say(way).format(self._last)}"
            case "play_or_pass":
                return f"{self._idly('conferring')}\n{self._say(plain.split()[-1].lower())}"
            case "final_answer":
                return self._say(plain)
            case "choice" if self._chosen in self._meant and self._chance.random() < WRAPS:
                return self._say("choice").format(plain)
            case "face_off" | "answer" | "big_points" if self._chance.random() < WRAPS:
                return self._say("guess").format(self._last)
        return plain

    def _say(self, topic: str) -> str:
        return str(self._chance.choice(self._lines[topic]))

    def _idly(self, topic: str) -> str:
        self.idle.add(line := self._say(topic))
        return line
