"""Whole spoken games with unruly players, each played twice: is the journal the same on a slow machine?

uv run python -m benchmarks.slow [GAMES]
"""

import difflib
import os
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from random import Random
from unittest.mock import patch

from tests.stage.studio import CARDS
from tests.stage.unruly import Unruly, journal
from tests.table import TEAMS, pack_of, quizzes
from voicehost import evening
from voicehost.saves.history import Group
from voicehost.saves.journal import Journal

SLOWEST = 3  # seconds to recognise a turn


def played(seed: int, recognition: Callable[[], float]) -> tuple[list[str], Unruly]:
    """Every third game is Millionaire."""
    with tempfile.TemporaryDirectory() as os.environ["VOICEHOST_HOME"], patch.object(Journal, "discard"):
        group = Group("fortunes", TEAMS, [pack_of(CARDS)])
        if seed % 3 == 2:
            group = Group("millionaire", {"": ["Ann", "Bob"]}, [pack_of(quizzes())])
        players = Unruly(seed, recognition)
        players.studio.run(lambda host: evening.one_game(host, group, in_order=True))
        return journal(), players


def main(games: int = 3) -> int:
    different = 0
    for seed in range(games):
        quick, players = played(seed, lambda: 0)
        slow, _ = played(seed, partial(Random(seed).uniform, 0, SLOWEST))
        different += quick != slow
        print(f"{len(quick)} lines, {players.heckles} heckles, {players.repeats} repeats:", end=" ")
        print("\n".join(difflib.unified_diff(quick, slow, n=0)) or "the same", flush=True)
    print(f"{different} of {games} games differ")
    return different > 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
