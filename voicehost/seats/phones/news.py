"""All that a phone is ever sent of the game: the public picture, and what is its own."""

import time
from typing import Any

from voicehost.seats.phones.keypads import commands_for
from voicehost.seats.phones.phone import Phone
from voicehost.stage.floor import Floor
from voicehost.web.picture import Line, Picture

OUT_OF_THE_ROOM = "You're out of the room. Wait here until you're called back in."


def news_for(phone: Phone, picture: Picture, floor: Floor | None) -> dict[str, Any]:
    seat, offer, notice = phone.seat, phone.offer, phone.notice
    if phone.is_called(picture.view.absent):
        picture, offer, notice = Picture(), None, OUT_OF_THE_ROOM
    public = picture.data(time.monotonic(), told=picture.count)
    lines = [line for line in picture.lines if line.number > phone.missed]
    return {
        "name": phone.name,
        "side": seat and seat.side,
        "view": public["view"]
        | {"spent": [pair for pair in public["view"]["spent"] if pair[0] == phone.name]},
        "last_answer": next((answer for answer in map(_right_answer, reversed(lines)) if answer), None),
        "turn": public["turn"],
        "clock": public["clock"],
        "lines": [{"number": line.number, "speaker": line.speaker, "text": line.text} for line in lines],
        "offer": offer and offer.data(),
        "open": bool(floor and (floor.open or floor.listening.early_buzz)),
        "notice": notice,
        "commands": commands_for(phone, floor),
    }


def _right_answer(line: Line) -> str | None:
    """Typed play is at the next question before anybody has read it."""
    board = line.before.parts()
    return None if board.get("right") is None else str(board["options"][board["right"]])
