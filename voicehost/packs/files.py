"""Reading a file or a folder, in whichever format its content shows."""

import gc
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from voicehost import encoding
from voicehost.english.questions import is_question
from voicehost.packs import formats
from voicehost.packs.building import Builder
from voicehost.packs.formats import delimited, xlsx
from voicehost.packs.limits import MOST_BYTES, MOST_FILES, TooBig, check_limit
from voicehost.packs.pack import NO_CARDS, Layout, NotUnderstood, Pack, Unreadable
from voicehost.packs.tables.rows import SAMPLE, Row, header_place
from voicehost.packs.text import clean, quoted
from voicehost.problems import Problem

# Files in a folder that are passed over without a word.
_NOT_A_PACK = re.compile(
    r"^(\.|~\$|__MACOSX)|\b(readme|licen[cs]e|copying)\b|(\.(png|jpe?g|gif|svg|webp|mp[34]|wav|ogg|ini|db))$",
    re.I,
)
_NOT_TEXT = "it is not text or an xlsx workbook. Save it as xlsx, or as CSV or plain text in UTF-8."
_DOCUMENTS = (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")  # the last is old Excel's and Word's
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_WRAPPING = re.compile(r"^```\w* *$|\x1b\[[\d;]*m", re.MULTILINE)


EXAMPLE = """This layout works, in a spreadsheet or as text, with a line for each card:
Name a loud pet, Dog, 52, Parrot, 30, Cat, 7
For a quiz, give four options and then the right one's letter:
Which is a planet?, Sirius, Mars, Io, Vega, B"""


def read(path: Path, layout: Layout | None, doubting: bool = True) -> Pack:
    builder = Builder(layout, doubting)
    with _naming_in_errors(path), _without_garbage_collection():
        if path.is_dir():
            _add_folder(builder, path)
        else:
            _add_file(builder, path, path.name)
        if not builder.cards:
            reasons = "".join(f"\n{skipped}" for skipped in builder.skipped[:5])
            raise NotUnderstood(f"it has no cards that I can use.{reasons}")
    return builder.pack(clean(path.resolve().name if path.is_dir() else path.stem))


def table(path: Path) -> tuple[list[Row], list[str]]:
    """A spreadsheet's rows as they are (those of its longest sheet), and any note on how it was read."""
    with _naming_in_errors(path):
        data = _bytes(path)
        if xlsx.recognises(data):
            return max(xlsx.read(data).values(), key=len, default=[]), []
        text, assumed = _text(data)
        rows, _ = delimited.read(formats.lines_of(text))
        return rows, [encoding.notice(clean(path.name), assumed)] if assumed else []


@contextmanager
def _naming_in_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (Unreadable, TooBig) as problem:
        example = f"\n{EXAMPLE}" if isinstance(problem, NotUnderstood) else ""
        raise Problem(f"I cannot use {clean(str(path))}: {problem}{example}") from problem


@contextmanager
def _quoting(lines: Callable[[], Iterable[tuple[int, str]]]) -> Iterator[None]:
    """The line that was not understood, or else the first with anything on it."""
    try:
        yield
    except NotUnderstood as problem:
        place, line = next(
            ((at, line) for at, line in lines() if at >= (problem.line or 0) and line.strip()), (0, "")
        )
        fault = f": {problem.fault}" if problem.fault else "."
        where = f" Line {place} is {quoted(line.strip())}{fault}" if line else ""
        raise NotUnderstood(f"{problem}{where}") from problem


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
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
    check_limit(len(found), MOST_FILES, "files")
    wanted = (path for path in found if not any(map(_NOT_A_PACK.search, path.relative_to(folder).parts)))
    paths = sorted(filter(Path.is_file, wanted), key=_in_counting_order)
    check_limit(sum(path.stat().st_size for path in paths), MOST_BYTES, "MB")
    for path in paths:
        name = str(path.relative_to(folder))
        with builder.skipping(name):
            _add_file(builder, path, name)


def _in_counting_order(path: Path) -> str:
    """Round 2 comes before round 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), str(path).casefold())


def _add_file(builder: Builder, path: Path, name: str) -> None:
    data = _bytes(path)
    if xlsx.recognises(data):
        _add_sheets(builder, xlsx.read(data), name)
        return
    text, assumed = _text(data)
    with _quoting(lambda: enumerate(text.split("\n"), 1)):
        builder.add(name, formats.from_text(text, builder.layout), assumed)


def _add_sheets(builder: Builder, sheets: dict[str, list[Row]], name: str) -> None:
    if len(sheets) == 1:
        _add_sheet(builder, next(iter(sheets.values())), name)
        return
    holding = {f"{name}, sheet {title}": rows for title, rows in sheets.items() if _holds_cards(rows)}
    if not holding:
        raise NotUnderstood(NO_CARDS)
    for sheet, rows in holding.items():
        with builder.skipping(sheet):
            _add_sheet(builder, rows, sheet)


def _add_sheet(builder: Builder, rows: list[Row], name: str) -> None:
    with _quoting(lambda: ((line, ", ".join(filter(None, cells))) for line, cells in rows)):
        builder.add(name, formats.from_sheet(rows, builder.layout))


def _holds_cards(rows: list[Row]) -> bool:
    """Among several sheets, some are notes or scores."""
    asks = any(is_question(cell) for row in rows[:SAMPLE] for cell in row.cells[:3])
    return asks or header_place(rows) is not None


def _bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"{str(error.strerror).lower()}.") from error
    check_limit(len(data), MOST_BYTES, "MB")
    if not data.strip():
        raise Unreadable("it is empty.")
    return data


def _text(data: bytes) -> tuple[str, str | None]:
    """As `encoding.decode`, with Unix line ends and without a chat's code fence or a terminal's colours."""
    try:
        text, assumed = encoding.decode(data)
    except UnicodeError as error:
        raise Unreadable(_NOT_TEXT) from error
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")  # left by joining files, and by old programs
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    start = text[:4096]
    if data.startswith(_DOCUMENTS) or len(_CONTROL.findall(start)) > 2 + len(start) // 50:
        raise Unreadable(_NOT_TEXT)
    if "```" in text or "\x1b" in text:  # far quicker than the search
        text = _WRAPPING.sub("", text)
    return text, assumed
