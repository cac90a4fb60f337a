"""What the sound check learns of two players and their microphones, and how that tells voices apart.

Loudness says little, since people shout and mumble. What marks a player is their lead: how much louder
they are in one microphone than in the other. An onlooker has only the lead of the microphones' gains.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.hearing.pair.mic_delay import lags_of, updated_lag
from voicehost.hearing.signal.spectra import SILENCE, aligned, decibels, from_decibels, spectrogram
from voicehost.samples import RATE, Samples

LONGEST_TAKE = 15 * RATE  # more teaches nothing new

SPEECH_RANGE = from_decibels(-20)  # of the loudest moment: the part of a take that sets its level
QUIETEST_SHARE = 10  # per cent of a take, which is taken to be noise
ABOVE_NOISE = 25.0  # times its quietest share, which noise alone hardly ever reaches in one bin
ONSET = 3.0  # a sound this many times what came just before has not yet been round the walls
JUST_BEFORE = (3, 4, 6, 8, 11, 16)  # frames
REVERB = from_decibels(-15)  # of what came lately: a sound this far gone has been round the walls many times
LATELY = range(2, 30, 2)  # frames
PATCH = 4, 8  # frames and bins to add together, since reverberation is too faint to measure in one
FEWEST_PATCHES = 20  # for their mean to be believed
PATCH_NOISE = 2  # times a patch's quietest share is the usual noise there, which is subtracted
PATCH_HEARD = 1.5  # times that noise must be left

ONLOOKER_LEAD = 3.0  # decibels at an onset: an onlooker has less, and a player who leans back still has more
CLOSE_MICROPHONES = 0.3  # of the players' own lead, where the microphones are so close that this is less
LEARNING_RATE = 0.2  # how far one utterance moves what is known
BIGGEST_STEP = 6.0  # decibels that one utterance is believed, so that a scream does not deafen the host

# Decibels. Leads are the mean of the two sides', which the microphones' gains do not affect.
SAME_LEAD = 2.0
CLOSE_LEAD = 5.0
QUIET_LEVEL = -55.0
NOISY_MARGIN = 15.0
SILENT_MARGIN = 6.0  # a take that rises no further than this above its noise has no voice in it
CLIPPED, MUCH_CLIPPED = 0.98, 0.002  # a sample's size, and a share of the samples

Pair = tuple[float, float]


@dataclass(frozen=True)
class Calibration:
    """Each pair is in decibels, by side. Side n speaks into column n."""

    levels: Pair  # of speech, in the side's own microphone
    leads: Pair  # of that microphone over the other one, which hears the bleed
    onset_leads: Pair  # the same lead as a sound begins, before the walls have evened it out
    reverb_leads: Pair | None  # and as it dies away, if that could be heard
    noise: Pair
    lags: tuple[int, int]  # samples by which column 1 is behind column 0 when the side speaks
    advice: tuple[str, ...] = ()

    @property
    def balance(self) -> float:
        """Microphone 0's lead for a sound that is equally near to both: the difference in their gains."""
        first, second = self.reverb_leads or self.leads  # leads also depend on who sits the closer
        return (first - second) / 2

    @property
    def delay(self) -> int:
        """Samples by which the second device is behind the first. The voices' travel cancels out."""
        return sum(self.lags) // 2

    def speaker(self, audio: Samples) -> int | None:
        """Which side spoke this stretch, or None for silence or for somebody far from both microphones."""
        return self._side_of(_measure(audio, self.delay))

    def adapted(self, audio: Samples, side: int) -> Self:
        """After learning from an utterance that was this side alone."""
        voice, sign = _measure(audio, self.delay), -1 if side else 1
        if self._side_of(voice) != side:
            return self
        reverb_leads = self.reverb_leads
        if reverb_leads and voice.reverb_lead is not None:
            reverb_leads = _nudged(reverb_leads, side, sign * voice.reverb_lead)
        lag = updated_lag(self.lags[side], audio[:LONGEST_TAKE])
        return replace(
            self,
            levels=_nudged(self.levels, side, voice.levels[side]),
            leads=_nudged(self.leads, side, sign * voice.lead),
            onset_leads=_nudged(self.onset_leads, side, sign * voice.onset_lead),
            reverb_leads=reverb_leads,
            lags=(lag, self.lags[1]) if side == 0 else (self.lags[0], lag),
            noise=_nudged(self.noise, side, voice.noise[side]),
        )

    def _side_of(self, voice: "_Voice") -> int | None:
        lead = voice.onset_lead - self.balance
        near = abs(lead) > min(ONLOOKER_LEAD, CLOSE_MICROPHONES * sum(self.onset_leads) / 2)
        return int(lead < 0) if near and voice.stands_over(self.noise) else None


def calibrate(takes: Sequence[Samples]) -> Calibration:
    """Take n is side n speaking alone, after a little quiet."""
    takes = [take[:LONGEST_TAKE] for take in takes]
    lags = lags_of(takes)
    first, second = (_measure(take, sum(lags) // 2) for take in takes)
    reverb_leads = None
    if first.reverb_lead is not None and second.reverb_lead is not None:
        reverb_leads = first.reverb_lead, -second.reverb_lead
    known = Calibration(
        levels=(first.levels[0], second.levels[1]),
        leads=(first.lead, -second.lead),
        onset_leads=(first.onset_lead, -second.onset_lead),
        reverb_leads=reverb_leads,
        noise=(min(first.noise[0], second.noise[0]), min(first.noise[1], second.noise[1])),
        lags=lags,
    )
    lead = sum(known.leads) / 2
    silent = not (first.stands_over(known.noise) and second.stands_over(known.noise))
    advice = {
        "same_microphone": lead < SAME_LEAD or silent,
        "too_close": SAME_LEAD <= lead < CLOSE_LEAD and not silent,
        "too_quiet": min(known.levels) < QUIET_LEVEL or silent,
        "too_loud": any(np.sum(np.abs(take) > CLIPPED) > MUCH_CLIPPED * len(take) for take in takes),
        "noisy": min(np.subtract(known.levels, known.noise)) < NOISY_MARGIN and not silent,
    }
    return replace(known, advice=tuple(key for key, needed in advice.items() if needed))


def crossed(takes: Sequence[Samples]) -> bool:
    """Whether side 0 sits at column 1."""
    return sum(calibrate(takes).leads) < 0


@dataclass(frozen=True)
class _Voice:
    """One stretch of sound, in decibels. Pairs are by microphone, and leads are of 0 over 1."""

    levels: Pair
    noise: Pair
    lead: float = 0.0
    onset_lead: float = 0.0
    reverb_lead: float | None = None

    def stands_over(self, noise: Pair) -> bool:
        return bool(max(np.subtract(self.levels, noise)) > SILENT_MARGIN)


def _measure(audio: Samples, delay: int) -> _Voice:
    audio = aligned(audio[:LONGEST_TAKE], delay)
    powers = spectrogram(audio[abs(delay) :])
    if len(powers) < PATCH[0]:
        return _Voice(levels=(-120, -120), noise=(-120, -120))
    frames = powers.sum(axis=2)
    noise = _in_decibels(np.percentile(frames, QUIETEST_SHARE, axis=0))
    loudness = np.sqrt(frames).prod(axis=1)
    levels = _in_decibels(frames[loudness >= SPEECH_RANGE * loudness.max()].mean(axis=0))
    return _Voice(levels, noise, levels[0] - levels[1], _onset_lead(powers), _reverb_lead(powers))


def _onset_lead(powers: Samples) -> float:
    """The lead where sounds begin. Many bins vote, since the walls can tilt any one either way."""
    both = np.sqrt(powers).prod(axis=1)
    before = np.max([np.roll(both, frames, axis=0) for frames in JUST_BEFORE], axis=0)
    noise = np.sqrt(np.percentile(powers, QUIETEST_SHARE, axis=0)).prod(axis=0)
    votes = np.cbrt(both) * ((both > ONSET * before) & (both > ABOVE_NOISE * noise))
    leads = 10 * np.log10(powers[:, 0] / powers[:, 1])
    return float(np.average(leads, weights=votes if votes.any() else both))


def _reverb_lead(powers: Samples) -> float | None:
    """The lead where sounds die away. Reverberation is the same everywhere, so only the gains show."""
    patches = sliding_window_view(powers, PATCH[0], axis=0).sum(axis=3)
    patches = np.add.reduceat(patches, range(0, patches.shape[2], PATCH[1]), axis=2)
    noise = PATCH_NOISE * np.percentile(patches, QUIETEST_SHARE, axis=0)
    patches = np.maximum(patches - noise, SILENCE)
    near = patches[:, patches.sum(axis=(0, 2)).argmax()]
    lately = np.max([np.roll(near, frames, axis=0) for frames in LATELY], axis=0)
    heard = (patches > PATCH_HEARD * noise + SILENCE).all(axis=1)
    votes = heard & (near < REVERB * lately)
    leads = 10 * np.log10(patches[:, 0] / patches[:, 1])
    return float(leads[votes].mean()) if votes.sum() >= FEWEST_PATCHES else None


def _in_decibels(powers: Samples) -> Pair:
    return decibels(float(powers[0])), decibels(float(powers[1]))


def _nudged(pair: Pair, side: int, heard: float) -> Pair:
    value = pair[side] + LEARNING_RATE * float(np.clip(heard - pair[side], -BIGGEST_STEP, BIGGEST_STEP))
    return (value, pair[1]) if side == 0 else (pair[0], value)
