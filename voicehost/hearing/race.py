"""One prompt's race to speak: whose buzz it is, and so whose words are wanted."""

from voicehost.hearing.buzzer import Buzzer
from voicehost.hearing.recent import Recent
from voicehost.hearing.sound_check import Calibration
from voicehost.hearing.speaking import Turn
from voicehost.hearing.talk import Side
from voicehost.hearing.turns import Buzzed
from voicehost.samples import BLOCK, RATE

RUN_UP = RATE // 2  # the buzzer listens from this long before the first voice


class Race:
    """The buzzer runs only once somebody is known to be speaking, so the host cannot set it off."""

    def __init__(self) -> None:
        self.buzzed: Buzzed | None = None
        self.owed: set[int] = set()  # the sides that have buzzed, and whose words have not been reported
        self._buzzer: Buzzer | None = None
        self._start = 0

    def judge(self, turns: dict[Side, Turn], recent: Recent, calibration: Calibration) -> list[Buzzed]:
        """Starts a turn for a buzz that has none yet, and marks a rival's as unwanted."""
        news = [] if self.buzzed else self._listen(turns, recent, calibration)
        for turn in turns.values():
            if self.owed and turn.side not in self.owed and turn.spoken:
                turn.wanted = False
        return news

    def award(self, side: int, dead_heat: bool = False) -> list[Buzzed]:
        self.buzzed = Buzzed(side, dead_heat)
        self.owed = {0, 1} if dead_heat else {side}
        return [self.buzzed]

    def _listen(self, turns: dict[Side, Turn], recent: Recent, calibration: Calibration) -> list[Buzzed]:
        starts = [
            turn.began for turn in turns.values() if turn.side is not None and turn.spoken and turn.wanted
        ]
        if not starts:
            self._buzzer = None
            return []
        start = recent.now - BLOCK
        if not self._buzzer:
            self._buzzer, self._start = Buzzer(calibration), (start := min(starts) - RUN_UP)
        buzz = self._buzzer.feed(recent.since(start))
        if not buzz:
            return []
        if buzz.first in turns and not turns[buzz.first].wanted:  # still talking from an earlier prompt
            return self.award(1 - buzz.first)
        news = self.award(buzz.first, buzz.dead_heat)
        for side in self.owed:
            turn = turns.setdefault(side, Turn(side, self._start + buzz.at, recent.now))
            turn.spoken = turn.wanted = True
        return news
