"""Gives simulated players voices and places in a simulated room."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np

from voicehost.events import Asked, Event, Judged, Said, Screen
from voicehost.samples import PLAY_RATE, RATE, Samples, resample
from voicehost.sim.room import SimulatedRoom
from voicehost.speech.renderer import Speech

THINKING = (0.4, 0.9)  # seconds
SLOWER_ON_THE_BUZZER = (0.3, 0.5)
BETWEEN_LINES = (0.9, 1.6)
PITCH = (1.0, 1.12)  # the second player borrows the host's voice, and must not be taken for the host
IGNORED_FOR = 15 * RATE  # then a player speaks again, since a paused host gives no reminders
RIVAL_SHOUT = "Oh, I know!"


class Cast:
    """A screen that talks back: when the host starts listening, somebody in the room speaks.

    `speech` needs a speaker called "0" and one called "1", and `sides` gives each team's or player's.
    """

    def __init__(
        self,
        room: SimulatedRoom,
        speech: Speech,
        reply: Callable[[Asked], str],
        sides: Mapping[str, int],
        chance: Random,
        audience: Sequence[Screen] = (),
        heckle: Callable[[], str] = str,
    ) -> None:
        self._room, self._speech, self._reply, self._sides = room, speech, reply, sides
        self._chance, self._audience, self._heckle = chance, audience, heckle
        self._answered: Asked | None = None  # until the host responds
        self._spoke_at = 0

    def show(self, event: Event) -> None:
        if isinstance(event, Asked):
            self._answer(event)
        elif isinstance(event, Judged | Said):
            self._answered = None
            if isinstance(event, Said) and self._room.quiet and (heckle := self._heckle()):
                self.speak(self._chance.randrange(2), heckle, self._chance.uniform(*THINKING))
        elif self._answered and self._room.now - self._spoke_at > IGNORED_FOR:
            self._answer(replace(self._answered, again=True))

    def _answer(self, event: Asked) -> None:
        race = event.kind == "face_off" and not event.team
        name = self._chance.choice(list(self._sides)) if race else event.team or event.player or ""
        side, delay, text = self._sides.get(name, 0), self._chance.uniform(*THINKING), self._reply(event)
        self._answered, self._spoke_at = event if text else None, self._room.now
        if not text:
            return
        first, *rest = text.split("\n")
        self.speak(side, first, delay)
        if race:
            self.speak(1 - side, RIVAL_SHOUT, delay + self._chance.uniform(*SLOWER_ON_THE_BUZZER))
        for before, line in pairwise([first, *rest]):
            delay += self.seconds(side, before) + self._chance.uniform(*BETWEEN_LINES)
            self.speak(side, line, delay)
        for screen in self._audience:
            screen.show(Said(" ".join([first, *rest]), event.player or name or "player"))

    def speak(self, side: int, text: str, delay: float = 0.0) -> None:
        self._room.speak(side, self._voice(side, text), delay)

    def seconds(self, side: int, text: str) -> float:
        return len(self._voice(side, text)) / RATE

    def _voice(self, side: int, text: str) -> Samples:
        sentences = [future.result() for future in self._speech.render(text, str(side % 2))]
        return resample(np.concatenate(sentences), round(PLAY_RATE * PITCH[side % 2]), RATE)
