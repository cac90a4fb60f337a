"""The computer's player as a seat. This says when she replies, and `mind` says what."""

from dataclasses import replace
from math import inf

from voicehost.cues import Ask, Reply, Seat
from voicehost.seats.computer.mind import Mind
from voicehost.stage.floor import Floor, Listening
from voicehost.stage.heard import Move
from voicehost.stage.kind import Kind

NAME = "Pixel"
THINKING = 0.5  # seconds, when there is no race
GRACE = 0.3  # seconds in which a voice that began before her buzz is sure to be noticed


class Computer(Kind):
    def __init__(self, mind: Mind) -> None:
        self._mind = mind
        self._move: Move | None = None
        self._delay = inf  # seconds from the end of the prompt

    def plays(self, seat: Seat) -> bool:
        return seat.name == NAME

    places = plays

    def expect(self, listening: Listening) -> bool:
        """She thinks now, while the host is still talking."""
        self._move, seat = None, next(filter(self.plays, listening.seats), None)
        if not seat or not listening.ask:
            return False
        reply, line = self._mind.reply(listening.ask)
        self._move = Move("", seat, inf, inf, typed=True, reply=reply, line=replace(line, speaker=NAME))
        if not listening.race:
            self._delay = THINKING if listening.stretch else 0
            return listening.seats == (seat,)
        self._delay = self._buzz(listening.ask, reply, listening.stretch)
        return self._delay == 0

    def follow(self, floor: Floor) -> float | None:
        grace = GRACE if floor.listening.race and self._delay else 0
        due = floor.opened + self._delay
        return due if self._move and floor.now >= due + grace else None

    def take(self, floor: Floor) -> Move | None:
        move, self._move, due = self._move, None, floor.opened + self._delay
        return move and replace(move, began=due, ended=due)

    def _buzz(self, ask: Ask, reply: Reply, stretch: float | None) -> float:
        if not reply.heard:
            return inf
        if stretch:
            return self._mind.buzzes_after(ask) * stretch
        return 0 if self._mind.is_quicker(ask) else inf  # with no clocks, a slow typist must not always lose
