"""A flag for each of the games' house rules."""

import argparse
from collections.abc import Sequence

from voicehost.games import GAMES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    rules = parser.add_argument_group("house rules (the first choice is the book's)")
    for game in GAMES.values():
        for rule, choices in game.house_rules.items():
            flag, values = f"--{rule.replace('_', '-')}", _values(choices)
            if True in values:
                about = f"{game.title}; the book has {choices[0]}"
                rules.add_argument(flag, action=argparse.BooleanOptionalAction, help=about)
            else:
                rules.add_argument(flag, choices=list(values), help=game.title)


def chosen(args: argparse.Namespace) -> dict[str, str]:
    return {
        rule: _values(choices)[given]
        for game in GAMES.values()
        for rule, choices in game.house_rules.items()
        if (given := getattr(args, rule)) is not None
    }


def _values(choices: Sequence[str]) -> dict[str | bool, str]:
    """A house rule's choices, by what the command line calls them: a switch, a count, or their own words."""
    if any(f"no {choice}" in choices for choice in choices):
        return {not choice.startswith("no "): choice for choice in choices}
    return {
        choice.split()[0] if choice[0].isdecimal() else choice.replace(" ", "-"): choice for choice in choices
    }
