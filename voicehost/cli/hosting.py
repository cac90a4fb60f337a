"""Puts a host on a stage, with the screens and settings that the flags ask for."""

import argparse
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from random import Random
from typing import TYPE_CHECKING

from voicehost.cli import recognisers
from voicehost.cli.settings import settings_for
from voicehost.cues import Say, say
from voicehost.events import Screen
from voicehost.host import Host, Quit
from voicehost.models import model
from voicehost.problems import Problem, unloadable
from voicehost.saves import settings_file
from voicehost.seats.keyboard import Keyboard
from voicehost.seats.phones import PORT, Phones
from voicehost.seats.standard_input import StandardInput
from voicehost.settings import ALL, Settings
from voicehost.stage.performer import NAP, Performer
from voicehost.stage.stage import Stage

if TYPE_CHECKING:
    from voicehost.screens.board import Board

BOARD_PORT = 8642
LINGER = 600  # seconds


def add_arguments(parser: argparse.ArgumentParser, typed: bool = True) -> None:
    ways = parser.add_argument_group("ways to play")
    if typed:
        ways.add_argument(
            "--text", action="store_true", help="typed play: no sound, no speech model, no clocks"
        )
    ways.add_argument(
        "--mic",
        action="append",
        default=[],
        metavar="NAME",
        help="part of a microphone's name; give one or two",
    )
    ways.add_argument("--speaker", metavar="NAME", help="part of the loudspeaker's name")
    if typed:
        ways.add_argument(
            "--phones",
            action=argparse.BooleanOptionalAction,
            help="let phones on the local network join, as buzzers and keypads",
        )
        ways.add_argument("--phones-port", type=int, metavar="PORT", help=f"default: {PORT}")
    add_screen_arguments(parser)
    add_setting_arguments(parser)
    parser.set_defaults(text=False, phones=None, phones_port=None)


def add_screen_arguments(parser: argparse.ArgumentParser) -> None:
    screens = parser.add_argument_group("screens")
    screens.add_argument("--json", action="store_true", help="print one JSON event a line, and nothing else")
    screens.add_argument("--board", action="store_true", help="serve a board for a television or tablet")
    screens.add_argument("--board-network", action="store_true", help="the same, open to the local network")
    screens.add_argument(
        "--board-port", type=int, default=BOARD_PORT, metavar="PORT", help="default: %(default)s"
    )


def add_setting_arguments(parser: argparse.ArgumentParser) -> None:
    recognisers.add_arguments(parser)
    group = parser.add_argument_group("settings, for this run only (see `voicehost settings`)")
    for name, setting in ALL.items():
        flag, about = f"--{name.replace('_', '-')}", setting.about
        if setting.switch:
            group.add_argument(flag, action=argparse.BooleanOptionalAction, help=about)
        elif name not in ("engine", "model"):
            group.add_argument(flag, metavar="VALUE", help=f"{about}: {setting.allowed}")


def screens_for(
    args: argparse.Namespace, settings: Settings, stack: ExitStack
) -> tuple[list[Screen], "Board | None"]:
    """The screens, and which of them is the board, if any is."""
    console: Screen
    if args.json:
        from voicehost.screens.json_lines import JsonLines

        console = JsonLines()
    elif settings.screen_reader or not sys.stdout.isatty():
        from voicehost.screens.plain import Plain

        console = Plain()
    else:
        from voicehost.screens.terminal import Terminal

        console = Terminal()
    if not (args.board or args.board_network):
        return [console], None
    from voicehost.screens.board import Board

    _check_port(args, "--board-port", args.board_port)
    board = stack.enter_context(Board(args.board_port, args.board_network))
    return [console, board], board


@contextmanager
def host(args: argparse.Namespace, checking: bool = False) -> Iterator[Host]:
    """Whatever goes wrong inside is said aloud before the program ends."""
    settings, problems = settings_for(args)
    with ExitStack() as stack:
        screens, board = screens_for(args, settings, stack)
        keyboard = Keyboard(typing := stack.enter_context(StandardInput()))
        _check_port(args, "--phones-port", args.phones_port or 0)
        phones = Phones(lambda event: stage.performer.show(event), args.phones, args.phones_port)
        stack.callback(phones.close)
        stage: Stage = Stage(Performer([*screens, phones]), [keyboard, phones])
        host = Host(stage, settings, Random(), settings_file.keep)
        try:
            if not args.text:
                from voicehost.cli import sound

                sound.connect(host, args, keyboard, stack, checking)
                phones.spoken = bool(stage.mics)
            for problem in problems:
                host.report(problem)
            if not model("entailment").present:
                host.say(say("lobby.no_entailment_model"))
            if board:
                host.say(say("lobby.board", address=board.address))
            with suppress(Quit):
                yield host
                if board and board.watchers and typing.interactive and not args.json:
                    _linger(host, typing)
        except (Problem, ImportError) as problem:
            if args.text and not args.json:
                raise
            host.report(unloadable(problem) if isinstance(problem, ImportError) else problem)
            host.stage.finish()
            if args.json:
                raise
            raise SystemExit(1) from problem
        except KeyboardInterrupt:
            host.perform(host.interrupt(keep=True)[-1:])
            host.stage.finish()
            raise
        host.stage.finish()


def _linger(host: Host, typing: StandardInput) -> None:
    """So that a television or a tablet can still load the result."""
    host.say(Say("lobby.result_stays", private=True))
    host.stage.finish()
    until = time.monotonic() + LINGER
    while typing.line() is None and not typing.ended and time.monotonic() < until:
        time.sleep(NAP)


def _check_port(args: argparse.Namespace, flag: str, port: int) -> None:
    if not 0 <= port < 2**16:
        args.usage_error(f"{flag} must be from 0 to 65535")
