"""Gives a prompt, opens the floor, and hands over what the seats say.

Every clock is read at the time up to which all has been heard. So a slow machine changes how long players
wait, and nothing else.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import ceil, inf
from operator import itemgetter

from voicehost.cues import Seat
from voicehost.events import Timed
from voicehost.problems import Fault, Trouble
from voicehost.stage.floor import Floor, Listening, Sound
from voicehost.stage.heard import Buzz, Faults, Heard, Lull, Silence, TimeUp, Words
from voicehost.stage.kind import Kind
from voicehost.stage.performer import Performer

LAST_SECONDS = 5  # of a clock, which are sounded


class Stage:
    def __init__(self, performer: Performer, kinds: Iterable[Kind]) -> None:
        self.performer, self.kinds = performer, list(kinds)
        self.elapsed = 0.0  # the seconds that the latest `Listening` has taken off its clock
        self._floor: Floor | None = None
        self._last_words = -inf  # when they ended
        self._faults: frozenset[Fault] = frozenset()

    @property
    def mics(self) -> int:
        """With none, every reply is typed and there are no clocks."""
        return sum(kind.mics for kind in self.kinds)

    def unplaced(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return tuple(seat for seat in seats if not any(kind.places(seat) for kind in self.kinds))

    def tells_apart(self, seats: Sequence[Seat]) -> bool:
        """One seat can do without a place, since whatever is nobody else's is its own."""
        return len(self.unplaced(seats)) <= 1 < len(seats)

    def automatic(self, seat: Seat) -> bool:
        return any(kind.plays(seat) for kind in self.kinds)

    def reaches(self, seat: Seat) -> bool:
        return any(kind.reaches(seat) for kind in self.kinds)

    def voices(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Those that have nothing of their own to buzz with."""
        return tuple(seat for seat in self.unplaced(seats) if not self.reaches(seat))

    @property
    def votes(self) -> tuple[int, ...]:
        return next((kind.votes for kind in self.kinds if kind.votes), ())

    def finish(self) -> None:
        self.performer.finish()

    def listen(self, listening: Listening, lull: float = inf) -> Heard:
        """Performs what is lined up, then the prompt, and waits. Given the same again, it goes on."""
        if not self._floor or self._floor.listening is not listening:
            self._floor = self._prompt(listening)
        floor = self._floor
        with self.performer.lock:
            while True:
                self._keep_time(floor)
                busy = self._busy(floor)
                heard_until = min(busy.values(), default=floor.now)
                if heard_until >= floor.deadline:  # so an answer that was begun in time counts
                    return TimeUp()
                if heard_until >= max(floor.opened, self._last_words) + lull:
                    return Lull()
                if heard := self._take(floor, list(busy)) or self._trouble(floor):
                    return heard
                if self.performer.reminds and heard_until >= floor.opened + listening.patience:
                    return Silence()
                self.performer.step(restful=not busy and not self.performer.saying)

    def _prompt(self, listening: Listening) -> Floor:
        invited = not sum(kind.expect(listening) for kind in self.kinds)
        if listening.asked.seconds is not None:
            self.performer.show(Timed(listening.asked.seconds, running=False))
        tone = [Sound("speak")] if invited and (listening.prompt or not listening.private) else []
        self.performer.line_up([*listening.prompt, *tone], prompt=True)
        for said in listening.likely:
            self.performer.rehearse(said)
        now = self.performer.now
        unplaced = self.unplaced(listening.seats) if invited and not listening.private else ()
        pressing = tuple(filter(self.reaches, unplaced)) if listening.race and unplaced[1:] else ()
        unplaced = tuple(seat for seat in unplaced if seat not in pressing) or unplaced
        return Floor(listening, unplaced, now, self._last_words, now, invited=invited, pressing=pressing)

    def _keep_time(self, floor: Floor) -> None:
        before, floor.now, floor.backlog = floor.now, self.performer.now, self.performer.backlog
        asked, seconds = floor.listening.asked, floor.listening.asked.seconds or 0
        if self.performer.saying != "talk" and floor.prompted > floor.now:
            floor.prompted = floor.now
            if floor.listening.running and seconds:
                self.performer.show(Timed(seconds, running=True))
        self.elapsed = floor.on_the_clock(floor.now)
        if not self.performer.saying and not floor.open:
            floor.opened, remaining = floor.now, round(max(0, seconds - self.elapsed), 2)
            if floor.invited:
                self.performer.show(replace(asked, seconds=remaining) if self.elapsed else asked)
            elif seconds:
                self.performer.show(Timed(remaining, running=True))
        left, left_before = ceil(seconds - self.elapsed), ceil(seconds - floor.on_the_clock(before))
        if 0 < left <= LAST_SECONDS and left < left_before:
            self.performer.sound("tick")

    def _busy(self, floor: Floor) -> dict[Kind, float]:
        """The kinds that have something on its way, with when it began, the earliest first."""
        busy = {kind: began for kind in self.kinds if (began := kind.follow(floor)) is not None}
        return dict(sorted(busy.items(), key=itemgetter(1)))

    def _take(self, floor: Floor, kinds: list[Kind]) -> Words | Buzz | None:
        for kind in kinds:
            heard = self._its_own(kind, kind.take(floor))
            if heard and heard.began < floor.deadline:  # the host may be waiting for one that began in time
                heard = floor.timed(heard)
                if isinstance(heard, Words):
                    self._last_words = max(self._last_words, heard.ended)
                    self.elapsed = floor.on_the_clock(heard.ended)  # the host's own delay is not on the clock
                return heard
            # A key must not win a race from a voice that began before it, even one that is still speaking.
            if kind.lagging or floor.listening.race == "voice":
                break
        return None

    def _its_own(self, kind: Kind, heard: Words | Buzz | None) -> Words | Buzz | None:
        """Nobody can speak, type or buzz for a seat that plays by itself."""

        def taken(seat: Seat | None) -> bool:
            return seat is not None and self.automatic(seat) and not kind.plays(seat)

        if isinstance(heard, Words):
            return replace(heard, seat=None) if taken(heard.seat) else heard
        return None if heard and any(map(taken, heard.seats)) else heard

    def _trouble(self, floor: Floor) -> Faults | None:
        faults = self.performer.faults.union(*(kind.faults for kind in self.kinds))
        urgent = any(fault.trouble.stops_play for fault in faults ^ self._faults)
        if not floor.open and not urgent:
            # The host talks on. Lasting trouble waits for the tone, and sound that was lost held no answer.
            self._faults |= faults & {Fault(Trouble.OVERFLOW)}
            return None
        if faults == self._faults or (not urgent and any(kind.lagging for kind in self.kinds)):
            return None
        self._faults = faults
        return Faults(faults)
