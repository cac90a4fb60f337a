"""`voicehost records`."""

import argparse
from random import Random

from voicehost.evening import records
from voicehost.events import Said
from voicehost.host.lines import Lines
from voicehost.problems import Problem
from voicehost.saves import history
from voicehost.saves.history import History, Notes
from voicehost.screens.plain import Plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--clear", action="store_true", help="forget them all")


def run(args: argparse.Namespace) -> int:
    if problem := history.check():
        raise problem
    if args.clear:
        notes = Notes()
        notes.add(History.forget_records)
        if notes.failure:
            raise Problem(notes.failure)
    for line in records.told(history.load().records):
        Plain().show(Said(Lines(Random()).take(line, brief=True)))
    return 0
