"""The loop that moves sound: a block of the room at a time, on the room's clock, live or simulated.

It plays what is lined up, and tells the screens of each thing as it starts. The host turns the loop while
it listens. While the host is away, judging or saving, an understudy does.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from voicehost.english.aloud import respelled
from voicehost.events import Said, Screen, Shown
from voicehost.problems import Fault
from voicehost.room import Room
from voicehost.samples import BLOCK, PLAY_RATE, RATE, Block, Samples
from voicehost.settings import Settings
from voicehost.speech.effects import effect
from voicehost.speech.renderer import Speech
from voicehost.stage.floor import Item, Sound
from voicehost.stage.heard import During
from voicehost.stage.performer import Performer

READING_PACE = 3.5  # words a second: time for a screen reader, when the host's own voice is off
RING_OUT = RATE // 4  # for the last sound to leave the device's buffer
OVERDUE = RATE // 10  # a block so old has surely arrived, so the understudy never waits with the lock


@dataclass
class Act:
    item: Item
    sentences: deque[Future[Samples]]
    prompt: bool
    begun: bool = False


class SoundLoop(Performer):
    reminds = True

    def __init__(
        self, room: Room, speech: Speech | None, screens: Sequence[Screen], settings: Settings, live: bool
    ) -> None:
        super().__init__(screens)
        self.room, self.speech, self._settings, self._live = room, speech, settings, live
        self.on_block: Callable[[Block], None] = lambda block: None
        self.lag = 0  # samples after which the players hear the loudspeaker, if it is unusually late
        self._acts: deque[Act] = deque()
        self._now = self._until = 0  # the latter is when the sound that is playing ends

    @property
    def now(self) -> float:
        return self._now / RATE

    @property
    def backlog(self) -> float:
        return (self.room.now - self._now) / RATE

    @property
    def saying(self) -> During:
        if not self._acts:
            return None
        return "prompt" if self._acts[0].prompt else "talk"

    @property
    def faults(self) -> frozenset[Fault]:
        return frozenset(fault for fault in self.room.faults if fault.mic is None)

    def line_up(self, items: Iterable[Item], prompt: bool = False) -> None:
        acts = [Act(item, deque(self._render(item)), prompt) for item in items]
        with self.lock:
            self._acts += acts
            self._advance()

    def rehearse(self, said: Said) -> None:
        if self._live:  # a simulated room stands still for the voice
            self._render(said, urgent=False)

    def sound(self, name: str) -> int:
        return self._play(effect(name), self._settings.effects_volume)

    def stop(self, keep: bool) -> list[Item]:
        """Whatever is kept is said again from its start. A prompt is not kept: the host gives a new one."""
        with self.lock:
            acts, self._acts = self._acts, deque()
            if acts:
                self.room.hush()
                self._until = 0
        if self.speech:
            self.speech.forget()
        if keep:
            return [act.item for act in acts if not act.prompt]
        super().line_up(act.item for act in acts if not act.begun)
        return []

    def step(self, restful: bool) -> None:
        if restful:
            self.room.rest()
        block = self.room.read()
        self._now = block.at + BLOCK
        self.on_block(block)
        self._advance()

    def finish(self) -> None:
        with self.lock:
            while self._acts or self._now < self._until + RING_OUT:
                self.step(restful=False)

    @contextmanager
    def understudy(self) -> Iterator[None]:
        over = threading.Event()

        def stand_in() -> None:
            while not over.wait(BLOCK / RATE):
                with self.lock:
                    while self.room.now - self._now > OVERDUE and not over.is_set():
                        self.step(restful=False)

        with ThreadPoolExecutor(1, "understudy") as thread:
            standing_in = thread.submit(stand_in)
            try:
                yield
            finally:
                over.set()
        standing_in.result()

    def _render(self, item: Item, urgent: bool = True) -> list[Future[Samples]]:
        if not self.speech or not isinstance(item, Said):
            return []
        text, voice = (
            respelled(item.text, self.pronunciations),
            "host" if item.speaker == "host" else "friend",
        )
        return self.speech.render(text, voice, self._settings.speed, urgent=urgent)

    def _advance(self) -> None:
        if self.speech and self.speech.trouble:
            trouble, self.speech.trouble = Said(self.speech.trouble), None
            self._acts.insert(1, Act(trouble, deque(self._render(trouble)), self.saying == "prompt"))
        while self._acts and self._now >= self._until:
            act = self._acts[0]
            if act.sentences:
                if self._live and not act.sentences[0].done():
                    return
                self._until = self._play(act.sentences.popleft().result(), self._settings.voice_volume)
            elif act.begun:
                self._acts.popleft()
            if not act.begun:
                self._begin(act)

    def _begin(self, act: Act) -> None:
        act.begun = True
        if isinstance(act.item, Sound):
            self._until = self.sound(act.item.name)
            if act.prompt and len(self._acts) == 1:
                self._until += self.lag  # no clock starts, and no buzz counts, before the tone is heard
            return
        self.show(act.item)
        if isinstance(act.item, Said):
            if not self.speech:
                words = len(act.item.text.split())
                self._until = self.room.now + round(RATE * words / READING_PACE / self._settings.speed)
            # The board turns with the words.
            if len(self._acts) > 1 and isinstance(self._acts[1].item, Shown):
                self._begin(self._acts[1])

    def _play(self, samples: Samples, volume: float) -> int:
        self.room.play(samples * volume)
        return self.room.now + len(samples) * RATE // PLAY_RATE
