"""`voicehost settings`, and the settings that any other command runs with."""

import argparse
import sys

from voicehost.problems import Problem
from voicehost.saves import settings_file
from voicehost.settings import ALL, Settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", choices=ALL, metavar="NAME", help="leave it out to list them all")
    parser.add_argument("value", nargs="?", metavar="VALUE", help="its new value")


def settings_for(args: argparse.Namespace) -> tuple[Settings, list[Problem]]:
    """The saved ones, unless a flag says otherwise."""
    settings, problems = settings_file.load()
    for name in ALL:
        if (value := getattr(args, name, None)) is not None:
            try:
                settings.change(name, value)
            except Problem as problem:
                args.usage_error(str(problem))
    return settings, problems


def run(args: argparse.Namespace) -> int:
    settings, problems = settings_file.load()
    if args.value is not None:
        settings.change(args.name, args.value)
        settings_file.keep(settings, args.name)
        settings, problems = settings_file.load()
    for name in [args.name] if args.name else ALL:
        value = str(getattr(settings, name)) or "not set"
        shown = value.lower() if ALL[name].switch else value
        print(f"{name} is {shown}: {ALL[name].about}. It can be {ALL[name].allowed}.")
    print(f"Settings are kept in {settings_file.path()}.")
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0
