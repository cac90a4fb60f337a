"""Ranked lists as people type them: a question, then an answer a line, best first."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import dropwhile

from voicehost.packs.drafts import Draft, Flaw, QuizDraft, SurveyDraft
from voicehost.packs.headings import Heading, Part, heading
from voicehost.packs.pack import NO_CARDS, Layout, Unreadable
from voicehost.packs.points import with_inline_points
from voicehost.packs.rows import SAMPLE, Row, header_place, header_strength, is_total, mostly, trimmed
from voicehost.packs.text import is_question, is_survey_question, split_list

LONGEST_ANSWER = 60  # a paragraph of prose has longer lines

_BULLET = re.compile(r"(?:[-*•·–▪◦]\s+|•|#?\d{1,3}[.):]\s+|#?\d{1,3}[.)](?=[^\W\d])|#?\d{1,2}\t(?=\D))(.+)")
_LETTER = re.compile(r"\(?[A-Da-d][.)]\s")
_LABEL = re.compile(r"^(?:#+|q(?:uestion)?\s*\d*[.):]|answers?:|a:)\s*", re.IGNORECASE)
_REMARK = re.compile(r"//|#|[-=*_]{3}")


@dataclass
class _List:
    line: int
    question: str
    answers: list[str] = field(default_factory=list)
    bulleted: bool = False


def recognises(rows: list[Row]) -> bool:
    """In a list, a question ends its line. In a table, answers follow it."""
    place = header_place(rows)
    if place is not None and any(heading(cell) == Heading(Part.QUESTION) for cell in rows[place].cells):
        return False
    sample = [trimmed(row.cells) for row in rows[:SAMPLE]]
    asked = [cells for cells in sample if any(map(is_question, cells[:3]))]
    if asked:
        return mostly(sum(map(bool, cells)) == 1 or _runs_to_the_end(cells) for cells in asked)
    return place is None and not mostly(
        len(cells) > 1 for cells in dropwhile(lambda cells: len(cells) < 2, sample)
    )


def _runs_to_the_end(cells: list[str]) -> bool:
    """As in "Besides cats, name a pet" and "Name a big, loud pet", whose commas do not part cells."""
    return (sum(map(is_question, cells)) == 1 and len(cells) <= 3 and cells[-1].endswith(("?", "."))) or (
        len(cells) == 2 and is_question(cells[1]) and not is_question(cells[0])
    )


def read(lines: Iterable[str], layout: Layout | None) -> Iterator[Draft]:
    lists = [each for each in _lists(lines) if each.answers or is_question(each.question)]  # not the titles
    if not mostly(_is_plausible(each) for each in lists[:SAMPLE] if each.answers):
        raise Unreadable(NO_CARDS)
    for each in lists:
        answers = split_list(each.answers[0]) if len(each.answers) == 1 else each.answers
        if layout is Layout.QUIZ_FIRST:
            yield QuizDraft(each.line, each.question, answers, "", layout)
        elif layout is None and mostly(map(_LETTER.match, answers)):
            yield Flaw(each.line, 'it has lettered options but no line such as "ANSWER: C".')
        else:
            entries = with_inline_points(answers)
            if len(entries) > 1 and is_total(entries[-1].text) and entries[-1].points:
                entries.pop()
            yield SurveyDraft(each.line, each.question, entries)


def _lists(lines: Iterable[str]) -> Iterator[_List]:
    current, gap = _List(0, ""), True
    for number, line in enumerate(map(str.strip, lines), 1):
        bullet = _BULLET.fullmatch(line)
        text = _LABEL.sub("", bullet[1] if bullet else line)
        if not text or (not bullet and _REMARK.match(line) and not is_question(text)):
            gap = gap or not line
            continue
        if "\t" in text and header_strength(text.split("\t")):  # "Answer, Points" under each question
            continue
        if _starts_a_list(current, text, bool(bullet), gap):
            yield current
            current = _List(number, text)
        else:
            current.answers.append(text)
            current.bulleted = bool(bullet)
        gap = False
    yield current


def _starts_a_list(current: _List, text: str, bulleted: bool, gap: bool) -> bool:
    if not current.answers:  # a gap may part a question from its answers, and a title from the first question
        return not current.question or (
            not is_question(current.question) and (is_question(text) or gap > bulleted)
        )
    if current.bulleted != bulleted:
        return True
    asks = is_question(text) and len(text.split()) > 4 and not text.lower().startswith("some")
    return (gap and not bulleted) or (
        is_question(text) if gap else asks and (is_survey_question(text) or not bulleted)
    )


def _is_plausible(each: _List) -> bool:
    listed = len(each.answers) == 1 and is_question(each.question)
    return listed or (
        len(each.answers) > 1 and mostly(len(answer) <= LONGEST_ANSWER for answer in each.answers)
    )
