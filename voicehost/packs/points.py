"""Points as people write them, and points for answers that have none."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Self

from voicehost.packs.drafts import BadCard, Entry
from voicehost.packs.limits import LONGEST_TEXT
from voicehost.packs.text import clean, quoted

MOST_POINTS = 999_999_999
MADE_UP_TOTAL = 90  # a real card's answers come to a little under its hundred people

ROUNDED = 0.9  # a total is at least this share of its parts

_NUMBER = re.compile(
    r"(?:[(\[~]|(?:about|approx|around|ca?)\.? ?)?([-+]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:e[-+]?\d+)?)"
    r" ?(?:[+%*.]|pts?\.?|points?|votes?|people)?[)\]]?",
    re.IGNORECASE,
)
_NO_VALUE = re.compile(r"\W*|#.*|n/?a|nan|-?inf(inity)?|null|none|tb[acd]|unknown", re.IGNORECASE)
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
POINTS = r"(\d{1,3}) ?(?:%|pts?|points?)?"
# A mark between two digits belongs to the answer, as in 7:30 and 3-4.
_MARKED = re.compile(
    rf"(.+?)(?: ?[(\[]{POINTS}[)\]]|(?:\t| ?[-–—:=,;|] |(?<!\d) ?[-–—:=,;|]|\.\.+ ?){POINTS})", re.I
)
_UNMARKED = re.compile(rf"(.*\D) {POINTS}", re.IGNORECASE)
_TOTALS = {"total", "totals", "grand total", "subtotal", "sum", "total points", "total votes", "total score"}
_DIGIT = re.compile(r"\d")
_LONGEST_ANSWER = 100


class Figure(str):
    """A number as a workbook shows it. As points it counts for what it is: "1,200" is then no puzzle."""

    __slots__ = ("exact",)
    exact: str

    def __new__(cls, shown: str, exact: str) -> Self:
        figure = super().__new__(cls, shown)
        figure.exact = exact
        return figure


def exact(text: str) -> str:
    return text.exact if isinstance(text, Figure) else text


def number(text: str) -> float | None:
    """The number, with or without a unit, or None if the text is anything else."""
    if text.isdecimal() and len(text) < 10:
        return int(text)
    match = _NUMBER.fullmatch(clean(exact(text))) if 0 < len(text) <= LONGEST_TEXT else None
    return float(match[1].replace(",", ".")) if match else None


def is_number(text: str) -> bool:
    return number(text) is not None


def is_blank(text: str) -> bool:
    """Whether it is one of the ways that people and spreadsheets write "no value"."""
    return bool(_NO_VALUE.fullmatch(clean(text)))


@lru_cache(maxsize=1024)  # a pack has few different numbers
def amount(text: str, what: str) -> float | None:
    """A card's points, bonus or the like; None where the file gives none."""
    if not text or is_blank(text):
        return None
    if _THOUSANDS_OR_DECIMALS.fullmatch(text):
        raise BadCard(f"{quoted(text)} could be thousands or a decimal. Write the {what} as a whole number.")
    value = number(text)
    if value is None or not 0 <= value <= MOST_POINTS:
        raise BadCard(
            f"{quoted(text)} stands where the {what} should be, and is not a number that I can use."
        )
    return value


def for_card(texts: Sequence[str]) -> tuple[list[int], bool]:
    """The points of a card's answers, and whether any had to be made up."""
    if all(map(str.isdecimal, texts)) and max(map(len, texts)) < 10:  # as on most cards, and far quicker
        plain = list(map(int, texts))
        if any(plain):
            return plain, False
    amounts = [amount(exact(text), "points") for text in texts]
    if all(value is None or value < 1 for value in amounts):  # as a spreadsheet keeps percentages
        amounts = [value and value * 100 for value in amounts]
    given = [None if value is None else int(value + 0.5) for value in amounts]
    return _filled(given), None in given or not any(given)


def _filled(points: Sequence[int | None]) -> list[int]:
    """The points with the gaps made up, so that the answers keep their order if they were best first."""
    given = [value for value in points if value is not None]
    if not any(given):
        weights = [1 / (rank + 1.5) for rank in range(len(points))]  # falls away as real surveys do
        scale = MADE_UP_TOTAL / sum(weights)
        return [max(1, round(weight * scale)) for weight in weights]
    if given != sorted(given, reverse=True):
        least = max(1, min(given) // 2)
        return [least if value is None else value for value in points]
    filled: list[int] = []
    to_come = given[::-1]
    for value in points:
        if value is None:  # halfway between its neighbours
            above = filled[-1] if filled else 2 * given[0]
            below = to_come[-1] if to_come else 0
            filled.append(max(1, (above + below + 1) // 2))
        else:
            filled.append(to_come.pop())
    return filled


def with_inline_points(texts: Sequence[str]) -> list[Entry]:
    """Answers such as "Dog (52)" or "Dog - 52". Most must be so, as one "Catch-22" is just an answer."""
    texts = [text for text in texts if text]
    if not _DIGIT.search("".join(texts[:2])):
        return list(map(Entry, texts))
    short = [text.replace("\xa0", " ") if len(text) <= _LONGEST_ANSWER else "" for text in texts]
    marked = [_MARKED.fullmatch(text) for text in short]
    if sum(map(bool, marked)) > max(1, len(texts) / 2):
        return [Entry(m[1], m[2] or m[3]) if m else Entry(t) for m, t in zip(marked, texts, strict=True)]
    unmarked = [Entry(match[1], match[2]) for text in short if (match := _UNMARKED.fullmatch(text))]
    falling = all(int(a.points) >= int(b.points) or is_total(b.text) for a, b in pairwise(unmarked))
    if falling and len({entry.text for entry in unmarked}) == len(texts) > 2:  # not Apollo 13, Apollo 11
        return unmarked
    return list(map(Entry, texts))


def is_total(text: str) -> bool:
    return text.lower().removesuffix(":") in _TOTALS


def adds_up(text: str, points: str, above: Iterable[str]) -> bool:
    """Whether it only totals the points above it, give or take their rounding. Total is a garage too."""
    if not is_total(text):
        return False
    amounts, total = [number(each) or 0 for each in above], number(points)
    is_sum = total is None or (total > max(amounts, default=0) and total >= ROUNDED * sum(amounts))
    return len(amounts) > 1 and sum(amounts) > 0 and is_sum
