"""The real room: devices on one timeline, which goes on while they are unplugged and found again."""

import threading
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from typing import Self

import numpy as np

from voicehost.problems import Fault, Problem, Trouble
from voicehost.room import choosing, opening
from voicehost.room.device import Device
from voicehost.room.line import Line, model_of
from voicehost.room.streams import Stream, scan
from voicehost.samples import BLOCK, RATE, Block, Samples

RESCAN = 1.0  # seconds between searches for a lost device
LONGEST_BACKLOG = 10.0  # seconds: older sound is of no use to a game, so it is skipped
MUCH_LOST = 0.1  # seconds: enough to spoil a word
OVERFLOW_LASTS = RATE
ARRIVED, RESTED = 0.06, 0.16  # seconds behind the devices at which a rest begins, and ends


class LiveRoom:
    """A `Room` of real devices, open inside `with`. Its clock starts at the first `read`.

    `mics` and `speaker` are parts of devices' names; with `mics=None` it only plays. Given no names, it
    starts on the `remembered` microphones if they are all there, and otherwise on every plausible one.
    """

    def __init__(
        self, mics: Sequence[str] | None = (), speaker: str | None = None, remembered: Sequence[str] = ()
    ) -> None:
        self.problems: list[Problem] = []  # of microphones that it has had to do without
        self._wanted_mics, self._wanted_speaker = mics, speaker
        self._remembered = set(map(model_of, remembered))
        self._stand_ins: set[Fault] = set()
        self._inputs: list[Line] = []
        self._at = self._overflow_until = 0
        self._origin: float | None = None  # the computer's time when the room's was zero
        self._closed = threading.Event()
        self._open, self._closing = ExitStack(), threading.Lock()
        self._changing = threading.Lock()  # the list of inputs

    @classmethod
    def speaker_only(cls, speaker: str | None = None) -> Self:
        return cls(None, speaker)

    def __enter__(self) -> Self:
        self._at_first = scan()
        with ExitStack() as undo:
            undo.push(self)
            if self._wanted_mics:
                self._inputs = list(map(self._adopt, opening.named(self._wanted_mics, self._at_first)))
            elif self._wanted_mics is not None:
                self._open_likeliest()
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
        return tuple(name for line in self._inputs for name in line.names)

    @property
    def faults(self) -> frozenset[Fault]:
        lost = [mic for mic, line in enumerate(self._line_of_each_mic) if line.lost]
        faults = self._stand_ins.copy()
        if self.mics <= 2:
            faults |= {Fault(Trouble.UNPLUGGED, mic) for mic in lost}
        elif len(lost) == self.mics:  # until the sound check has chosen, any of them may be a spare
            faults.add(Fault(Trouble.UNPLUGGED))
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

    def listen_to_all(self) -> None:
        if self._wanted_mics or self._wanted_mics is None:
            return
        with self._changing, suppress(Problem):  # those that are open will have to do
            for line in self._inputs:
                line.channels = list(range(line.stream.channels))
            self._at_first = scan()
            self._open_more(choosing.microphones(self._at_first))

    def keep(self, mics: Sequence[int]) -> None:
        with self._changing:
            numbers = iter(range(self.mics))
            for line in self._inputs:
                line.channels = [channel for channel in line.channels if next(numbers) in mics]
                if not line.channels:
                    line.stream.close()
            self._inputs = [line for line in self._inputs if line.channels]

    @property
    def _line_of_each_mic(self) -> list[Line]:
        return [line for line in self._inputs for _ in line.channels]

    @property
    def _heard(self) -> list[Stream]:
        return [line.stream for line in self._inputs if not line.lost]

    def _open_likeliest(self) -> None:
        plausible = choosing.microphones(self._at_first)
        if self._remembered <= set(map(choosing.model, plausible)):
            self._open_more([device for device in plausible if choosing.model(device) in self._remembered])
        problems = self._open_more(plausible) if self.mics < 2 else {}
        # A webcam that is busy is no news, unless it leaves the players short.
        self.problems = [
            why for device, why in problems.items() if self.mics < 2 or not choosing.built_in(device)
        ]
        if not self._inputs:
            raise self.problems[0] if self.problems else _no_microphone(self._at_first)

    def _open_more(self, candidates: Sequence[Device]) -> dict[Device, Problem]:
        streams, problems = opening.more(candidates, self._heard)
        self._inputs = [*self._inputs, *map(self._adopt, streams)]
        return problems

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
                with self._changing, suppress(Problem):  # it is still missing
                    self._reopen()

    def _reopen(self) -> None:
        present = scan()
        for place, line in enumerate(self._inputs):
            candidates = choosing.successors(line.stream.device, present, self._at_first)
            if line.lost and (stream := opening.replacement(line.stream, candidates, self._heard)):
                self._inputs[place] = self._succeeding(line, stream)
        if self._output.lost:
            stream = opening.loudspeaker(self._wanted_speaker, present)
            if stream.next(opening.FIRST_SOUND):
                self._output = self._succeeding(self._output, stream)
            else:
                stream.close()

    def _succeeding(self, lost: Line, stream: Stream) -> Line:
        line = self._adopt(stream)
        line.channels = lost.channels
        if line.model != lost.model:
            others = {fault for fault in self._stand_ins if fault.device != lost.model}
            self._stand_ins = others | {Fault(Trouble.REPLACED, device=line.model)}
        return line

    def _adopt(self, stream: Stream) -> Line:
        """The stream's line. If the room has closed during the search, so does the stream."""
        with self._closing:
            self._open.callback(stream.close)
            if self._closed.is_set():
                self._open.close()
        return Line(stream)


def _no_microphone(present: Sequence[Device]) -> Problem:
    if headsets := choosing.headsets(present):
        return Problem(
            f"The only microphone is {headsets[0].name}, and using it would spoil that headset's sound. "
            "Plug in another, or ask for this one with --mic and its name."
        )
    return Problem("I cannot find a microphone. Plug one in, and allow it in the privacy settings.")


def devices() -> list[str]:
    """A line for each microphone and loudspeaker, likeliest first."""
    present = scan()
    microphones = [f"Microphone: {device.name}" for device in choosing.microphones(present)]
    loudspeakers = [f"Loudspeaker: {device.name}" for device in choosing.loudspeakers(present)]
    return (microphones or ["No microphone found."]) + (loudspeakers or ["No loudspeaker found."])
