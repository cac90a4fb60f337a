"""Reading a file or a folder, in whichever format its content shows."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from voicehost.packs import tables
from voicehost.packs.building import Builder
from voicehost.packs.drafts import Draft
from voicehost.packs.encoding import decode
from voicehost.packs.formats import aiken, delimited, json_packs, json_text, lists, opentriviaqa, xlsx
from voicehost.packs.limits import MOST_BYTES, MOST_CARDS, MOST_FILES, MOST_LINES, TooBig, within
from voicehost.packs.pack import NO_CARDS, Layout, Pack, Unreadable
from voicehost.packs.tables.rows import SAMPLE, Row, header_place
from voicehost.packs.text import clean, is_question
from voicehost.problems import Problem

# What keeps packs company in a folder, and is passed over without a word.
_COMPANY = re.compile(
    r"^(\.|~\$|__MACOSX)|\b(readme|licen[cs]e|copying)\b|(\.(png|jpe?g|gif|svg|webp|mp[34]|wav|ogg|ini|db))$",
    re.I,
)


def read(path: Path, layout: Layout | None) -> Pack:
    builder = Builder(layout)
    with _blaming(path), _without_collection():
        if path.is_dir():
            _add_folder(builder, path)
        else:
            _add_file(builder, path, path.name)
        if not builder.cards:
            reasons = "".join(f"\n{skipped}" for skipped in builder.skipped[:5])
            raise Unreadable(f"it has no cards that I can use.{reasons}")
    return builder.pack(clean(path.resolve().name if path.is_dir() else path.stem))


def table(path: Path) -> list[Row]:
    """A spreadsheet's rows as they are: those of its longest sheet."""
    with _blaming(path):
        data = _bytes(path)
        if xlsx.recognises(data):
            return max((rows for _, rows in xlsx.read(data)), key=len, default=[])
        return delimited.read(_lines(decode(data)))[0]


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (Unreadable, TooBig) as problem:
        raise Problem(f"I cannot use {clean(str(path))}: {problem}") from problem


@contextmanager
def _without_collection() -> Iterator[None]:
    """Reading makes millions of objects and no cycles. Searching them for cycles would double its time."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _add_folder(builder: Builder, folder: Path) -> None:
    found = list(islice(folder.rglob("*"), MOST_FILES + 1))
    within(len(found), MOST_FILES, "files")
    wanted = (path for path in found if not any(map(_COMPANY.search, path.relative_to(folder).parts)))
    paths = sorted(filter(Path.is_file, wanted), key=_in_counting_order)
    within(sum(path.stat().st_size for path in paths), MOST_BYTES, "MB")
    for path in paths:
        name = str(path.relative_to(folder))
        try:
            _add_file(builder, path, name)
        except Unreadable as problem:
            builder.skip_file(clean(name), str(problem))


def _in_counting_order(path: Path) -> str:
    """Round 2 comes before round 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), str(path).casefold())


def _add_file(builder: Builder, path: Path, name: str) -> None:
    data, before = _bytes(path), builder.seen
    if not xlsx.recognises(data):
        _add(builder, name, _from_text(decode(data), builder.layout))
    elif len(sheets := [sheet for sheet in xlsx.read(data) if sheet[1]]) == 1:
        _add(builder, name, _from_sheet(sheets[0][1], builder.layout))
    else:
        for title, rows in sheets:
            if _holds_cards(rows):
                try:
                    _add(builder, f"{name}, sheet {title}", _from_sheet(rows, builder.layout))
                except Unreadable as problem:
                    builder.skip_file(clean(f"{name}, sheet {title}"), str(problem))
    if builder.seen == before:
        raise Unreadable(NO_CARDS)


def _add(builder: Builder, name: str, found: Iterator[Draft]) -> None:
    drafts = list(islice(found, MOST_CARDS + 1))
    within(builder.seen + len(drafts), MOST_CARDS, "cards")
    builder.add(clean(name), drafts)


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"{str(error.strerror).lower()}.") from error
    within(len(data), MOST_BYTES, "MB")
    if not data.strip():
        raise Unreadable("it is empty.")
    return data


def _lines(text: str) -> list[str]:
    within(text.count("\n"), MOST_LINES, "lines")
    return text.split("\n")


def _from_text(text: str, layout: Layout | None) -> Iterator[Draft]:
    if json_text.recognises(text):
        return json_packs.read(text, layout)
    lines = _lines(text)
    sample = list(islice(filter(None, map(str.strip, lines)), SAMPLE))
    if opentriviaqa.recognises(sample):
        return opentriviaqa.read(lines)
    if aiken.recognises(sample):
        return aiken.read(lines)
    top, separator = delimited.read(lines[: 10 * SAMPLE])
    if lists.recognises(top) and not all(separator in line for line in sample):  # its commas are only commas
        return lists.read(lines, layout)
    return _from_rows(delimited.read(lines)[0], layout)


def _from_sheet(rows: list[Row], layout: Layout | None) -> Iterator[Draft]:
    if len(rows[0].cells) == 1:  # a text file that was opened in a spreadsheet and saved
        return _from_text("\n".join(line.replace("\n", " ") for line in _as_lines(rows)), layout)
    return _from_rows(rows, layout)


def _from_rows(rows: list[Row], layout: Layout | None) -> Iterator[Draft]:
    return lists.read(_as_lines(rows), layout) if lists.recognises(rows) else tables.read(rows, layout)


def _holds_cards(rows: list[Row]) -> bool:
    """Among several sheets, some are notes or scores."""
    asks = any(is_question(cell) for row in rows[:SAMPLE] for cell in row.cells[:3])
    return asks or header_place(rows) is not None


def _as_lines(rows: list[Row]) -> list[str]:
    within(max((row.line for row in rows), default=0), MOST_LINES, "lines")
    text = {line: "\t".join(filter(None, cells)) for line, cells in rows}
    return [text.get(line + 1, "") for line in range(max(text, default=0))]
