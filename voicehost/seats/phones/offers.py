"""The one place that decides what a phone may do at a prompt, and what it may know of it."""

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from secrets import randbelow
from typing import Any, Literal

from voicehost.cues import ANYONE, Guess, Reply, Seat
from voicehost.english import plain
from voicehost.stage.floor import Listening

_numbers = count(randbelow(10**9) + 1)  # so that a reply from before a resume fits nothing after it
key = lru_cache(maxsize=256)(plain)  # names are compared many times for every prompt


@dataclass(frozen=True)
class Offer:
    """One that is equal to the last is the same one, so that nobody's choice is wiped by another's."""

    how: Literal["buzz", "type", "choose", "vote"]
    seat: Seat
    kind: str
    question: str | None
    lettered: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    number: int = field(default_factory=_numbers.__next__, compare=False)  # that a phone's reply must give

    def reply(self, button: int) -> Reply | None:
        """The page has asked "final answer?" already."""
        if not 0 <= button < len(buttons := self.lettered + self.names):
            return None
        answer, option = (button, None) if button < len(self.lettered) else (None, buttons[button])
        return Reply(buttons[button], answer, option, final=True, aloud=False, private=True)

    def data(self) -> dict[str, Any]:
        return {
            "number": self.number,
            "how": self.how,
            "kind": self.kind,
            "question": self.question,
            "lettered": self.lettered,
            "names": self.names,
            "secrets": self.secrets,
        }


def seat_of(name: str, listening: Listening) -> Seat | None:
    """A phone may have a player's name or a whole team's. Any other is a guest's."""
    everyone = (*listening.players, *(Seat(seat.team) for seat in listening.players if seat.team))
    return next((seat for seat in everyone if key(seat.name) == key(name)), None)


def offer_to(name: str, plays: bool, listening: Listening) -> Offer | None:
    if not (ask := listening.ask) or ask.context.absent == name:
        return None
    mine, expects = seat_of(name, listening), ask.expects
    if isinstance(expects, Guess):
        seat = next((seat for seat in ask.seats if mine and _answers_for(mine, seat)), None)
        return Offer("buzz" if listening.race else "type", seat, ask.kind, ask.question) if seat else None
    if expects.polled and not mine:
        return Offer("vote", ANYONE, ask.kind, ask.question, expects.lettered)
    # Anybody in a team may give its decision.
    seat = next((seat for seat in ask.seats if mine and seat.side == mine.side), None)
    if not (seat := seat or (ANYONE if ask.seat == ANYONE and (mine or plays) else None)):
        return None
    if expects.names:
        return Offer("choose", seat, ask.kind, None, names=expects.names)
    extras = tuple(extra for extra in expects.extras if extra not in expects.unlisted)
    secrets = listening.secrets.get(seat.name, ())
    return Offer("choose", seat, ask.kind, ask.question, expects.lettered, extras, secrets)


def _answers_for(mine: Seat, asked: Seat) -> bool:
    return mine.side == asked.side and (mine.player == asked.player or None in (mine.player, asked.player))
