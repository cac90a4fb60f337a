"""Recognition on a thread of its own. A recogniser that hangs or raises is abandoned, and loaded again."""

import logging
import queue
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from voicehost.hearing import Recogniser
from voicehost.samples import Samples

# These are on the wall's clock, because a simulated room stands still while it waits.
LONGEST_JOB = 15.0  # seconds; a large model on a small machine needs a third of this
LONGEST_LOAD = 120.0
REST = 2.0  # between one failure to load and the next attempt

log = logging.getLogger(__name__)


@dataclass
class Job:
    speech: Samples
    expected: Sequence[str]
    final: bool = True  # otherwise the speech is only to be overheard
    wanted: bool = True
    text: str = ""  # stays empty if the recogniser fails
    seconds: float = 0.0
    done: threading.Event = field(default_factory=threading.Event)


class _Shift(threading.Thread):
    """One recogniser's working life. A thread cannot be killed, so one that hangs is left behind."""

    def __init__(self, load: Callable[[], Recogniser], rest: float) -> None:
        super().__init__(name="recogniser", daemon=True)
        self.jobs: queue.SimpleQueue[Job | None] = queue.SimpleQueue()
        self.loaded = False
        self._load, self._rest = load, rest
        self._deadline: float | None = time.monotonic() + LONGEST_LOAD
        self._error: str | None = None
        self.start()

    @property
    def failure(self) -> str | None:
        deadline = self._deadline
        return self._error or ("it took too long" if deadline and time.monotonic() > deadline else None)

    def run(self) -> None:
        try:
            time.sleep(self._rest)
            recogniser = self._load()
            self.loaded, self._deadline = True, None
            while job := self.jobs.get():
                if job.wanted:
                    self._do(job, recogniser)
                job.done.set()
        except Exception as error:  # an engine may raise anything
            self._error = str(error) or type(error).__name__

    def _do(self, job: Job, recogniser: Recogniser) -> None:
        began = time.monotonic()
        self._deadline = began + LONGEST_JOB
        if job.final:
            job.text = recogniser.recognise(job.speech, job.expected)
        else:
            recogniser.overhear(job.speech, job.expected)
        job.seconds, self._deadline = time.monotonic() - began, None


class Worker:
    def __init__(self, load: Callable[[], Recogniser]) -> None:
        self.broken = False
        self._load = load
        self._shift = _Shift(load, rest=0)
        self._pending: list[Job] = []

    def submit(self, job: Job) -> Job:
        for earlier in self._pending:
            earlier.wanted &= earlier.final  # a newer job has all the speech that was to be overheard
        self._pending.append(job)
        self._shift.jobs.put(job)
        return job

    def finished(self, job: Job, wait: bool) -> bool:
        while wait and not job.done.wait(0.02):
            self.check()
        return job.done.is_set()

    def check(self) -> None:
        """Replaces a recogniser that has failed. Its jobs end with no words, so the host asks again."""
        self._pending = [job for job in self._pending if not job.done.is_set()]
        if failure := self._shift.failure:
            if not self.broken:
                log.warning("The recogniser failed (%s), so I am loading it again.", failure)
            self._dismiss()
            self.broken = True
            self._shift = _Shift(self._load, rest=0 if self._shift.loaded else REST)
        elif self._shift.loaded:
            self.broken = False

    def close(self) -> None:
        self._dismiss()
        # Leaving Python while an engine is in native code can abort the process.
        self._shift.join(REST)

    def _dismiss(self) -> None:
        for job in self._pending:
            job.wanted = False
            job.done.set()
        self._shift.jobs.put(None)
