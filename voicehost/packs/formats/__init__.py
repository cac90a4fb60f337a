"""A reader for each kind of file, and telling from a file's content which one it needs."""

from collections.abc import Iterator
from itertools import islice

from voicehost.packs import tables
from voicehost.packs.drafts import Draft
from voicehost.packs.formats import aiken, delimited, json_document, json_search, lists, opentriviaqa
from voicehost.packs.limits import MOST_LINES, check_limit
from voicehost.packs.pack import Layout
from voicehost.packs.sense import covering
from voicehost.packs.tables.rows import SAMPLE, Row


def from_text(text: str, layout: Layout | None) -> Iterator[Draft]:
    if json_document.recognises(text):
        return json_search.read(text, layout)
    lines = lines_of(text)
    return covering(_from_lines(lines, layout), lines)


def _from_lines(lines: list[str], layout: Layout | None) -> Iterator[Draft]:
    sample = list(islice(filter(None, map(str.strip, lines)), SAMPLE))
    if opentriviaqa.recognises(sample):
        return opentriviaqa.read(lines)
    if aiken.recognises(sample):
        return aiken.read(lines)
    top, separator = delimited.read(lines[: 10 * SAMPLE])
    if lists.recognises(top) and not all(separator in line for line in sample):  # its commas are only commas
        return lists.read(lines, layout)
    rows, _ = delimited.read(lines)
    return _from_rows(rows, layout)


def from_sheet(rows: list[Row], layout: Layout | None) -> Iterator[Draft]:
    if len(rows[0].cells) == 1:  # a text file that was opened in a spreadsheet and saved
        return from_text("\n".join(line.replace("\n", " ") for line in _as_lines(rows)), layout)
    return _from_rows(rows, layout)


def lines_of(text: str) -> list[str]:
    check_limit(text.count("\n"), MOST_LINES, "lines")
    return text.split("\n")


def _from_rows(rows: list[Row], layout: Layout | None) -> Iterator[Draft]:
    return lists.read(_as_lines(rows), layout) if lists.recognises(rows) else tables.read(rows, layout)


def _as_lines(rows: list[Row]) -> list[str]:
    text = {line: "\t".join(filter(None, cells)) for line, cells in rows}
    return [text.get(line + 1, "") for line in range(max(text, default=0))]
