"""What a phrase counts or measures.

Speech leaves much out, so a phrase has several readings: "two fifty" is a price, a time or 250. The phrase
that it is compared with settles which was meant.
"""

import re
from collections.abc import Iterator
from itertools import product
from math import inf
from typing import NamedTuple

from voicehost.english.notation.figures import HOUR, NUMBER, in_figures, time_before
from voicehost.english.notation.units import CLOCK, CURRENCIES, NO_UNIT, PARTS, UNIT, UNITS, Unit

DAY = 24
SOON = 6  # hours: "after ten" has run out by the morning


class Quantity(NamedTuple):
    """A range, whose ends are equal for an exact number. On the clock, 19.30 is half past seven at night."""

    low: float
    high: float
    unit: Unit = NO_UNIT
    guessed: bool = False  # nothing in the words says that this is meant
    strict: bool = False  # the ends are outside it, as in "under 5"


class Amount(NamedTuple):
    readings: tuple[Quantity, ...]
    before: tuple[str, ...]  # the other words
    after: tuple[str, ...]


_TIME_OF_DAY = r"(?:am|pm|oclock)\b"
_POINT = (
    rf"(?:\d+(?:st|nd|rd|th)\b|(?:(?:early|mid|late) )?\d*0s\b|-?{NUMBER}\b(?: \d\d?\b(?!\.))?"
    rf"(?: (?:{_TIME_OF_DAY}|k\b|{UNIT}(?: \d\d?(?:\.\d+)?\b(?: {UNIT})?)?))?)"
)
_AMOUNT = (
    r"(?<!\S)(?:(?:(?P<at_most>up to|at most|(?:no|not) more than|max(?:imum)?(?: of)?)"
    r"|(?P<at_least>at least|(?:no|not) (?:less|fewer) than|min(?:imum)?(?: of)?)"
    r"|(?P<under>under|below|before|(?:less|fewer|younger|lower|earlier|shorter) than)"
    r"|(?P<over>over|above|after|(?:more|greater|older|higher|later|longer|taller) than)) )?"
    rf"(?P<first>{_POINT})(?: (?:to|or|till?|until|through) (?P<last>{_POINT}))?(?: old)?"
    r"(?: (?:(?P<up>plus|(?:and|or) (?:more|over|above|up|older|higher|later|longer|after))"
    r"|(?P<down>max|(?:and|or) (?:less|fewer|under|below|younger|lower|earlier|before)))\b)?"
)
_THIRDS = {"early": (0, 3), "mid": (4, 6), "late": (7, 9), "": (0, 9)}  # of a decade


def amount(phrase: str) -> Amount | None:
    """The first in a plain phrase, if it has one."""
    figures = in_figures(phrase)
    found = re.search(_AMOUNT, figures)
    if not found:
        return None
    readings = list(_between(found["first"], found["last"]) if found["last"] else _point(found["first"]))
    if found["at_least"] or found["over"] or found["up"]:
        readings = [_upwards(each)._replace(strict=bool(found["over"])) for each in readings]
    elif found["at_most"] or found["under"] or found["down"]:
        readings = [_downwards(each)._replace(strict=bool(found["under"])) for each in readings]
    elif not found["last"]:
        readings += _shares(readings)
    before, after = figures[: found.start()].split(), figures[found.end() :].split()
    return Amount(tuple(readings), tuple(before), tuple(after)) if readings else None


def _shares(readings: list[Quantity]) -> list[Quantity]:
    """50% is a half."""
    percentages = [each for each in readings if each.unit.kind == "percent" and each.low < 100]
    return _guesses([each._replace(unit=Unit("", 0.01)) for each in percentages])


def _upwards(start: Quantity) -> Quantity:
    return start._replace(high=start.low + SOON if start.unit == CLOCK else inf)


def _downwards(end: Quantity) -> Quantity:
    if end.unit == CLOCK:
        return end._replace(low=end.high + DAY - SOON, high=end.high + DAY)
    return end._replace(low=0 if end.high > 0 else -inf)


def _between(first: str, last: str) -> Iterator[Quantity]:
    for start, end in product(_point(first), _point(last)):
        if start.unit == end.unit == CLOCK:
            hours = (end.high - start.low) % DAY
            if hours <= DAY / 2:
                yield Quantity(start.low, start.low + hours, CLOCK, start.guessed and end.guessed)
        elif span := _span(start, end):
            yield span
    hour = re.fullmatch(rf"({HOUR})(?: ([ap]m)| oclock)?", last)
    if hour and first in ("5", "10", "20", "25"):  # "five to ten" is a range before it is a time
        time = time_before(int(first), int(hour[1]), hour[2])
        yield from (each._replace(guessed=int(first) < int(hour[1])) for each in _point(time))


def _span(start: Quantity, end: Quantity) -> Quantity | None:
    """One end may lend the other its unit, and its thousands: "10 to 20 thousand pounds"."""
    unit = end.unit if end.unit.kind else start.unit
    if unit == CLOCK or start.guessed or end.guessed or start.unit.kind not in ("", unit.kind):
        return None
    low = start.low * start.unit.size / unit.size if start.unit.kind else start.low
    scales = (scale for scale in (10**9, 10**6, 10**3) if low < 1000 and low * scale < end.high)
    low *= next(scales, 1) if end.high % 1000 == 0 else 1
    return Quantity(low, end.high, unit) if low < end.high else None


def _point(text: str) -> list[Quantity]:
    if place := re.fullmatch(r"(\d+)(?:st|nd|rd|th)", text):
        return [_exactly(float(place[1]))]
    if decade := re.fullmatch(r"(?:(\w+) )?(\d+)s", text):
        return _decade(float(decade[2]), decade[1] or "")
    number, *rest = text.split()
    second = rest.pop(0) if rest and rest[0].isdigit() else ""
    if rest and re.fullmatch(_TIME_OF_DAY, rest[0]):
        return _times(f"{number}.{second:0>2}" if second else number, rest[0])
    if second:
        return _pair(float(number), second, rest[0] if rest else "")
    return _measure(float(number), *rest) if rest else _bare(number)


def _decade(start: float, third: str) -> list[Quantity]:
    first, last = (0, 99) if start % 100 == 0 and start != 2000 else _THIRDS[third]
    centuries = (0, 1900) if start < 100 else (0,)
    return [Quantity(each + start + first, each + start + last, guessed=each > 0) for each in centuries]


def _bare(number: str) -> list[Quantity]:
    """A recogniser may write 7:30 as 7.30 or 730, and "nineteen ninety nine" is a price as well as a year."""
    value = float(number)
    readings = [_exactly(value)]
    if re.fullmatch(r"\d+\.\d\d", number):
        readings += _prices(value)
    elif re.fullmatch(r"(?:1\d|20)(?!00)\d\d", number):
        readings += _guesses(_prices(value / 100))
    return readings + _guesses(_times(number))


def _pair(first: float, second: str, name: str) -> list[Quantity]:
    """Two numbers running, as in "four fifty" and "six two"."""
    values = [first * 100 + int(second), first + int(second) / 100] if len(second) == 2 else []
    if name:
        measures = (each for value in values for each in _measure(value, name))
        return [each for each in measures if each.low == values[0] or each.unit.kind in CURRENCIES]
    readings = [_exactly(first + int(second) / 12, UNITS["feet"][0])] if int(second) < 12 else []
    if values:
        readings += [_exactly(values[0]), *_prices(values[1]), *_times(f"{first:g}.{second}")]
    return _guesses(readings)


def _measure(value: float, name: str, part: str = "", part_name: str = "") -> list[Quantity]:
    if name == "k":
        return [_exactly(value * 1000), *_guesses(_measure(value, "km"))]
    readings = [_exactly(value * 10**6)] if name == "m" and not part else []
    for unit in UNITS[name]:
        sizes = [each.size / unit.size for each in UNITS.get(part_name, ()) if each.kind == unit.kind]
        if not part:
            readings.append(_exactly(value, unit))
        elif sizes or (not part_name and unit in PARTS):
            readings.append(_exactly(value + float(part) * (sizes[0] if sizes else 1 / PARTS[unit]), unit))
    # $0.75 is "seventy-five".
    change = [each for each in readings if each.unit.kind in CURRENCIES and each.unit.size == 1 > each.low]
    return readings + [_exactly(each.low * 100, Unit(each.unit.kind, 0.01)) for each in change]


def _times(number: str, half_day: str = "oclock") -> list[Quantity]:
    """Both of the day's times, unless the words say which."""
    time = re.fullmatch(r"([01]?\d|2[0-4])(?:\.([0-5]\d)|((?!00)[0-5]\d|(?<=1[3-9]|2[0-3])00))?", number)
    if not time:
        return []
    hour, minutes = int(time[1]), int(time[2] or time[3] or 0)
    starts = {"am": [0], "pm": [12], "oclock": [0, 12]}[half_day]
    hours = [start + hour % 12 for start in starts] if 0 < hour <= 12 else [hour % DAY]
    return [_exactly(each + minutes / 100, CLOCK) for each in hours]


def _prices(value: float) -> list[Quantity]:
    return [_exactly(value, Unit(kind)) for kind in CURRENCIES]


def _exactly(value: float, unit: Unit = NO_UNIT) -> Quantity:
    return Quantity(value, value, unit)


def _guesses(readings: list[Quantity]) -> list[Quantity]:
    return [each._replace(guessed=True) for each in readings]
