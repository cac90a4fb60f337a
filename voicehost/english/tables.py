"""The dictionaries in `content/english`: sorted lines of a key, a tab and an entry.

They are searched as they are, since parsing one would take a second.
"""

import gzip
from bisect import bisect_left
from functools import cache

from voicehost import paths


def look_up(table: str, key: str) -> str:
    """The key's entry, or nothing."""
    text, wanted = _text(table), f"{key}\t".encode()

    def line(at: int) -> bytes:
        return text[text.rfind(b"\n", 0, at) + 1 : text.find(b"\n", at)]

    found = line(bisect_left(range(len(text) - 1), wanted, key=line))
    return found[len(wanted) :].decode() if found.startswith(wanted) else ""


@cache
def _text(table: str) -> bytes:
    return gzip.decompress((paths.CONTENT / "english" / f"{table}.txt.gz").read_bytes())
