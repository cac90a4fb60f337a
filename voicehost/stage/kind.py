"""A kind of seat: somewhere that replies come from. Those that there are live in `seats`."""

from abc import ABC, abstractmethod

from voicehost.cues import Dialogue, Seat
from voicehost.problems import Fault
from voicehost.stage.floor import Floor, Listening
from voicehost.stage.heard import Buzz, Words


class Kind(ABC):
    @abstractmethod
    def follow(self, floor: Floor) -> float | None:
        """When the earliest thing that is still to be taken began, if there is one. It must not wait."""

    @abstractmethod
    def take(self, floor: Floor) -> Words | Buzz | None:
        """That thing, if it is finished."""

    def places(self, seat: Seat) -> bool:
        """Whether it can tell this seat's replies from others that come at the same time."""
        return False

    def plays(self, seat: Seat) -> bool:
        """Whether it makes this seat's moves by itself, so that nobody else may."""
        return False

    def reaches(self, seat: Seat) -> bool:
        """Whether this seat has a device of its own, on which to buzz, reply unseen, and be told secrets."""
        return False

    def expect(self, listening: Listening) -> bool:
        """A prompt is coming. Returns whether it will settle it by itself, so that nobody need be invited."""
        return False

    def set_up(self, seats: tuple[Seat, ...], afresh: bool) -> Dialogue[None]:
        """Whatever it takes to place the seats that no earlier kind has; `afresh`, even if it has done so."""
        yield from ()

    def unseat(self) -> None:  # noqa: B027
        """Forgets whom it has placed."""

    def introduce(self, bench: int) -> None:  # noqa: B027
        """The last words came from the first or the second of the seats that `set_up` will be given."""

    def rename(self, old: str, new: str) -> None:  # noqa: B027
        """Whoever it has placed under the one name now has the other."""

    def do_without(self) -> None:  # noqa: B027
        """The players have chosen to carry on in spite of its faults."""

    @property
    def votes(self) -> tuple[int, ...]:
        """The guests', for each option of the question in play."""
        return ()

    @property
    def lagging(self) -> bool:
        """Whether it is behind with something that may be finished already. Later things then wait."""
        return False

    @property
    def mics(self) -> int:
        return 0

    @property
    def faults(self) -> frozenset[Fault]:
        return frozenset()
