"""`voicehost play`, and plain `voicehost`."""

import argparse
from pathlib import Path

from voicehost import evening, packs
from voicehost.cli import hosting
from voicehost.evening import lineup
from voicehost.games import GAMES
from voicehost.saves.history import Group


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=GAMES, help="the host asks for whatever is left out")
    who = parser.add_argument_group("players")
    who.add_argument(
        "--team",
        action="append",
        default=[],
        metavar="NAME:PLAYER,...",
        help="Family Fortunes: give two, such as Reds:Ann,Bob",
    )
    who.add_argument(
        "--player", action="append", default=[], metavar="NAME", help="Millionaire: give one to eight"
    )
    cards = parser.add_argument_group("cards")
    cards.add_argument(
        "--pack",
        action="append",
        default=[],
        metavar="FILE",
        help="a file, a folder or a pack's name; repeatable",
    )
    cards.add_argument(
        "--layout", choices=packs.LAYOUTS, help="how to read a spreadsheet that could be read two ways"
    )
    cards.add_argument(
        "--in-order", action="store_true", help="deal in the file's order, whatever was played before"
    )
    rules = parser.add_argument_group("house rules (the first choice is the book's)")
    for game in GAMES.values():
        for rule, choices in game.house_rules.items():
            rules.add_argument(
                f"--{rule.replace('_', '-')}", choices=[c.replace(" ", "-") for c in choices], help=game.title
            )
    hosting.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    group = _group(args)
    with hosting.host(args) as host:
        (evening.one_game if group.game else evening.whole_evening)(host, group, args.in_order)
    return 0


def _group(args: argparse.Namespace) -> Group:
    name = args.game or ("fortunes" if args.team else "millionaire" if args.player else None)
    sources = [str(Path(source).resolve()) if Path(source).exists() else source for source in args.pack]
    chosen = {rule: getattr(args, rule) for game in GAMES.values() for rule in game.house_rules}
    rules = {rule: choice.replace("-", " ") for rule, choice in chosen.items() if choice}
    group = Group(name, packs=sources, layout=args.layout, rules=rules)
    if name and (args.team or args.player):
        has_teams = any(GAMES[name].team_names)
        if args.player if has_teams else args.team:
            args.usage_error(
                f"{GAMES[name].title} takes {'--team, not --player' if has_teams else '--player, not --team'}"
            )
        group.lineup = dict(map(_team, args.team)) if has_teams else {"": _names(",".join(args.player))}
        if len(group.lineup) < len(args.team):
            args.usage_error("A team's name is given twice.")
        if fault := lineup.fault(GAMES[name], group.lineup):
            args.usage_error(fault)
    return group


def _team(text: str) -> tuple[str, list[str]]:
    """A team given without players is one player, who goes by its name."""
    name, _, players = text.partition(":")
    return name.strip(), _names(players) or [name.strip()]


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]
