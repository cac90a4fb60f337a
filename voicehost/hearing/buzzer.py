"""Who spoke first.

A sound near a microphone stakes a claim for that side, timed from its very start. The claim holds once the
sound proves to be a voice, which a knock or a cough never does. The earliest claim that holds has buzzed.
"""

from dataclasses import dataclass

from voicehost.hearing.moments import Moment, Moments
from voicehost.hearing.sound_check import Calibration
from voicehost.hearing.spectra import power
from voicehost.samples import RATE, Samples

MS = RATE // 1000
DEAD_HEAT = 20 * MS  # words' starts cannot be ranked more finely than this

# A claim starts with a sound that is at least:
START_LEVEL = power(-20)  # of the player's level in the sound check
START_OVER_NOISE = power(5)
START_TILT = 0.4  # of the players' usual lead
# It lasts through the silence in "st", but not for longer than a word can go without a vowel.
LONGEST_GAP = 80 * MS
LONGEST_CONSONANT = 300 * MS
# It holds after this many moments of voice, each of which is at least:
PROOF = 8
VOICE_LEVEL = power(-15)
VOICE_OVER_NOISE = power(10)
VOICE_TILT = 0.3
VOICING = 0.45
SUSTAINED = power(-6)  # of the claim's loudest: a knock or a cough is loudest first, and a word is not
PEAK_FADES = power(-0.15)  # in a moment: far slower than an echo, but a popped "p" is soon forgotten

NOISE_RISES, NOISE_FALLS = power(0.05), power(-0.1)  # in a moment


@dataclass(frozen=True)
class Buzz:
    """Times are in samples since the buzzer's first feed."""

    first: int  # the best guess, even in a dead heat
    at: int
    decided: int
    dead_heat: bool


class _Side:
    def __init__(self, calibration: Calibration, side: int) -> None:
        self.claim: int | None = None  # when the sound began
        self._level, self._noise = power(calibration.levels[side]), power(calibration.noise[side])
        self._lead = sum(calibration.leads) / 2
        self._last = self._proof = 0
        self._peak = 0.0

    @property
    def proved(self) -> bool:
        return self._proof >= PROOF

    def follow(self, now: Moment) -> None:
        self._noise *= NOISE_RISES if now.total > self._noise else NOISE_FALLS
        self._peak = max(now.vowel, self._peak * PEAK_FADES)
        if self.proved:
            return
        if self.claim is not None and (
            now.at - self._last > LONGEST_GAP or now.at - self.claim > LONGEST_CONSONANT
        ):
            self.claim, self._proof = None, 0
        if self._near(now, START_LEVEL, START_OVER_NOISE, START_TILT):
            self.claim, self._last = now.at if self.claim is None else self.claim, now.at
        if self.claim is not None and self._near(now, VOICE_LEVEL, VOICE_OVER_NOISE, VOICE_TILT):
            self._proof += now.voicing > VOICING and now.vowel > SUSTAINED * self._peak

    def _near(self, now: Moment, level: float, over_noise: float, tilt: float) -> bool:
        return now.own > max(level * self._level, over_noise * self._noise) and now.tilt > tilt * self._lead


class Buzzer:
    """Judges one race."""

    def __init__(self, calibration: Calibration) -> None:
        self._moments = Moments(calibration)
        self._sides = _Side(calibration, 0), _Side(calibration, 1)
        self._fed = 0
        self._buzz: Buzz | None = None

    def feed(self, samples: Samples) -> Buzz | None:
        """Takes the next samples, however many. Once there is a buzz, it stands."""
        self._fed += len(samples)
        for moments in [] if self._buzz else self._moments.feed(samples):
            for side, moment in zip(self._sides, moments, strict=True):
                side.follow(moment)
            self._buzz = self._buzz or self._verdict()
        return self._buzz

    def _verdict(self) -> Buzz | None:
        claims = sorted((side.claim, n) for n, side in enumerate(self._sides) if side.claim is not None)
        level = [n for at, n in claims if at - claims[0][0] <= DEAD_HEAT]
        if not level or not all(self._sides[n].proved for n in level):
            return None
        return Buzz(level[0], max(claims[0][0], 0), self._fed, dead_heat=len(level) == 2)
