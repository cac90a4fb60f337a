"""Quizzes that a reader took for surveys. Played as surveys, their wrong options would score."""

import re
from collections.abc import Sequence
from statistics import mode

from voicehost.english.questions import asks_for_fact, asks_for_opinion, is_survey_question
from voicehost.packs.drafts import Draft, Flaw, QuizDraft, SurveyDraft
from voicehost.packs.pack import SURVEY_LAYOUTS, Layout, ambiguous
from voicehost.packs.points import is_number, number
from voicehost.packs.quizzes import CROSSES, LEVEL_WORDS, OPTIONS, STAR, TICKS

USUAL = 0.8  # of a file's cards: with this share of them one length, that is no chance
FEW = 3  # cards: any fewer may well be
SURVEY_WORDED = 0.25  # and with this share worded as only a survey's are, they all are a survey's

_EMPTY_BOX = re.compile(r"^(?:\[ ?\]|\( ?\)) *")
_KEY = re.compile(r"(?:(?:correct|right)(?: answer)?|key|solution)\W+(.+)|\(?([a-d])\)?", re.IGNORECASE)
_LETTER = re.compile(r"\(?([A-Ha-h])[.):]\s")
_DIGIT_MARKS = [re.compile(r"(?P<mark>[01])\W+(?P<text>.+)"), re.compile(r"(?P<text>.*\w)\W+(?P<mark>[01])")]
_BY_NUMBER = (Layout.QUIZ_FROM_1, Layout.QUIZ_FROM_0)
_MOST_OPTIONS = 8


def with_quizzes(drafts: list[Draft], layout: Layout | None) -> list[Draft]:
    """Those that show which option is right become quizzes. A file that may be either is refused."""
    if layout in SURVEY_LAYOUTS:
        return drafts
    surveys = {at: each for at, each in enumerate(drafts) if isinstance(each, SurveyDraft) and each.entries}
    unscored = {at: draft for at, draft in surveys.items() if _is_unscored(draft)}
    marked = {at: quiz for at, draft in unscored.items() if (quiz := _marked(draft, layout))}
    # "Name a grade" may well have the answer "A*", unless the other cards show what a star means.
    plain = {at: quiz for at, quiz in marked.items() if not is_survey_question(quiz.question)}
    is_quiz = len(plain) > len(surveys) / 2
    found: dict[int, Draft] = dict(marked if is_quiz else plain)
    for at, draft in unscored.items():
        if at not in found and (_is_lettered(draft) or (is_quiz and not is_survey_question(draft.question))):
            found[at] = Flaw(draft.line, 'no option is marked as right, by a star or a line "ANSWER: C".')
    drafts = [found.get(at, draft) for at, draft in enumerate(drafts)]
    _check_they_are_surveys([draft for at, draft in unscored.items() if at not in found], drafts)
    return drafts


def _check_they_are_surveys(unscored: Sequence[SurveyDraft], drafts: Sequence[Draft]) -> None:
    """A quiz gives every question as many options, and asks for facts."""
    if not unscored:
        return
    length = mode(len(_options(draft)) for draft in unscored)
    alike = [draft for draft in unscored if len(_options(draft)) == length]
    cards = sum(isinstance(each, QuizDraft) or bool(getattr(each, "entries", ())) for each in drafts)
    if len(alike) > USUAL * cards and _sound_like_a_quiz([draft.question for draft in alike], length):
        keyed = all(len(draft.entries) > length and len(draft.entries[-1].text) == 1 for draft in alike)
        raise ambiguous(alike[0].line, Layout.RANKED, Layout.QUIZ_FIRST, *(_BY_NUMBER if keyed else ()))


def _sound_like_a_quiz(questions: list[str], options: int) -> bool:
    if options != OPTIONS:  # which takes more proof
        return len(questions) >= FEW and sum(map(asks_for_fact, questions)) > USUAL * len(questions)
    surveys, opinions = sum(map(is_survey_question, questions)), sum(map(asks_for_opinion, questions))
    return surveys < SURVEY_WORDED * len(questions) and opinions <= len(questions) / 2


def _is_unscored(draft: SurveyDraft) -> bool:
    """Its points, if any, only mark an option or number the rows."""
    points = [entry.points for entry in draft.entries if entry.points]
    if len(points) <= 1 or points == ["1", "2", "3", "4"]:
        return len(draft.entries) > 1
    return not CROSSES.isdisjoint(map(str.casefold, points)) and _ticks(draft) is not None


def _options(draft: SurveyDraft) -> list[str]:
    """Without a row's number or level after four of them."""
    texts = [entry.text for entry in draft.entries]
    extra = all(is_number(text) or text.lower() in LEVEL_WORDS for text in texts[OPTIONS:])
    return texts[:OPTIONS] if extra and not all(map(is_number, texts[:OPTIONS])) else texts


def _marked(draft: SurveyDraft, layout: Layout | None) -> QuizDraft | None:
    texts = [entry.text for entry in draft.entries]
    if len(texts) > 2 * _MOST_OPTIONS:
        return None
    words = [text.casefold() for text in texts[1::2]]
    if len(texts) >= 2 * 2 and len(texts) % 2 == 0 and _are_marks(words):  # "Io, incorrect, Mars, correct"
        return _quiz(draft, texts[::2], [word in TICKS for word in words])
    if (ticks := _ticks(draft)) and any(ticks):
        return _quiz(draft, texts, ticks)
    for pattern in _DIGIT_MARKS:
        found = [match for text in texts if (match := pattern.fullmatch(text))]
        if len(found) == len(texts) > 2 and sum(int(match["mark"]) for match in found) == 1:
            return _quiz(draft, [match["text"] for match in found], [match["mark"] == "1" for match in found])
    stars = [bool(STAR.search(text)) for text in texts]
    if any(stars) and not all(stars):
        return _quiz(draft, [_EMPTY_BOX.sub("", STAR.sub("", text)) for text in texts], stars)
    if len(texts) == OPTIONS + 1 and layout in _BY_NUMBER and texts[-1].isdecimal():
        return QuizDraft(draft.line, draft.question, texts[:-1], texts[-1], tags=draft.tags)
    return _keyed(draft, texts) if len(texts) == OPTIONS + 1 else None


def _are_marks(words: list[str]) -> bool:
    return all(word in TICKS or word in CROSSES for word in words) and len(set(words)) < len(words)


def _ticks(draft: SurveyDraft) -> list[bool] | None:
    """Which are right, if the points are marks: 1 and 0, words, or one prize and otherwise nought."""
    points = [entry.points.casefold() for entry in draft.entries]
    given = [each for each in points if each and each not in CROSSES]
    prize = len(given) == 1 and all(points) and number(given[0]) and len(points) >= OPTIONS
    return [each in given for each in points] if prize or TICKS.issuperset(given) else None


def _keyed(draft: SurveyDraft, texts: list[str]) -> QuizDraft | None:
    """Four options, and a fifth line that repeats one or gives its letter."""
    folded = [text.casefold() for text in texts]
    if folded[0] in folded[1:OPTIONS]:
        return QuizDraft(draft.line, draft.question, texts[1:], texts[0], tags=draft.tags)
    *options, last = texts
    key = _KEY.fullmatch(last) if min(map(len, options)) > 1 else None
    if key or folded[-1] in folded[:-1]:
        return QuizDraft(
            draft.line, draft.question, options, key[1] or key[2] if key else last, tags=draft.tags
        )
    return None


def _quiz(draft: SurveyDraft, options: list[str], right: list[bool]) -> QuizDraft:
    key = ",".join(str(place) for place, is_right in enumerate(right, 1) if is_right)
    quiz = QuizDraft(draft.line, draft.question, options, key, Layout.QUIZ_FROM_1, draft.level, draft.tags)
    quiz.pronunciations = draft.pronunciations
    return quiz


def _is_lettered(draft: SurveyDraft) -> bool:
    letters = [letter[1].lower() for entry in draft.entries if (letter := _LETTER.match(entry.text))]
    return letters[:2] == ["a", "b"] and len(letters) > len(draft.entries) / 2
