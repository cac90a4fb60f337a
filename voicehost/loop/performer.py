"""Plays what is lined up, one thing after another, and tells the screens of each as it starts."""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from dataclasses import dataclass

from voicehost.events import Event, Said, Screen, Shown
from voicehost.host.stage import Item, Sound
from voicehost.room import Room
from voicehost.samples import PLAY_RATE, RATE, Samples
from voicehost.settings import Settings
from voicehost.speech.effects import effect
from voicehost.speech.renderer import Speech

READING_PACE = 3.5  # words a second: time for a screen reader, when the host's own voice is off


@dataclass
class Act:
    item: Item
    sentences: deque[Future[Samples]]
    prompt: bool
    lingers: int = 0  # samples to wait after a sound
    begun: bool = False


class Performer:
    def __init__(
        self, room: Room, speech: Speech | None, screens: Sequence[Screen], settings: Settings, live: bool
    ) -> None:
        self.speech, self._room, self._screens = speech, room, screens
        self._settings, self._live = settings, live
        self._acts: deque[Act] = deque()
        self._until = 0  # when the sound that is playing ends

    @property
    def idle(self) -> bool:
        return not self._acts

    @property
    def prompting(self) -> bool:
        return bool(self._acts) and self._acts[0].prompt

    def add(self, item: Item, prompt: bool = False, lingers: int = 0) -> None:
        sentences = self.render(item) if isinstance(item, Said) else ()
        self._acts.append(Act(item, deque(sentences), prompt, lingers))

    def render(self, said: Said, urgent: bool = True) -> list[Future[Samples]]:
        if not self.speech:
            return []
        return self.speech.render(said.text, said.speaker, self._settings.speed, urgent=urgent)

    def advance(self, now: int) -> None:
        if self.speech and self.speech.trouble:
            trouble, self.speech.trouble = Said(self.speech.trouble), None
            self._acts.insert(1, Act(trouble, deque(self.render(trouble)), self.prompting))
        while self._acts and now >= self._until:
            act = self._acts[0]
            if act.sentences:
                if self._live and not act.sentences[0].done():
                    return
                self._until = self._play(act.sentences.popleft().result(), self._settings.voice_volume)
            elif act.begun:
                self._acts.popleft()
            if not act.begun:
                self._begin(act)

    def sound(self, name: str) -> int:
        """Plays over whatever else there is, and returns when it will end."""
        return self._play(effect(name), self._settings.effects_volume)

    def show(self, event: Event) -> None:
        for screen in self._screens:
            screen.show(event)

    def stop(self, keep: bool) -> list[Item]:
        """Whatever is kept is said again from its start. A prompt is not kept: the host gives a new one."""
        acts, self._acts = self._acts, deque()
        if acts:
            self._room.hush()
            self._until = 0
        if self.speech:
            self.speech.forget()
        if keep:
            return [act.item for act in acts if not act.prompt]
        for act in acts:
            if not act.begun and not isinstance(act.item, Sound):
                self.show(act.item)
        return []

    def _begin(self, act: Act) -> None:
        act.begun = True
        if isinstance(act.item, Sound):
            self._until = self.sound(act.item.name) + act.lingers
            return
        self.show(act.item)
        if isinstance(act.item, Said):
            if not self.speech:
                words = len(act.item.text.split())
                self._until = self._room.now + round(RATE * words / READING_PACE / self._settings.speed)
            # The board turns with the words.
            if len(self._acts) > 1 and isinstance(self._acts[1].item, Shown):
                self._begin(self._acts[1])

    def _play(self, samples: Samples, volume: float) -> int:
        self._room.play(samples * volume)
        return self._room.now + len(samples) * RATE // PLAY_RATE
