"""Writing cards to a file that reads back the same."""

import io
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import openpyxl
from openpyxl.cell import Cell, WriteOnlyCell

from voicehost import disk
from voicehost.cards import Card, Quiz, Survey, to_data
from voicehost.packs.formats import delimited
from voicehost.packs.text import join_list
from voicehost.problems import Problem

Cells = Sequence[str | int]


def as_json(cards: Sequence[Card], ascii_only: bool = False) -> str:
    """A card a line, which is easy to edit and to compare."""
    return "[\n" + ",\n".join(json.dumps(to_data(card), ensure_ascii=ascii_only) for card in cards) + "\n]\n"


def card_a_row(cards: Sequence[Card]) -> list[Cells]:
    """Only the columns that some card uses."""
    rows = [dict(_cells(card)) for card in cards]
    used = {name for row in rows for name, cell in row.items() if cell != ""}
    longest = max((len(card.answers) for card in cards if isinstance(card, Survey)), default=0)
    if longest == 1:  # one answer column would read back as an answer a row
        longest, used = 2, used | {"Answer 2"}
    slots = [
        f"{name} {rank + 1}" for rank in range(longest) for name in ("Answer", "Points", "Aliases", "Bonus")
    ]
    quiz = ["Right answer", "Wrong 1", "Wrong 2", "Wrong 3", "Level", "Position"]
    header = [name for name in ["Question", *slots, "Surveyed", *quiz, "Tags"] if name in used]
    return [header, *([row.get(name, "") for name in header] for row in rows)]


def _cells(card: Card) -> Iterator[tuple[str, str | int]]:
    yield from {"Question": card.question, "Tags": join_list(card.tags)}.items()
    if isinstance(card, Quiz):
        yield from ((f"Wrong {rank}", text) for rank, text in enumerate(card.wrong, 1))
        yield "Right answer", card.answer
        yield "Level", card.level
        yield "Position", "" if card.position is None else card.position
        return
    yield "Surveyed", card.surveyed or ""
    for rank, answer in enumerate(card.answers, 1):
        yield f"Answer {rank}", answer.text
        yield f"Points {rank}", answer.points
        yield f"Aliases {rank}", join_list(answer.aliases)
        yield f"Bonus {rank}", answer.bonus or ""


def answer_a_row(cards: Sequence[Survey]) -> list[Cells]:
    """The easier layout in which to move a wording from one answer to another."""
    rows: list[Cells] = [
        (card.question, answer.text, answer.points, join_list(answer.aliases), card.surveyed)
        for card in cards
        for answer in card.answers
    ]
    return [("Question", "Answer", "Points", "Aliases", "Surveyed"), *rows]


def write(path: Path, cards: Sequence[Card], rows: Sequence[Cells]) -> None:
    """The rows if the file's name is a spreadsheet's, and the cards if it is JSON's."""
    match path.suffix.lower():
        case ".json":
            data = as_json(cards).encode()
        case ".csv":
            data = delimited.write(rows, ",")
        case ".tsv":
            data = delimited.write(rows, "\t")
        case ".xlsx":
            data = _workbook(rows)
        case _:
            raise Problem(
                f"I cannot tell what to write to {path}. End its name with .xlsx, .csv, .tsv or .json."
            )
    try:
        disk.write(path, data)
    except OSError as error:
        raise Problem(f"I could not write {path}: {error.strerror}.") from error


def _workbook(rows: Sequence[Cells]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Cards")
    sheet.column_dimensions["A"].width = 60

    def as_text(text: str) -> Cell | None:
        """Marked as text, so that no spreadsheet takes it for a formula, or its "_x" for an escape."""
        cell = WriteOnlyCell(sheet, text.replace("_x", "_x005F_x"))
        cell.data_type = "s"
        return cell if text else None

    for row in rows:
        sheet.append([as_text(value) if isinstance(value, str) else value for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
