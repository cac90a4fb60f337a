"""An append-only file of JSON lines, each checked and synced. It knows nothing of what they mean."""

import json
import os
import re
import zlib
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from typing import Any, Self

from filelock import FileLock, Timeout

from voicehost import disk, paths

Entry = dict[str, Any]

TORN = re.compile(rb"\s*(\{[ -~]*)?\s*")  # the start of a line, as a kill leaves it; a power cut leaves zeros


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.damaged_at: int | None = None  # the first line that could not be trusted
        self.kept = disk.damaged_name(path)  # where a damaged file is kept whole
        self.failure: str | None = None  # why the latest entries are not on disk
        self._lock = FileLock(path.with_suffix(".lock"))
        self._check = 0
        self._written = self._unwritten = b""  # all of it, in case the file is taken away
        self._damaged = b""  # until it has been kept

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
        data = self.path.read_bytes()
        *lines, last = data.split(b"\n")
        self._check, self._written = 0, b""
        for number, line in enumerate(lines, 1):
            if (entry := self._verified(line)) is not None:
                entries.append(entry)
            elif line.strip():
                self._note_damage(number, data)
                return entries
            self._written += line + b"\n"
        if (entry := self._verified(last)) is not None:  # an editor may have dropped just the line end
            entries.append(entry)
            self._unwritten = last + b"\n"
        elif not TORN.fullmatch(last):
            self._note_damage(len(lines) + 1, data)
        return entries

    def append(self, entry: Entry) -> None:
        self._check = _checksum(entry, self._check)
        self._unwritten += json.dumps({**entry, "check": self._check}).encode() + b"\n"
        self.save()

    def save(self) -> None:
        """Makes the file hold every entry, whatever has become of it. If it cannot, `failure` says why."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._keep_damaged()
            with self.path.open("a+b") as file:
                file.seek(0)
                if file.read(len(self._written)) != self._written:
                    self._written, self._unwritten = b"", self._written + self._unwritten
                    self.release()  # its lock may have gone with it
                    self.claim()
                file.truncate(len(self._written))
                file.write(self._unwritten)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            self.failure = error.strerror or str(error)
        else:
            self._written, self._unwritten, self.failure = self._written + self._unwritten, b"", None

    def release(self) -> None:
        self._lock.release(force=True)

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()
        with suppress(OSError):
            self.path.with_suffix(".lock").unlink()

    def _note_damage(self, line: int, data: bytes) -> None:
        self.damaged_at, self._damaged = line, data
        with suppress(OSError):  # `save` tries again before it changes the file
            self._keep_damaged()

    def _keep_damaged(self) -> None:
        if self._damaged:
            disk.write(self.kept, self._damaged)
            self._damaged = b""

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
