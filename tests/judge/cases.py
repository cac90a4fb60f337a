"""Labelled guesses, from the lists of them and from the bundled cards."""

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
    near_misses: tuple[str, ...] = ()


def pairs(name):
    """From a list beside this file, or at a path from here."""
    for line in (Path(__file__).parent / name).read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            question, taken, refused = line.split(" | ")
            slots = [slot.split(" = ") for slot in taken.split("; ")]
            answers = tuple(Answer(text) for text, _ in slots)
            for wanted, sayings in [*enumerate(sayings for _, sayings in slots), (None, refused)]:
                yield from (Case(question, answers, said, wanted) for said in sayings.split(", "))


def bundled_cards():
    for path in sorted((paths.CONTENT / "packs" / "fortunes").glob("*.json")):
        yield from map(from_data, json.loads(path.read_text(encoding="utf-8"))["cards"])


def on_bundled_cards(cases):
    """The same guesses, against the bundled cards of those questions with their aliases and near misses."""
    cards = {card.question: card for card in bundled_cards()}
    for case in cases:
        card = cards[case.question]
        texts = [answer.text for answer in card.answers]
        wanted = None if case.wanted is None else texts.index(case.answers[case.wanted].text)
        yield Case(case.question, card.answers, case.said, wanted, card.near_misses)


def shares(judge, cases):
    """The percentages of fair guesses and of unfair ones that the judge takes, and of all that it queries."""
    given = [(c, judge.verdict(c.said, c.answers, c.question, near_misses=c.near_misses)) for c in cases]
    fair = [verdict.answer == case.wanted for case, verdict in given if case.wanted is not None]
    unfair = [verdict.kind == "match" for case, verdict in given if case.wanted is None]
    asked = [verdict.kind == "ask" for _, verdict in given]
    return tuple(100 * sum(each) / len(each) for each in (fair, unfair, asked))
