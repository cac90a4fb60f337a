"""Labelled answers, from the lists of pairs beside this file and from the bundled cards."""

import json
from pathlib import Path
from typing import NamedTuple

from voicehost import paths
from voicehost.cards import Answer, from_data


class Case(NamedTuple):
    question: str
    answers: tuple[Answer, ...]
    said: str
    wanted: int | None


def pairs(name):
    for line in Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            question, taken, refused = line.split(" | ")
            slots = [slot.split(" = ") for slot in taken.split("; ")]
            answers = tuple(Answer(text) for text, _ in slots)
            for wanted, sayings in [*enumerate(sayings for _, sayings in slots), (None, refused)]:
                yield from (Case(question, answers, said, wanted) for said in sayings.split(", "))


def bundled_cards():
    for path in sorted((paths.CONTENT / "packs" / "fortunes").glob("*.json")):
        yield from map(from_data, json.loads(path.read_text(encoding="utf-8"))["cards"])


def without_aliases(cards):
    """Each alias against the bare answers, and each answer against the rest of its card."""
    for card in cards:
        answers = tuple(Answer(answer.text) for answer in card.answers)
        for at, answer in enumerate(card.answers):
            yield from (Case(card.question, answers, alias, at) for alias in answer.aliases)
            yield Case(card.question, answers[:at] + answers[at + 1 :], answer.text, None)


def shares(judge, cases):
    """The percentages of fair answers and of unfair ones that the judge takes."""
    given = [(case, judge.verdict(case.said, case.answers, case.question).answer) for case in cases]
    fair = [answer == case.wanted for case, answer in given if case.wanted is not None]
    unfair = [answer is not None for case, answer in given if case.wanted is None]
    return 100 * sum(fair) / len(fair), 100 * sum(unfair) / len(unfair)
