"""Which microphone is whose, and whose voice a turn was: learned in the sound check, and kept up in play."""

import numpy as np

from voicehost.hearing.pair import selection
from voicehost.hearing.pair.separation import separate
from voicehost.hearing.pair.sound_check import Calibration, calibrate, crossed
from voicehost.hearing.signal.spectra import decibels
from voicehost.hearing.turns.turn import Turn
from voicehost.hearing.turns.voice_meter import Side
from voicehost.samples import Samples

NEAR = 6  # decibels under the sound check's level: a softer voice behind the other side's is an onlooker


class Sides:
    """A take is a turn's sound, with a column for each side."""

    def __init__(self, mics: int) -> None:
        self.mics = list(range(mics))  # by side, once there are only two
        self.distinct = True  # false while the microphones are no better than one
        self._learned: Calibration | None = None
        self._first: Samples | None = None
        self._last: Samples | None = None

    @property
    def calibration(self) -> Calibration | None:
        return self._learned if self.distinct else None

    @property
    def learned(self) -> bool:
        return self._learned is not None

    def forget(self) -> None:
        self._learned = None

    def learn(self, side: int) -> tuple[str, ...]:
        take, self._last = self._last, None
        if side == 0:
            self._learned, self._first = None, take
        if side == 0 or take is None or self._first is None or len(self.mics) == 1:
            return ()
        takes, self._first = [self._first, take], None
        columns = selection.best_pair(takes) if len(self.mics) > 2 else [1, 0] if crossed(takes) else [0, 1]
        if not columns:
            return ("same_microphone",)
        calibration = calibrate([take[:, columns] for take in takes])
        if "same_microphone" not in calibration.advice:
            self._learned, self.mics = calibration, [self.mics[column] for column in columns]
        return calibration.advice

    def voice(self, turn: Turn, take: Samples) -> Samples:
        """What the recogniser should hear."""
        if self.calibration and turn.side is not None and turn.overlapped:
            return separate(take, turn.side, self.calibration)
        return np.ascontiguousarray(take[:, selection.clearest(take) if turn.side is None else turn.side])

    def speaker(self, turn: Turn, take: Samples) -> Side:
        if not self.calibration:
            return None
        if turn.side is None or not turn.overlapped:
            return self.calibration.speaker(take)
        near = max(decibels(turn.own_peak) + NEAR, decibels(turn.peak)) > self.calibration.levels[turn.side]
        return turn.side if near or self.calibration.speaker(take) == turn.side else None

    def note(self, take: Samples, alone_from: Side) -> None:
        """An utterance was reported. If it was surely one side's alone, the calibration follows it."""
        self._last = take
        if self.calibration and alone_from is not None and take.any(axis=0).all():
            self._learned = self.calibration.adapted(take, alone_from)
