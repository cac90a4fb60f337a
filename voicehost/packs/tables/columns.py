"""What each column of a table holds, going by its header and by the rows below."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from voicehost.english.questions import is_question
from voicehost.packs.pack import Layout, Unreadable
from voicehost.packs.points import is_number
from voicehost.packs.quizzes import STAR
from voicehost.packs.tables.headings import ANSWER_PARTS, Heading, Part, heading
from voicehost.packs.tables.rows import mostly, trimmed

MISSING = -1  # the place of a column that the table lacks: every row is given an empty last cell

_NUMBERING = re.compile(r"(\b|_)id\b|round|card|question", re.IGNORECASE)


class AnswerColumns(NamedTuple):
    """The columns of one survey answer."""

    text: int
    points: int
    aliases: int
    bonus: int


class QuizColumns(NamedTuple):
    """The columns of a quiz question's options, and of whatever says which is right."""

    options: list[int]
    key: int = MISSING
    reading: Layout | None = None


class Columns:
    def __init__(self, header: Sequence[str], sample: Sequence[Sequence[str]]) -> None:
        self._sample = sample
        self._headings = {place: found for place, cell in enumerate(header) if (found := heading(cell))}
        self._add_unnamed(header)
        self._add_unknown_points(header)
        self.width = max(len(trimmed(header)), max(self._headings, default=0) + 1)
        self.first = {part: (self.all(part) or [MISSING])[0] for part in Part}

    def all(self, *parts: Part) -> list[int]:
        """The columns that hold these parts, in the order of their numbers."""
        places = sorted(self._headings, key=self._number)
        return [place for part in parts for place in places if self._headings[place].part is part]

    def values(self, place: int) -> list[str]:
        return [cells[place] for cells in self._sample if cells[place]]

    def _number(self, place: int) -> int:
        return self._headings[place].number

    def _add_unnamed(self, header: Sequence[str]) -> None:
        """Points may sit under "#" or nothing beside each answer, and rows may run on past the header."""
        named = len(trimmed(header))
        for place, cell in enumerate(header):
            before = self._headings.get(place - 1)
            if before is None or cell not in ("", "#"):
                continue
            runs_on = named <= place < len(header) - 1
            if before.part is Part.ANSWER and self._is_numeric(place):
                self._headings[place] = Heading(Part.POINTS, before.number)
            elif before.part is Part.POINTS and runs_on and self._is_numeric(place + 1):
                self._headings[place] = Heading(Part.ANSWER, before.number and before.number + 1)

    def _add_unknown_points(self, header: Sequence[str]) -> None:
        """Numbers beside every answer are its points, whatever they are called."""
        beside = [place + 1 for place in self.all(Part.ANSWER)]
        if self.all(Part.POINTS) or any(place >= len(header) or place in self._headings for place in beside):
            return
        if all(self._is_numeric(place) and not _NUMBERING.search(header[place]) for place in beside):
            self._headings |= {place: Heading(Part.POINTS, self._number(place - 1)) for place in beside}

    def _is_numeric(self, place: int) -> bool:
        return mostly(map(is_number, self.values(place)))

    def question(self) -> int:
        """The one that reads most like questions: a column headed "Q" may only number them."""
        named = [place for place in self.all(Part.QUESTION) or self.all(Part.TEXT) if self.values(place)]
        worded = [place for place in named if not self._is_numeric(place)]
        unknown = [place for place in range(self.width) if place not in self._headings]
        asks = {place: sum(map(is_question, self.values(place))) for place in worded or named + unknown}
        if named or any(asks.values()):
            return max(asks, key=lambda place: asks[place])
        raise Unreadable('it has no questions in a column headed "Question".')

    def have_answers(self) -> bool:
        """False for "Question, Answers" above many answers, and for headings that mean nothing here."""
        answers = self.all(*ANSWER_PARTS)
        return bool(answers) and not (answers == [self.width - 1] and self.values(self.width))

    def quiz(self, layout: Layout | None) -> QuizColumns:
        """It has no options if the table holds only surveys."""
        key = self._key()
        options = self.all(Part.OPTION) or [place for place in self.all(Part.ANSWER) if place != key]
        if self.all(Part.WRONG) or self._is_fourth_option(key, options):
            return QuizColumns([key, *(self.all(Part.WRONG) or options)], reading=Layout.QUIZ_FIRST)
        if key != MISSING:
            # Kahoot's template and its like count from 1, even where the options are numbers too.
            numbered = mostly(value in ("1", "2", "3", "4") for value in self.values(key))
            like_kahoot = self.all(Part.SECONDS) and numbered and not layout
            return QuizColumns(options, key, Layout.QUIZ_FROM_1 if like_kahoot else None)
        if layout is Layout.QUIZ_FIRST:
            return QuizColumns(options, reading=layout)
        unscored = len(self.all(Part.OPTION)) > 1 and len(self.all(Part.POINTS)) < 2
        starred = mostly(any(STAR.search(cells[place]) for place in options) for cells in self._sample)
        if unscored and not starred and layout is not Layout.RANKED:
            raise Unreadable(
                'it does not say which option is right. Add a column headed "Correct", or --layout '
                "quiz-first if that is always the first, or --layout ranked if they are a survey's answers."
            )
        return QuizColumns([])

    def _key(self) -> int:
        """Beside options, wrong answers or four numbered answers, a plain "Answer" is the right one."""
        answers = self.all(Part.ANSWER)
        keys = self.all(Part.RIGHT, Part.RIGHT_INDEX)
        if self.all(Part.OPTION, Part.WRONG):
            keys += answers
        elif [self._number(place) for place in answers] == [0, 1, 2, 3, 4] and not self.all(Part.POINTS):
            keys += answers[:1]
        return keys[0] if keys else MISSING

    def _is_fourth_option(self, key: int, options: list[int]) -> bool:
        """Whether the key is the text of an option that is missing from the three."""
        return len(options) == 3 and mostly(
            len(cells[key]) > 1 and all(cells[key].casefold() != cells[place].casefold() for place in options)
            for cells in self._sample
        )

    def answers(self, quiz: QuizColumns) -> list[AnswerColumns]:
        """Points, aliases and bonuses go with the answers in turn, or by number where some have none."""
        answers = self.all(Part.ANSWER) or self.all(Part.OPTION)
        answers = [place for place in answers if place != quiz.key and place not in quiz.options]
        numbers = [self._number(place) for place in answers]
        beside = []
        for places in map(self.all, (Part.POINTS, Part.ALIASES, Part.BONUS)):
            numbered = {self._number(place): place for place in places}
            each_numbered = len(numbered) == len(places) and len(set(numbers)) == len(answers) > 1
            if each_numbered and len(places) != len(answers):
                beside.append([numbered.get(each, MISSING) for each in numbers])
            else:
                beside.append(places + [MISSING] * len(answers))
        return [AnswerColumns(*places) for places in zip(answers, *beside, strict=False)]
