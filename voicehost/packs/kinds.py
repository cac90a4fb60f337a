"""Quizzes that a reader took for surveys. Played as surveys, their wrong options would score."""

import re
from collections.abc import Sequence
from statistics import mode

from voicehost.english.questions import asks_for_fact, asks_for_list, asks_for_opinion
from voicehost.packs import marks
from voicehost.packs.drafts import Draft, Flaw, QuizDraft, SurveyDraft
from voicehost.packs.pack import SURVEY_LAYOUTS, Layout, Unreadable, ambiguous
from voicehost.packs.points import is_number
from voicehost.packs.quizzes import CROSSES, LEVEL_WORDS, OPTIONS

USUAL = 0.8  # of a file's cards: with this share of them one length, that is no chance
FEW = 3  # cards
SURVEY_WORDED = 0.25  # with this share of questions worded as only a survey's are, they all are a survey's

_LETTER = re.compile(r"\(?([A-Ha-h])[.):]\s")
_EXACT = re.compile(r"^Which |\b(?:is|was) the | [A-Z\d][^A-Z]*$")  # as a name or a year is
_UNMARKED = 'no option is marked as right, by a star or a line "ANSWER: C".'


def with_quizzes(drafts: list[Draft], layout: Layout | None) -> list[Draft]:
    """Those that show which option is right become quizzes. A file that may be either is refused."""
    if layout in SURVEY_LAYOUTS:
        return drafts
    surveys = {at: each for at, each in enumerate(drafts) if isinstance(each, SurveyDraft) and each.entries}
    unscored = {at: draft for at, draft in surveys.items() if _is_unscored(draft)}
    # "Name a grade" may well have the answer "A*", unless the other cards show what a star means.
    doubtful = {at: draft for at, draft in unscored.items() if not asks_for_list(draft.question)}
    quizzes = [quiz for draft in doubtful.values() if (quiz := marks.marked(draft, layout))]
    is_quiz = len(quizzes) > len(surveys) / 2 and (len(quizzes) > 1 or len(quizzes[0].options) == OPTIONS)
    found: dict[int, Draft] = {}
    for at, draft in (unscored if is_quiz else doubtful).items():
        if quiz := marks.marked(draft, layout) if is_quiz else _plainly_a_quiz(draft):
            found[at] = quiz
        elif _is_lettered(draft) or (is_quiz and at in doubtful):
            found[at] = Flaw(draft.line, _UNMARKED)
    drafts = [found.get(at, draft) for at, draft in enumerate(drafts)]
    _check_they_are_surveys([draft for at, draft in unscored.items() if at not in found], drafts)
    return drafts


def _plainly_a_quiz(draft: SurveyDraft) -> QuizDraft | None:
    """Even among surveys, where a repeated answer or a row of noughts is only that."""
    texts = [entry.text for entry in draft.entries]
    if sorted(map(str.casefold, texts)) == ["false", "true"]:
        return QuizDraft(draft.line, draft.question, texts, "")
    quiz = marks.marked(draft, None) if {entry.points for entry in draft.entries} <= {"", "0", "1"} else None
    repeats = len(texts) == OPTIONS + 1 and len(set(map(str.casefold, texts))) == OPTIONS
    return quiz if quiz and len(quiz.options) == OPTIONS and not repeats else None


def _check_they_are_surveys(unscored: Sequence[SurveyDraft], drafts: Sequence[Draft]) -> None:
    """A quiz gives every question as many options, and asks for facts."""
    if not unscored:
        return
    length = mode(len(_options(draft)) for draft in unscored)
    alike = [draft for draft in unscored if len(_options(draft)) == length]
    cards = sum(isinstance(each, QuizDraft) or bool(getattr(each, "entries", ())) for each in drafts)
    among = len(unscored) if len(alike) >= FEW else cards  # a few cards may only have lost their points
    if len(alike) > USUAL * among and _sound_like_a_quiz([draft.question for draft in alike], length):
        keyed = all(len(draft.entries) > length and len(draft.entries[-1].text) == 1 for draft in alike)
        doubt = ambiguous(
            alike[0].line, Layout.RANKED, Layout.QUIZ_FIRST, *(marks.BY_NUMBER if keyed else ())
        )
        raise Unreadable(f"{doubt} Or put a star before each right option.")


def _sound_like_a_quiz(questions: list[str], options: int) -> bool:
    if options != OPTIONS:  # which takes more proof
        facts = sum(asks_for_fact(question) and bool(_EXACT.search(question)) for question in questions)
        return options > 2 and len(questions) >= FEW and facts > 2 * len(questions) / 3
    lists, opinions = sum(map(asks_for_list, questions)), sum(map(asks_for_opinion, questions))
    return lists < SURVEY_WORDED * len(questions) and opinions <= len(questions) / 2


def _is_unscored(draft: SurveyDraft) -> bool:
    """Its points, if any, only mark an option or number the rows."""
    points = [entry.points for entry in draft.entries if entry.points]
    if len(points) <= 1 or points == ["1", "2", "3", "4"]:
        return len(draft.entries) > 1
    return not CROSSES.isdisjoint(map(str.casefold, points)) and marks.ticks(draft) is not None


def _options(draft: SurveyDraft) -> list[str]:
    """Without a row's number or level after four of them."""
    texts = [entry.text for entry in draft.entries]
    extra = all(is_number(text) or text.lower() in LEVEL_WORDS for text in texts[OPTIONS:])
    return texts[:OPTIONS] if extra and not all(map(is_number, texts[:OPTIONS])) else texts


def _is_lettered(draft: SurveyDraft) -> bool:
    letters = [letter[1].lower() for entry in draft.entries if (letter := _LETTER.match(entry.text))]
    return letters[:2] == ["a", "b"] and len(letters) > len(draft.entries) / 2
