"""The real loop, ears, recogniser and voices in a simulated room."""

from contextlib import ExitStack, closing, suppress
from random import Random

import numpy as np

from tests.hearing.stage import rendered, whisper
from tests.table import survey
from voicehost.events import Asked, Over, Said, Shown
from voicehost.hearing.ears import Ears
from voicehost.hearing.recognisers.worker import Worker
from voicehost.host import Host, Quit
from voicehost.host.lines import Lines
from voicehost.samples import PLAY_RATE, RATE
from voicehost.seats.microphones import Microphones
from voicehost.settings import Settings
from voicehost.sim.cast import Cast
from voicehost.sim.room import SimulatedRoom
from voicehost.speech.renderer import Speech
from voicehost.speech.shaping import shaped
from voicehost.stage.sound_loop import SoundLoop
from voicehost.stage.stage import Stage

SIDES = {"Reds": 0, "Blues": 1, "Ann": 0, "Bob": 1}
BRISK = 2  # a test's time goes on hearing the host talk
LONGEST = 45 * 60  # simulated seconds: a game that is stuck must fail, and not hang

# Words that are heard the same wherever they fall in the room's noise, which a delay moves them along.
ANSWERS = {"banana": 40, "piano": 25, "umbrella": 15, "tomato": 10, "telephone": 5}
CARDS = [survey(number + 1, ANSWERS) for number in range(40)]


class Steady:
    """Piper with its randomness off, so that every run hears the same."""

    def __init__(self, model):
        self.name, self._model = f"steady-{model}", model

    def render(self, sentence, speed):
        sound = np.array(rendered(sentence, self._model))
        return sound if speed == 1 else shaped(sound, speed)


class Slow(Worker):
    """The real recogniser, whose every result takes a given time on the room's clock."""

    def __init__(self, room, seconds):
        super().__init__(whisper)
        self._room, self._seconds = room, seconds

    def submit(self, job):
        job.due = self._room.now + RATE * self._seconds() if job.final else 0
        return super().submit(job)

    def finished(self, job, wait):
        return super().finished(job, wait) and self._room.now >= job.due


class Studio:
    """`reply` gives the words for each prompt, and `watch` sees every event. Either may raise `Quit`."""

    def __init__(
        self,
        reply,
        watch=lambda event: None,
        voiced=True,
        room=None,
        recognition=lambda: 0,
        others=(),
        **settings,
    ):
        self._recognition, self._others = recognition, others
        self.room, self.events, self.sounds = room or SimulatedRoom(), [], []
        self._reply, self._watch, self._voiced, self._settings = (
            reply,
            watch,
            voiced,
            Settings(**{"speed": BRISK, **settings}),
        )

    def run(self, evening):
        # The second player's pitch is raised, at which John is misheard about one word in thirty.
        player = Steady("piper-ljspeech")
        voices = {"host": Steady("piper-john"), "friend": player, "0": player, "1": player}
        with ExitStack() as stack, suppress(Quit):
            self._speech = speech = stack.enter_context(closing(Speech(voices, None)))
            self.cast = Cast(self.room, speech, self._reply, SIDES, Random(0))
            screens = [self, self.cast]
            loop = SoundLoop(self.room, speech if self._voiced else None, screens, self._settings, live=False)
            sound = loop.sound
            loop.sound = lambda name: self.sounds.append((name, self.seconds)) or sound(name)
            ears = stack.enter_context(closing(Ears(whisper, self.room.mics, live=False)))
            ears._worker.close()
            ears._worker = Slow(self.room, self._recognition)
            stack.enter_context(loop.understudy())
            stage = Stage(loop, [*self._others, Microphones(ears, loop)])
            host = Host(stage, self._settings, Random(0), lambda *_: None)
            host.lines = Lines(Random(0))  # or asking once more would change the dice
            evening(host)
        return self

    def show(self, event):
        assert self.seconds < LONGEST
        self.events.append(event)
        self._watch(event)

    @property
    def seconds(self):
        return self.room.now / RATE

    def host_takes(self, text):
        return (
            sum(len(sentence.result()) for sentence in self._speech.render(text, speed=self._settings.speed))
            / PLAY_RATE
        )

    def takes(self, side, text):
        return self.cast.seconds(side, text)

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def said(self):
        return " ".join(event.text for event in self.all(Said))

    @property
    def view(self):
        return self.all(Shown)[-1].view

    @property
    def over(self):
        return self.all(Over)[0]

    @property
    def kinds(self):
        return [ask.kind for ask in self.all(Asked)]


def saying(*lines):
    """Players who say these things in turn, after the sound check, and then leave."""
    lines = list(lines)

    def reply(asked):
        if asked.kind == "sound_check":
            return asked.options[0]
        if not lines:
            raise Quit
        line = lines.pop(0)
        return line() or "" if callable(line) else line

    return reply
