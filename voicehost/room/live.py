"""The real room: devices on one timeline, which goes on while they are unplugged and found again."""

import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import Self

import numpy as np

from voicehost.problems import Fault, Problem, Trouble
from voicehost.room import choosing, opening
from voicehost.room.streams import Stream, scan
from voicehost.room.track import Track
from voicehost.samples import BLOCK, RATE, Block, Samples

STALLED = 1.0  # seconds without a packet after which a stream has stopped, and is not merely late
RESCAN = 1.0  # seconds between searches for a lost device
LONGEST_BACKLOG = 10.0  # seconds: older sound is of no use to a game, so it is skipped
MUCH_LOST = 0.1  # seconds: enough to spoil a word
FORGIVEN = 0.02  # seconds of loss forgotten each second, so that rare clicks never add up
OVERFLOW_LASTS = RATE
ARRIVED, RESTED = 0.06, 0.16  # seconds behind the devices at which a rest begins, and ends


class Line:
    """A stream and its track. Once lost, it gives zeros."""

    def __init__(self, stream: Stream) -> None:
        self.stream, self.lost = stream, False
        self.skipped = 0.0  # seconds that the device has dropped lately
        self._track = Track(stream.rate, stream.channels)
        self._patience = opening.FIRST_SOUND

    def read(self, when: float) -> Samples:
        before = self._track.pace.lost
        while not self.lost and not self._track.covers(when, BLOCK):
            if packet := self.stream.next(self._patience):
                self._track.add(packet)
                self._patience = STALLED
            else:
                self.stream.close()
                self.lost = True
        self.skipped = max(0, self.skipped - FORGIVEN * BLOCK / RATE) + self._track.pace.lost - before
        return self._track.take(when, BLOCK)


class LiveRoom:
    """A `Room` of real devices, open inside `with`. Its clock starts at the first `read`.

    `mics` and `speaker` are parts of devices' names. With none it chooses; with `mics=None` it only plays.
    """

    def __init__(self, mics: Sequence[str] | None = (), speaker: str | None = None) -> None:
        self._wanted_mics, self._wanted_speaker = mics, speaker
        self._inputs: list[Line] = []
        self._at = self._overflow_until = 0
        self._origin: float | None = None  # the computer's time when the room's was zero
        self._closed = threading.Event()
        self._open, self._closing = ExitStack(), threading.Lock()

    @classmethod
    def speaker_only(cls, speaker: str | None = None) -> Self:
        return cls(None, speaker)

    def __enter__(self) -> Self:
        self._at_first = scan()
        with ExitStack() as undo:
            undo.push(self)
            if self._wanted_mics is not None:
                self._inputs = list(map(self._adopt, opening.microphones(self._wanted_mics, self._at_first)))
            self._output = self._adopt(opening.loudspeaker(self._wanted_speaker, self._at_first))
            undo.pop_all()
        threading.Thread(target=self._mend, name="mending", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._closing:
            self._closed.set()
            self._open.close()

    @property
    def mics(self) -> int:
        return len(self._line_of_each_mic)

    @property
    def names(self) -> tuple[str, ...]:
        """What each microphone is called."""
        names = tuple(line.stream.device.name for line in self._line_of_each_mic)
        return names if len(names) == len(self._inputs) else (f"{names[0]}, left", f"{names[1]}, right")

    @property
    def faults(self) -> frozenset[Fault]:
        faults = {
            Fault(Trouble.UNPLUGGED, mic) for mic, line in enumerate(self._line_of_each_mic) if line.lost
        }
        if self._output.lost:
            faults.add(Fault(Trouble.NO_SPEAKER))
        if self._at < self._overflow_until:
            faults.add(Fault(Trouble.OVERFLOW))
        return frozenset(faults)

    @property
    def now(self) -> int:
        return 0 if self._origin is None else round((time.perf_counter() - self._origin) * RATE)

    def read(self) -> Block:
        when = self._next_time()
        if (early := when + BLOCK / RATE - time.perf_counter()) > 0:
            time.sleep(early)
        mics = np.hstack([np.zeros((BLOCK, 0), np.float32), *(line.read(when) for line in self._inputs)])
        block = Block(self._at, mics, self._output.read(when)[:, 0])
        for line in self._inputs:
            if line.skipped > MUCH_LOST:
                line.skipped, self._overflow_until = 0, self._at + OVERFLOW_LASTS
        self._at += BLOCK
        return block

    def rest(self) -> None:
        """Lets a few blocks gather, because waking a processor costs more than hearing one."""
        if (behind := time.perf_counter() - self._next_time()) < ARRIVED:
            time.sleep(RESTED - behind)

    def play(self, samples: Samples) -> None:
        if not self._output.lost:
            self._output.stream.play(samples)

    def hush(self) -> None:
        self._output.stream.hush()

    @property
    def _line_of_each_mic(self) -> list[Line]:
        return [line for line in self._inputs for _ in range(line.stream.channels)]

    def _next_time(self) -> float:
        now = time.perf_counter()
        if self._origin is None:
            self._origin = now
        elif now - (self._origin + self._at / RATE) > LONGEST_BACKLOG:
            self._origin = now - self._at / RATE
            self._overflow_until = self._at + OVERFLOW_LASTS if self._inputs else 0
        return self._origin + self._at / RATE

    def _mend(self) -> None:
        """Runs on a thread of its own, so that `read` never waits for a search."""
        while not self._closed.wait(RESCAN):
            if any(line.lost for line in (*self._inputs, self._output)):
                with suppress(Problem):  # it is still missing
                    self._reopen()

    def _reopen(self) -> None:
        present = scan()
        for place, line in enumerate(self._inputs):
            other = next((other.stream for other in self._inputs if not other.lost), None)
            candidates = choosing.successors(line.stream.device, present, self._at_first)
            if line.lost and (stream := opening.replacement(line.stream, other, candidates)):
                self._inputs[place] = self._adopt(stream)
        if self._output.lost:
            stream = opening.loudspeaker(self._wanted_speaker, present)
            if stream.next(opening.FIRST_SOUND):
                self._output = self._adopt(stream)
            else:
                stream.close()

    def _adopt(self, stream: Stream) -> Line:
        """The stream's line. If the room has closed during the search, so does the stream."""
        with self._closing:
            self._open.callback(stream.close)
            if self._closed.is_set():
                self._open.close()
        return Line(stream)


def devices() -> list[str]:
    """A line for each microphone and loudspeaker, likeliest first."""
    present = scan()
    microphones = [f"Microphone: {device.name}" for device in choosing.microphones(present)]
    loudspeakers = [f"Loudspeaker: {device.name}" for device in choosing.loudspeakers(present)]
    return (microphones or ["No microphone found."]) + (loudspeakers or ["No loudspeaker found."])
