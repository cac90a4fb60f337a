"""Rendered sentences on disk. It is only ever a short cut: whatever goes wrong here is a miss."""

import hashlib
import os
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from voicehost.samples import Samples

EDITION = 5  # goes up when the same voice, speed and sentence come to sound different
LIMIT = 100_000_000  # bytes: nearly forty minutes of speech
FULL_SCALE = 2**15 - 1


class Cache:
    """A file is 16-bit samples after their checksum. So one that is half written is a miss."""

    def __init__(self, folder: Path, limit: int = LIMIT) -> None:
        self._folder, self._limit = folder, limit
        self._room = 0  # bytes that may be written before the folder is measured again

    def get(self, key: str) -> Samples | None:
        try:
            data = self._place(key).read_bytes()
        except OSError:
            return None
        if len(data) <= 4 or data[:4] != _checksum(data[4:]):
            return None
        with suppress(OSError):
            os.utime(self._place(key))
        return _samples(data[4:])

    def put(self, key: str, samples: Samples) -> Samples:
        """Returns them as `get` will, so that a sentence is the same the first time as every other."""
        data = (samples.clip(-1, 1) * FULL_SCALE).round().astype("<i2").tobytes()
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            self._room -= len(data) + 4
            if self._room < 0:
                self._prune(len(data) + 4)
            self._place(key).write_bytes(_checksum(data) + data)
        return _samples(data)

    def _prune(self, needed: int) -> None:
        """Drops the least recently used, until a tenth of the limit is spare: then this is seldom done."""
        files = {file: file.stat() for file in self._folder.iterdir()}
        room = self._limit - needed - sum(status.st_size for status in files.values())
        for file in sorted(files, key=lambda file: files[file].st_mtime_ns):
            if room >= self._limit // 10:
                break
            file.unlink(missing_ok=True)
            room += files[file].st_size
        self._room = room

    def _place(self, key: str) -> Path:
        return self._folder / hashlib.sha256(f"{EDITION} {key}".encode()).hexdigest()[:32]


def _samples(data: bytes) -> Samples:
    return np.asarray(np.frombuffer(data, "<i2") / FULL_SCALE, np.float32)


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)
