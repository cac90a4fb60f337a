"""Ranked lists as people type them: a question, then an answer a line, best first."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise

from voicehost.english.questions import asks_for_fact, asks_for_list, is_question, is_survey_question
from voicehost.packs.drafts import Draft, Entry, QuizDraft, SurveyDraft
from voicehost.packs.pack import NO_CARDS, Layout, NotUnderstood
from voicehost.packs.points import is_number, number, with_inline_points
from voicehost.packs.quizzes import OPTIONS
from voicehost.packs.tables.headings import Heading, Part, heading
from voicehost.packs.tables.rows import SAMPLE, Row, header_place, header_strength, mostly, trimmed
from voicehost.packs.text import split_list

LONGEST_ANSWER = 60  # a paragraph of prose has longer lines

_BULLET = re.compile(r"(?:[-*•·–▪◦]\s+|•|#?\d{1,3}[.):]\s+|#?\d{1,3}[.)](?=[^\W\d])|#?\d{1,2}\t(?=\D))(.+)")
_NUMBER = re.compile(r"\d+")
_SCORED = re.compile(r"\D[ \t(]\d{1,3}\)?$")
_MARK = re.compile(r"[*+] *(?=[^*+\s])(?<!\+(?=\d))|# *(?=[^#\d\s])")
_HASHED = re.compile(r"# *[^#\d\s]")
_LABEL = re.compile(r"^(?:#+(?!\d)|q(?:uestion)?\s*\d*[.):]|answers?:|a:)\s*", re.IGNORECASE)
_REMARK = re.compile(r"//|#(?!\d+ [a-z])|[-=*_]{3}")


@dataclass
class _List:
    line: int
    question: str
    answers: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)  # that stood before them
    bulleted: bool | None = None

    def add(self, answer: str, bulleted_line: str) -> None:
        self.answers.append(answer)
        self.bulleted = bool(bulleted_line)
        if bulleted_line[:1].isdecimal() and (number := _NUMBER.match(bulleted_line)):
            self.numbers.append(int(number[0]))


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
    answered = [each for each in lists[:SAMPLE] if each.answers]
    if not mostly(map(_is_plausible, answered)):
        raise NotUnderstood(NO_CARDS, next((each.line for each in answered if not _is_plausible(each)), None))
    for each in lists:
        answers = _without_remarks(each)
        answers = split_list(answers[0]) if len(answers) == 1 else answers
        if layout is Layout.QUIZ_FIRST:
            level = answers.pop() if len(answers) == OPTIONS + 1 and is_number(answers[-1]) else ""
            yield QuizDraft(each.line, each.question, answers, "", layout, level)
        else:
            yield SurveyDraft(each.line, each.question, _entries(answers, each.numbers))


def _entries(answers: list[str], numbers: list[int]) -> list[Entry]:
    """Points may be on lines of their own, or be numbers that fall, as in "52. Dog"."""
    if len(answers) > 2 and len(answers) % 2 == 0:
        for texts, points in ((answers[::2], answers[1::2]), (answers[1::2], answers[::2])):
            if all(map(is_number, points)) and not any(map(is_number, texts)):
                return list(map(Entry, texts, points))
    entries = with_inline_points(answers)
    falling = len(numbers) == len(entries) > 1 and numbers == sorted(numbers, reverse=True)
    if falling and numbers[0] > len(numbers) and not any(entry.points for entry in entries):
        return list(map(Entry, answers, map(str, numbers)))
    return entries


def _without_remarks(found: _List) -> list[str]:
    """A hash among a quiz's options marks the right one. Anywhere else it begins a remark."""
    kept = [answer for answer in found.answers if not _HASHED.match(answer)]
    if len(kept) == len(found.answers):
        return kept
    scored = any(entry.points for entry in with_inline_points(kept))
    spaced = any(answer.startswith("# ") for answer in found.answers)
    if scored or asks_for_list(found.question) or (spaced and len(found.answers) != OPTIONS):
        return kept
    return found.answers


def _lists(lines: Iterable[str]) -> Iterator[_List]:
    filled = [(place, line) for place, line in enumerate(map(str.strip, lines), 1) if line]
    current, above, last = _List(0, ""), -1, ""
    for (place, line), (_, below) in pairwise([*filled, (0, "")]):
        gap, mark = place > above + 1, ""
        if line[0] in "*+#" and current.question and not (gap and (current.answers or line[0] == "#")):
            mark = _mark(line, last, below)
        last, line = line, line[len(mark) :]
        bullet = _BULLET.fullmatch(line)
        text = _LABEL.sub("", bullet[1] if bullet else line)
        if not _is_content(text, line, bool(bullet)):
            above = above if gap else place
            continue
        above = place
        if mark:
            current.answers.append(mark + text)
        elif _starts_a_list(current, text, bool(bullet), gap):
            yield current
            current = _List(place, text)
        else:
            current.add(text, line if bullet else "")
    yield current


def _mark(line: str, above: str, below: str) -> str:
    """A star or a hash that its neighbours lack is no bullet."""
    mark = _MARK.match(line)
    return mark[0] if mark and line[0] not in (above[:1], below[:1]) and not is_question(line) else ""


def _is_content(text: str, line: str, bulleted: bool) -> bool:
    if not text or (not bulleted and _REMARK.match(line) and not is_question(text)):
        return False
    return not ("\t" in text and header_strength(text.split("\t")))  # "Answer, Points" under each question


def _starts_a_list(current: _List, text: str, bulleted: bool, gap: bool) -> bool:
    if not current.question:
        return True
    if not current.answers:  # the line above was either this answer's question or a title
        return not is_question(current.question) and (is_question(text) or (gap and not bulleted))
    if current.bulleted not in (None, bulleted):
        return True
    if gap:
        return not bulleted or is_question(text)
    if text.endswith("?") and is_question(text[:-1]) and asks_for_fact(current.question):
        return not bulleted
    if is_survey_question(text):
        return not text.lower().startswith("some")  # "Something blue" is an answer
    return not bulleted and is_question(text) and len(text.split()) > 4  # and so is "Do I know you?"


def _is_plausible(each: _List) -> bool:
    if len(each.answers) == 1:  # all on one line
        return is_question(each.question)
    if not is_question(each.question) and all(map(_SCORED.search, [each.question, *each.answers])):
        return False  # answers from top to bottom
    return mostly(len(answer) <= LONGEST_ANSWER for answer in each.answers)
