"""Writing files so that no failure loses what was there before."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft that takes the file's place once it is whole. Whatever happens, the old or the new is left."""
    path = Path(os.path.realpath(path))  # a link keeps pointing at its file
    if path.exists() and not path.is_file():  # a device or a pipe must stay one
        with path.open("wb") as file:
            yield file
        return
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = path.with_name(f".voicehost-{token_hex(4)}.part")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def write_text(path: Path, text: str) -> None:
    """For the program's own files, whose folder may not be there yet."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write(path, text.encode())


def damaged_name(path: Path) -> Path:
    """Where to keep a damaged file, without taking the place of one that was kept before."""
    names = (path.with_suffix(f".damaged{number if number > 1 else ''}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
