"""CSV and its kin: text with commas, semicolons, tabs or bars between the cells."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from voicehost.english.questions import is_question
from voicehost.packs.limits import MOST_CELLS, check_limit
from voicehost.packs.tables.rows import DEEPEST_HEADER, SAMPLE, Row, header_strength, rectangle
from voicehost.packs.text import unescaped

SEPARATORS = "\t|;,"  # the least likely in ordinary text comes first, and wins a tie
LONGEST_SAMPLE = 2_000  # characters of a line that are enough to show its separator
TALLEST_ROW = 30  # lines; beyond this, a quotation mark was never closed

_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\W*', re.IGNORECASE)
_COMMENT = re.compile(r"\s*//|[ |]*:?---[-:| ]*$")  # or the rule under a Markdown header
_HASH = re.compile(r"\s*#+(?: +(?!of )(?=\w)|(?=(?:Name|What|Which|Who) ))")
_DITTO = re.compile(r'"[\t|;,][^"]*')  # a bare ditto mark, which would open a quotation
# A spreadsheet would run text that begins so. An apostrophe before it keeps it text.
_FORMULA = re.compile(r"'*[-=+@]")
_GUARDED = re.compile(r"'[-=+@]")


def read(lines: Sequence[str]) -> tuple[list[Row], str]:
    """The rows, and the separator that gave them."""
    stated = _SEPARATOR_LINE.fullmatch(lines[0])
    if stated:
        lines = ["", *lines[1:]]
    candidates = stated[1] if stated and stated[1] in SEPARATORS else SEPARATORS
    separator = max(candidates, key=lambda candidate: _fit(lines, candidate))
    check_limit(sum(line.count(separator) for line in lines), MOST_CELLS, "cells")
    return rectangle(_rows(lines, separator)), separator


def _fit(lines: Sequence[str], separator: str) -> tuple[int, int, int]:
    """How well the separator parts the lines: a header counts most, then rows of several cells."""
    sample = [unescaped(line[:LONGEST_SAMPLE]) for line in islice(filter(str.strip, lines), SAMPLE)]
    rows = [row.cells for row in _rows(sample, separator)]
    header = max(map(header_strength, rows[:DEEPEST_HEADER]), default=0)
    return header, sum(len(cells) > 2 for cells in rows), sum(len(cells) > 1 for cells in rows)


def _rows(lines: Sequence[str], separator: str) -> Iterator[Row]:
    guarded = _GUARDED.search("".join(lines))
    for place, cells in _records(lines, separator):
        if not cells or _COMMENT.match(lines[place]):
            continue
        cells = list(map(str.strip, cells))
        if "#" in cells[0] and _HASH.match(lines[place]):
            if not cells[0].lstrip("# ")[:1].isdecimal():  # "# 1 thing to pack" is number one
                cells[0] = _HASH.sub("", cells[0], count=1)
            if _is_remark(cells, [line.count(separator) + 1 for line in _nearby(lines, place)]):
                continue
        if guarded:
            cells = [cell.removeprefix("'") if _FORMULA.match(cell) else cell for cell in cells]
        yield Row(place + 1, cells)


def _nearby(lines: Sequence[str], place: int) -> list[str]:
    return [line for line in lines[max(0, place - 5) : place + 6] if line.strip() and not _HASH.match(line)]


def _is_remark(cells: list[str], widths: list[int]) -> bool:
    """After a hash may come a header or a card, which are as wide as the rows around them."""
    if header_strength(cells):
        return len(cells) < max(widths, default=0) or any(cell.endswith(("...", "…")) for cell in cells)
    is_card = is_question(cells[0]) or sum(map(str.isdecimal, cells)) > 1
    return len(cells) < max(3, min(widths, default=0)) or not is_card


def _records(lines: Sequence[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Read a few lines at a time, so that a stray quotation mark cannot swallow the rest of the file."""
    place = 0
    while place < len(lines):
        start = place
        window = [line + "\n" for line in lines[start : start + TALLEST_ROW]]
        reader = csv.reader(window, delimiter=separator, skipinitialspace=True, strict=True)
        with suppress(csv.Error):
            for cells in reader:
                if place + 1 < start + reader.line_num and _DITTO.fullmatch(lines[place]):
                    break
                yield place, cells
                place = start + reader.line_num
        if place == start:
            yield place, _split_loosely(lines[place], separator)
            place += 1


def _split_loosely(line: str, separator: str) -> list[str]:
    """A line whose quotation marks break CSV's rules, such as: "Friends" characters,Ross,Joey"""
    mark = re.escape(separator)
    cells = re.findall(rf' *+"((?:[^"]|"")*+)" *+{mark}|([^{mark}]*+){mark}', line + separator)
    return [inside.replace('""', '"') or plain for inside, plain in cells]


def write(rows: Iterable[Sequence[str | int]], separator: str) -> bytes:
    """With the byte-order mark that Excel needs to take it as UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([f"'{cell}" if _FORMULA.match(str(cell)) else cell for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")
