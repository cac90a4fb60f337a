"""Typed games with careless players: nonsense, silence, commands and undos at every prompt.

uv run python -m benchmarks.careless [GAMES]
"""

import os
import sys
import tempfile
import traceback

from tests import careless
from tests.table import asks


def main(games: int = 200) -> int:
    faults = prompts = 0
    for seed in range(games):
        game = ("fortunes", "millionaire")[seed // 2 % 2]
        with tempfile.TemporaryDirectory() as os.environ["VOICEHOST_HOME"]:
            try:
                table, record = careless.play(game, seed)
                careless.check_sums(table, record)
                prompts += len(asks(table))
            except Exception:
                faults += 1
                print(f"{game}, seed {seed}:", traceback.format_exc(limit=-2))
    print(f"{games} games, {prompts} prompts: {faults} with a crash, a stuck prompt or a wrong sum")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
