"""The race to speak: whose buzz it is, and so whose words are wanted."""

from voicehost.hearing.events import Buzzed
from voicehost.hearing.pair.buzzer import Buzzer
from voicehost.hearing.pair.sound_check import Calibration
from voicehost.hearing.signal.ring_buffer import RingBuffer
from voicehost.hearing.turns.turn import Turn
from voicehost.hearing.turns.voice_meter import Side
from voicehost.samples import BLOCK, RATE

RUN_UP = RATE // 2  # the buzzer listens from this long before the first voice
LATE_SHOUT = RATE * 5 // 4  # a rival who starts this soon after the buzz was still racing


class Race:
    """The buzzer runs only once somebody is known to be speaking, so the host cannot set it off."""

    def __init__(self) -> None:
        self._winner, self._won_at = 0, -LATE_SHOUT
        self.rearm(0)

    def rearm(self, since: float) -> None:
        self.since, self.decided = since, False
        self.owed: set[int] = set()  # the sides that have buzzed, and whose words have not been reported
        self._buzzer: Buzzer | None = None
        self._start = 0

    def listen(
        self, turns: dict[Side, Turn], racing: list[Turn], recent: RingBuffer, calibration: Calibration
    ) -> list[Buzzed]:
        """Also starts a turn for a buzz that has none yet."""
        players = [turn for turn in turns.values() if turn.side is not None and turn.spoken]
        if self.decided or not racing:
            self._buzzer = None
            return []
        first, unheard = min(racing, key=lambda turn: turn.began), recent.now - BLOCK
        if not self._buzzer:
            self._buzzer = Buzzer(calibration)
            self._start = unheard = first.began - RUN_UP
        if not (buzz := self._buzzer.feed(recent.since(unheard))):
            return []
        if len(racing) < len(players):  # one side has been talking since before the race
            return self.award(first.side or 0, first.began)
        at = int(max(self._start + buzz.at, self.since))
        news = self.award(buzz.first, at, buzz.dead_heat)
        for side in self.owed:
            if side not in turns or not turns[side].spoken:
                turns[side] = Turn(side, at, recent.now, spoken=True, vowel=recent.now)
            turns[side].began = min(turns[side].began, at)
            turns[side].overlapped |= buzz.dead_heat
        return news

    def award(self, side: int, at: int, dead_heat: bool = False) -> list[Buzzed]:
        self.decided, self.owed = True, {0, 1} if dead_heat else {side}
        if not dead_heat:
            self._winner, self._won_at = side, at
        return [Buzzed(side, dead_heat, at)]

    def beaten(self, turn: Turn) -> bool:
        if self.owed:
            return turn.side not in self.owed
        return turn.side != self._winner and turn.began < self._won_at + LATE_SHOUT
