"""Other names for folders that eSpeak and Vosk cannot reach by their own.

On Windows both fail at any letter outside ASCII, and eSpeak has a small buffer for its path on every system.
It does not report either: it ends the process.
"""

import atexit
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

from voicehost import paths
from voicehost.problems import Problem

LONGEST = 120  # bytes: eSpeak has 160 on macOS, and adds names of its own


@cache
def short_ascii(folder: Path) -> Path:
    """A short ASCII path to the folder, which lasts as long as the program."""
    for name in _names(folder.absolute()):
        if _will_do(name):
            return name
    raise Problem(f"I cannot use {folder}. Move it to a folder with a short name and no accents.")


def _will_do(path: Path) -> bool:
    return str(path).isascii() and len(str(path)) <= LONGEST


def _names(folder: Path) -> Iterator[Path]:
    yield folder
    if sys.platform == "win32":
        yield _short_name(folder)
    # Where the user's own name has an accent, so have their cache and their temporary folder.
    for place in (paths.cache(), Path(os.environ.get("PROGRAMDATA") or tempfile.gettempdir())):
        if _will_do(link := place / f"voicehost-{os.urandom(4).hex()}"):
            with suppress(OSError):
                yield _linked(link, folder)


def _linked(link: Path, folder: Path) -> Path:
    link.parent.mkdir(parents=True, exist_ok=True)
    if sys.platform == "win32":
        import _winapi

        _winapi.CreateJunction(str(folder), str(link))  # unlike a symbolic link, it needs no privilege
    else:
        link.symlink_to(folder)
    atexit.register(link.unlink, missing_ok=True)
    return link


if sys.platform == "win32":
    import ctypes

    def _short_name(folder: Path) -> Path:
        """As MS-DOS would spell it, if the drive keeps such names."""
        name = ctypes.create_unicode_buffer(LONGEST + 1)
        ctypes.windll.kernel32.GetShortPathNameW(str(folder), name, len(name))
        return Path(name.value or folder)
