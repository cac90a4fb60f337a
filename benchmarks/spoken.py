"""A real host in a simulated room, with the demo's voices."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from voicehost.cli import demo, sound
from voicehost.cli.recognisers import recogniser
from voicehost.hearing.ears import Ears
from voicehost.host import Host
from voicehost.seats.microphones import Microphones
from voicehost.speech.piper import PiperVoice
from voicehost.speech.renderer import Speech
from voicehost.stage.sound_loop import SoundLoop
from voicehost.stage.stage import Stage

SIDES = demo.SIDES["fortunes"] | demo.SIDES["millionaire"]


@contextmanager
def fresh_home() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEHOST_HOME"] = home
        yield


def players_voices() -> closing[Speech]:
    return closing(Speech({side: PiperVoice(name) for side, name in demo.VOICES.items()}, None))


@contextmanager
def hosting(room, screens, settings, chance) -> Iterator[Host]:
    with ExitStack() as stack:
        loop = SoundLoop(
            room, stack.enter_context(closing(sound.speech(settings))), screens, settings, live=False
        )
        ears = stack.enter_context(
            closing(Ears(recogniser(None, None, lambda *_: None), room.mics, live=False))
        )
        yield Host(Stage(loop, [Microphones(ears, loop)]), settings, chance, lambda *_: None)
