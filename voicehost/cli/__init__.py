"""The command line: arguments and wiring. The only place that picks engines."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from voicehost.problems import Problem

# Each has a module of its name, with `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "pack": "list, add, show, export and check question packs",
    "judge": "judge an answer, typed or recorded, against a card",
    "buzz": "say who spoke first in a recording",
    "models": "list and download the models",
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = argparse.ArgumentParser(prog="voicehost")
    commands = parser.add_subparsers(dest="command", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in arguments[:1]:  # the others stay unimported, for a quick start
            module = importlib.import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(arguments)
    try:
        return int(args.run(args))
    except Problem as problem:
        print(problem, file=sys.stderr)
        return 1
