"""`voicehost play`, and plain `voicehost`."""

import argparse
from pathlib import Path

from voicehost import evening, packs
from voicehost.cli import hosting, house_rules
from voicehost.evening import lineup
from voicehost.games import GAMES
from voicehost.saves.history import Group
from voicehost.seats.computer.mind import LEVELS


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
        "--player",
        action="append",
        default=[],
        metavar="NAME",
        help="Millionaire: give one to eight, or thirty with --phones",
    )
    who.add_argument(
        "--child",
        action="append",
        default=[],
        metavar="NAME",
        help="Millionaire: a player who gets children's questions",
    )
    who.add_argument("--computer", choices=LEVELS, help="the computer is the other team, or one more player")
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
    house_rules.add_arguments(parser)
    hosting.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    group = _group(args)
    with hosting.host(args) as host:
        (evening.one_game if group.game else evening.whole_evening)(host, group, args.in_order)
    return 0


def _group(args: argparse.Namespace) -> Group:
    children = _names(",".join(args.child))
    players = _names(",".join(args.player))
    players += [child for child in children if child not in players]
    name = args.game or ("fortunes" if args.team else "millionaire" if players else None)
    sources = [str(Path(source).resolve()) if Path(source).exists() else source for source in args.pack]
    group = Group(
        name,
        packs=sources,
        layout=args.layout,
        rules=house_rules.chosen(args),
        computer=args.computer,
        children=children,
    )
    if name and (args.team or players):
        has_teams = any(GAMES[name].team_names)
        if children and not GAMES[name].has_childrens_questions:
            args.usage_error(f"{GAMES[name].title} takes no --child. For easy cards, add --pack children.")
        if players if has_teams else args.team:
            args.usage_error(
                f"{GAMES[name].title} takes {'--team, not --player' if has_teams else '--player, not --team'}"
            )
        group.lineup = dict(map(_team, args.team)) if has_teams else {"": players}
        if len(group.lineup) < len(args.team):
            args.usage_error("A team's name is given twice.")
        if has_teams and len(args.team) + bool(args.computer) != len(GAMES[name].team_names):
            args.usage_error(f"{GAMES[name].title} takes 2 teams, or one team and --computer.")
        if args.computer:
            group.lineup = lineup.with_computer(GAMES[name], group.lineup)
        if fault := lineup.fault(GAMES[name], group.lineup, bool(args.phones)):
            args.usage_error(fault)
    return group


def _team(text: str) -> tuple[str, list[str]]:
    """A team given without players is one player, who goes by its name."""
    name, _, players = text.partition(":")
    return name.strip(), _names(players) or [name.strip()]


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()]
