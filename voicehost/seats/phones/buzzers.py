"""Ranks presses by when they were made, and not by when they arrived."""

from collections.abc import Iterable

from voicehost.cues import Seat
from voicehost.seats.phones.phone import Phone, Sent
from voicehost.stage.floor import Floor
from voicehost.stage.heard import Buzz

DEAD_HEAT = 0.01  # seconds: about the error in timing a phone
LOCK_OUT = 0.6  # seconds after a press before the tone, or drumming on the buzzer would always win
TOO_SOON = "Too soon. Wait for the tone."


class Buzzers:
    """One race. Times are the floor's."""

    def __init__(self, floor: Floor) -> None:
        self.floor = floor
        self._pending: list[tuple[Phone, Seat, float, float]] = []  # as claimed, and as allowed
        self._pressed: dict[Seat, float] = {}
        self._locked: dict[Phone, float] = {}  # until when
        self._horizon: float | None = None  # every press that was made before this has arrived

    @property
    def undecided(self) -> bool:
        return self._horizon is not None

    def press(self, sent: Sent, seat: Seat) -> None:
        """It was not made before the buzzer was shown, though an error in timing a phone may say so."""
        shown = min(self.floor.prompted, self.floor.now)
        self._pending.append((sent.phone, seat, max(sent.claimed, shown), max(sent.at, shown)))

    def follow(self, phones: Iterable[Phone]) -> float | None:
        """When the first press was made, or else the earliest that one still on its way can have been."""
        floor, self._horizon = self.floor, None
        starts = floor.replies_from if floor.listening.early_buzz else floor.opened
        # On a busy machine, the stage may have yet to reach a tone that the room has heard.
        while self._pending and self._pending[0][2] <= floor.now:
            phone, seat, claimed, allowed = self._pending.pop(0)
            if claimed < starts:
                self._locked[phone], phone.notice = claimed + LOCK_OUT, TOO_SOON
            elif claimed >= self._locked.get(phone, starts):
                self._pressed[seat] = min(allowed, self._pressed.get(seat, allowed))
        if starts > floor.now:
            return None
        for phone, until in self._locked.items():
            phone.notice = TOO_SOON if floor.now < until else ""
        armed = [each for each in phones if each.offer and each.offer.how == "buzz" and not each.away]
        awaited = [
            each.timing.allowance for each in armed if each.offer and each.offer.seat not in self._pressed
        ]
        if awaited:
            self._horizon = floor.now - max(awaited)
        return min(filter(None, (self._horizon, *self._pressed.values())), default=None)

    def take(self) -> Buzz | None:
        if not self._pressed:
            return None
        level = (first := min(self._pressed.values())) + DEAD_HEAT
        if self._horizon is not None and self._horizon < level:
            return None
        pressed, self._pressed = self._pressed, {}
        return Buzz(
            tuple(seat for seat in sorted(pressed, key=pressed.__getitem__) if pressed[seat] <= level), first
        )
