"""CSV and its kin: text with commas, semicolons, tabs or bars between the cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from voicehost.packs.limits import MOST_CELLS, within
from voicehost.packs.rows import DEEPEST_HEADER, SAMPLE, Row, header_strength, rectangle
from voicehost.packs.text import unescaped

SEPARATORS = "\t|;,"  # the least likely in ordinary text comes first, and wins a tie
LONGEST_SAMPLE = 2_000  # characters of a line that are enough to show its separator
TALLEST_ROW = 30  # lines; beyond this, a quotation mark was never closed

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\W*', re.IGNORECASE)
_COMMENT = re.compile(r"\s*(//|#+ +(?!of )\w)|[ |]*:?---[-:| ]*$")  # or the rule under a Markdown header
# A spreadsheet would run text that begins so. An apostrophe before it keeps it text.
_FORMULA = re.compile(r"'*[-=+@]")


def read(lines: Sequence[str]) -> tuple[list[Row], str]:
    """The rows, and the separator that gave them."""
    if stated := _SEPARATOR_LINE.fullmatch(lines[0]):
        lines = ["", *lines[1:]]
    separator = (
        stated[1] if stated and stated[1] in SEPARATORS else max(SEPARATORS, key=lambda s: _fit(lines, s))
    )
    within(sum(line.count(separator) for line in lines), MOST_CELLS, "cells")
    return rectangle(_rows(lines, separator)), separator


def _fit(lines: Sequence[str], separator: str) -> tuple[int, int, int]:
    sample = [
        unescaped(unescaped(line[:LONGEST_SAMPLE])) for line in islice(filter(str.strip, lines), SAMPLE)
    ]
    rows = [row.cells for row in _rows(sample, separator)]
    header = max(map(header_strength, rows[:DEEPEST_HEADER]), default=0)
    return header, sum(len(cells) > 2 for cells in rows), sum(len(cells) > 1 for cells in rows)


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    place = 0
    while place < len(lines):
        line, height = lines[place], 1
        if line and not _COMMENT.match(line):
            if '"' in line:
                cells, height = _quoted(lines[place : place + TALLEST_ROW], separator)
            else:
                cells = line.split(separator)
            cells = [cell.strip() for cell in cells]
            yield Row(place + 1, list(map(_unguarded, cells)) if "'" in line or height > 1 else cells)
        place += height


def _quoted(lines: Sequence[str], separator: str) -> tuple[list[str], int]:
    """The row that starts these lines, and how many of them it takes."""
    reader = csv.reader(
        (line + "\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True
    )
    try:
        return next(reader), reader.line_num
    except csv.Error:  # typed by hand, as in: "Friends" characters,Ross,Joey
        mark = re.escape(separator)
        cells = re.findall(rf' *+"((?:[^"]|"")*+)" *+{mark}|([^{mark}]*+){mark}', lines[0] + separator)
        return [inside.replace('""', '"') or plain for inside, plain in cells], 1


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def write(rows: Iterable[Sequence[str | int]], separator: str) -> bytes:
    """With the byte-order mark that Excel needs to take it as UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([f"'{cell}" if _FORMULA.match(str(cell)) else cell for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")
