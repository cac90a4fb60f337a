"""What each column of a table holds, going by its header and by the rows below."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from voicehost.packs.pack import Layout, Unreadable
from voicehost.packs.points import number
from voicehost.packs.tables.headings import Heading, Part, heading
from voicehost.packs.tables.rows import mostly, trimmed
from voicehost.packs.text import is_question

MISSING = -1  # the place of a column that the table lacks: every row is given an empty last cell


_NUMBERING = re.compile(r"(\b|_)id\b|round|card|question", re.IGNORECASE)


class Slot(NamedTuple):
    """The columns of one survey answer."""

    text: int
    points: int
    aliases: int
    bonus: int


class Choice(NamedTuple):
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
        self._places: dict[Part, list[int]] = {part: [] for part in Part}
        for place in sorted(self._headings, key=self._number):
            self._places[self._headings[place].part].append(place)

    def all(self, part: Part) -> list[int]:
        return self._places[part]

    def first(self, part: Part) -> int:
        return self._places[part][0] if self._places[part] else MISSING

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
            if before.part is Part.ANSWER and self._is_numeric(place):
                self._headings[place] = Heading(Part.POINTS, before.number)
            elif (
                before.part is Part.POINTS
                and named <= place < len(header) - 1
                and self._is_numeric(place + 1)
            ):
                self._headings[place] = Heading(Part.ANSWER, before.number and before.number + 1)

    def _add_unknown_points(self, header: Sequence[str]) -> None:
        """Numbers beside every answer are its points, whatever they are called."""
        beside = [place + 1 for place, found in self._headings.items() if found.part is Part.ANSWER]
        if any(found.part is Part.POINTS for found in self._headings.values()):
            return
        unknown = [place for place in beside if place < len(header) and place not in self._headings]
        if unknown == beside and all(
            self._is_numeric(p) and not _NUMBERING.search(header[p]) for p in beside
        ):
            self._headings |= {place: Heading(Part.POINTS, self._number(place - 1)) for place in beside}

    def _is_numeric(self, place: int) -> bool:
        return mostly(number(value) is not None for value in self.values(place))

    def question(self) -> int:
        """The one that reads most like questions: a column headed "Q" may only number them."""
        named = [place for place in self.all(Part.QUESTION) or self.all(Part.TEXT) if self.values(place)]
        worded = [place for place in named if not self._is_numeric(place)]
        unknown = [place for place in range(self.width) if place not in self._headings]
        asks = {place: sum(map(is_question, self.values(place))) for place in worded or named + unknown}
        if named or any(asks.values()):
            return max(asks, key=lambda place: asks[place])
        raise Unreadable('it has no questions in a column headed "Question".')

    def name_the_answers(self) -> bool:
        """False for "Question, Answers" above many answers, and for headings that mean nothing here."""
        answers = self.all(Part.ANSWER) + self.all(Part.OPTION) + self.all(Part.WRONG)
        return bool(answers) and not (answers == [self.width - 1] and self.values(self.width))

    def choice(self, layout: Layout | None) -> Choice:
        """It has no options if the table holds only surveys."""
        key = self._key()
        options = self.all(Part.OPTION) or [place for place in self.all(Part.ANSWER) if place != key]
        if self.all(Part.WRONG) or self._holds_the_fourth(key, options):
            return Choice([key, *(self.all(Part.WRONG) or options)], reading=Layout.QUIZ_FIRST)
        if key != MISSING:
            # Kahoot's template and its like count from 1, even where the options are numbers too.
            timed = self.all(Part.SECONDS) and mostly(
                value in ("1", "2", "3", "4") for value in self.values(key)
            )
            return Choice(options, key, Layout.QUIZ_FROM_1 if timed and not layout else None)
        if layout is Layout.QUIZ_FIRST:
            return Choice(options, reading=layout)
        if len(self.all(Part.OPTION)) > 1 and len(self.all(Part.POINTS)) < 2 and layout is not Layout.RANKED:
            raise Unreadable(
                'it does not say which option is right. Add a column headed "Correct", or --layout '
                "quiz-first if that is always the first, or --layout ranked if they are a survey's answers."
            )
        return Choice([])

    def _key(self) -> int:
        """Beside options, wrong answers or four numbered answers, a plain "Answer" is the right one."""
        answers = self.all(Part.ANSWER)
        keys = self.all(Part.RIGHT) + self.all(Part.RIGHT_INDEX)
        if self.all(Part.OPTION) or self.all(Part.WRONG):
            keys += answers
        elif [self._number(place) for place in answers] == [0, 1, 2, 3, 4] and not self.all(Part.POINTS):
            keys += answers[:1]
        return keys[0] if keys else MISSING

    def _holds_the_fourth(self, key: int, options: list[int]) -> bool:
        return len(options) == 3 and mostly(
            len(cells[key]) > 1 and all(cells[key].casefold() != cells[place].casefold() for place in options)
            for cells in self._sample
        )

    def slots(self, choice: Choice) -> list[Slot]:
        """Points, aliases and bonuses go with the answers in turn, or by number where some have none."""
        answers = self.all(Part.ANSWER) or self.all(Part.OPTION)
        answers = [place for place in answers if place != choice.key and place not in choice.options]
        numbers = [self._number(place) for place in answers]
        beside = []
        for places in map(self.all, (Part.POINTS, Part.ALIASES, Part.BONUS)):
            numbered = {self._number(place): place for place in places}
            if len(numbered) == len(places) != len(answers) == len(set(numbers)) > 1:
                beside.append([numbered.get(each, MISSING) for each in numbers])
            else:
                beside.append(places + [MISSING] * len(answers))
        return [Slot(*places) for places in zip(answers, *beside, strict=False)]
