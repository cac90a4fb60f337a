"""How long a pack takes to load in each format, and whether that grows in proportion to its size.

uv run python benchmarks/packs.py
"""

import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import xlsxwriter

from voicehost import packs
from voicehost.cards import Answer, Quiz, Survey, to_data
from voicehost.packs.tools import export

CARDS = 50_000
LOADS = 3
TARGET = 3.0  # seconds
XLSX_TARGET = 10.0  # openpyxl parses XML a cell at a time, in Python
MOST_GROWTH = 1.5  # in the time for each card, from a tenth of the pack to the whole


def surveys(count: int) -> list[Survey]:
    """Five answers each, with the bundled cards' wording."""
    real = [card for card in packs.bundled().cards if isinstance(card, Survey)]
    texts = sorted({answer.text.capitalize() for card in real for answer in card.answers})
    chance = random.Random(0)
    return [
        Survey(
            f"{chance.choice(real).question} Card {number}.",
            tuple(map(Answer, chance.sample(texts, 5), sorted(chance.sample(range(2, 40), 5), reverse=True))),
        )
        for number in range(count)
    ]


def quizzes(count: int) -> list[Quiz]:
    real = [card for card in packs.bundled().cards if isinstance(card, Quiz)]
    return [replace(real[number % len(real)], tags=()) for number in range(count)]


def workbook(path: Path, count: int) -> None:
    """With shared strings and cell references, as Excel writes it."""
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for place, row in enumerate(export.card_a_row(surveys(count))):
            sheet.write_row(place, 0, row)


def text(lines: Callable[[int], Sequence[str]]) -> Callable[[Path, int], object]:
    return lambda path, count: path.write_text("\n".join(lines(count)), encoding="utf-8")


def options(card: Quiz, mark: str) -> str:
    lettered = zip("ABCD", (card.answer, *card.wrong), strict=True)
    return "".join(f"{letter}{mark} {option}\n" for letter, option in lettered)


def listed(card: Survey) -> str:
    return card.question + "".join(f"\n- {answer.text} ({answer.points})" for answer in card.answers) + "\n"


FORMATS: dict[str, Callable[[Path, int], object]] = {
    "card-a-row.csv": lambda path, count: export.write(path, [], export.card_a_row(surveys(count))),
    "no-header.csv": lambda path, count: export.write(path, [], export.card_a_row(surveys(count))[1:]),
    "answer-a-row.csv": lambda path, count: export.write(path, [], export.answer_a_row(surveys(count))),
    "card-a-row.xlsx": workbook,
    "surveys.json": text(lambda count: [json.dumps({"cards": list(map(to_data, surveys(count)))}, indent=1)]),
    "quizzes.json": text(lambda count: [export.as_json(quizzes(count))]),
    "list.txt": text(lambda count: list(map(listed, surveys(count)))),
    "aiken.txt": text(lambda count: [f"{q.question}\n{options(q, '.')}ANSWER: A\n" for q in quizzes(count)]),
    "opentriviaqa.txt": text(
        lambda count: [f"#Q {q.question}\n^ {q.answer}\n{options(q, '')}" for q in quizzes(count)]
    ),
}


def seconds(path: Path, count: int) -> float:
    """The median of a few loads, in processor time, which other programs disturb less than the clock."""
    FORMATS[path.name](path, count)
    times = []
    for _ in range(LOADS):
        start = time.process_time()
        pack = packs.load(path)
        times.append(time.process_time() - start)
        assert len(pack.cards) == count, pack.skipped[:3]
        del pack  # or the next load would be charged for freeing it
    return statistics.median(times)


def main() -> int:
    met = True
    with tempfile.TemporaryDirectory() as folder:
        seconds(Path(folder, "card-a-row.csv"), 10)  # imports the readers
        for name in sys.argv[1:] or FORMATS:
            path = Path(folder, name)
            tenth, whole = seconds(path, CARDS // 10), seconds(path, CARDS)
            growth = whole / (10 * tenth)
            target = XLSX_TARGET if path.suffix == ".xlsx" else TARGET
            met &= whole < target and growth < MOST_GROWTH
            print(f"{name:18} {path.stat().st_size / 1e6:5.1f} MB {whole:5.2f} s, growth {growth:.2f}")
    targets = f"{TARGET:g} s ({XLSX_TARGET:g} s for xlsx)"
    print(f"{CARDS:,} cards in under {targets}, in proportion to size: {'met' if met else 'missed'}")
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
