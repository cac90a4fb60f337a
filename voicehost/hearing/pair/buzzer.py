"""Who spoke first.

A sound at a microphone stakes a claim for that side, timed from its very start. The claim holds once the
sound proves to be near, which an onlooker is not, and to be a voice, which a knock or a cough is not.
The earliest claim that holds has buzzed, even if a later one was quicker to prove itself.
"""

from dataclasses import dataclass

from voicehost.hearing.pair.features import Frame, FrameAnalyser
from voicehost.hearing.pair.sound_check import Calibration
from voicehost.hearing.signal.spectra import from_decibels
from voicehost.samples import RATE, Samples

MS = RATE // 1000
DEAD_HEAT = 25 * MS  # the starts of two different words cannot be ranked more finely
DEAD_HEAT_WAIT = 200 * MS  # for the second of them to prove itself

# Each is a share of the player's level, and a multiple of the noise. Both must be reached.
SOUND = from_decibels(-20), from_decibels(7)  # starts a claim
VOICE = from_decibels(-17), from_decibels(12)  # may be a voice
NOISE_RISES, NOISE_FALLS = from_decibels(0.1), from_decibels(-0.2)  # in a frame

LONGEST_GAP = 120 * MS  # a claim lasts through the silence in "st"
LONGEST_PROOF = 400 * MS  # any word has reached its vowel by now
LONGEST_DOUBT = 120 * MS  # a sound that shows no sign of being near is timed from no further back

VOICED = 4  # frames
SUSTAINED = from_decibels(-8)  # of the loudest lately: a knock or a cough is loudest first, and a word is not
PEAK_FADES = from_decibels(-0.15)  # in a frame: far slower than an echo, but a popped "p" is soon forgotten

# Nearness adds up each frame's lead beyond what an onlooker reaches, in units of that lead.
ONLOOKER_LEAD = 4.5  # decibels
CLOSE_MICROPHONES = 0.4  # of the players' own lead, if that is less
NEAR = 10.0  # for a claim to hold
RIVAL_NEAR = 7.0  # for a rival to count as near
OVER_RIVAL = 1.7  # two voices cancel each other's lead, but only a near one is heard over a near rival


@dataclass(frozen=True)
class Buzz:
    """Times are in samples since the buzzer's first feed."""

    first: int  # the best guess, even in a dead heat
    at: int
    decided: int
    dead_heat: bool


@dataclass
class Claim:
    began: int
    heard: int  # when it was last heard
    nearness: float = 0.0
    voiced: int = 0

    @property
    def holds(self) -> bool:
        return self.nearness >= NEAR and self.voiced >= VOICED

    def lapsed(self, now: int) -> bool:
        return not self.holds and (now - self.heard > LONGEST_GAP or now - self.began > LONGEST_PROOF)


class Contestant:
    """Follows one side's microphone."""

    def __init__(self, calibration: Calibration, side: int) -> None:
        self.claim: Claim | None = None
        self._level = from_decibels(calibration.levels[side])
        self._noise = from_decibels(calibration.noise[side])
        # At least a decibel, in case the sound check could not tell the players apart.
        self._onlooker = max(1, min(ONLOOKER_LEAD, CLOSE_MICROPHONES * sum(calibration.onset_leads) / 2))
        self._peak = 0.0

    def follow(self, frame: Frame, rival: Claim | None) -> None:
        self._noise *= NOISE_RISES if frame.total > self._noise else NOISE_FALLS
        self._peak = max(frame.vowel, self._peak * PEAK_FADES)
        if self.claim and self.claim.lapsed(frame.at):
            self.claim = None
        if not self._reaches(frame, *SOUND):
            return
        claim = self.claim = self.claim or Claim(began=frame.at, heard=frame.at)
        voice = frame.voiced and self._reaches(frame, *VOICE) and frame.vowel > SUSTAINED * self._peak
        claim.heard = frame.at
        claim.voiced += voice
        if claim.nearness < NEAR:
            step = frame.lead / self._onlooker - 1
            if voice and rival and rival.nearness >= RIVAL_NEAR:
                step = max(step, OVER_RIVAL)
            claim.nearness = max(0, claim.nearness + step)
        if not claim.nearness:
            claim.began = max(claim.began, frame.at - LONGEST_DOUBT)

    def _reaches(self, frame: Frame, of_level: float, over_noise: float) -> bool:
        return frame.own > max(of_level * self._level, over_noise * self._noise)


class Buzzer:
    """Judges one race."""

    def __init__(self, calibration: Calibration) -> None:
        self._analyser = FrameAnalyser(calibration)
        self._sides = Contestant(calibration, 0), Contestant(calibration, 1)
        self._fed = 0
        self._buzz: Buzz | None = None

    def feed(self, samples: Samples) -> Buzz | None:
        """Takes the next samples, however many. Once there is a buzz, it stands."""
        self._fed += len(samples)
        first, second = self._sides
        for frames in self._analyser.feed(samples):
            first.follow(frames[0], second.claim)
            second.follow(frames[1], first.claim)
            self._buzz = self._buzz or self._verdict(frames[0].at)
        return self._buzz

    def _verdict(self, now: int) -> Buzz | None:
        claims = {side: player.claim for side, player in enumerate(self._sides) if player.claim}
        began = min((claim.began for claim in claims.values()), default=now)
        tied = [side for side, claim in claims.items() if claim.began - began <= DEAD_HEAT]
        holding = sorted((claims[side].began, side) for side in tied if claims[side].holds)
        if not holding or (len(holding) < len(tied) and now - began < DEAD_HEAT_WAIT):
            return None
        at, first = holding[0]
        return Buzz(first, max(at, 0), self._fed, dead_heat=len(holding) == 2)
