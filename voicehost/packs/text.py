"""One piece of a pack's text: making it fit for a card, and the lists that one cell may hold."""

import json
import re
import unicodedata
from contextlib import suppress

from ftfy import fix_encoding
from ftfy.fixes import unescape_html

from voicehost.packs.limits import LONGEST_TEXT

_SUSPECT = re.compile(r"[^ -%'-)+-;=-~]")  # anything but printable ASCII other than & * <
# Only tags in pairs and breaks between words, since "<b>" alone may be the answer to a question.
_TAGS = re.compile(r"<(a|b|i|u|p|em|strong|span|div|font|sub|sup)(?: [^<>]*)?>([^<>]+)</\1>", re.IGNORECASE)
_BREAK = re.compile(r"(?<=\S)<br ?/?>", re.IGNORECASE)
_BOLD = re.compile(r"(?<![\w*])\*\*(\w[^*]*)\*\*(?![\w*])")
_ESCAPE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\x07\x1b]*|\x1b[ -/]*[0-~]")
_UNSEEN = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_MOST_LAYERS = 5  # of entities within entities, and the like


def is_clean(text: str) -> bool:
    """A quick test that most texts pass. The others may be clean too."""
    return len(text) <= LONGEST_TEXT and "  " not in text and not _SUSPECT.search(text)


def clean(text: str) -> str:
    """The words on one line, without markup, escapes or control characters."""
    if len(text) > LONGEST_TEXT:
        return text  # to be refused, not searched
    if is_clean(text):
        return text.strip()
    for _ in range(_MOST_LAYERS):
        before = text
        text = _ESCAPE.sub("", unescape_html(text))
        text = _UNSEEN.sub("", fix_encoding(text))  # UTF-8 that some program once misread, as in "Youâ€™d"
        text = _BOLD.sub(r"\1", _TAGS.sub(r"\2", _BREAK.sub(" ", text)))
        text = unicodedata.normalize("NFC", " ".join(text.split()))
        if text == before:
            break
    return text


def unescaped(text: str) -> str:
    """Without entities, whose semicolons would pass for separators. Some files have them two deep."""
    return unescape_html(unescape_html(text)) if "&" in text else text


def quoted(text: str) -> str:
    """Enough of the text to find it by, safe to print."""
    return f'"{clean(text[:40])}{"..." if len(text) > 40 else ""}"'


def split_list(cell: str) -> list[str]:
    """The items that one cell holds."""
    if not cell:
        return []
    if cell.startswith('["'):
        with suppress(ValueError, RecursionError):
            return [item for item in json.loads(cell) if isinstance(item, str)]
    cell = unescaped(cell)
    separator = next((mark for mark in "\n|;" if mark in cell), ",")
    return [item.strip() for item in cell.split(separator) if item.strip()]


def join_list(items: tuple[str, ...]) -> str:
    """The reverse of `split_list`: plain where it can be, and JSON where an item holds a separator."""
    plain = "; ".join(items)
    return plain if tuple(split_list(plain)) == items else json.dumps(items, ensure_ascii=False)
