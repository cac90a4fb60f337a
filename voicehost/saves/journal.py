"""An append-only file of JSON lines, each checked and synced. It knows nothing of what they mean."""

import json
import os
import shutil
import zlib
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import Any, Self

from filelock import FileLock, Timeout

from voicehost import paths

Entry = dict[str, Any]


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.damaged_at: int | None = None  # the first line that could not be trusted
        self.failure: str | None = None  # why the latest entries are not on disk
        self._lock = FileLock(path.with_suffix(".lock"))
        self._check = 0
        self._length = 0  # of what is safely written
        self._unwritten = b""

    @classmethod
    def new(cls) -> Self:
        return cls(folder() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{token_hex(3)}.jsonl")

    def claim(self) -> bool:
        """False if another copy of the program is playing this game."""
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        except OSError:
            pass  # nobody can write in a read-only folder, so there is nothing to share
        return True

    def read(self) -> list[Entry]:
        """The entries as far as they are good. Appending carries on from there."""
        entries: list[Entry] = []
        *lines, last = self.path.read_bytes().split(b"\n")
        self._check = self._length = 0
        for number, line in enumerate(lines, 1):
            if (entry := self._verified(line)) is not None:
                entries.append(entry)
            elif line.strip():
                self.damaged_at = number
                with suppress(OSError):
                    shutil.copyfile(self.path, self.kept)
                return entries
            self._length += len(line) + 1
        # With no line end it is torn, unless it checks: an editor may have dropped just that.
        if (entry := self._verified(last)) is not None:
            entries.append(entry)
            self._unwritten = last + b"\n"
        return entries

    @property
    def kept(self) -> Path:
        """Where a damaged file is kept whole."""
        return self.path.with_suffix(".damaged")

    def append(self, entry: Entry) -> None:
        """What cannot be written now is kept, and tried again with the next entry."""
        self._check = _checksum(entry, self._check)
        self._unwritten += json.dumps({**entry, "check": self._check}).encode() + b"\n"
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.path.open("ab") as file:
                file.truncate(self._length)
                file.write(self._unwritten)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            self.failure = error.strerror or str(error)
        else:
            self._length += len(self._unwritten)
            self._unwritten, self.failure = b"", None

    def release(self) -> None:
        self._lock.release(force=True)

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()
        with suppress(OSError):
            self.path.with_suffix(".lock").unlink()

    def _verified(self, line: bytes) -> Entry | None:
        try:
            entry = json.loads(line)
        except (ValueError, RecursionError):
            return None
        if not isinstance(entry, dict) or entry.pop("check", None) != (
            check := _checksum(entry, self._check)
        ):
            return None
        self._check = check
        return entry


def _checksum(entry: Entry, before: int) -> int:
    """Each line's runs on from the one before, so a missing line is noticed too."""
    return zlib.crc32(json.dumps(entry).encode(), before)


def folder() -> Path:
    return paths.home() / "saves"


def unfinished() -> list[Journal]:
    """The saved games, the most recently played first."""
    try:
        files = sorted(folder().glob("*.jsonl"), key=lambda file: file.stat().st_mtime_ns, reverse=True)
    except OSError:
        return []
    return [Journal(file) for file in files]
