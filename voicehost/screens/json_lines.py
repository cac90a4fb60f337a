"""The game for other programs: one JSON event a line on standard output."""

import json
from dataclasses import asdict

from voicehost.events import Asked, Event, Judged, Over, Said, Shown


class JsonLines:
    def show(self, event: Event) -> None:
        match event:
            case Said():
                _write("say", asdict(event))
            case Asked():
                _write("ask", asdict(event))
            case Judged():
                _write("verdict", asdict(event))
            case Shown(view):
                _write("board", asdict(view))
            case Over():
                _write("over", asdict(event))


def _write(name: str, fields: dict[str, object]) -> None:
    print(json.dumps({"event": name, **fields}), flush=True)
