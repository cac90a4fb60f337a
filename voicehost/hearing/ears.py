"""Turn-taking: from the room's blocks to buzzes and utterances.

Each side has a turn of its own, so a rival or a heckler never holds up a player. A third turn follows any
other voice: before the sound check that is everybody's, and afterwards an onlooker's.
"""

from collections.abc import Callable

import numpy as np

from voicehost.hearing import Recogniser, pauses
from voicehost.hearing.echo import LONGEST_LAG, Canceller, is_echo
from voicehost.hearing.race import Race
from voicehost.hearing.recent import Recent
from voicehost.hearing.separate import alone
from voicehost.hearing.signal_faults import SignalFaults
from voicehost.hearing.sound_check import Calibration, calibrate, crossed
from voicehost.hearing.speaking import Monologues, Turn, starts
from voicehost.hearing.spectra import decibels
from voicehost.hearing.talk import Side, Sound, Talk
from voicehost.hearing.turns import Buzzed, Expecting, Utterance
from voicehost.hearing.worker import Job, Worker
from voicehost.judge import gist, plain
from voicehost.problems import Fault, Trouble
from voicehost.samples import BLOCK, RATE, Block, Samples

RUN_UP = RATE // 4  # of sound before a turn, which may hold a soft first consonant
LONGEST_TURN = 12 * RATE
LONGEST_COMMAND = 3 * RATE  # an onlooker's longer talk is not worth the recogniser's time
UNWANTED_ENDS = RATE // 2
OVERHEAR_EVERY = 10 * BLOCK
NEAR = 12  # decibels under the sound check's level, for a voice that overlaps the other side's
METER_RANGE = 60  # decibels
METER_FALL = 0.04  # in a block


class Ears:
    def __init__(self, load: Callable[[], Recogniser], mics: int, *, live: bool) -> None:
        """When not `live`, the room's clock stands still for the recogniser, so that games repeat exactly."""
        self.levels: tuple[float, ...] = (0.0,) * mics
        self._live = live
        self._worker = Worker(load)
        self._signal, self._monologues = SignalFaults(mics), Monologues()
        self._canceller, self._talk = Canceller(mics), Talk(mics)
        self._heard, self._played = Recent(mics), Recent()
        self._order = list(range(mics))  # each side's microphone
        self._calibration: Calibration | None = None
        self._last_take: Samples | None = None
        self._first_take: Samples | None = None
        self._expecting = Expecting(open=False)
        self._opened = 0
        self._turns: dict[Side, Turn] = {}
        self._race = Race()

    @property
    def calibrated(self) -> bool:
        return self._calibration is not None

    @property
    def busy(self) -> bool:
        return any(turn.wanted for turn in self._players())

    @property
    def faults(self) -> frozenset[Fault]:
        faults = {
            Fault(f.trouble, None if f.mic is None else self.side_of(f.mic)) for f in self._signal.faults
        }
        faults |= {Fault(Trouble.ENDLESS_TALK, side) for side in self._monologues.sides}
        return frozenset(faults | ({Fault(Trouble.RECOGNISER)} if self._worker.broken else set()))

    def side_of(self, mic: int) -> int:
        return self._order.index(mic)

    def expect(self, expecting: Expecting) -> None:
        before, self._expecting = self._expecting, expecting
        self._opened = self._heard.now
        if not before.open and (expecting.open or expecting == before):
            if expecting.phrases != before.phrases:
                for turn in self._turns.values():
                    turn.reconsider()
            if self._race.owed:  # buzzed during the question, and still speaking
                return
        else:
            for turn in self._turns.values():
                under_way = expecting.open and self._heard.now - turn.ended < pauses.EARLY
                turn.wanted &= under_way or not turn.spoken
                turn.reconsider()
        self._race = Race()

    def hear(self, block: Block) -> list[Buzzed | Utterance]:
        self._worker.check()
        self._signal.feed(block)
        self._meter(block.mics[:, self._order])
        clean, echo = self._canceller.cancel(block.mics, block.played)
        self._heard.add(block.at, clean[:, self._order])
        self._played.add(block.at, block.played)
        latest = self._heard.since(block.at - (abs(self._calibration.delay) if self._calibration else 0))
        self._follow(self._talk.feed(latest, echo[self._order], self._calibration))

        news: list[Buzzed | Utterance] = []
        if self._calibration and (self._expecting.race or self._race.owed):
            news += self._race.judge(self._turns, self._heard, self._calibration)
        for turn in sorted(self._turns.values(), key=lambda turn: turn.began):
            if turn.spoken and self._over(turn):
                del self._turns[turn.side]
                news += self._report(turn)
        return news

    def learn(self, side: int) -> tuple[str, ...]:
        """The last utterance was this side alone. Side 1 completes the sound check, and gives its advice."""
        take, self._last_take = self._last_take, None
        if side == 0:
            self.forget()
            self._first_take = take
        if side == 0 or take is None or self._first_take is None or len(self._order) == 1:
            return ()
        takes, self._first_take = [self._first_take, take], None
        swap = crossed(takes)
        calibration = calibrate([take[:, ::-1] for take in takes] if swap else takes)
        if "same_microphone" not in calibration.advice:
            self._calibration, self._turns = calibration, {}
            if swap:
                self._order.reverse()
                self._talk = Talk(2)
        return calibration.advice

    def forget(self) -> None:
        """Listens to everybody again, as before the sound check: the microphones may have been moved."""
        self._calibration, self._turns, self._race = None, {}, Race()

    def close(self) -> None:
        self._worker.close()

    def _meter(self, mics: Samples) -> None:
        levels = (1 + decibels(float(power)) / METER_RANGE for power in mics.var(axis=0))
        self.levels = tuple(
            max(new, old - METER_FALL, 0) for new, old in zip(levels, self.levels, strict=True)
        )

    def _players(self) -> list[Turn]:
        return [turn for turn in self._turns.values() if turn.spoken and not self._onlooker(turn)]

    def _onlooker(self, turn: Turn) -> bool:
        return self.calibrated and turn.side is None

    def _follow(self, sounds: dict[Side, Sound]) -> None:
        now = self._heard.now
        for side, sound in sounds.items():
            if side not in self._turns and starts(sound):
                self._turns[side] = Turn(side, now - BLOCK, now)
            if turn := self._turns.get(side):
                turn.follow(sound, now)
                if turn.forgotten(now):
                    del self._turns[side]
        players = self._players()
        self._monologues.follow(players, now)
        if len(players) == 2 and all(turn.ended > other.began for turn, other in (players, players[::-1])):
            players[0].overlapped = players[1].overlapped = True
        if self.calibrated and players and (same_voice := self._turns.pop(None, None)):
            same_voice.reconsider()

    def _over(self, turn: Turn) -> bool:
        """Starts recognising early in a silence, and lets the words decide how long the silence must be."""
        now = self._heard.now
        silence, cut = now - turn.ended, now - turn.began >= LONGEST_TURN
        if self._onlooker(turn) and turn.ended - turn.began > LONGEST_COMMAND:
            turn.wanted = False
        if not turn.wanted:
            turn.reconsider()
            return silence >= UNWANTED_ENDS or cut
        # With the clock stopped, an early start would gain nothing.
        if not turn.job and (silence >= (pauses.EARLY if self._live else pauses.SURE) or cut):
            turn.job = self._worker.submit(self._job(turn))
        if not turn.job:
            if now % OVERHEAR_EVERY < BLOCK and self._players() == [turn] and not turn.overlapped:
                self._worker.submit(self._job(turn, final=False))
            return False
        turn.cut = cut
        if not self._live:
            self._worker.wait(turn.job)
        if not turn.job.done.is_set():
            return False
        turn.pause = turn.pause or pauses.pause_after(turn.job.text, self._expecting)
        return cut or (silence >= turn.pause and not turn.resuming(now))

    def _job(self, turn: Turn, final: bool = True) -> Job:
        return Job(self._voice(turn), self._expecting.phrases + self._expecting.commands, final)

    def _voice(self, turn: Turn) -> Samples:
        audio = self._heard.since(turn.began - RUN_UP)[: turn.ended - turn.began + RUN_UP + pauses.EARLY]
        if turn.side is not None and turn.overlapped and self._calibration:
            return alone(audio, turn.side, self._calibration)
        return np.ascontiguousarray(audio[:, audio.var(axis=0).argmax() if turn.side is None else turn.side])

    def _report(self, turn: Turn) -> list[Buzzed | Utterance]:
        if not turn.job:
            return []
        length, text = turn.ended - turn.began, turn.job.text
        take = self._heard.since(turn.began - RUN_UP)[: RUN_UP + length + pauses.EARLY]
        played = self._played.since(turn.began - RUN_UP - LONGEST_LAG)[: LONGEST_LAG + len(turn.job.speech)]
        text = "" if (echoed := is_echo(turn.job.speech, played)) else text
        side, news = turn.side, []
        if side not in self._race.owed:
            side = self._speaker(turn, take)
            interrupting = not self._expecting.open or turn.ended <= self._opened
            if echoed or (interrupting and not text):
                return []
            if self.calibrated and side is None and not self._is_command(text):
                return []
            if self._expecting.race and side is not None and not self._race.buzzed:
                news = self._race.award(side)  # too soft for the buzzer, but nobody else spoke
        self._race.owed -= {side}
        self._last_take = take
        if self._calibration and side is not None and text and not turn.overlapped:
            self._calibration = self._calibration.adapted(take, side)
        timings = {
            "speech": length * 1000 // RATE,
            "recognition": round(turn.job.seconds * 1000),
            "silence": (self._heard.now - turn.ended) * 1000 // RATE,
        }
        return [*news, Utterance(text, side, turn.began, turn.ended, timings)]

    def _speaker(self, turn: Turn, take: Samples) -> Side:
        if not self._calibration:
            return None
        if turn.side is not None and turn.overlapped:
            return turn.side if decibels(turn.peak) > self._calibration.levels[turn.side] - NEAR else None
        return self._calibration.speaker(take)

    def _is_command(self, text: str) -> bool:
        """Commands start with a word of their own, and the host knows more wordings than it lists."""
        words = plain(gist(text)).split()
        return len(words) > 1 and any(
            plain(command).split()[:1] == words[:1] for command in self._expecting.commands
        )
