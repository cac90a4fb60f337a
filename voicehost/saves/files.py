"""Small files that are replaced whole, and that people may have edited."""

import codecs
from pathlib import Path

from voicehost import disk


def read_text(path: Path) -> str:
    """The file's text, however an editor has encoded it; nothing, if there is no such file."""
    try:
        data = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return ""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    return "".join(line + "\n" for line in text.splitlines())


def write_text(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    disk.write(path, text.encode())
