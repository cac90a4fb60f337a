"""Microphones as seats: two that the sound check has given to two benches, or else one for everybody."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf

from voicehost.cues import Dialogue, Seat
from voicehost.events import Levels
from voicehost.hearing.ears import Ears
from voicehost.hearing.events import Buzzed, Utterance
from voicehost.problems import Fault, Trouble
from voicehost.samples import BLOCK, RATE, Block
from voicehost.seats.sound_check import Chosen, Finding, sound_check
from voicehost.stage.floor import Floor
from voicehost.stage.heard import Buzz, Words
from voicehost.stage.kind import Kind
from voicehost.stage.sound_loop import SoundLoop

METER_EVERY = 5 * BLOCK
WARM_UP = 2  # seconds, for the first sound from a microphone that has been plugged in again


class Microphones(Kind):
    def __init__(
        self, ears: Ears, loop: SoundLoop, remember: Callable[[Sequence[str]], bool] | None = None
    ) -> None:
        """`remember` is given the sound check's microphones, and says whether they are new ones."""
        self._ears, self._loop, self._room, self._remember = ears, loop, loop.room, remember
        self._owners: tuple[Seat, ...] = ()  # by side, once the sound check has told them apart
        self._takes: list[tuple[Finding, ...]] = []  # of the sound check, which introductions have given
        self._news: deque[Buzzed | Utterance] = deque()
        self._excused: dict[int | None, float] = {}  # until when each microphone may be silent
        loop.on_block = self._hear

    @property
    def mics(self) -> int:
        return min(self._room.mics, 2)

    @property
    def faults(self) -> frozenset[Fault]:
        now, side_of = self._loop.now, self._ears.side_of
        faults = {replace(f, mic=side_of(f.mic)) for f in self._room.faults if f.mic is not None}
        # An unplugged microphone is silent too, and one complaint is enough.
        self._excused |= {f.mic: now + WARM_UP for f in faults if f.trouble is Trouble.UNPLUGGED}
        excused = {Fault(Trouble.SILENT, mic) for mic, until in self._excused.items() if now < until}
        with self._loop.lock:
            return frozenset(map(self._owned, faults | (self._ears.faults - excused)))

    @property
    def lagging(self) -> bool:
        return self._ears.lagging

    def places(self, seat: Seat) -> bool:
        owned = seat.bench is not None and any(seat.bench == owner.bench for owner in self._owners)
        return owned and not any(fault.trouble.stops_play for fault in self.faults)

    def set_up(self, seats: tuple[Seat, ...], afresh: bool) -> Dialogue[None]:
        pair = seats if len(seats) == 2 else ()  # any more must share, and so take turns
        if pair and self._owners == pair and not afresh:
            return
        introduced, self._takes = self._takes, []
        takes = introduced if pair and not afresh else []
        if not takes and (self._owners or pair or introduced):
            self._start_afresh()  # a lone player has no call to open every microphone
        if self.mics == len(pair) == 2 and (yield from sound_check(pair, self._learn, self._forget, takes)):
            self._owners = pair

    def unseat(self) -> None:
        if self.mics == 2:
            self._start_afresh()

    def introduce(self, bench: int) -> None:
        if self.mics == 2 and bench in (0, len(self._takes)):
            self._takes[bench:] = [self._learn(bench)]
            if "same_microphone" in self._takes[-1]:  # one person has spoken for both
                self._takes = []

    def rename(self, old: str, new: str) -> None:
        self._owners = tuple(owner.renamed(old, new) for owner in self._owners)

    def follow(self, floor: Floor) -> float | None:
        listening, since = floor.listening, floor.replies_from
        both = bool(self._owners) and all(self._asked_at(side, floor) for side in (0, 1))
        expecting = replace(
            listening.expecting,
            open=floor.open,
            since=since if since == inf else round(since * RATE),
            race=both and listening.race == "voice" and since < inf,
            together=both and not listening.race,
        )
        self._ears.expect(expecting)
        began = self._news[0].began if self._news else self._ears.unreported_since
        return None if began is None else began / RATE

    def take(self, floor: Floor) -> Words | Buzz | None:
        if not self._news:
            return None
        news = self._news.popleft()
        if isinstance(news, Utterance):
            seat = self._speaker(news.side, floor)
            bench = self._owners[news.side].bench if self._owners and news.side is not None else None
            began, ended = news.began / RATE, news.ended / RATE
            return Words(news.text, seat, began, ended, timings=news.timings, bench=bench)
        sides = (news.side, 1 - news.side) if news.dead_heat else (news.side,)
        seats = tuple(filter(None, (self._asked_at(side, floor) for side in sides)))
        return Buzz(seats, news.began / RATE, speaking=True)

    def _hear(self, block: Block) -> None:
        self._news += self._ears.hear(block)
        self._loop.lag = self._ears.lag
        if self._loop.speech:
            self._loop.speech.hold(self._ears.busy)
        if block.at % METER_EVERY < BLOCK:
            self._loop.show(Levels(self._ears.levels))

    def _asked_at(self, side: int, floor: Floor) -> Seat | None:
        bench = self._owners[side].bench if self._owners else None
        return next((seat for seat in floor.listening.seats if bench and seat.bench == bench), None)

    def _speaker(self, side: int | None, floor: Floor) -> Seat | None:
        seat = None if side is None else self._asked_at(side, floor)
        return seat or (floor.unplaced[0] if len(floor.unplaced) == 1 else None)

    def _owned(self, fault: Fault) -> Fault:
        if fault.mic is None or not self._owners:
            return fault
        return replace(fault, owner=self._owners[fault.mic].name)

    def _start_afresh(self) -> None:
        self._owners, self._takes = (), []
        self._forget()

    def _learn(self, side: int) -> tuple[Finding, ...]:
        with self._loop.lock:
            advice = self._ears.learn(side)
            if not self._ears.checked:
                return advice
            if had_a_choice := self._room.mics > 2:
                self._room.keep(self._ears.drop_spares())
        names = self._room.names[::-1] if self._ears.side_of(0) else self._room.names
        new = self._remember and self._remember(names)
        return (Chosen(names), *advice) if new or had_a_choice else advice

    def _forget(self) -> None:
        with self._loop.lock:
            self._room.listen_to_all()
            self._ears.forget(self._room.mics)
