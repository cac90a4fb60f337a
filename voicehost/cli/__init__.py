"""The command line: arguments and wiring. The only place that picks engines."""

import argparse
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence

from voicehost.cli.memory import share_one_heap
from voicehost.problems import Problem, unloadable

# Each has a module of its name, with `add_arguments(parser)` and `run(args) -> int`.
COMMANDS = {
    "play": "play a game; with no command at all, the host asks which",
    "resume": "carry on with the last unfinished game",
    "demo": "hear simulated players play a whole game",
    "check": "test the microphones and loudspeaker aloud",
    "settings": "show or change the settings",
    "records": "show or clear the personal bests and this evening's wins",
    "pack": "list, add, show, export and check question packs, or make one from a survey",
    "judge": "judge an answer, typed or recorded, against a card",
    "buzz": "say who spoke first in a recording",
    "models": "list and download the models",
}
OWN_FLAGS = ("-h", "--help", "--version")  # any other flag with no command is for `play`
INTERRUPTED, BROKEN_PIPE = 130, 141  # as a shell reports those signals


class Version(argparse.Action):
    """Looks the version up only when asked, since a source tree that is not installed has none."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib.metadata import version

        print(f"voicehost {version('voicehost')}")
        parser.exit()


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the terminal cannot show is no reason to stop
    share_one_heap()
    args = _parse(list(sys.argv[1:] if arguments is None else arguments))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        return int(args.run(args))
    except Problem as problem:
        print(problem, file=sys.stderr)
        return 1
    except ImportError as error:
        print(unloadable(error), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again at exit
        return BROKEN_PIPE


def _parse(arguments: list[str]) -> argparse.Namespace:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_FLAGS):
        arguments = ["play", *arguments]
    parser = argparse.ArgumentParser(
        prog="voicehost",
        description="An offline game-show host that you play by voice. Give no command, and just talk.",
        epilog="Each command has its own --help.",
    )
    parser.add_argument("--version", action=Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary[0].upper() + summary[1:] + ".")
        if name == arguments[0]:  # the others stay unimported, for a quick start
            module = importlib.import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run, usage_error=command.error)
    return parser.parse_args(arguments)
