"""One side's turn while it is being spoken: when it began, and whether the voice has stopped."""

from dataclasses import dataclass

from voicehost.hearing.recognisers.worker import Job
from voicehost.hearing.signal.spectra import from_decibels
from voicehost.hearing.turns.voice_meter import CONSONANT, Side, VoiceLevel
from voicehost.samples import BLOCK, RATE

FULL_VOICE = from_decibels(-6)  # of the turn's loudest block: the player's own, whoever else is speaking
STRONG = from_decibels(-16)  # a vowel, rather than somebody further off
WEAK = from_decibels(-28)  # a consonant, rather than the room's reverberation
WEAK_LASTS = 15 * BLOCK  # after a vowel

SPEECH_STARTS, SPEECH_GOES_ON = 0.5, 0.3
SPEECH_LAGS = 20 * BLOCK  # the most by which a word starts before it is known for speech
SHORTEST = 4  # strong blocks: a knock has fewer
GAP = 6 * BLOCK  # within a word
RIVAL = 2  # strong blocks on the other side, where a voice is hard to make out under this one
SOFT_START = RATE // 2
HOLDS = 8 * BLOCK  # how long a new sound is given to prove to be speech

ENDLESS = 20 * RATE  # of talk with no break as long as
BREAK = RATE * 7 // 10


@dataclass
class Turn:
    side: Side
    began: int
    ended: int  # so far
    spoken: bool = False  # known to be speech
    wanted: bool = True
    overlapped: bool = False  # by the other side
    cut: bool = False  # short, for going on too long
    peak: float = 0.0
    own_peak: float = 0.0  # of the sound that was surely this side's
    strong: int = 0
    job: Job | None = None  # recognising everything up to `ended`
    pause: int | None = None  # that those words call for
    sounded: int = 0  # when anything was last heard, speech or not
    vowel: int = 0  # when the latest ended
    _sound_began: int = 0

    def follow(self, sound: VoiceLevel, now: int) -> None:
        own = self.overlapped or (self.spoken and sound.contested > FULL_VOICE * self.peak)
        level = sound.contested if own else sound.power
        if level < max(CONSONANT * sound.threshold, WEAK * self.peak):
            return
        strong = level > max(sound.threshold, STRONG * self.peak)
        if now - self.sounded > BLOCK:
            self._sound_began = now
        self.sounded = now
        speaking = sound.speech > SPEECH_GOES_ON and (strong or now - self.vowel <= WEAK_LASTS)
        if self.cut or (self.spoken and not speaking):
            return
        self.ended = now
        self.reconsider()
        if strong:
            self.strong, self.vowel = self.strong + 1, now
        if not self.spoken:
            self.began = max(self.began, now - SPEECH_LAGS)
            self.spoken = sound.speech > SPEECH_STARTS and self.strong >= SHORTEST
        if sound.speech > SPEECH_STARTS:
            self.peak, self.own_peak = max(self.peak, level), max(self.own_peak, sound.power)

    def reconsider(self) -> None:
        """Drops the early result."""
        if self.job:
            self.job.wanted = False
        self.job = self.pause = None

    def meet(self, rival: "Turn") -> None:
        if (
            self.spoken
            and rival.strong >= RIVAL
            and rival.began < self.ended + GAP
            and self.began < rival.ended
        ):
            self.overlapped = True

    def hand_over(self, players: list["Turn"]) -> None:
        """This voice has proved to be a player's. If it began too softly to tell, their turn began then."""
        self.reconsider()
        if self.spoken and self.wanted and len(players) == 1 and players[0].began - self.began < SOFT_START:
            players[0].began = min(players[0].began, self.began)

    def forgotten(self, now: int) -> bool:
        return not self.spoken and now - self.ended > GAP

    def resuming(self, now: int) -> bool:
        """Whether a sound has just begun that may be the next word."""
        return self.sounded == now and now - self._sound_began < HOLDS


def starts_turn(sound: VoiceLevel, overlapped: bool) -> bool:
    return (sound.contested if overlapped else sound.power) >= CONSONANT * sound.threshold


class Monologues:
    """Notices a side that never stops talking, however its talk is cut into turns."""

    def __init__(self) -> None:
        self._spans: dict[Side, tuple[int, int]] = {}

    @property
    def sides(self) -> list[Side]:
        return [side for side, (began, ended) in self._spans.items() if ended - began > ENDLESS]

    def follow(self, turns: list[Turn], now: int) -> None:
        for turn in turns:
            began, _ = self._spans.get(turn.side, (turn.began, 0))
            self._spans[turn.side] = began, turn.sounded if turn.cut else turn.ended
        self._spans = {
            side: (began, ended)
            for side, (began, ended) in self._spans.items()
            if now - ended < (3 * BREAK if ended - began > ENDLESS else BREAK)
        }
