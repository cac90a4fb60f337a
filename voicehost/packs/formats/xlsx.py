"""Excel workbooks, as rows of the text that Excel shows.

The standard library is enough for that, and lets every limit be checked before the memory is spent.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import reduce
from posixpath import join, normpath
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from voicehost.packs.limits import MOST_BYTES, MOST_CELLS, MOST_FILES, MOST_UNZIPPED, within
from voicehost.packs.pack import Unreadable
from voicehost.packs.tables.rows import Row, rectangle

_BOOK = "xl/workbook.xml"
_CHUNK = 1 << 16
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    LookupError,
    ValueError,
    EOFError,
    OSError,
    RuntimeError,
)
_LETTERS = re.compile("[A-Z]{1,3}")
_ESCAPED = re.compile("_x([0-9A-F]{4})_")
# The formats that Excel has built in, cut down to the letters that matter here.
_FORMATS = {"9": "%", "10": "%", "14": "dmy", "15": "dmy", "16": "dm", "17": "my", "22": "dmy"}
_FORMATS |= {"18": "h am/pm", "19": "h am/pm", "20": "h", "21": "h"}
_LITERALS = re.compile(r'"[^"]*"|\\.|\[[^\]\[]*\]|general')
_CURRENCY = re.compile(r"[£€]|(?<!\[)\$|(?<=\[\$)\$")


def recognises(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read(data: bytes) -> list[tuple[str, list[Row]]]:
    """The name and rows of each sheet that is not hidden."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            within(len(archive.infolist()), MOST_FILES, "files")
            within(sum(part.file_size for part in archive.infolist()), MOST_UNZIPPED, "MB when unzipped")
            if _BOOK not in archive.namelist():
                raise Unreadable(
                    "it is a zip file but not an xlsx workbook. Unzip it, or save it as xlsx or CSV."
                )
            return _Workbook(archive).sheets()
    except _DAMAGE as error:
        raise Unreadable("it is a damaged workbook. Open it in a spreadsheet and save it again.") from error


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive, self.elements, self.cells, self.characters = archive, 0, 0, 0
        links = self._children("xl/_rels/workbook.xml.rels", "*")
        self.parts = {link.get("Id"): normpath(join("/xl", link.attrib["Target"]))[1:] for link in links}
        self.strings = list(map(_rich_text, self._children(self._part("sharedstrings.xml"), "*")))
        styles = self._part("styles.xml")
        custom = self._children(styles, "*/{*}numFmts")
        codes = _FORMATS | {code.attrib["numFmtId"]: code.get("formatCode", "") for code in custom}
        used = [style.get("numFmtId", "") for style in self._children(styles, "*/{*}cellXfs")]
        self.formats = {str(place): codes[code][:100] for place, code in enumerate(used) if code in codes}
        old = any(setting.get("date1904") in ("1", "true") for setting in self._children(_BOOK, "*"))
        self.epoch = datetime(1904, 1, 1) if old else datetime(1899, 12, 30)

    def _part(self, ending: str) -> str | None:
        return next((part for part in self.parts.values() if part.lower().endswith(ending)), None)

    def _children(self, part: str | None, path: str) -> Iterator[Element]:
        """Those of the element at the path, a few at a time: a whole sheet's tree would fill the memory."""
        if part is None:
            return
        xml = self.archive.read(part)
        self.elements += xml.count(b"<") - xml.count(b"</") + len(xml) // 100
        within(self.elements, MOST_CELLS, "cells")
        if b"<!ENTITY" in xml:
            raise ParseError
        builder = TreeBuilder()
        top, parser = builder.start("top", {}), XMLParser(target=builder)
        parent = None
        for start in range(0, len(xml), _CHUNK):
            parser.feed(xml[start : start + _CHUNK])
            if (parent := top.find(path) if parent is None else parent) is not None:
                yield from parent[:-1]  # the last may be unfinished
                del parent[:-1]
        parser.close()
        yield from top.findall(f"{path}/*")

    def sheets(self) -> list[tuple[str, list[Row]]]:
        listed = self._children(_BOOK, "*/{*}sheets")
        shown = [sheet.attrib for sheet in listed if sheet.get("state", "visible") == "visible"]
        within(len(shown), MOST_FILES, "sheets")
        return [
            (sheet["name"], rectangle(self._rows(self.parts[link])))
            for sheet in shown
            for key, link in sheet.items()
            if key.endswith("}id")
        ]

    def _rows(self, part: str) -> Iterator[Row]:
        line = 0
        for row in self._children(part, "*/{*}sheetData"):
            line, value = int(row.get("r", line + 1)), row.tag.removesuffix("row") + "v"
            cells = [self._text(cell, cell.findtext(value)) for cell in row]
            if cells and _column(row[-1]) not in (None, len(cells) - 1):  # some cells are left out
                cells = _spread(row, cells)
            while cells and not cells[-1]:
                cells.pop()
            self.cells += len(cells)
            self.characters += sum(map(len, cells))  # one shared text may be used in every cell
            within(self.cells, MOST_CELLS, "cells")
            within(self.characters, MOST_BYTES, "MB of text")
            yield Row(line, cells)

    def _text(self, cell: Element, value: str | None) -> str:
        kind = cell.get("t", "n")
        if not value:  # which may be a formula that was never worked out
            return _rich_text(cell[-1]) if kind == "inlineStr" and len(cell) else ""
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return "True" if value == "1" else "False"
        code = self.formats.get(cell.get("s", ""), "")
        if kind != "n" or (not code and value.isdecimal()):
            return value.strip()
        return _shown(float(value), code, self.epoch)


def _rich_text(string: Element) -> str:
    if len(string) == 1 and not len(string[0]):
        text = string[0].text or ""
    else:  # runs in different styles
        text = "".join(part.text or "" for part in (*string.findall("{*}t"), *string.findall("{*}r/{*}t")))
    return (_ESCAPED.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text).strip()


def _spread(row: Element, texts: list[str]) -> list[str]:
    cells: list[str] = []
    for cell, text in zip(row, texts, strict=True):
        if text:
            cells += [""] * ((_column(cell) or 0) - len(cells))
            cells.append(text)
    return cells


def _column(cell: Element) -> int | None:
    if not (letters := _LETTERS.match(cell.get("r", ""))):
        return None
    return reduce(lambda place, letter: place * 26 + ord(letter) - ord("A") + 1, letters[0], 0) - 1


def _shown(value: float, code: str, epoch: datetime) -> str:
    """Excel keeps answers such as 50%, £5, 7:30 and 25 December as bare numbers with a format."""
    letters = _LITERALS.sub("", code.lower())
    if "%" in letters:
        return f"{value * 100:.12g}%"
    if not (set("dyh") & set(letters) and 0 <= value < 2_900_000):  # the calendar ends in the year 9999
        return "".join(_CURRENCY.findall(code)[:1]) + f"{value:.15g}"
    when = epoch + timedelta(seconds=round(value * 86_400))
    if "d" in letters or "y" in letters:
        return f"{when.day if 'd' in letters else ''} {when:%B} {when.year if 'y' in letters else ''}".strip()
    if "am/pm" in letters:
        return f"{when.hour % 12 or 12}:{when.minute:02} {'am' if when.hour < 12 else 'pm'}"
    return f"{when.hour}:{when.minute:02}"
