"""Excel workbooks, as rows of the text that Excel shows.

openpyxl is imported only when it is needed, as that takes longer than reading most other packs.
"""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from voicehost.packs.formats.cells import shown
from voicehost.packs.limits import MOST_BYTES, MOST_CELLS, MOST_FILES, MOST_LINES, MOST_UNZIPPED, check_limit
from voicehost.packs.pack import Unreadable
from voicehost.packs.tables.rows import Row, rectangle, trimmed
from voicehost.problems import Problem

_DAMAGED = "it is a damaged workbook. Open it in a spreadsheet and save it again."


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
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return {sheet.title: rows for sheet in visible if (rows := rectangle(reader.rows(sheet)))}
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
            cells = trimmed([shown(cell) for cell in row])
            self.cells += len(row)
            self.characters += sum(map(len, cells))
            check_limit(self.cells, MOST_CELLS, "cells")
            check_limit(self.characters, MOST_BYTES, "MB of text")
            yield Row(line, cells)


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
