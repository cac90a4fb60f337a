"""Aiken, which Moodle reads: a question, its lettered options, then "ANSWER: C"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from voicehost.packs.drafts import Draft, Flaw, QuizDraft
from voicehost.packs.pack import Layout

_MARK = re.compile(r"^\(?([A-Ha-h]|[1-8](?=.\s))[.):]\s*(?=\S)")
_ANSWER = re.compile(r"(?:(?:correct|right)\s+answer|answer|ans|correct)\s*[:=-]\s*(.*)", re.IGNORECASE)
_NUMBERING = re.compile(r"^(?:q(?:uestion)?\s*\d*[.):]|\d+[.)])\s+", re.IGNORECASE)


def recognises(lines: Sequence[str]) -> bool:
    return any(
        _ANSWER.fullmatch(line) and _place(last) > 0 and _place(before) >= 0
        for before, last, line in zip(lines, lines[1:], lines[2:], strict=False)
    )


def read(lines: Sequence[str]) -> Iterator[Draft]:
    filled = [(number, line) for number, line in enumerate(map(str.strip, lines), 1) if line]
    start, above = 1, 0  # the numbers of the question's first line, and of the last line with text
    question: list[str] = []
    options: list[list[str]] = []  # each with the lines that it runs on to
    for (number, line), (_, below) in pairwise([*filled, (0, "")]):
        adjoins = number == above + 1
        above = number
        if answer := _ANSWER.fullmatch(line):
            yield _draft(start if question else number, question, options, answer[1])
            question, options = [], []
        elif question and _place(line) == len(options) and _place(below) != 0:
            options.append([line])
        elif options and adjoins and _place(below) != 0:
            options[-1].append(line)
        else:
            if options:
                yield _draft(start, question, options, "")
            if options or not question or not adjoins:  # after a gap, what came before was a title
                start, question, options = number, [], []
            question.append(line)
    if options:
        yield _draft(start, question, options, "")


def _place(line: str) -> int:
    """0 for option A or option 1, and -1 for a line that is not an option."""
    mark = _MARK.match(line)
    return "a1b2c3d4e5f6g7h8".index(mark[1].lower()) // 2 if mark else -1


def _draft(line: int, question: list[str], options: list[list[str]], key: str) -> Draft:
    if any(_place(more) >= 0 for option in options for more in option[1:]):
        return Flaw(line, "its options' letters are out of order.")
    texts = [_MARK.sub("", " ".join(option)) for option in options]
    reading = Layout.QUIZ_FROM_1 if len(key) == 1 else None
    return QuizDraft(line, _NUMBERING.sub("", " ".join(question)), texts, key, reading)
