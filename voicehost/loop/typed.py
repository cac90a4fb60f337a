"""Typed play: no sound, no clocks, and a line for each prompt."""

from collections.abc import Sequence

from voicehost.events import Screen
from voicehost.host.stage import Heard, Item, Listening, Quit, Sound, Words
from voicehost.loop.keyboard import Keyboard

WAKE = 0.25  # seconds: Windows notices Ctrl-C only between waits


class TypedStage:
    mics = 0
    elapsed = 0.0

    def __init__(self, keyboard: Keyboard, screens: Sequence[Screen]) -> None:
        self._keyboard, self._screens = keyboard, screens

    def perform(self, item: Item) -> None:
        if not isinstance(item, Sound):
            for screen in self._screens:
                screen.show(item)

    def listen(self, listening: Listening) -> Heard:
        for item in (*listening.prompt, listening.asked):
            self.perform(item)
        self._keyboard.keys, self._keyboard.secret = listening.keys, listening.asked.secret
        while (line := self._keyboard.line(WAKE)) is None:
            if self._keyboard.ended:
                raise Quit
        return Words(line, typed=True)

    def interrupt(self, keep: bool) -> list[Item]:
        return []

    def forget(self) -> None:
        pass

    def learn(self, side: int) -> tuple[str, ...]:
        return ()

    def finish(self) -> None:
        pass
