"""A workbook's cell as it is shown. Excel keeps 50%, £5, 007 and 25 December as numbers with a format."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction
from typing import Any

from voicehost.packs.points import Figure

_ESCAPED = re.compile("_x([0-9A-F]{4})_")
# In a format: text in quotation marks, an escaped letter, a currency, and then colours and padding.
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]\[-]*)[^\]\[]*\]|\[(?![hms]+\])[^\]\[]*\]|[_*].', re.I)
_DIGITS = re.compile(
    r"(?:[#0?]+ +)?[#0?]+/[#?\d]+|[#0?][#0?,]*(?:\.[#0?]*,*)?(?:e[-+]0+)?|\.[#0?]+|general|@", re.I
)
_LAST_WORDS = re.compile(r' ?"[^"]+"$')  # as in: h "o'clock"
_CLOCK = re.compile(r"\[?(h+|m+|s+)\]?")


def shown(cell: Any) -> str:
    value = cell.value
    if value is None:  # which may be a formula that was never worked out
        return ""
    if isinstance(value, str):
        return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value).strip()
    code = cell.number_format[:100].partition(";")[0]
    if isinstance(value, bool) or (code == "General" and isinstance(value, int)):  # as most points are
        return str(value)
    if isinstance(value, date | time | timedelta):
        return _moment(value, _LITERAL.sub("", code.lower())) + "".join(_LAST_WORDS.findall(code)).replace(
            '"', ""
        )
    return _figure(value, code)


def _figure(value: float, code: str) -> Figure:
    masked = _LITERAL.sub(lambda literal: "\0" * len(literal[0]), code)
    percent = "%" if "%" in masked else ""
    exact = f"{value * 100:.12g}" if percent else f"{value:.15g}"
    places = list(_DIGITS.finditer(masked))
    if re.fullmatch(r"0+(?:[ -]0+)+", code) and exact.isdecimal() and len(exact) <= code.count("0"):
        padded = iter(exact.zfill(code.count("0")))  # as a telephone number is
        return Figure(re.sub("0", lambda _: next(padded), code), exact)
    if len(places) != 1:
        return Figure(exact + percent, exact + percent)
    before, after = (
        _LITERAL.sub(lambda literal: "".join(literal.groups("")), part)
        for part in (code[: places[0].start()], code[places[0].end() :])
    )
    sign, digits = "-" if value < 0 else "", _digits(exact.removeprefix("-"), places[0][0].lower())
    return Figure(f"{sign}{before}{digits}{after}".strip(), exact + percent)


def _digits(exact: str, pattern: str) -> str:
    if "e" in pattern + exact or pattern == "@" or not exact[0].isdecimal():  # "General" too
        return exact
    if "/" in pattern:
        return _fraction(Fraction(exact), pattern)
    units, _, decimals = pattern.rstrip(",").partition(".")
    thousands = len(pattern) - len(pattern.rstrip(","))  # each last comma takes three digits off
    rounded = (
        Decimal(exact)
        .scaleb(len(decimals) - 3 * thousands)
        .to_integral_value(ROUND_HALF_UP)
        .scaleb(-len(decimals))
    )
    whole, _, part = f"{rounded:{',' if ',' in units else ''}.{len(decimals)}f}".partition(".")
    part = part.rstrip("0").ljust(decimals.count("0"), "0")
    return whole.zfill(units.count("0")) + (f".{part}" if part else "")


def _fraction(value: Fraction, pattern: str) -> str:
    below = pattern.partition("/")[2]
    fixed = int(below) if below.isdecimal() else 0  # as in eighths
    denominator = fixed or value.limit_denominator(10 ** len(below) - 1).denominator
    numerator = round(value * denominator)
    whole, rest = divmod(numerator, denominator) if " " in pattern else (0, numerator)
    return " ".join(filter(None, [str(whole or ""), f"{rest}/{denominator}" if rest else ""])) or "0"


def _moment(value: date | time | timedelta, letters: str) -> str:
    """The parts that the format's letters ask for. A date is put in words, as 1/2 could be either."""
    if isinstance(value, date) and re.search("[dy]|mmm", letters):
        weekday = f"{value:%A}" if "ddd" in letters else ""
        day = value.day if re.search("(?<!d)dd?(?!d)", letters) else ""
        month = f"{value:%B}" if "m" in letters else ""
        hours = re.search(r"h[hms:]*(?: am/pm)?", letters)
        hour = (
            _moment(value.time(), hours[0])
            if hours and isinstance(value, datetime) and value.time() != time()
            else ""
        )
        return " ".join(f"{weekday} {day} {month} {value.year if 'y' in letters else ''} {hour}".split())
    if not isinstance(value, timedelta):
        clock = value.time() if isinstance(value, datetime) else value
        assert isinstance(clock, time)
        value = timedelta(
            hours=clock.hour, minutes=clock.minute, seconds=clock.second, microseconds=clock.microsecond
        )
    places = len("".join(re.findall(r"s\.(0+)", letters)[:1]))
    seconds, dot, part = f"{value.total_seconds():.{places}f}".partition(".")
    return _clock(int(seconds), letters) + dot + part


def _clock(seconds: int, letters: str) -> str:
    letters, twelve_hours, _ = letters.partition("am/pm")
    parts = {"h": seconds // 3600, "m": seconds // 60 % 60, "s": seconds % 60}
    parts |= {"m": seconds // 60} if "[m" in letters else {"s": seconds} if "[s" in letters else {}
    half = ""
    if twelve_hours:
        parts["h"], half = (parts["h"] - 1) % 12 + 1, " pm" if parts["h"] >= 12 else " am"
    return ":".join(f"{parts[unit[0]]:0{len(unit)}}" for unit in _CLOCK.findall(letters)) + half
