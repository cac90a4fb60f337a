"""Trouble that shows in the microphones' own samples: silence, clipping, and one signal on both."""

from collections import deque

import numpy as np

from voicehost.problems import Fault, Trouble
from voicehost.samples import BLOCK, RATE, Samples

SECOND = RATE // BLOCK  # in blocks

FLAT = 1e-6  # far under the hiss of any live microphone
SILENT_AFTER = 5 * SECOND
GATED_AFTER_RUNS = 3  # a microphone that keeps coming back from zeros has a noise gate
GATED_SILENT_AFTER = 60 * SECOND  # and its zeros mean only that nobody is talking

FULL_SCALE = 0.98
CLIPPED_SHARE = 0.05  # of a block's samples; with less, words are still plain
CLIPPING_WINDOW = 8 * SECOND
CLIPPING_AFTER = 3 * SECOND  # within the window: more than a shout or two
CLIPPING_CLEARS = 2 * SECOND

COMPARED = SECOND // 2
ALIKE = 0.8  # two real microphones stay far below this, because each has its own hiss and reflections
ALIKE_LEVEL = 1.25  # 2 dB
HIGHEST = 3000  # hertz: a voice has little above it to compare
ONE_SIGNAL_AFTER = 4  # comparisons in a row


class _Microphone:
    def __init__(self) -> None:
        self.clipping = False
        self._flat_for = self._flat_runs = self._clean_for = 0
        self._clipped: deque[bool] = deque(maxlen=CLIPPING_WINDOW)

    @property
    def silent(self) -> bool:
        return self._flat_for >= (GATED_SILENT_AFTER if self._flat_runs >= GATED_AFTER_RUNS else SILENT_AFTER)

    def feed(self, samples: Samples) -> None:
        if np.ptp(samples) < FLAT:
            self._flat_for += 1
        else:
            self._flat_runs += 0 < self._flat_for < SILENT_AFTER
            self._flat_for = 0

        clipped = bool(np.count_nonzero(np.abs(samples) > FULL_SCALE) > CLIPPED_SHARE * len(samples))
        self._clipped.append(clipped)
        self._clean_for = 0 if clipped else self._clean_for + 1
        if clipped and sum(self._clipped) >= CLIPPING_AFTER:
            self.clipping = True
        elif self.clipping and self._clean_for >= CLIPPING_CLEARS:
            self.clipping = False
            self._clipped.clear()


class SignalFaults:
    def __init__(self, mics: int) -> None:
        self._mics = [_Microphone() for _ in range(mics)]
        self._recent: list[Samples] = []
        self._alike_for = 0

    @property
    def faults(self) -> set[Fault]:
        """Microphones are numbered as the room numbers them."""
        if len(self._mics) > 2:  # until the sound check has chosen, any of them may be an empty jack
            return {Fault(Trouble.SILENT)} if all(mic.silent for mic in self._mics) else set()
        faults = {Fault(Trouble.SILENT, n) for n, mic in enumerate(self._mics) if mic.silent}
        faults |= {Fault(Trouble.CLIPPING, n) for n, mic in enumerate(self._mics) if mic.clipping}
        return faults | ({Fault(Trouble.ONE_SIGNAL)} if self._alike_for >= ONE_SIGNAL_AFTER else set())

    def feed(self, mics: Samples, echoing: bool) -> None:
        for mic, samples in zip(self._mics, mics.T, strict=True):
            mic.feed(samples)
        # A loudspeaker midway between the microphones does sound the same on both.
        if len(self._mics) == 2 and not echoing:
            self._recent.append(mics)
        if len(self._recent) == COMPARED:
            pair, self._recent = np.concatenate(self._recent), []
            if np.ptp(pair) >= FLAT:
                self._alike_for = self._alike_for + 1 if _alike(pair) else 0


def _alike(pair: Samples) -> bool:
    """Whether the columns are one sound at one level. Two streams of one device may be a little apart."""
    quieter, louder = sorted(pair.std(axis=0))
    if louder > ALIKE_LEVEL * quieter:
        return False
    first, second = np.fft.rfft(pair.T * np.hanning(len(pair)))
    # GCC-PHAT: every frequency gets one vote, so that a hum which both pick up does not decide it.
    cross = (first * second.conj())[: HIGHEST * len(pair) // RATE]
    votes = np.fft.irfft(np.sign(cross), len(pair))
    return bool(votes.max() * len(pair) / (2 * len(cross)) > ALIKE)
