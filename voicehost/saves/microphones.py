"""The microphones that were the buzzers last time, a name a line."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from voicehost import disk, encoding, paths


def _path() -> Path:
    return paths.home() / "microphones.txt"


def load() -> list[str]:
    try:
        return [name.strip() for name in encoding.read_text(_path()).splitlines() if name.strip()]
    except (OSError, UnicodeError):
        return []


def remember(names: Sequence[str]) -> bool:
    """Returns whether they have taken the place of others."""
    before = load()
    if sorted(before) == sorted(names):
        return False
    with suppress(OSError):  # the next sound check finds them again
        disk.write_text(_path(), "".join(f"{name}\n" for name in names))
    return bool(before)
