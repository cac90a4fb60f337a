"""A table as rows of text, whichever format it came from."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, islice, takewhile
from typing import NamedTuple

from voicehost.english.questions import is_question
from voicehost.packs.limits import MOST_CELLS, check_limit
from voicehost.packs.points import adds_up, is_number, is_total
from voicehost.packs.tables.headings import ANSWER_PARTS, Part, heading, names_the_question
from voicehost.packs.text import clean

SAMPLE = 200  # rows enough to tell a layout by
DEEPEST_HEADER = 30  # rows of titles and instructions that may come before it

_DITTO = re.compile(r"-? ?(?:[\"'’]{1,2}|[“”„″〃^]|ditto|do(?=[.-])|same|(?:same )?as above)\.? ?-?", re.I)


class Row(NamedTuple):
    line: int
    cells: list[str]


def rectangle(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold anything, padded to one width."""
    kept = [row for row in rows if any(row.cells)]
    width = max((len(row.cells) for row in kept), default=0)
    check_limit(width * len(kept), MOST_CELLS, "cells")
    for _, cells in kept:
        if len(cells) < width:
            cells += [""] * (width - len(cells))
    return kept


def trimmed(cells: Sequence[str]) -> list[str]:
    """Without the empty cells at the end."""
    end = len(cells)
    while end and not cells[end - 1]:
        end -= 1
    return list(cells[:end])


def mostly(truths: Iterable[object]) -> bool:
    votes = [bool(truth) for truth in truths]
    return sum(votes) > len(votes) / 2


def is_ditto(cell: str) -> bool:
    return bool(_DITTO.fullmatch(cell))


def is_total_row(question: str, cells: Sequence[str]) -> bool:
    return is_total(question) and all(cell in ("", question) or is_number(cell) for cell in cells)


def header_strength(cells: Sequence[str]) -> int:
    """How many of the cells are headings, or 0 if the row is not a header."""
    parts = [found.part for cell in cells[:SAMPLE] if (found := heading(cell))]
    answers = any(part in ANSWER_PARTS for part in parts)
    filled = sum(map(bool, cells))
    if Part.QUESTION in parts:
        return len(parts) if answers or filled > 2 else 0  # not "Questions, 40" among an export's details
    return len(parts) if answers and len(parts) >= max(2, filled / 2) else 0


def header_place(rows: Sequence[Row]) -> int | None:
    """It is above the first card, whose answers may be such words as "Score", or "A" and "B"."""
    above = takewhile(lambda row: not _is_card(row.cells), rows[:DEEPEST_HEADER])
    strengths = [header_strength(row.cells) for row in above]
    return strengths.index(max(strengths)) if any(strengths) else None


def later_headers(rows: Sequence[Row], start: int) -> list[int]:
    """The places of the headers of other tables below the first."""
    names = set(filter(names_the_question, set(chain.from_iterable(row.cells for row in rows[start:]))))
    places = range(start, len(rows) if names else 0)
    return [
        at for at in places if not names.isdisjoint(rows[at].cells) and _is_surely_a_header(rows[at].cells)
    ]


def _is_surely_a_header(cells: Sequence[str]) -> bool:
    parts = [found.part for cell in cells if (found := heading(cell))]
    named = len(parts) > sum(map(bool, cells)) / 2 and any(part in ANSWER_PARTS for part in parts)
    return named and not any(map(is_number, cells)) and not _is_card(cells)


def _is_card(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return len(filled) > 3 and is_question(filled[0]) and not heading(filled[0])


def by_question(rows: Iterable[Row], question: int, answer: int, points: int) -> list[list[Row]]:
    """The rows of each card, where a row is one answer. A blank or a ditto mark carries on the question."""
    groups: dict[str, list[Row]] = {}
    above, group = "", groups.setdefault("", [])
    for row in rows:
        if row.cells[question] not in ("", above) and not is_ditto(row.cells[question]):
            above = row.cells[question]
            group = groups.setdefault(clean(above).casefold(), [])
        if group and not row.cells[points].isdecimal() and is_ditto(row.cells[points]):
            row.cells[points] = group[-1].cells[points]
        scores = (each.cells[points] for each in islice(group, SAMPLE))
        if not adds_up(row.cells[answer], row.cells[points], scores):
            group.append(row)
    return [group for group in groups.values() if group]
