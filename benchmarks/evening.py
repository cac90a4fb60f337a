"""Ten spoken games in one process and a noisy simulated room: does it last, and does it grow? (Linux)

uv run python -m benchmarks.evening [GAMES]
"""

import ctypes
import gc
import os
import sys
import tempfile
from contextlib import ExitStack, closing
from random import Random

import psutil

from tests import careless
from voicehost import packs
from voicehost.cli import demo, sound
from voicehost.cli.memory import share_one_heap
from voicehost.cli.recognisers import recogniser
from voicehost.evening import lobby, playing
from voicehost.events import Asked, Event, Over
from voicehost.hearing.ears import Ears
from voicehost.host import Host
from voicehost.saves.history import Group
from voicehost.seats.microphones import Microphones
from voicehost.settings import Settings
from voicehost.sim.cast import Cast
from voicehost.sim.players import Players
from voicehost.sim.room import PARTY, SimulatedRoom
from voicehost.speech.piper import PiperVoice
from voicehost.speech.renderer import Speech
from voicehost.stage.sound_loop import SoundLoop
from voicehost.stage.stage import Stage

STUCK = 12  # times the same prompt is given again
MOST_GROWTH = 20  # megabytes, from the end of the first game of each kind to the end of the last


class Tally:
    def __init__(self) -> None:
        self.prompts = self.again = self._running = 0
        self.over: Over | None = None

    def show(self, event: Event) -> None:
        if isinstance(event, Asked):
            self.prompts, self.again = self.prompts + 1, self.again + event.again
            self._running = self._running + 1 if event.again else 0
            assert self._running < STUCK, f"stuck at {event}"
        elif isinstance(event, Over):
            self.over = event


def in_use() -> float:
    """Resident megabytes, less the free pages that glibc holds on to, which vary too much to show a leak."""
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)
    return psutil.Process().memory_info().rss / 1e6


def main(games: int = 10) -> int:
    share_one_heap()
    chance, settings, tally = Random(0), Settings(talk="less", speed=1.5), Tally()
    room, players = SimulatedRoom(noise=PARTY), Players(packs.bundled().cards, chance)
    megabytes = []
    with ExitStack() as stack:
        os.environ["VOICEHOST_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
        voices = Speech({side: PiperVoice(name) for side, name in demo.VOICES.items()}, None)
        sides = demo.SIDES["fortunes"] | demo.SIDES["millionaire"]
        cast = Cast(room, stack.enter_context(closing(voices)), players.reply, sides, chance)
        speech = stack.enter_context(closing(sound.speech(settings)))
        loop = SoundLoop(room, speech, [tally, players, cast], settings, live=False)
        ears = stack.enter_context(closing(Ears(recogniser(None, None, lambda *_: None), 2, live=False)))
        host = Host(Stage(loop, [Microphones(ears, loop)]), settings, chance, lambda *_: None)
        for number in range(games):
            game = ("fortunes", "millionaire")[number % 2]
            playthrough = lobby.set_up(host, Group(game, demo.LINEUPS[game]), in_order=False)
            playing.play(host, playthrough)
            careless.check_sums(tally, playthrough.record)
            megabytes.append(in_use())
            print(f"{game}: {tally.over.scores}, {megabytes[-1]:.0f} MB in use", flush=True)
    growth = megabytes[-1] - megabytes[min(1, games - 1)]
    print(f"{tally.prompts} prompts, {tally.again / tally.prompts:.1%} asked again; grew {growth:.0f} MB")
    return growth > MOST_GROWTH


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
