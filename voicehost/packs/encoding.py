"""From a file's bytes to its text, however it was saved."""

import codecs
import re

from voicehost.packs.pack import Unreadable

# UTF-32 comes first because its mark begins with UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_OTHER_FORMATS = (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")  # the last is old Excel's and Word's
_SAMPLE = 4096
_BINARY = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
# Western words never have four accented letters running; Cyrillic, Greek and Asian encodings always do.
_OTHER_SCRIPT = re.compile("[\udcc0-\udcff]{4}")
_EVERYDAY = set("àâäçèéêëîïñôöûüÉ‘’“”–—…£€°\xa0")
_WRAPPING = re.compile(r"^```\w* *$|\x1b\[[\d;]*m", re.MULTILINE)


def decode(data: bytes) -> str:
    """The text, with Unix line ends and without a chat's code fence or a terminal's colours."""
    if wide := _wide_encoding(data):
        text = data.decode(wide, "replace")
    else:
        text = data.decode("utf-8", "surrogateescape")
    sample = text[:_SAMPLE]
    if data.startswith(_OTHER_FORMATS) or len(_BINARY.findall(sample)) > 2 + len(sample) // 50:
        raise Unreadable("it is not text or an xlsx workbook. Save it as CSV, xlsx or plain text.")
    if not text.isascii() and _STRAY_BYTE.search(text):
        text = _with_legacy_letters(text)
    text = text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return (_WRAPPING.sub("", text) if "```" in text or "\x1b" in text else text).rstrip("\x00\x1a")


def _wide_encoding(data: bytes) -> str | None:
    for marks, encoding in _MARKS:
        if data.startswith(marks):
            return encoding
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if abs(even - odd) > len(sample) / 4:  # Latin letters in UTF-16 have a zero on one side
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _with_legacy_letters(text: str) -> str:
    """Reads only the bytes that are not UTF-8 the old way, since files that were pasted together mix both."""
    sample = text[: 100 * _SAMPLE]
    if len(_OTHER_SCRIPT.findall(sample)) > sample.count("\n") / 20:  # more than the odd garbled line
        raise Unreadable("it is in an encoding that I cannot tell. Save it as UTF-8.")
    strays = bytes(ord(stray) & 0xFF for stray in _STRAY_BYTE.findall(sample))
    encodings = ["cp1252"] if "\n" in text else ["cp1252", "mac_roman"]  # an old Mac ends lines its own way
    best = max(encodings, key=lambda name: sum(c in _EVERYDAY for c in strays.decode(name, "ignore")))
    return text.translate({0xDC00 + byte: bytes([byte]).decode(best, "ignore") for byte in range(128, 256)})
