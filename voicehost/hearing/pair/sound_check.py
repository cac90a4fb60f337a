"""What the sound check learns of two players and their microphones, and how that tells voices apart.

Loudness says little, since people shout and mumble. What marks a player is their tilt: how much louder
they are in one microphone than in the other. An onlooker has only the tilt of the microphones' gains.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.hearing.pair.mic_delay import followed, lags_of
from voicehost.hearing.signal.spectra import SILENCE, aligned, decibels, from_decibels, spectrogram
from voicehost.samples import RATE, Samples

LONGEST_TAKE = 15 * RATE  # more teaches nothing new

SPEECH_RANGE = from_decibels(-20)  # of the loudest moment: the part of a take that sets its level
QUIETEST_SHARE = 10  # per cent of a take, which is taken to be noise
ABOVE_NOISE = 25.0  # times its quietest share, which noise alone hardly ever reaches in one bin
ATTACK = 3.0  # a sound this many times what came just before has not yet been round the walls
JUST_BEFORE = (3, 4, 6, 8, 11, 16)  # frames
ECHO = from_decibels(-15)  # of what came lately: a sound this far gone has been round the walls many times
LATELY = range(2, 30, 2)  # frames
PATCH = 4, 8  # frames and bins to add together, since an echo is too faint to measure in one
FEWEST_PATCHES = 20

ONLOOKER = 3.0  # decibels of attack: an onlooker has less, and a player who leans back still has more
NEAR = 0.3  # of the players' own attack, where the microphones are so close that this is less
LEARNING = 0.2  # how far one utterance moves what is known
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
    attacks: Pair  # the same lead as a sound begins, before the walls have evened it out
    echoes: Pair | None  # and as it dies away, if that could be heard
    noise: Pair
    lags: tuple[int, int]  # samples by which column 1 is behind column 0 when the side speaks
    advice: tuple[str, ...] = ()

    @property
    def balance(self) -> float:
        """The tilt of a sound that is equally near to both microphones: the difference in their gains."""
        first, second = self.echoes or self.leads  # leads also depend on who sits the closer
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
        voice, sign, echoes = _measure(audio, self.delay), -1 if side else 1, self.echoes
        if self._side_of(voice) != side:
            return self
        if echoes and voice.echo is not None:
            echoes = _nudged(echoes, side, sign * voice.echo)
        lag = followed(self.lags[side], audio[:LONGEST_TAKE])
        return replace(
            self,
            levels=_nudged(self.levels, side, voice.levels[side]),
            leads=_nudged(self.leads, side, sign * voice.tilt),
            attacks=_nudged(self.attacks, side, sign * voice.attack),
            echoes=echoes,
            lags=(lag, self.lags[1]) if side == 0 else (self.lags[0], lag),
            noise=_nudged(self.noise, side, voice.noise[side]),
        )

    def _side_of(self, voice: "_Voice") -> int | None:
        tilt = voice.attack - self.balance
        near = abs(tilt) > min(ONLOOKER, NEAR * sum(self.attacks) / 2)
        return int(tilt < 0) if near and voice.stands_over(self.noise) else None


def calibrate(takes: Sequence[Samples]) -> Calibration:
    """Take n is side n speaking alone, after a little quiet."""
    takes = [take[:LONGEST_TAKE] for take in takes]
    lags = lags_of(takes)
    first, second = (_measure(take, sum(lags) // 2) for take in takes)
    known = Calibration(
        levels=(first.levels[0], second.levels[1]),
        leads=(first.tilt, -second.tilt),
        attacks=(first.attack, -second.attack),
        echoes=None if first.echo is None or second.echo is None else (first.echo, -second.echo),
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
    """One stretch of sound, in decibels. Pairs are by microphone, and tilts are of 0 over 1."""

    levels: Pair
    noise: Pair
    attack: float
    echo: float | None

    @property
    def tilt(self) -> float:
        return self.levels[0] - self.levels[1]

    def stands_over(self, noise: Pair) -> bool:
        return bool(max(np.subtract(self.levels, noise)) > SILENT_MARGIN)


def _measure(audio: Samples, delay: int) -> _Voice:
    audio = aligned(audio[:LONGEST_TAKE], delay)
    cells = spectrogram(audio[abs(delay) :])
    if len(cells) < PATCH[0]:
        return _Voice((-120, -120), (-120, -120), 0, None)
    frames = cells.sum(axis=2)
    noise = np.percentile(frames, QUIETEST_SHARE, axis=0)
    loudness = np.sqrt(frames).prod(axis=1)
    levels = frames[loudness >= SPEECH_RANGE * loudness.max()].mean(axis=0)
    return _Voice(_pair(levels), _pair(noise), _attack(cells), _echo(cells))


def _attack(cells: Samples) -> float:
    """The tilt where sounds begin. Many bins vote, since the walls can tilt any one either way."""
    both = np.sqrt(cells).prod(axis=1)
    before = np.max([np.roll(both, frames, axis=0) for frames in JUST_BEFORE], axis=0)
    noise = np.sqrt(np.percentile(cells, QUIETEST_SHARE, axis=0)).prod(axis=0)
    votes = np.cbrt(both) * ((both > ATTACK * before) & (both > ABOVE_NOISE * noise))
    tilts = 10 * np.log10(cells[:, 0] / cells[:, 1])
    return float(np.average(tilts, weights=votes if votes.any() else both))


def _echo(cells: Samples) -> float | None:
    """The tilt where sounds die away. Echoes fill the room evenly, so little is left but the gains."""
    patches = sliding_window_view(cells, PATCH[0], axis=0).sum(axis=3)
    patches = np.add.reduceat(patches, range(0, patches.shape[2], PATCH[1]), axis=2)
    noise = 2 * np.percentile(patches, QUIETEST_SHARE, axis=0)
    patches = np.maximum(patches - noise, SILENCE)
    near = patches[:, patches.sum(axis=(0, 2)).argmax()]
    lately = np.max([np.roll(near, frames, axis=0) for frames in LATELY], axis=0)
    heard = (patches > 1.5 * noise + SILENCE).all(axis=1)
    votes = heard & (near < ECHO * lately)
    tilts = 10 * np.log10(patches[:, 0] / patches[:, 1])
    return float(tilts[votes].mean()) if votes.sum() >= FEWEST_PATCHES else None


def _pair(powers: Samples) -> Pair:
    return decibels(float(powers[0])), decibels(float(powers[1]))


def _nudged(pair: Pair, side: int, heard: float) -> Pair:
    value = pair[side] + LEARNING * float(np.clip(heard - pair[side], -BIGGEST_STEP, BIGGEST_STEP))
    return (value, pair[1]) if side == 0 else (pair[0], value)
