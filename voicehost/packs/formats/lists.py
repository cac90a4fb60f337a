"""Ranked lists as people type them: a question, then an answer a line, best first."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import dropwhile

from voicehost.english.questions import is_question, is_survey_question
from voicehost.packs.drafts import Draft, Flaw, QuizDraft, SurveyDraft
from voicehost.packs.pack import NO_CARDS, Layout, Unreadable
from voicehost.packs.points import number, with_inline_points
from voicehost.packs.tables.headings import Heading, Part, heading
from voicehost.packs.tables.rows import SAMPLE, Row, header_place, header_strength, is_total, mostly, trimmed
from voicehost.packs.text import split_list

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
    asked = [place for place, cells in enumerate(sample) if any(map(is_question, cells[:3]))]
    if asked:  # commas may have cut a question up, but then the lines below are lone answers
        return mostly(
            sum(map(bool, sample[place])) == 1 or sum(map(_is_one_answer, sample[place + 1 : place + 3])) == 2
            for place in asked
        )
    below_titles = dropwhile(lambda cells: len(cells) < 2, sample)
    return place is None and not mostly(
        len(cells) > 1 and not _is_one_answer(cells) for cells in below_titles
    )


def _is_one_answer(cells: list[str]) -> bool:
    text, *points = cells
    return bool(text) and not is_question(text) and len(points) <= 1 and all(map(number, points))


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
    for place, line in enumerate(map(str.strip, lines), 1):
        if not line:
            gap = True
            continue
        bullet = _BULLET.fullmatch(line)
        text = _LABEL.sub("", bullet[1] if bullet else line)
        if not text or (not bullet and _REMARK.match(line) and not is_question(text)):
            continue
        if "\t" in text and header_strength(text.split("\t")):  # "Answer, Points" under each question
            continue
        if _starts_a_list(current, text, bool(bullet), gap):
            yield current
            current = _List(place, text)
        else:
            current.answers.append(text)
            current.bulleted = bool(bullet)
        gap = False
    yield current


def _starts_a_list(current: _List, text: str, bulleted: bool, gap: bool) -> bool:
    if not current.question:
        return True
    if not current.answers:  # the line above was either this answer's question or a title
        return not is_question(current.question) and (is_question(text) or (gap and not bulleted))
    if current.bulleted != bulleted:
        return True
    if gap:
        return not bulleted or is_question(text)
    if is_survey_question(text):
        return not text.lower().startswith("some")  # "Something blue" is an answer
    return not bulleted and is_question(text) and len(text.split()) > 4  # and so is "Do I know you?"


def _is_plausible(each: _List) -> bool:
    if len(each.answers) == 1:  # all on one line
        return is_question(each.question)
    return mostly(len(answer) <= LONGEST_ANSWER for answer in each.answers)
