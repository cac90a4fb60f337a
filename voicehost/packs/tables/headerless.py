"""Tables and ranked lines without a header, whose layout has to be told from the rows themselves."""

import re
from collections import Counter
from collections.abc import Iterator

from voicehost.english.questions import is_question
from voicehost.packs.drafts import Draft, Entry, QuizDraft, SurveyDraft
from voicehost.packs.pack import NO_CARDS, Layout, NotUnderstood, ambiguous
from voicehost.packs.points import is_blank, is_number, with_inline_points
from voicehost.packs.quizzes import LEVEL_WORDS, OPTIONS
from voicehost.packs.tables.rows import (
    DEEPEST_HEADER,
    SAMPLE,
    Row,
    by_question,
    is_ditto,
    is_total_row,
    mostly,
    trimmed,
)
from voicehost.packs.text import split_list

_KEY = re.compile(r"[a-dA-D0-4](?:\W+[a-dA-D1-4])*")
_RUN_ON = re.compile(r"(.+[?:]) +(\S+(?: \S+){0,4})")  # "Name a pet: Dog", with the others in the next cells
_LONGEST_RUN_ON = 300
_ONE_IS_RIGHT = ["0", "0", "0", "1"]
_MANY = 12  # questions, among which the fourth option would almost surely be right once


def read(rows: list[Row], layout: Layout | None) -> Iterator[Draft]:
    rows = _from_the_question(rows)
    if not rows:
        return
    stated = layout is not None
    layout = layout or _layout(rows)
    if layout is Layout.ANSWER_A_ROW:
        if mostly(len(cells) == 3 and _is_paired(cells[:0:-1]) for _, cells in rows[:SAMPLE]):
            rows = [Row(line, [cells[0], *cells[2:0:-1]]) for line, cells in rows]
        for group in by_question([Row(line, [*cells, "", ""]) for line, cells in rows], 0, 1, 2):
            yield SurveyDraft(group[0].line, group[0].cells[0], [Entry(*row.cells[1:3]) for row in group])
        return
    points_first = mostly(len(cells) % 2 and _is_paired(cells[:0:-1]) for _, cells in rows[:SAMPLE])
    for line, (question, *rest) in rows:
        if layout not in (Layout.POINTS, Layout.RANKED):
            yield _quiz(line, question, rest, layout)
        elif _has_points(rest, layout, stated):
            yield SurveyDraft(line, question, _pairs(rest, points_first))
        else:
            texts = split_list(rest[0]) if len(rest) == 1 else rest
            yield SurveyDraft(line, question, with_inline_points(texts))


def _has_points(cells: list[str], layout: Layout, stated: bool) -> bool:
    """A row may plainly differ from the others, unless the user has said what they all are."""
    if stated:
        return layout is Layout.POINTS
    return any(map(is_number, cells)) if layout is Layout.POINTS else _is_paired(cells)


def _from_the_question(rows: list[Row]) -> list[Row]:
    """The cards' rows, without titles and totals, or numbers and themes to the left of the questions."""
    left = _question_column([row.cells for row in rows[:SAMPLE] if sum(map(bool, row.cells)) > 1])
    rows = [Row(line, trimmed(cells[left:])) for line, cells in rows if any(cells[left:])]
    rows = [row for row in rows if not is_total_row(row.cells[0], row.cells)]
    start = next((place for place, row in enumerate(rows[:DEEPEST_HEADER]) if _starts_a_card(row.cells)), 0)
    rows = _without_row_numbers(rows[start:])
    if all(_run_on(row.cells) for row in rows):
        return [Row(line, [*_run_on(cells), *cells[1:]]) for line, cells in rows]
    return rows


def _without_row_numbers(rows: list[Row]) -> list[Row]:
    """At the end of each row, they would pass for keys or points."""
    if len(rows) > OPTIONS and _counts_up([row.cells for row in rows[:SAMPLE]]):
        return [Row(line, trimmed(cells[:-1]) or cells) for line, cells in rows]
    return rows


def _counts_up(sample: list[list[str]]) -> bool:
    """Rows may have been deleted, or shuffled within their numbers."""
    if not all(len(cells) > OPTIONS and cells[-1].isdecimal() and len(cells[-1]) < 10 for cells in sample):
        return False
    if mostly(_is_paired(cells[1:]) for cells in sample):
        return False
    numbers = [int(cells[-1]) for cells in sample]
    return numbers == sorted(set(numbers)) or sorted(numbers) == list(range(1, len(numbers) + 1))


def _question_column(sample: list[list[str]]) -> int:
    """The first with words in it, unless that never asks anything and another mostly does."""
    worded = Counter(map(_first_worded, sample))
    first = min((place for place, count in worded.items() if count >= len(sample) / 10), default=0)
    asks = Counter(place for cells in sample for place, cell in enumerate(cells[:4]) if is_question(cell))
    if asks and not asks[first] and max(asks.values()) > len(sample) / 2:
        return asks.most_common(1)[0][0]
    return first


def _first_worded(cells: list[str]) -> int:
    return next((place for place, cell in enumerate(cells) if cell and not is_number(cell)), 0)


def _starts_a_card(cells: list[str]) -> bool:
    """Not a title, and not a header in unknown words, which shows by numbering its columns."""
    if is_question(cells[0]):
        return len(cells) > 1
    return len(cells) > 2 and not any(
        cell.replace("1", "2") in cells for cell in cells[1:4] if re.fullmatch(r"\D+1", cell)
    )


def _run_on(cells: list[str]) -> tuple[str, ...]:
    match = _RUN_ON.fullmatch(cells[0]) if len(cells[0]) < _LONGEST_RUN_ON else None
    if not match or is_question(match[2]) or _is_paired(cells[1:]):
        return ()
    return match[1].rstrip(":"), match[2]


def _layout(rows: list[Row]) -> Layout:
    sample = [row.cells for row in rows[:SAMPLE] if len(row.cells) > 1]
    tails = [cells[1:] for cells in sample]
    carried_on = (
        len({cells[0].casefold() for cells in sample if not is_ditto(cells[0])} - {""}) <= 2 * len(sample) / 3
    )
    if carried_on and mostly(len(tail) <= 2 for tail in tails):
        return Layout.ANSWER_A_ROW
    asks = any(is_question(cells[0]) for cells in sample)
    if not asks and mostly(map(_is_paired, sample)):  # answers and points, but no questions
        raise NotUnderstood(NO_CARDS)
    worded = [tail for tail in tails if not all(is_number(cell) for cell in tail if cell)]
    if mostly(_is_paired(tail) or _is_paired(tail[::-1]) for tail in worded):
        return Layout.POINTS
    if mostly(len(tail) == OPTIONS + 1 and tail[-1].lower() in LEVEL_WORDS for tail in tails):
        return Layout.QUIZ_FIRST
    if mostly(_key_place(tail) is not None for tail in worded or tails):
        if not worded:
            raise ambiguous(rows[0].line, Layout.QUIZ, Layout.QUIZ_FROM_1, Layout.RANKED, Layout.POINTS)
        if _may_not_be_keys(sample):
            raise ambiguous(rows[0].line, Layout.QUIZ_FROM_1, Layout.QUIZ_FIRST)
        return Layout.QUIZ
    if not worded and mostly(len(tail) % 2 == 0 for tail in tails):
        raise ambiguous(rows[0].line, Layout.POINTS, Layout.RANKED)
    if not asks and not mostly(len(tail) > 2 for tail in tails):
        raise NotUnderstood(NO_CARDS)  # prose with commas
    return Layout.RANKED


def _may_not_be_keys(sample: list[list[str]]) -> bool:
    """Whether a number after four options may be the level, or the row's own number."""
    last = [cells[-1] for cells in sample if len(cells) == OPTIONS + 2 and cells[-1] not in cells[1:-1]]
    if len(last) < len(sample) or not all(map(is_number, last)):
        return False
    beyond = sum(not _KEY.fullmatch(cell) for cell in last)
    levels = len(last) > _MANY and set(last) <= {"1", "2", "3"}
    return levels or beyond > 1 or (len(last) > 2 and "".join(last) in "01234")


def _is_paired(cells: list[str]) -> bool:
    """Whether they go answer, points, answer, points."""
    points = cells[1::2]
    scored = mostly(map(is_number, points)) and all(is_number(cell) or is_blank(cell) for cell in points)
    return scored and not mostly(map(is_number, cells[::2]))


def _pairs(cells: list[str], points_first: bool) -> list[Entry]:
    pairs = zip(cells[::2], [*cells[1::2], ""], strict=False)
    return [Entry(second, first) if points_first else Entry(first, second) for first, second in pairs]


def _key_place(cells: list[str]) -> int | None:
    """The right answer comes before the four options, after them, or after Kahoot's seconds."""
    texts = [cell.casefold() for cell in cells]
    if len(cells) > OPTIONS and texts[OPTIONS] in texts[:OPTIONS]:
        return OPTIONS
    if len(cells) > OPTIONS and texts[0] in texts[1:OPTIONS]:
        return 0
    return next((place for place in range(OPTIONS, len(cells[:6])) if _KEY.fullmatch(cells[place])), None)


def _is_level(cell: str) -> bool:
    return cell.lower() in LEVEL_WORDS or is_number(cell)


def _quiz(line: int, question: str, cells: list[str], layout: Layout) -> QuizDraft:
    """A level may come last."""
    if layout is Layout.QUIZ_FIRST:
        level = cells.pop() if len(cells) > OPTIONS and _is_level(cells[-1]) else ""
        return QuizDraft(line, question, cells, "", layout, level)
    if sorted(marks := cells[OPTIONS:]) == _ONE_IS_RIGHT:
        return QuizDraft(line, question, cells[:OPTIONS], str(marks.index("1")), Layout.QUIZ_FROM_0)
    place = _key_place(cells)
    if place is None:
        return QuizDraft(line, question, cells[:-1][:OPTIONS], cells[-1] if cells else "")
    options = cells[1 : OPTIONS + 1] if place == 0 else cells[:OPTIONS]
    level = "".join(cells[max(place, OPTIONS) + 1 :][:1])
    return QuizDraft(line, question, options, cells[place], level=level, usual=Layout.QUIZ_FROM_1)
