"""Makes anybody's text safe to print: it cannot steer the terminal, and cannot fail to encode."""

import re
import unicodedata

# Control characters start escape sequences, and direction overrides reorder the rest of the line.
_STEERING = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]+")
_PLAIN_PUNCTUATION = str.maketrans("‘’“”–—", "''\"\"--")


def printable(text: str, encoding: str) -> str:
    """`text` as one line, with the nearest thing to each character that `encoding` lacks."""
    return "".join(_nearest(character, encoding) for character in _STEERING.sub(" ", text))


def _nearest(character: str, encoding: str) -> str:
    if character.encode(encoding, "ignore").decode(encoding):
        return character
    unaccented = unicodedata.normalize("NFKD", character.translate(_PLAIN_PUNCTUATION))
    return unaccented.encode("ascii", "ignore").decode() or "?"
