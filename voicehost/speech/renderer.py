"""Text to sound in the background, soonest needed first, whatever becomes of the voices."""

import atexit
import threading
from collections.abc import Mapping
from concurrent.futures import Future
from typing import NamedTuple

import numpy as np

from voicehost import paths
from voicehost.english.aloud import sentences, speakable
from voicehost.problems import Problem
from voicehost.samples import PLAY_RATE, Samples
from voicehost.speech import Voice
from voicehost.speech.cache import Cache
from voicehost.speech.shaping import SILENCE

PAUSE = 0.18  # seconds after a sentence, at ordinary speed
PATIENCE = 20.0  # seconds: a slow computer loads a voice and renders the longest sentence in half this
MOST_LIKELY = 500  # sentences waiting to be rendered ahead; beyond this, they wait until they are needed


class Job(NamedTuple):
    sentence: str
    speaker: str
    speed: float

    def key(self, voice: Voice) -> str:
        return f"{voice.name} {self.speed:.2f} {self.sentence}"


Queue = dict[Job, Future[Samples]]


class Speech:
    """Urgent and likely sentences have a thread each, so an urgent one never waits for a guess to finish.

    `trouble` is a sentence about a voice that has failed. Whoever says it sets it back to None.
    """

    def __init__(
        self, voices: Mapping[str, Voice], fallback: Voice | None, patience: float = PATIENCE
    ) -> None:
        self.trouble: str | None = None
        self._voices, self._fallback, self._patience = voices, fallback, patience
        self._failed: list[Voice] = []
        self._cache = Cache(paths.cache() / "speech")
        self._changed = threading.Condition()
        self._urgent: Queue = {}
        self._likely: Queue = {}
        self._started: Queue = {}
        self._held = self._closed = False
        self._workers = [
            threading.Thread(target=self._work, args=[queue], name="speech", daemon=True)
            for queue in (self._urgent, self._likely)
        ]
        for worker in self._workers:
            worker.start()
        atexit.register(self.close)  # a thread still inside onnxruntime would abort the exit

    def render(
        self, text: str, speaker: str = "host", speed: float = 1.0, *, urgent: bool = True
    ) -> list[Future[Samples]]:
        """Each sentence's sound, with a pause after it. A future never raises: at worst it is empty."""
        return [self._ask(Job(sentence, speaker, speed), urgent) for sentence in sentences(speakable(text))]

    def forget(self) -> None:
        """Drops the work that has not started. Its futures give empty samples."""
        with self._changed:
            dropped = [*self._urgent.values(), *self._likely.values()]
            self._urgent.clear()
            self._likely.clear()
        for future in dropped:
            future.set_result(SILENCE)

    def hold(self, held: bool) -> None:
        """While held, only urgent work starts."""
        if held != self._held:
            with self._changed:
                self._held = held
                self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self.forget()
        for worker in self._workers:
            worker.join()
        atexit.unregister(self.close)

    def _ask(self, job: Job, urgent: bool) -> Future[Samples]:
        future: Future[Samples] = Future()
        future.set_running_or_notify_cancel()  # callers may share it, so none may cancel it
        with self._changed:
            self._changed.notify_all()  # the workers wake once the lock is released
            if urgent and job in self._likely:
                self._urgent[job] = self._likely.pop(job)
            for queue in (self._started, self._urgent, self._likely):
                if job in queue:
                    return queue[job]
            voice = self._voice(job.speaker)
            cached = self._cache.get(job.key(voice)) if voice and urgent else None
            if cached is not None:
                future.set_result(cached)
            elif self._closed or (not urgent and len(self._likely) >= MOST_LIKELY):
                future.set_result(SILENCE)
            else:
                (self._urgent if urgent else self._likely)[job] = future
        return future

    def _work(self, queue: Queue) -> None:
        while job := self._take(queue):
            samples = self._sound(job)
            with self._changed:
                future = self._started.pop(job)
                self._changed.notify_all()
            future.set_result(samples)

    def _take(self, queue: Queue) -> Job | None:
        def due() -> bool:
            busy = self._held or self._urgent or self._started
            return bool(queue) and (queue is self._urgent or not busy)

        with self._changed:
            self._changed.wait_for(lambda: self._closed or due())
            if self._closed:
                return None
            job = next(iter(queue))
            self._started[job] = queue.pop(job)
            return job

    def _voice(self, speaker: str) -> Voice | None:
        """Someone else's voice is better than silence."""
        choices = [self._voices.get(speaker), self._fallback, *self._voices.values()]
        return next((voice for voice in choices if voice and voice not in self._failed), None)

    def _sound(self, job: Job) -> Samples:
        while not self._closed and (voice := self._voice(job.speaker)):
            if (samples := self._cache.get(job.key(voice))) is not None:
                return samples
            try:
                speech = _in_background(voice, job).result(self._patience)
            except Exception as error:
                self._give_up(voice, job.speaker, error)
            else:
                samples = np.pad(speech, (0, round(PAUSE / job.speed * PLAY_RATE)))
                return self._cache.put(job.key(voice), samples)
        return SILENCE

    def _give_up(self, voice: Voice, speaker: str, error: Exception) -> None:
        with self._changed:
            if voice in self._failed:
                return
            self._failed.append(voice)
            whose = "My" if speaker == "host" else f"The {speaker}'s"
            cause = str(error) if isinstance(error, Problem) else f"{whose} voice has stopped working."
            remedy = "I'll use another voice." if self._voice(speaker) else "I can only print my words now."
            self.trouble = f"{cause} {remedy}"


def _in_background(voice: Voice, job: Job) -> Future[Samples]:
    """On a thread of its own, which can be left behind if the voice hangs."""
    future: Future[Samples] = Future()

    def render() -> None:
        try:
            future.set_result(np.nan_to_num(voice.render(job.sentence, job.speed)))
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=render, name=voice.name, daemon=True).start()
    return future
