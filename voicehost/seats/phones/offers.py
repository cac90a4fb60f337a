"""The one place that decides what a phone may do at a prompt, and what it may know of it."""

from dataclasses import dataclass, field
from itertools import count
from secrets import randbelow
from typing import Any, Literal

from voicehost.cues import ANYONE, Guess, Reply, Seat
from voicehost.english import plain
from voicehost.events import Said
from voicehost.stage.floor import Listening

FOLLOW_UPS = ("who", "name", "confirm", "quit", "challenge")  # kinds of ask, for whoever gave a command
_numbers = count(randbelow(10**9) + 1)  # so that a reply from before a resume fits nothing after it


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
    ruled_out: tuple[int, ...] = ()
    prompt: str = field(default="", compare=False)  # in the host's words, if there is no question to show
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
            "question": self.question or self.prompt,
            "lettered": self.lettered,
            "names": self.names,
            "secrets": self.secrets,
            "ruled_out": self.ruled_out,
        }


def seat_of(name: str, listening: Listening) -> Seat | None:
    """A phone may have a player's name or a whole team's. Any other is a guest's."""
    everyone = (*listening.players, *(Seat(seat.team) for seat in listening.players if seat.team))
    return next((seat for seat in everyone if plain(seat.name) == plain(name)), None)


def offer_to(name: str, listening: Listening, plays: bool, asked_back: bool) -> Offer | None:
    """It is `asked_back` if the host is in the middle of obeying its command."""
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
    if ask.seat == ANYONE and (asked_back if ask.kind in FOLLOW_UPS else mine or plays):
        seat = ANYONE
    if not seat:
        return None
    extras = tuple(extra for extra in expects.extras if extra not in expects.unlisted)
    if expects.names:
        said = (item.text for item in listening.prompt if isinstance(item, Said) and not item.private)
        return Offer("choose", seat, ask.kind, None, names=expects.names + extras, prompt=" ".join(said))
    secrets, ruled_out = listening.secrets.get(seat.name, ()), ask.context.ruled_out.get(seat.name, ())
    return Offer("choose", seat, ask.kind, ask.question, expects.lettered, extras, secrets, ruled_out)


def _answers_for(mine: Seat, asked: Seat) -> bool:
    return mine.side == asked.side and (mine.player == asked.player or None in (mine.player, asked.player))
