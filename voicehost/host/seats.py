"""Whom a typed line is from."""

from voicehost.cues import Ask, Seat
from voicehost.english import plain


def asked(ask: Ask) -> list[Seat]:
    return [ask.seat, ask.rival] if ask.rival else [ask.seat]


def signed(line: str, ask: Ask) -> tuple[str, Seat | None]:
    """The words of "Reds: apple", "Ann: apple" or "r: apple", and their seat, if it is being asked."""
    name, colon, rest = line.partition(":")
    if colon and (name := plain(name)):
        everyone = [*asked(ask), *ask.players]
        sides = (
            {_side(seat) for seat in everyone if name == plain(seat.team or "")}
            or {_side(seat) for seat in everyone if name == plain(seat.player or "")}
            or {_side(seat) for seat in everyone if ask.race and plain(seat.team or "").startswith(name)}
        )
        if len(sides) == 1:
            return rest.strip(), next((seat for seat in asked(ask) if _side(seat) in sides), None)
    return line, None if ask.race else ask.seat


def _side(seat: Seat) -> str | None:
    return seat.team or seat.player
