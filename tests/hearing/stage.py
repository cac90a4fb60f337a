"""The real ears in a simulated room, with synthetic players and a host who can talk."""

import functools
import math

from tests.hearing.recordings import steadily
from voicehost.cli.recognisers import recogniser
from voicehost.english import plain
from voicehost.hearing.ears import Ears
from voicehost.hearing.events import Expecting, Utterance
from voicehost.samples import BLOCK, PLAY_RATE, RATE, resample
from voicehost.sim.room import SimulatedRoom
from voicehost.speech.effects import effect
from voicehost.speech.shaping import shaped
from voicehost.stage.floor import JUMP

CARD = ("banana", "elephant", "orange", "orange juice", "yes", "no")
COMMANDS = ("host, repeat", "host, pause", "host, carry on")


class Remembering:
    """The real recogniser. Most tests start with the very same sound check, which it need hear only once."""

    def __init__(self):
        self._real, self._known = recogniser(None, None, lambda *_: None)(), {}
        self.overhear = self._real.overhear

    def recognise(self, speech, expected):
        key = speech.tobytes(), expected
        if key not in self._known:
            self._known[key] = self._real.recognise(speech, expected)
        return self._known[key]


whisper = functools.cache(Remembering)


@functools.cache
def rendered(text, name="piper-john"):
    return shaped(steadily(text, name))


def voice(side, text):
    if side == 1:
        return resample(rendered(text, "piper-ljspeech"), PLAY_RATE, RATE)
    return resample(rendered(text), PLAY_RATE * 1.1, RATE)  # higher than the host


def told(news):
    return [(item.side, plain(item.text)) if isinstance(item, Utterance) else item for item in news]


class Stage:
    def __init__(self, mics=2, *, load=whisper, live=False, **room):
        self.room = SimulatedRoom(mics, **room)
        self.ears = Ears(load, mics, live=live)
        self.wiring = lambda mics: mics
        self.wait(0.3)

    def wait(self, seconds):
        """What the ears report meanwhile."""
        news = []
        for _ in range(math.ceil(seconds * RATE / BLOCK)):
            block = self.room.read()
            news += self.ears.hear(type(block)(block.at, self.wiring(block.mics), block.played))
        return news

    def listen(self):
        """What the ears report until everybody has finished."""
        news = []
        while not self.room.quiet or self.ears.busy:
            news += self.wait(0.02)
        return news + self.wait(1)

    def say(self, side, text, delay=0.0, gain=1.0):
        """Returns the second, from now, at which the words end."""
        samples = voice(side, text)
        self.room.speak(side, gain * samples, delay)
        return delay + len(samples) / RATE

    def expect(self, phrases=CARD, **how):
        """As on the real stage, a player may jump the tone, and only a race is open to a buzz before it."""
        too_soon = not how.get("open", True) and not how.get("race")
        since = math.inf if too_soon else self.room.now - JUMP * RATE
        self.ears.expect(Expecting(phrases, COMMANDS, **{"since": since, **how}))

    def host(self, text, phrases=CARD, **how):
        """The host starts talking. Returns how many seconds that takes."""
        self.expect(phrases, open=False, **how)
        self.room.play(rendered(text))
        return len(rendered(text)) / PLAY_RATE

    def ask(self, phrases=CARD, **how):
        self.expect(phrases, open=False)
        self.room.play(effect("speak"))
        news = self.wait(len(effect("speak")) / PLAY_RATE)
        self.expect(phrases, **how)
        return news

    def check(self, speakers=(0, 1)):
        for side, speaker in enumerate(speakers):
            self.ask(())
            self.say(speaker, "We are ready to play.", 0.3)
            self.listen()
            advice = self.ears.learn(side)
        return advice
