"""A phone that has a name, and what it sends."""

import time
from dataclasses import dataclass, field, replace

from voicehost.cues import Seat
from voicehost.english import plain
from voicehost.seats.phones.offers import Offer, seat_of
from voicehost.seats.phones.timing import Timing
from voicehost.stage.floor import Floor, Listening


@dataclass(eq=False)
class Phone:
    name: str
    digest: str  # of its secret, which only the phone keeps
    plays: bool  # it wants to, rather than watch
    timing: Timing = field(default_factory=Timing)
    here_until: float = field(default_factory=time.monotonic)  # unless more is heard from it
    excused: bool = False  # play has gone on without it
    greeted: bool = False
    seat: Seat | None = None  # which it keeps between games
    offer: Offer | None = None
    notice: str = ""  # for its eyes alone
    missed: int = 0  # the lines up to this one were said while its player was out of the room

    @property
    def away(self) -> float:
        """For how many seconds."""
        return max(0.0, time.monotonic() - self.here_until)

    def is_called(self, name: str) -> bool:
        return plain(self.name) == plain(name)

    def find_seat(self, listening: Listening) -> None:
        """It takes the host's spelling of its name, since it may have joined before the host had one."""
        if listening.players:
            self.seat = seat_of(self.name, listening)
            self.name = self.seat.name if self.seat else self.name


@dataclass(frozen=True)
class Sent:
    phone: Phone
    act: str  # press, choose, type, typing or command
    offer: int | None = None
    button: int = 0
    text: str = ""
    at: float = 0  # when it was done, as far as the phone is believed
    claimed: float = 0  # and as it says

    def on(self, floor: Floor) -> "Sent":
        """With its times by the floor's clock, which is the room's in spoken play."""
        shift = floor.now + floor.backlog - time.monotonic()
        return replace(self, at=self.at + shift, claimed=self.claimed + shift)
