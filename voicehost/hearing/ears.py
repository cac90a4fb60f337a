"""Turn-taking: from the room's blocks to buzzes and utterances.

Each side has a turn of its own, so a rival or a heckler never holds up a player. A third turn follows any
other voice: before the sound check that is everybody's, and afterwards an onlooker's.

Where a turn ends depends on its words. Blocks wait in a backlog while those are being recognised, each with
what was expected when it was captured, so a slow recogniser reports the same turns as a quick one.
"""

from collections import deque
from collections.abc import Callable

from voicehost.hearing import Recogniser
from voicehost.hearing.events import Buzzed, Expecting, Utterance
from voicehost.hearing.recognisers.worker import Job, Worker
from voicehost.hearing.signal.echo import EchoCanceller
from voicehost.hearing.signal.faults import SignalFaults
from voicehost.hearing.signal.ring_buffer import RingBuffer
from voicehost.hearing.signal.spectra import decibels
from voicehost.hearing.turns import pauses
from voicehost.hearing.turns.race import Race
from voicehost.hearing.turns.sides import Sides
from voicehost.hearing.turns.turn import Monologues, Turn, starts_turn
from voicehost.hearing.turns.voice_meter import Side, VoiceLevel, VoiceMeter
from voicehost.problems import Fault, Trouble
from voicehost.samples import BLOCK, RATE, Block, Samples

RUN_UP = RATE * 3 // 10  # of sound before a turn, which may hold a soft first consonant
LONGEST_TURN = 12 * RATE
LONGEST_COMMAND = 4 * RATE  # an onlooker's longer talk is not worth the recogniser's time
UNWANTED_ENDS = RATE // 2
LONGEST_BACKLOG = 20 * RATE // BLOCK  # blocks; only a recogniser that is still loading takes so long
OVERHEAR_EVERY = 10 * BLOCK
METER_RANGE = 60  # decibels
METER_FALL = 0.04  # in a block


class Ears:
    def __init__(self, load: Callable[[], Recogniser], mics: int, *, live: bool) -> None:
        """Unless `live`, the room's clock stands still for the recogniser, so that games repeat exactly."""
        self.levels: tuple[float, ...] = (0.0,) * mics
        self._live = live
        self._worker = Worker(load)
        self._signal, self._monologues = SignalFaults(mics), Monologues()
        self._canceller, self._voices, self._heard = EchoCanceller(mics), VoiceMeter(mics), RingBuffer(mics)
        self._sides, self._race = Sides(mics), Race()
        self._backlog: deque[tuple[int, Samples, Samples, Expecting]] = deque()
        self._expecting = self._latest = Expecting(open=False)  # at the backlog's start, and at its end
        self._expecting_since = 0
        self._turns: dict[Side, Turn] = {}

    @property
    def calibrated(self) -> bool:
        """Whether the sides can be told apart: not while a microphone is dead, or both give one signal."""
        return self._sides.calibration is not None

    @property
    def checked(self) -> bool:
        """Whether the sound check has given each side a microphone."""
        return self._sides.learned

    @property
    def busy(self) -> bool:
        """Whether a player is speaking, or their words are still to be reported."""
        return self.unreported_since is not None

    @property
    def lagging(self) -> bool:
        return bool(self._backlog)

    @property
    def unreported_since(self) -> int | None:
        """All that the players began to say before this has been reported."""
        now = self._heard.now
        starts = [
            turn.began
            for turn in self._turns.values()
            if turn.wanted and not self._onlooker(turn)
            if turn.spoken or (turn.strong and turn.resuming(now))
        ]
        return min(starts, default=now if self._backlog else None)

    @property
    def faults(self) -> frozenset[Fault]:
        """Microphones are numbered by side."""
        faults = {
            fault if fault.mic is None else Fault(fault.trouble, self.side_of(fault.mic))
            for fault in self._signal.faults
        }
        faults |= {Fault(Trouble.ENDLESS_TALK, side) for side in self._monologues.sides}
        return frozenset(faults | ({Fault(Trouble.RECOGNISER)} if self._worker.broken else set()))

    @property
    def lag(self) -> int:
        """Samples after which the players hear the loudspeaker, if it is unusually late."""
        return self._canceller.lag

    def side_of(self, mic: int) -> int:
        return self._sides.mics.index(mic)

    def learn(self, side: int) -> tuple[str, ...]:
        """The last utterance was this side alone. Side 1 completes the sound check, and gives its advice."""
        advice = self._sides.learn(side)
        self._start_afresh()
        return advice

    def drop_spares(self) -> list[int]:
        """Returns the microphones that the sound check chose. From now on, blocks must have only those."""
        kept = sorted(self._sides.mics)
        self._sides.mics = [kept.index(mic) for mic in self._sides.mics]
        self._rewire(len(kept))
        return kept

    def forget(self, mics: int | None = None) -> None:
        """Listens to everybody again, on so many microphones from now on. They may have been moved."""
        if mics and mics != len(self.levels):
            self._sides = Sides(mics)
            self._rewire(mics)
        self._sides.forget()
        self._start_afresh()

    def expect(self, expecting: Expecting) -> None:
        self._latest = expecting

    def hear(self, block: Block) -> list[Buzzed | Utterance]:
        self._worker.check()
        self._signal.feed(block.mics, self._canceller.echoing or bool(block.played.any()))
        self._sides.distinct = all(fault.trouble is Trouble.CLIPPING for fault in self._signal.faults)
        self._meter(block.mics[:, self._sides.mics])
        clean, echo = self._canceller.cancel(block.mics, block.played)
        self._backlog.append((block.at, clean, echo, self._latest))
        while self._backlog and not self._needs_words():
            if news := self._catch_up(*self._backlog.popleft()):
                return news
        return []

    def close(self) -> None:
        self._worker.close()

    def _needs_words(self) -> bool:
        """Whether a turn could end in the next block, if only its words were known."""
        due = self._heard.now + BLOCK - pauses.SURE
        jobs = [turn.job for turn in self._turns.values() if turn.job and (turn.cut or turn.ended <= due)]
        known = all(self._worker.finished(job, wait=not self._live) for job in jobs)
        return not known and len(self._backlog) < LONGEST_BACKLOG

    def _catch_up(
        self, at: int, clean: Samples, echo: Samples, expecting: Expecting
    ) -> list[Buzzed | Utterance]:
        if expecting != self._expecting:
            self._expecting, self._expecting_since = expecting, at
        if expecting.since != self._race.since:
            self._race.rearm(expecting.since)
        mics, calibration = self._sides.mics, self._sides.calibration
        self._heard.add(at, clean[:, mics])
        self._follow(self._voices.feed(self._heard, echo[mics], calibration))

        news: list[Buzzed | Utterance] = []
        if calibration and expecting.race:
            racing = [turn for turn in self._players() if turn.wanted and self._in_time(turn)]
            news += self._race.listen(self._turns, racing, self._heard, calibration)
        for turn in sorted(self._turns.values(), key=lambda turn: turn.began):
            if turn.spoken and self._over(turn):
                del self._turns[turn.side]
                news += self._report(turn, turn.job) if turn.job else []
        return news

    def _in_time(self, turn: Turn) -> bool:
        return turn.began >= self._expecting.since and turn.ended > self._expecting_since

    def _rewire(self, mics: int) -> None:
        self._backlog.clear()
        self.levels, self._signal = (0.0,) * mics, SignalFaults(mics)
        self._heard = RingBuffer(mics, self._heard.now)
        self._canceller.rewire(mics)
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._turns, self._race, self._voices = {}, Race(), VoiceMeter(len(self.levels))

    def _meter(self, mics: Samples) -> None:
        levels = [1 + decibels(float(power)) / METER_RANGE for power in mics.var(axis=0)]
        self.levels = tuple(
            min(max(new, old - METER_FALL, 0.0), 1.0) for new, old in zip(levels, self.levels, strict=True)
        )

    def _players(self) -> list[Turn]:
        return [turn for turn in self._turns.values() if turn.spoken and not self._onlooker(turn)]

    def _onlooker(self, turn: Turn) -> bool:
        return self.calibrated and turn.side is None

    def _follow(self, sounds: dict[Side, VoiceLevel]) -> None:
        now = self._heard.now
        for side, sound in sounds.items():
            if side not in self._turns and starts_turn(sound, self._expecting.together):
                self._turns[side] = Turn(side, now - BLOCK, now, overlapped=self._expecting.together)
            if turn := self._turns.get(side):
                turn.follow(sound, now)
                if turn.forgotten(now):
                    del self._turns[side]
        players = self._players()
        self._monologues.follow(players, now)
        if 0 in self._turns and 1 in self._turns:
            self._turns[0].meet(self._turns[1])
            self._turns[1].meet(self._turns[0])
        if self.calibrated and players and (anybody := self._turns.pop(None, None)):
            anybody.hand_over(players)

    def _over(self, turn: Turn) -> bool:
        """Starts recognising early in a silence, and lets the words decide how long the silence must be."""
        now = self._heard.now
        silence, turn.cut = now - turn.ended, now - turn.began >= LONGEST_TURN
        if self._race.beaten(turn) or (self._onlooker(turn) and turn.ended - turn.began > LONGEST_COMMAND):
            turn.wanted = False
        if not turn.wanted:
            turn.reconsider()
            return turn.cut or silence >= UNWANTED_ENDS
        if not turn.job:
            # With the clock stopped, an early start would gain nothing.
            if turn.cut or silence >= (pauses.EARLY if self._live else pauses.SURE - BLOCK):
                turn.job = self._submit(turn, final=True)
            elif now % OVERHEAR_EVERY < BLOCK and self._players() == [turn] and not turn.overlapped:
                self._submit(turn, final=False)
            return False
        if not (turn.cut or silence >= pauses.SURE) or not turn.job.done.is_set():
            return False
        expecting = self._expecting
        turn.pause = turn.pause or pauses.pause_after(turn.job.text, expecting)
        if expecting.open and turn.began < expecting.since and not pauses.is_call(turn.job.text, expecting):
            turn.pause = pauses.SURE  # or talk from before the tone would swallow the answer after it
        return turn.cut or (silence >= turn.pause and not turn.resuming(now))

    def _take(self, turn: Turn, after: int) -> Samples:
        # Turns are timed by the later microphone.
        delay = abs(self._sides.calibration.delay) if self._sides.calibration else 0
        run_up = 2 * RUN_UP if turn.overlapped else RUN_UP  # a rival can drown a whole syllable
        return self._heard.since(turn.began - delay - run_up, until=turn.ended + after)

    def _submit(self, turn: Turn, *, final: bool) -> Job:
        expected = self._expecting.phrases + self._expecting.commands
        voice = self._sides.voice(turn, self._take(turn, pauses.EARLY))
        return self._worker.submit(Job(voice, expected, final))

    def _report(self, turn: Turn, job: Job) -> list[Buzzed | Utterance]:
        take, side, news = self._take(turn, pauses.SURE), turn.side, []
        if side not in self._race.owed:
            side = self._sides.speaker(turn, take)
            asked = self._expecting.open and self._in_time(turn)
            racing = self._expecting.race and self.calibrated and not self._race.decided
            if not job.text and (racing or not asked):
                return []
            if self.calibrated and side is None and not pauses.is_command(job.text, self._expecting):
                return []
            if racing and side is not None and self._in_time(turn):
                news = self._race.award(side, turn.began)  # too soft for the buzzer, but nobody else spoke
        self._race.owed -= {side}
        trusted = job.text and not turn.overlapped and not self._signal.faults
        self._sides.note(take, side if trusted else None)
        timings = {
            "speech": (turn.ended - turn.began) * 1000 // RATE,
            "recognition": round(job.seconds * 1000),
            "silence": (self._heard.now + len(self._backlog) * BLOCK - turn.ended) * 1000 // RATE,
        }
        return [*news, Utterance(job.text, side, turn.began, turn.ended, timings)]
