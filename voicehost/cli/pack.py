"""`voicehost pack`: the tools for people who bring, write or gather their own questions."""

import argparse
import os
import sys
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from voicehost import packs
from voicehost.cards import Answer, Card, Quiz
from voicehost.cli.progress import progress
from voicehost.cli.settings import settings_for
from voicehost.english import counted
from voicehost.packs import Pack, library
from voicehost.packs.pack import MEANINGS
from voicehost.packs.tools import export
from voicehost.problems import Problem
from voicehost.settings import Settings

_PACK = "a file, a folder or a pack's name"
_LAYOUT = "settle a file that could be read in more than one way: " + "; ".join(
    f"{layout} if {meaning}" for layout, meaning in MEANINGS.items()
)
_ARGUMENTS: dict[str, dict[str, Any]] = {
    "pack": {"help": _PACK},
    "[pack]": {"nargs": "?", "default": library.BUNDLED, "help": f"{_PACK} (default: bundled)"},
    "name": {"help": "an added pack's name"},
    "responses": {"type": Path, "help": "a column for each question, a row for each guest"},
    "[out]": {"nargs": "?", "type": Path, "help": "the .xlsx, .csv, .tsv or .json file to write"},
    "--layout": {"choices": packs.LAYOUTS, "metavar": "LAYOUT", "help": _LAYOUT},
    "--name": {"help": "what to call it (default: the file's name)"},
    "--replace": {"action": "store_true", "help": "replace what is already there"},
    "--keep": {
        "action": "append",
        "default": [],
        "metavar": "COLUMN",
        "help": "make a card of a column that was left out, given by its number or its heading",
    },
    "--family-filter": {"action": argparse.BooleanOptionalAction, "help": "leave out rude replies"},
    "--screen-reader": {"action": argparse.BooleanOptionalAction, "help": "show progress as plain lines"},
    "--json": {"action": "store_true", "help": "print the cards as a JSON pack"},
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    tools = parser.add_subparsers(dest="tool", required=True)
    for name, (action, usage) in _TOOLS.items():
        tool = tools.add_parser(name, help=action.__doc__, description=action.__doc__)
        for argument in usage.split():
            tool.add_argument(argument.strip("[]"), **_ARGUMENTS[argument])


def run(args: argparse.Namespace) -> int:
    action, _ = _TOOLS[args.tool]
    return action(args)


def _list(args: argparse.Namespace) -> int:
    """list the bundled themes and the packs that you have added"""
    print(f"{library.BUNDLED}: {_contents(packs.bundled())}")
    print(
        "The bundled cards were written by a language model. Their points are estimates, not survey results."
    )
    print("\nBundled themes")
    for name, pack in library.themes().items():
        print(f"  {name}: {_contents(pack)}")
    print("\nYour packs" if library.added() else "\nTo add your own, use voicehost pack add FILE.")
    for name in library.added():
        try:
            print(f"  {name}: {_contents(library.read_added(name))}")
        except Problem as problem:
            print(f"  {name}: {problem}")
    return 0


def _add(args: argparse.Namespace) -> int:
    """keep a copy of a pack, to choose by name"""
    pack = _load(args)
    name = library.spoken(args.name or pack.name)
    if name in library.added() and not args.replace:
        raise Problem(f'There is already a pack called "{name}". Give another --name, or add --replace.')
    library.add(pack, name)
    print(f'Added "{name}": {_contents(pack)}. Play it with --pack "{name}".')
    kind = "quiz question" if isinstance(pack.cards[0], Quiz) else "survey"
    print(f"I read the first card as a {kind}:\n{_described(pack.cards[0])}")
    chosen, _ = settings_for(args)
    _report_held_back(pack, chosen)
    return 0


def _remove(args: argparse.Namespace) -> int:
    """forget a pack that you added"""
    library.remove(args.name)
    print(f'Removed "{library.spoken(args.name)}".')
    return 0


def _show(args: argparse.Namespace) -> int:
    """print a pack's cards as the host reads them, answers and all"""
    _print(_load(args), args.json)
    return 0


def _export(args: argparse.Namespace) -> int:
    """write a pack as a spreadsheet that reads back the same"""
    pack = _load(args)
    out = _destination(args, pack.name, ".xlsx")
    export.write(out, pack.cards, export.card_a_row(pack.cards))
    print(f"Wrote {_contents(pack)} to {out}.")
    return 0


def _check(args: argparse.Namespace) -> int:
    """find repeats, answers that get mixed up, and text that the voice will stumble on"""
    from voicehost.packs.tools import check

    pack, faulty = _load(args), []
    chosen, _ = settings_for(args)
    with progress("Checking", chosen.screen_reader) as tell:
        for number, (card, advice) in enumerate(zip(pack.cards, check.advice(pack.cards), strict=True), 1):
            faulty += ["\n   ".join([f"{number}. {card.question}", *advice])] if advice else []
            tell(number, len(pack.cards))
    print(
        *faulty, f"Checked {counted(len(pack.cards), 'card')}: {len(faulty) or 'none'} to look at.", sep="\n"
    )
    return 1 if faulty or pack.skipped else 0


def _survey(args: argparse.Namespace) -> int:
    """turn a form's responses into a pack"""
    from voicehost.packs.tools.survey import from_responses

    out = _destination(args, f"{args.responses.stem}-pack", ".csv")
    chosen, _ = settings_for(args)
    with progress("Grouping the replies", chosen.screen_reader) as tell:
        pack = from_responses(args.responses, args.keep, chosen.family_filter, tell)
    _print(pack, args.json)
    _report(pack)
    _report_held_back(pack, chosen)
    if args.json and not args.out:
        return 0
    export.write(out, pack.cards, export.answer_a_row(pack.cards))
    advice = (
        "To join two groups, give their rows the same answer. To part one, move an alias to a row of its own."
    )
    print(f'Wrote {out}. {advice} Then play it with --pack "{out}".', file=sys.stderr)
    return 0


_TOOLS: dict[str, tuple[Callable[[argparse.Namespace], int], str]] = {
    "list": (_list, ""),
    "add": (_add, "pack --layout --name --replace"),
    "remove": (_remove, "name"),
    "show": (_show, "[pack] --layout --json"),
    "export": (_export, "pack [out] --layout --replace"),
    "check": (_check, "[pack] --layout --screen-reader"),
    "survey": (_survey, "responses [out] --keep --family-filter --screen-reader --replace --json"),
}


def _load(args: argparse.Namespace) -> Pack:
    pack = packs.load(args.pack, args.layout)
    _report(pack)
    return pack


def _report(pack: Pack) -> None:
    for line in (*pack.skipped, *pack.notes):
        print(line, file=sys.stderr)


def _report_held_back(pack: Pack, chosen: Settings) -> None:
    for card in pack.cards if chosen.family_filter else ():
        if not packs.family_friendly(card):
            advice = "unless you play with --no-family-filter"
            print(f'The family filter will hold back "{card.question}", {advice}.', file=sys.stderr)


def _destination(args: argparse.Namespace, stem: str, suffix: str) -> Path:
    """The file that was named, or else a new one: an earlier file may hold someone's edits."""
    if not args.out:
        names = (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in count(1))
        return Path(next(name for name in names if not os.path.lexists(name)))
    if os.path.lexists(args.out) and not args.replace:
        raise Problem(f"{args.out} is already there. Name another file, or add --replace.")
    return Path(args.out)


def _contents(pack: Pack) -> str:
    nouns = Counter(
        "Millionaire question" if isinstance(card, Quiz) else "Family Fortunes card" for card in pack.cards
    )
    return " and ".join(counted(number, noun) for noun, number in sorted(nouns.items()))


def _print(pack: Pack, as_json: bool) -> None:
    if as_json:
        print(export.as_json(pack.cards, ascii_only=True), end="")  # the same bytes in any terminal
    else:
        print("\n\n".join(f"{number}. {_described(card)}" for number, card in enumerate(pack.cards, 1)))


def _described(card: Card) -> str:
    if isinstance(card, Quiz):
        lines = [f"Right: {card.answer}", f"Wrong: {'; '.join(card.wrong)}", f"Level {card.level}"]
        lines[-1] += f", rung {card.rung}" if card.rung else ""
    else:
        lines = [_line(answer) for answer in card.answers]
        if card.near_misses:
            lines.append(f"Near misses: {'; '.join(card.near_misses)}")
    lines += [f"{written} is said {said}" for written, said in card.pronunciations]
    return "\n   ".join([card.question, *lines])


def _line(answer: Answer) -> str:
    bonus = f", bonus {answer.bonus}" if answer.bonus else ""
    aliases = f" (also {'; '.join(answer.aliases)})" if answer.aliases else ""
    return f"{answer.text}: {answer.points}{bonus}{aliases}"
