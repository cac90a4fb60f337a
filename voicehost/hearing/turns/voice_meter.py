"""Who is making a sound in this block, once the room's noise and the loudspeaker are discounted."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voicehost.hearing.pair.sound_check import Calibration
from voicehost.hearing.signal.echo import BANDS, EPSILON, FILTER_BLOCKS, band_powers
from voicehost.hearing.signal.ring_buffer import RingBuffer
from voicehost.hearing.signal.spectra import aligned, from_decibels
from voicehost.hearing.signal.voice_activity import VoiceActivity
from voicehost.samples import BLOCK, Samples

Side = int | None  # None is anybody at all

NOISE_BLOCKS = 250  # five seconds, of which the quietest fifth is noise even if somebody talks throughout
NOISE_EVERY = 10  # blocks between estimates of it
NOISE_SPREAD = 3.0  # noise in one band is seldom more than this many times its floor
LEAST_SNR = 6.0  # a voice is this many times the noise
FAINTEST = from_decibels(-52)  # of full scale: the threshold in a silent room
CONSONANT = 0.25  # of the threshold for a voice: anything fainter is not even a consonant
SOFTEST_PLAYER = from_decibels(-22)  # of their level in the sound check
OVER_THE_HOST = from_decibels(7)  # louder still, since a changed echo path leaves faint scraps
REVERB_DECAY = 0.55  # of a sound's power, from one block to the next, in a living room
SNR_DECAY = 0.95  # from one block to the next: longer than the gap between two words
OWN_SHARE = 0.4  # of a microphone's sound, for its side to be speaking
OWN_SLACK, CONTESTED_SLACK = 1 / 4, 1 / 2  # of the way from this side's lead to what the rival's voice gives


@dataclass(frozen=True)
class VoiceLevel:
    """What may be one side's voice, in one block."""

    power: float
    contested: float  # with the benefit of the doubt, for when the other side is speaking too
    threshold: float  # that a voice must reach
    speech: float  # how likely it is that somebody is speaking


NOTHING = VoiceLevel(0.0, 0.0, FAINTEST, 0.0)


class VoiceMeter:
    def __init__(self, mics: int) -> None:
        self._activity = VoiceActivity()
        self._powers = np.zeros((NOISE_BLOCKS, mics, BANDS), np.float32)
        self._noise = self._reverberant = np.zeros((mics, BANDS), np.float32)
        self._echoes: deque[Samples] = deque(maxlen=FILTER_BLOCKS)  # newest first
        self._snr = np.zeros(mics, np.float32)
        self._blocks = 0

    def feed(
        self, heard: RingBuffer, echo: Samples, calibration: Calibration | None
    ) -> dict[Side, VoiceLevel]:
        """`echo` is the most that the loudspeaker has left in the latest block."""
        block, echo = self._aligned(heard, echo, calibration.delay if calibration else 0)
        powers = band_powers(block.T)
        self._follow_noise(powers)
        self._reverberant = np.maximum(powers, REVERB_DECAY * self._reverberant)
        near = np.maximum(powers - NOISE_SPREAD * self._noise - echo, 0)
        threshold = np.maximum(LEAST_SNR * self._noise.sum(axis=1), FAINTEST)
        mixed = block.mean(axis=1) if calibration else self._mixed(block, near.sum(axis=1), threshold)
        if (near.sum(axis=1) < CONSONANT * threshold).all():
            self._activity.overhear(mixed)
            return dict.fromkeys((None, 0, 1) if calibration else (None,), NOTHING)
        speech = self._activity.feed(mixed)
        if not calibration:
            return {None: _anybody(near, threshold, speech)}

        softest = SOFTEST_PLAYER * np.array([from_decibels(level) for level in calibration.levels])
        if (echo.sum(axis=1) > self._noise.sum(axis=1)).any():
            threshold, softest = np.maximum(threshold, softest), OVER_THE_HOST * softest
        softest = np.maximum(threshold, softest)
        sounds: dict[Side, VoiceLevel] = {None: _anybody(near, threshold, speech)}
        for side in (0, 1):
            lead = powers[side] / (self._reverberant[1 - side] + EPSILON)
            own, contested = _owned(near[side], lead, side, calibration)
            sounds[side] = VoiceLevel(own, contested, float(softest[side]), speech)
        return sounds

    def _mixed(self, block: Samples, near: Samples, threshold: Samples) -> Samples:
        """From the microphones that hear a voice best, or else the quietest, since another may only hum."""
        self._snr = np.maximum(SNR_DECAY * self._snr, near / threshold)
        weights = (self._snr + CONSONANT) / threshold
        return np.asarray(block @ (weights / weights.sum()), np.float32)

    def _aligned(self, heard: RingBuffer, echo: Samples, delay: int) -> tuple[Samples, Samples]:
        """The latest block and its echo, with the earlier microphone held back."""
        self._echoes.appendleft(echo)
        early, echo = int(delay < 0), echo.copy()
        echo[early] = self._echoes[min(round(abs(delay) / BLOCK), len(self._echoes) - 1)][early]
        return aligned(heard.since(heard.now - BLOCK - abs(delay)), delay)[-BLOCK:], echo

    def _follow_noise(self, powers: Samples) -> None:
        self._powers[self._blocks % NOISE_BLOCKS] = powers
        self._blocks += 1
        if self._blocks % NOISE_EVERY == 1:
            known = self._powers[: self._blocks]
            self._noise = np.partition(known, len(known) // 5, axis=0)[len(known) // 5]


def _anybody(near: Samples, threshold: Samples, speech: float) -> VoiceLevel:
    """From whichever microphone hears it best."""
    powers = near.sum(axis=1)
    best = int(np.argmax(powers / threshold))
    return VoiceLevel(float(powers[best]), float(powers[best]), float(threshold[best]), speech)


def _owned(near: Samples, lead: Samples, side: int, calibration: Calibration) -> tuple[float, float]:
    """A side's power in the bands where its microphone is well ahead of the other, and at least level."""
    ahead, gap = calibration.leads[side], sum(calibration.leads)
    own = float(near[lead > from_decibels(ahead - OWN_SLACK * gap)].sum())
    contested = float(near[lead > from_decibels(ahead - CONTESTED_SLACK * gap)].sum())
    return own if own > OWN_SHARE * near.sum() else 0.0, contested
