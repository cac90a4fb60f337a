"""Excel workbooks, as rows of the text that Excel shows.

openpyxl is imported only when it is needed, as that takes longer than reading most other packs.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time
from typing import Any

from voicehost.packs.limits import MOST_BYTES, MOST_CELLS, MOST_FILES, MOST_LINES, MOST_UNZIPPED, check_limit
from voicehost.packs.pack import Unreadable
from voicehost.packs.tables.rows import Row, rectangle, trimmed
from voicehost.problems import Problem

_DAMAGED = "it is a damaged workbook. Open it in a spreadsheet and save it again."
_ESCAPED = re.compile("_x([0-9A-F]{4})_")
_LITERALS = re.compile(r'"[^"]*"|\\.|\[[^\]\[]*\]|general')  # in a number format
_CURRENCY = re.compile(r"[£€]|(?<!\[)\$|(?<=\[\$)\$")


def recognises(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read(data: bytes) -> dict[str, list[Row]]:
    """The rows of each sheet that is neither hidden nor empty, by its title."""
    import openpyxl

    try:
        _check_size(zipfile.ZipFile(io.BytesIO(data)))
        with warnings.catch_warnings(action="ignore"):  # about styles and the like, which cards do not need
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            if not book.worksheets:  # as in Excel's "Strict Open XML"
                raise Unreadable("it has no sheets that I can read. Save it as an ordinary xlsx workbook.")
            reader = _Reader()
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return {sheet.title: rows for sheet in shown if (rows := rectangle(reader.rows(sheet)))}
    except Problem:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise Unreadable(_DAMAGED) from error


def _check_size(archive: zipfile.ZipFile) -> None:
    """openpyxl has no limits, and would spend minutes on what can be refused here in a second."""
    parts = archive.infolist()
    check_limit(len(parts), MOST_FILES, "files")
    check_limit(sum(part.file_size for part in parts), MOST_UNZIPPED, "MB when unzipped")
    if "xl/workbook.xml" not in archive.namelist():
        raise Unreadable("it is a zip file but not an xlsx workbook. Unzip it, or save it as xlsx or CSV.")
    elements = 0
    for xml in map(archive.read, parts):
        elements += xml.count(b"<") - xml.count(b"</")
        check_limit(elements, MOST_CELLS, "cells")
        if b"<!ENTITY" in xml:  # entities can multiply the text, and no spreadsheet writes them
            raise Unreadable(_DAMAGED)


class _Reader:
    """Counts across sheets what their size does not show: gaps, and one shared text used in every cell."""

    def __init__(self) -> None:
        self.cells = self.characters = 0

    def rows(self, sheet: Any) -> Iterator[Row]:
        sheet.reset_dimensions()  # some programs state the wrong ones
        for line, row in enumerate(sheet.iter_rows(), 1):
            check_limit(line, MOST_LINES, "lines")
            if not row:
                continue
            cells = trimmed([_shown(cell) for cell in row])
            self.cells += len(row)
            self.characters += sum(map(len, cells))
            check_limit(self.cells, MOST_CELLS, "cells")
            check_limit(self.characters, MOST_BYTES, "MB of text")
            yield Row(line, cells)


def _shown(cell: Any) -> str:
    """Excel keeps answers such as 50%, £5, 7:30 and 25 December as bare numbers with a format."""
    value = cell.value
    if value is None:  # which may be a formula that was never worked out
        return ""
    if isinstance(value, str):
        return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value).strip()
    code = cell.number_format[:100]
    if code == "General" and isinstance(value, int):  # as most points are
        return str(value)
    letters = _LITERALS.sub("", code.lower())
    if isinstance(value, date | time):
        return _moment(value, letters)
    if cell.data_type != "n":  # true, false or a length of time
        return str(value)
    if "%" in letters:
        return f"{value * 100:.12g}%"
    return "".join(_CURRENCY.findall(code)[:1]) + f"{value:.15g}"


def _moment(value: date | time, letters: str) -> str:
    """The parts of a date or a time that the format's letters ask for."""
    if isinstance(value, date) and re.search("[dy]|mmm", letters):
        day = value.day if "d" in letters else ""
        year = value.year if "y" in letters else ""
        return f"{day} {value:%B} {year}".strip()
    if "am/pm" in letters:
        return f"{value:%I:%M %p}".lower().removeprefix("0")
    return f"{value:%H:%M}".removeprefix("0") if "h" in letters else f"{value:%M:%S}"


def write(rows: Iterable[Sequence[str | int]]) -> bytes:
    import openpyxl.cell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Cards")
    sheet.column_dimensions["A"].width = 60

    def as_text(text: str) -> object:
        """Marked as text, so that no spreadsheet takes it for a formula, or its "_x" for an escape."""
        cell = openpyxl.cell.WriteOnlyCell(sheet, text.replace("_x", "_x005F_x"))
        cell.data_type = "s"
        return cell if text else None

    for row in rows:
        sheet.append([as_text(value) if isinstance(value, str) else value for value in row])
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
