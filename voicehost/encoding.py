"""From a file's bytes to its text, however it was saved."""

from pathlib import Path

_NOT_UNICODE = {"sloppy-windows-1252": "Windows-1252", "macroman": "Mac Roman"}


def decode(data: bytes) -> tuple[str, str | None]:
    """The text, and the encoding that was assumed if it is not Unicode. Broken UTF-16 is a UnicodeError."""
    # Detectors that go by letter statistics misread short files, such as one whose only accent is in "Zoë".
    from ftfy import guess_bytes  # slow to import, and a first game reads no file

    text, codec = guess_bytes(data)
    return text.removeprefix("\ufeff"), _NOT_UNICODE.get(codec)


def read_text(path: Path) -> str:
    """For the program's own files, which people may have edited."""
    text, _ = decode(path.read_bytes())
    return text


def notice(file: str, assumed: str) -> str:
    return f"I read {file} as {assumed}. If letters look wrong, save as UTF-8."
