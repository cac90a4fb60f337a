"""The game for other programs: one JSON event a line on standard output."""

import json

from voicehost.events import Asked, Event, Invited, Joined, Judged, Over, Said, Shown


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
                    players=event.players,
                )
            case Judged(heard=heard, typed=typed, timings=timings):
                _write("verdict", heard=heard, typed=typed, timings=timings)
            case Shown(view):
                _write("board", **view.data())
            case Over(scores=scores, winners=winners):
                _write("over", scores=scores, winners=winners)
            case Invited(address=address, code=code):
                _write("join", url=event.url, address=address, code=code)
            case Joined(names):
                _write("phones", names=names)


def _write(event: str, **fields: object) -> None:
    print(json.dumps({"event": event, **fields}), flush=True)
