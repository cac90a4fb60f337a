"""The dictionaries in `content/english`: sorted lines of a key, a tab and an entry.

They are searched as they are, since parsing one would take a second.
"""

import gzip
from bisect import bisect_left
from functools import cache
from itertools import pairwise

from voicehost import paths

PAGE = 1024  # bytes


def look_up(table: str, key: str) -> str:
    """The key's entry, or nothing."""
    pages, wanted = _pages(table), f"\n{key}\t".encode()
    after = bisect_left(pages, wanted)  # a page that opens with the key sorts after it
    _, _, rest = b"".join(pages[max(0, after - 1) : after + 1]).partition(wanted)
    return rest.partition(b"\n")[0].decode()


@cache
def _pages(table: str) -> list[bytes]:
    """Runs of whole lines, each line with a line end before it."""
    text = b"\n" + gzip.decompress((paths.CONTENT / "english" / f"{table}.txt.gz").read_bytes())
    starts = sorted({text.rfind(b"\n", 0, at) for at in range(1, len(text), PAGE)})
    return [text[start:end] for start, end in pairwise([*starts, len(text)])]
