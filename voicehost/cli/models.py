"""`voicehost models`: which models there are, and downloading them ahead of a game."""

import argparse
import sys

from voicehost.models import Model, Progress, model, models, models_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    summary = "download models, and replace any that are damaged"
    get = parser.add_subparsers(dest="action").add_parser("get", help=summary, description=summary)
    get.add_argument("names", nargs="*", metavar="NAME", help="default: those that ordinary play needs")


def run(args: argparse.Namespace) -> int:
    if args.action == "get":
        essential = [each for each in models().values() if each.essential]
        for each in [model(name) for name in args.names] or essential:
            each.fetch(printed_progress(), thorough=True)
    else:
        for each in models().values():
            print(_described(each))
        print(f"Models are kept in {models_folder()}.")
    return 0


def printed_progress() -> Progress:
    """Whole lines at the start and at each quarter: a screen reader would read out every redraw."""
    printed: dict[str, int] = {}

    def progress(title: str, done: int, total: int) -> None:
        quarters = 4 * done // total
        if title not in printed:
            print(f"Downloading {title} ({_megabytes(total)}).", file=sys.stderr, flush=True)
        if quarters > printed.setdefault(title, 0):
            printed[title] = quarters
            print(f"Downloaded {25 * quarters}% of {title}.", file=sys.stderr, flush=True)

    return progress


def _described(each: Model) -> str:
    state = "Present" if each.present else "Not downloaded"
    need = "needed for ordinary play" if each.essential else "optional"
    return f"{each.name}: {each.title}, {_megabytes(each.size)}, {need}. Licence: {each.licence}. {state}."


def _megabytes(size: int) -> str:
    return f"{max(1, round(size / 1e6))} MB"
