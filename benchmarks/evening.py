"""Ten spoken games in one process and a noisy simulated room: does it last, and does it grow? (Linux)

uv run python -m benchmarks.evening [GAMES]
"""

import ctypes
import gc
import sys
from contextlib import ExitStack
from random import Random

import psutil

from benchmarks import spoken
from tests import careless
from voicehost import packs
from voicehost.cli import demo
from voicehost.cli.memory import share_one_heap
from voicehost.evening import lobby, playing
from voicehost.events import Asked, Event, Over
from voicehost.saves.history import Group
from voicehost.settings import Settings
from voicehost.sim.cast import Cast
from voicehost.sim.players import Players
from voicehost.sim.room import PARTY, SimulatedRoom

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
        stack.enter_context(spoken.fresh_home())
        cast = Cast(room, stack.enter_context(spoken.players_voices()), players.reply, spoken.SIDES, chance)
        host = stack.enter_context(spoken.hosting(room, [tally, players, cast], settings, chance))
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
