"""Aiken, which Moodle reads: a question, its lettered options, then "ANSWER: C"."""

import re
from collections.abc import Iterator, Sequence

from voicehost.packs.drafts import Draft, QuizDraft
from voicehost.packs.pack import Layout

_OPTION = re.compile(r"\(?([A-Ha-h])[.):]\s*(\S.*)")
_ANSWER = re.compile(r"(?:(?:correct|right)\s+answer|answer|ans|correct)\s*:\s*(.*)", re.IGNORECASE)
_NUMBERING = re.compile(r"^(?:q(?:uestion)?\s*\d*[.):]|\d+[.)])\s+", re.IGNORECASE)


def recognises(lines: Sequence[str]) -> bool:
    return any(map(_ANSWER.fullmatch, lines)) and sum(bool(_OPTION.fullmatch(line)) for line in lines) > 1


def read(lines: Sequence[str]) -> Iterator[Draft]:
    start, question = 1, list[str]()
    options: list[str] = []
    for number, line in enumerate(map(str.strip, lines), 1):
        option, answer = _OPTION.fullmatch(line), _ANSWER.fullmatch(line)
        if not line:
            continue
        if answer:
            yield _draft(start if question else number, question, options, answer[1])
            question, options = [], []
        elif option and question and ord(option[1].upper()) - ord("A") == len(options):
            options.append(option[2])
        elif options and lines[number - 2].strip() and not _starts_a_question(lines[number : number + 1]):
            options[-1] = (
                f"{options[-1][:2000]} {line}" if not option else ""
            )  # a wrapped line, or a wrong letter
        else:
            if options:
                yield _draft(start, question, options, "")
            if options or not question or not lines[number - 2].strip():  # what came before was a title
                start, question, options = number, [], []
            question.append(line)
    if options:
        yield _draft(start, question, options, "")


def _starts_a_question(following: Sequence[str]) -> bool:
    return any((option := _OPTION.fullmatch(line.strip())) and option[1] in "Aa" for line in following)


def _draft(line: int, question: list[str], options: list[str], key: str) -> QuizDraft:
    reading = Layout.QUIZ_FROM_1 if len(key) == 1 and key.isalpha() else None
    return QuizDraft(line, _NUMBERING.sub("", " ".join(question)), options, key, reading)
