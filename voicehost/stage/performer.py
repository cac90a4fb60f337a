"""What performs the host's lines. This one, for typed play, only shows them; `SoundLoop` speaks them too."""

import threading
import time
from collections.abc import Iterable, Sequence

from voicehost.events import Event, Said, Screen
from voicehost.problems import Fault
from voicehost.stage.floor import Item, Sound
from voicehost.stage.heard import During

NAP, BLINK = 0.02, 0.001  # seconds


class Performer:
    reminds = False  # a printed prompt stays in view, however long the players take

    def __init__(self, screens: Sequence[Screen]) -> None:
        self.screens = screens
        self.pronunciations: dict[str, str] = {}  # for the voice alone: screens keep the spelling
        self.lock = threading.RLock()  # held by whoever is letting time pass

    @property
    def now(self) -> float:
        return time.monotonic()

    @property
    def backlog(self) -> float:
        """The seconds that have passed in the room since `now`."""
        return 0

    @property
    def saying(self) -> During:
        """None once all that is lined up has been performed."""
        return None

    @property
    def faults(self) -> frozenset[Fault]:
        return frozenset()

    def show(self, event: Event) -> None:
        with self.lock:
            for screen in self.screens:
                screen.show(event)

    def line_up(self, items: Iterable[Item], prompt: bool = False) -> None:
        for item in items:
            if not isinstance(item, Sound):
                self.show(item)

    def rehearse(self, said: Said) -> None:
        """This may soon have to be said."""

    def sound(self, name: str) -> int:
        """Plays over whatever else there is, and returns when it will end."""
        return 0

    def stop(self, keep: bool) -> list[Item]:
        """What is unsaid is handed back to `keep`, or else goes to the screens alone."""
        return []

    def step(self, restful: bool) -> None:
        """Lets a moment pass. It may be longer if nothing is expected."""
        time.sleep(NAP if restful else BLINK)

    def finish(self) -> None:
        """Waits until all that is lined up has been performed."""
