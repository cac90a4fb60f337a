"""A QR code as rows of "0" and "1", for a terminal or a page to draw."""

from functools import lru_cache

import segno

MARGIN = 2  # light squares; the standard asks for four, but cameras manage, and a terminal is short


@lru_cache(maxsize=4)
def qr(text: str) -> tuple[str, ...]:
    rows = segno.make_qr(text).matrix_iter(border=MARGIN)
    return tuple("".join("1" if dark else "0" for dark in row) for row in rows)
