"""The keyboard as a seat: anybody's typed lines, the buzzer keys, and the keys for a secret answer."""

from voicehost.cues import LETTERS, Seat
from voicehost.english import plain
from voicehost.seats.standard_input import StandardInput
from voicehost.stage.floor import Floor, Listening
from voicehost.stage.heard import Buzz, Quit, Words
from voicehost.stage.kind import Kind

BUZZER_KEYS = "10"  # the two ends of the number row
LETTER_KEYS = {str(number): f"letter {letter}" for number, letter in enumerate(LETTERS, 1)}


class Keyboard(Kind):
    def __init__(self, typing: StandardInput) -> None:
        self.alone = True  # nobody else can reply, so the end of the input is the end of play
        self._typing = typing
        self._entered: Words | Buzz | None = None

    def follow(self, floor: Floor) -> float | None:
        typing, listening = self._typing, floor.listening
        typing.secret = listening.asked.secret
        typing.keys = {
            *_buzzers(listening),
            *(LETTER_KEYS if typing.secret and not listening.private else ()),
        }
        # Piped lines are replies, and not interruptions.
        wanted = floor.open and (floor.unplaced or listening.private)
        piped_too_soon = self.alone and not typing.interactive and not wanted
        if not self._entered and not piped_too_soon:
            if (line := typing.line()) is not None:
                self._entered = entered(line, floor, by_anybody=typing.interactive)
            elif typing.ended and self.alone:
                raise Quit
        return self._entered.began if self._entered else None

    def take(self, floor: Floor) -> Words | Buzz | None:
        taken, self._entered = self._entered, None
        return taken


def entered(line: str, floor: Floor, by_anybody: bool = False) -> Words | Buzz:
    """A line that may be `by_anybody` must be signed, to count for a player who is answering on a phone."""
    if seat := _buzzers(floor.listening).get(line):
        return Buzz((seat,), floor.now)
    text, seat = _signed(LETTER_KEYS.get(line, line) if floor.listening.asked.secret else line, floor)
    if by_anybody and floor.listening.private and ":" not in line:
        seat = None
    return Words(text, seat, floor.now, floor.now, typed=True)


def _buzzers(listening: Listening) -> dict[str, Seat]:
    has_keys = listening.race in ("voice", "keys", "phones")
    return dict(zip(BUZZER_KEYS, listening.seats, strict=False)) if has_keys else {}


def _signed(line: str, floor: Floor) -> tuple[str, Seat | None]:
    """The words of "Reds: apple", "Ann: apple" or "r: apple", and their seat, if it is being asked."""
    asked, race = floor.listening.seats, floor.listening.race
    name, colon, rest = line.partition(":")
    if colon and (name := plain(name)):
        everyone = [*asked, *floor.listening.players]
        signers = (
            {seat.side for seat in everyone if name == plain(seat.team or "")}
            or {seat.side for seat in everyone if name == plain(seat.player or "")}
            or {seat.side for seat in everyone if race and plain(seat.team or "").startswith(name)}
        )
        if len(signers) == 1:
            return rest.strip(), next((seat for seat in asked if seat.side in {*signers, ""}), None)
    could_be = floor.unplaced or asked
    return line, None if not line or (race and len(could_be) > 1) else could_be[0]
