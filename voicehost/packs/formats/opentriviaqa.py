"""OpenTriviaQA: "#Q" and a question of one or more lines, "^" and the right answer, then lettered options."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from voicehost.packs.drafts import Draft, Flaw, QuizDraft
from voicehost.packs.pack import Layout

_QUESTION = re.compile(r"\s*#Q\b", re.IGNORECASE)
_OPTION = re.compile(r"[A-Z]\s(.*)")


def recognises(lines: Sequence[str]) -> bool:
    return any(map(_QUESTION.match, lines)) and any(line.startswith("^") for line in lines)


def read(lines: Sequence[str]) -> Iterator[Draft]:
    starts = [place for place, line in enumerate(lines) if _QUESTION.match(line)]
    for start, end in pairwise([*starts, len(lines)]):
        block = [line.strip() for line in lines[start:end]]
        right = next((place for place, line in enumerate(block) if line.startswith("^")), None)
        if right is None:
            yield Flaw(start + 1, "it has no right answer, on a line that starts with ^.")
            continue
        question = " ".join(filter(None, block[:right]))[len("#Q") :]
        options = [option[1] for line in block[right:] if (option := _OPTION.fullmatch(line))]
        yield QuizDraft(start + 1, question, options, block[right][1:].strip(), Layout.QUIZ)
