"""The game for screen readers and pipes: what is said and heard, in plain lines that are never redrawn."""

import sys

from voicehost.events import Event, Judged, Said
from voicehost.screens.printable import printable


class Plain:
    def show(self, event: Event) -> None:
        match event:
            case Said(text, speaker="host"):
                _write(text)
            case Said(text, speaker):
                _write(f"{speaker[:1].upper()}{speaker[1:]}: {text}")
            case Judged(heard, typed=False) if heard:
                _write(f"Heard: {heard}")


def _write(line: str) -> None:
    print(printable(line, sys.stdout.encoding or "utf-8"), flush=True)
