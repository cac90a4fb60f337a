"""The ways in which a list of answers shows that one is right, and so is a quiz question's options."""

import re

from voicehost.packs.drafts import QuizDraft, SurveyDraft
from voicehost.packs.pack import Layout
from voicehost.packs.quizzes import CROSSES, OPTIONS, STAR, TICKS

BY_NUMBER = (Layout.QUIZ_FROM_1, Layout.QUIZ_FROM_0)

_CROSS = re.compile(r"^(?:\[ ?\]|\( ?\)|[❌✗✘~]) *| *(?:[❌✗✘]|[(\[](?:wrong|incorrect|false)[)\]])$", re.I)
_KEY = re.compile(
    r"(?:(?:correct|right)(?: answer)?|key|solution) ?(?:[:=–-]|is\b)\W*(.+)|\(?([a-d])\)?", re.I
)
_DIGIT_MARKS = [
    re.compile(r"(?P<mark>[01])\W+(?P<text>[^\W\d].*)"),
    re.compile(r"(?P<text>.*[^\W\d])\W+(?P<mark>[01])"),
]
_PRIZE = re.compile(r"\d*[05](?:\.0+)?%?")  # a round number
_MOST_OPTIONS = 8


def marked(draft: SurveyDraft, layout: Layout | None) -> QuizDraft | None:
    texts = [entry.text for entry in draft.entries]
    if len(texts) > 2 * _MOST_OPTIONS:
        return None
    words = [text.casefold() for text in texts[1::2]]
    if len(texts) >= 2 * 2 and len(texts) % 2 == 0 and _are_marks(words):  # "Io, incorrect, Mars, correct"
        return _ticked(draft, texts[::2], [word in TICKS for word in words])
    if (right := ticks(draft)) and any(right):
        return _ticked(draft, texts, right)
    for pattern in _DIGIT_MARKS:
        found = [match for text in texts if (match := pattern.fullmatch(text))]
        if len(found) == len(texts) > 2 and sum(int(match["mark"]) for match in found) == 1:
            return _ticked(draft, [each["text"] for each in found], [each["mark"] == "1" for each in found])
    return _starred(draft) or (_keyed(draft, texts, layout) if len(texts) == OPTIONS + 1 else None)


def _starred(draft: SurveyDraft) -> QuizDraft | None:
    texts = [entry.text for entry in draft.entries]
    stars = [bool(STAR.search(text)) for text in texts]
    if all(stars) or not any(stars):
        return None
    return _ticked(draft, [_CROSS.sub("", STAR.sub("", text)) for text in texts], stars)


def ticks(draft: SurveyDraft) -> list[bool] | None:
    """Which are right, if the points are marks: 1 and 0, words, or one prize and otherwise nought."""
    points = [entry.points.casefold() for entry in draft.entries]
    given = [each for each in points if each and each not in CROSSES]
    prize = len(given) == 1 and all(points) and _PRIZE.fullmatch(given[0]) and len(points) > 2
    return [each in given for each in points] if prize or TICKS.issuperset(given) else None


def _are_marks(words: list[str]) -> bool:
    return all(word in TICKS or word in CROSSES for word in words) and len(set(words)) < len(words)


def _keyed(draft: SurveyDraft, texts: list[str], layout: Layout | None) -> QuizDraft | None:
    """Four options, and a fifth line that repeats one or gives its letter."""
    *options, last = texts
    folded = [text.casefold() for text in texts]
    if layout in BY_NUMBER and last.isdecimal():
        return _quiz(draft, options, last)
    if folded[0] in folded[1:OPTIONS]:
        return _quiz(draft, texts[1:], texts[0])
    if min(map(len, options)) > 1 and (key := _KEY.fullmatch(last)):
        return _quiz(draft, options, key[1] or key[2])
    return _quiz(draft, options, last) if folded[-1] in folded[:-1] else None


def _ticked(draft: SurveyDraft, options: list[str], right: list[bool]) -> QuizDraft:
    key = ",".join(str(place) for place, is_right in enumerate(right, 1) if is_right)
    return _quiz(draft, options, key, Layout.QUIZ_FROM_1)


def _quiz(draft: SurveyDraft, options: list[str], key: str, reading: Layout | None = None) -> QuizDraft:
    quiz = QuizDraft(draft.line, draft.question, options, key, reading, draft.level, draft.tags)
    quiz.pronunciations = draft.pronunciations
    return quiz
