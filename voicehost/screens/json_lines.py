"""The game for other programs: one JSON event a line on standard output."""

import json
from typing import Any

from voicehost.events import Asked, Event, Judged, Over, Said, Shown
from voicehost.view import View

# The parts of a board that screens can draw. Programs are sent them all, blank where a game lacks them.
BLANK_SURVEY: dict[str, Any] = {"slots": [], "crosses": 0, "pot": 0, "buzzed": None, "columns": []}
BLANK_QUIZ: dict[str, Any] = {"options": [], "right": None, "ladder": [], "protected": [], "stake": 0}


class JsonLines:
    def show(self, event: Event) -> None:
        match event:
            case Said(text=text, speaker=speaker, private=private):
                _write("say", text=text, speaker=speaker, private=private)
            case Asked():
                _write(
                    "ask",
                    kind=event.kind,
                    team=event.team,
                    player=event.player,
                    question=event.question,
                    options=event.options,
                    again=event.again,
                    seconds=event.seconds,
                    secret=event.secret,
                )
            case Judged(heard=heard, typed=typed, timings=timings):
                _write("verdict", heard=heard, typed=typed, timings=timings)
            case Shown(view):
                _write("board", **view_data(view))
            case Over(scores=scores, winners=winners):
                _write("over", scores=scores, winners=winners)


def view_data(view: View) -> dict[str, Any]:
    """The terminal and the web page draw from this too, so that they need know no game."""
    shared = {"title": view.title, "question": view.question, "scores": view.scores, "notes": view.notes}
    return {**shared, "winners": view.winners, **BLANK_SURVEY, **BLANK_QUIZ, **view.parts()}


def _write(event: str, **fields: object) -> None:
    print(json.dumps({"event": event, **fields}), flush=True)
