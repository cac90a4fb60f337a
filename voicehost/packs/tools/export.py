"""Writing cards to a file that reads back the same."""

import io
import json
import zipfile
from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path

from voicehost import disk
from voicehost.cards import Card, Quiz, Survey, to_data
from voicehost.packs.formats import delimited
from voicehost.packs.text import join_list
from voicehost.problems import Problem

Cells = Sequence[str | int]

_OFFICE = "http://schemas.openxmlformats.org"
_MAIN = f"{_OFFICE}/spreadsheetml/2006/main"
_SHEET_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_LINK = (
    f'<Relationships xmlns="{_OFFICE}/package/2006/relationships"><Relationship Id="rId1" '
    f'Type="{_OFFICE}/officeDocument/2006/relationships/{{}}" Target="{{}}"/></Relationships>'
)
_WORKBOOK = {
    "[Content_Types].xml": f'<Types xmlns="{_OFFICE}/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    f'<Override PartName="/xl/workbook.xml" ContentType="{_SHEET_TYPE}.sheet.main+xml"/>'
    f'<Override PartName="/xl/worksheets/sheet1.xml" ContentType="{_SHEET_TYPE}.worksheet+xml"/></Types>',
    "_rels/.rels": _LINK.format("officeDocument", "xl/workbook.xml"),
    "xl/_rels/workbook.xml.rels": _LINK.format("worksheet", "worksheets/sheet1.xml"),
    "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" '
    f'xmlns:r="{_OFFICE}/officeDocument/2006/relationships">'
    '<sheets><sheet name="Cards" sheetId="1" r:id="rId1"/></sheets></workbook>',
}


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
    body = "".join(f"<row>{''.join(map(_cell, row))}</row>" for row in rows)
    columns = '<cols><col min="1" max="1" width="60" customWidth="1"/></cols>'
    sheet = f'<worksheet xmlns="{_MAIN}">{columns}<sheetData>{body}</sheetData></worksheet>'
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in (_WORKBOOK | {"xl/worksheets/sheet1.xml": sheet}).items():
            archive.writestr(name, xml)
    return out.getvalue()


def _cell(value: str | int) -> str:
    """Text is marked as text, so no spreadsheet takes it for a formula or a date."""
    if isinstance(value, int):
        return f"<c><v>{value}</v></c>"
    return (
        f'<c t="inlineStr"><is><t>{escape(value).replace("_x", "_x005F_x")}</t></is></c>' if value else "<c/>"
    )
