"""The real room: devices on one timeline, which goes on while they are unplugged and found again."""

import threading
import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from typing import Self

import numpy as np

from voicehost.problems import Fault, Problem, Trouble
from voicehost.room import choosing, opening
from voicehost.room.device import Device
from voicehost.room.streams import CHANNELS, Stream, scan
from voicehost.samples import BLOCK, RATE, Block, Samples

RESCAN = 1.0  # seconds between searches for a lost device
LONGEST_BACKLOG = 10.0  # seconds: older sound is of no use to a game, so it is skipped
MUCH_LOST = 0.1  # seconds: enough to spoil a word
OVERFLOW_LASTS = RATE
REST_BEGINS, REST_ENDS = 0.06, 0.16  # seconds behind the devices


class LiveRoom(AbstractContextManager["LiveRoom"]):
    """A `Room` of real devices, open until the end of `with`. Its clock starts at the first `read`.

    `mics` and `speaker` are parts of devices' names; with `mics=None` it only plays. Given no names, it
    starts on the `remembered` microphones if they are all there, and otherwise on every plausible one.
    """

    def __init__(
        self, mics: Sequence[str] | None = (), speaker: str | None = None, remembered: Sequence[str] = ()
    ) -> None:
        self.problems: list[Problem] = []  # of microphones that it has had to do without
        self._speaker_name = speaker
        self._free_to_choose = mics is not None and not mics
        self._listed = scan()  # when the microphones were last chosen
        self._inputs: list[Stream] = []
        self._stand_ins: set[Fault] = set()
        self._at = self._overflow_until = 0
        self._origin: float | None = None  # the computer's time when the room's was zero
        self._closed = threading.Event()
        self._changing = threading.Lock()  # the list of inputs
        try:
            if mics:
                self._inputs.extend(opening.named(mics, self._listed))  # keeps the first if the second fails
            elif self._free_to_choose:
                self._open_likeliest(remembered)
            self._output = Stream(choosing.loudspeaker(speaker, self._listed), inputs=0)
        except BaseException:
            for stream in self._inputs:
                stream.close()
            raise
        threading.Thread(target=self._mend, name="mending", daemon=True).start()

    @classmethod
    def speaker_only(cls, speaker: str | None = None) -> Self:
        return cls(None, speaker)

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        for stream in (*self._inputs, self._output):
            stream.close()

    @property
    def mics(self) -> int:
        return len(self.names)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for stream in self._inputs for name in stream.names)

    @property
    def faults(self) -> frozenset[Fault]:
        lost = [stream.lost for stream in self._inputs for _ in stream.channels]
        faults = self._stand_ins.copy()
        if len(lost) <= 2:
            faults |= {Fault(Trouble.UNPLUGGED, mic) for mic in range(len(lost)) if lost[mic]}
        elif all(lost):  # until the sound check has chosen, any of them may be a spare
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
        time.sleep(max(0, when + BLOCK / RATE - time.perf_counter()))
        mics = np.hstack([np.zeros((BLOCK, 0), np.float32), *(stream.read(when) for stream in self._inputs)])
        block = Block(self._at, mics, self._output.read(when)[:, 0])
        for stream in self._inputs:
            if stream.skipped > MUCH_LOST:
                stream.skipped, self._overflow_until = 0, self._at + OVERFLOW_LASTS
        self._at += BLOCK
        return block

    def rest(self) -> None:
        """Lets a few blocks gather, because waking a processor costs more than hearing one."""
        behind = time.perf_counter() - self._next_time()
        if behind < REST_BEGINS:
            time.sleep(REST_ENDS - behind)

    def play(self, samples: Samples) -> None:
        self._output.play(samples)

    def hush(self) -> None:
        self._output.hush()

    def listen_to_all(self) -> None:
        if not self._free_to_choose:
            return
        with self._changing, suppress(Problem):  # those that are open will have to do
            for stream in self._inputs:
                stream.channels = list(range(stream.inputs))
            self._listed = scan()
            self._open_more(choosing.microphones(self._listed))

    def keep(self, mics: Sequence[int]) -> None:
        with self._changing:
            numbers = iter(range(self.mics))
            for stream in self._inputs:
                stream.channels = [channel for channel in stream.channels if next(numbers) in mics]
                if not stream.channels:
                    stream.close()
            self._inputs = [stream for stream in self._inputs if stream.channels]

    @property
    def _heard(self) -> list[Stream]:
        return [stream for stream in self._inputs if not stream.lost]

    def _open_likeliest(self, remembered: Sequence[str]) -> None:
        plausible = choosing.microphones(self._listed)
        models = {name.removesuffix(CHANNELS[0]).removesuffix(CHANNELS[1]) for name in remembered}
        if models <= {device.model for device in plausible}:
            self._open_more([device for device in plausible if device.model in models])
        problems = self._open_more(plausible) if self.mics < 2 else {}
        # A webcam that is busy is no news, unless it leaves the players short.
        self.problems = [why for device, why in problems.items() if self.mics < 2 or not device.built_in]
        if not self._inputs:
            raise self.problems[0] if self.problems else _no_microphone(self._listed)

    def _open_more(self, candidates: Sequence[Device]) -> dict[Device, Problem]:
        streams, problems = opening.more(candidates, self._heard)
        self._inputs = [*self._inputs, *streams]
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
            if any(stream.lost for stream in (*self._inputs, self._output)):
                with self._changing, suppress(Problem):  # it is still missing
                    self._reopen(scan())
        self.__exit__()  # again, for what a search found while the room was closing

    def _reopen(self, present: Sequence[Device]) -> None:
        for place, stream in enumerate(self._inputs):
            if stream.lost:
                candidates = choosing.successors(stream.device, present, self._listed)
                self._inputs[place] = self._replaced(stream, candidates, self._heard)
        if self._output.lost:
            candidates = [choosing.loudspeaker(self._speaker_name, present)]
            self._output = self._replaced(self._output, candidates, heard=[])

    def _replaced(self, lost: Stream, candidates: Sequence[Device], heard: Sequence[Stream]) -> Stream:
        """The stream that takes its place, or itself while there is none."""
        new = opening.replacement(lost, candidates, heard) or lost
        new.channels = lost.channels
        if new.device.model != lost.device.model:
            others = {fault for fault in self._stand_ins if fault.device != lost.device.model}
            self._stand_ins = others | {Fault(Trouble.REPLACED, device=new.device.model)}
        return new


def _no_microphone(present: Sequence[Device]) -> Problem:
    if headsets := choosing.headsets(present):
        return Problem(
            f"The only microphone is {headsets[0].name}, and using it would spoil that headset's sound. "
            "Plug in another, or ask for this one with --mic and its name."
        )
    return Problem("I cannot find a microphone. Plug one in, and allow it in the privacy settings.")
