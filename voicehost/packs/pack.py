"""What reading a pack gives, and the ways to settle a file that could be read in more than one."""

from dataclasses import dataclass
from enum import StrEnum

from voicehost.cards import Card
from voicehost.problems import Problem


@dataclass(frozen=True)
class Skipped:
    file: str
    line: int | None  # None for a whole file of a folder
    reason: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.reason}" if self.line else f"{self.file}: {self.reason}"


@dataclass(frozen=True)
class Pack:
    name: str
    cards: tuple[Card, ...]
    notes: tuple[str, ...] = ()  # short enough to speak
    skipped: tuple[Skipped, ...] = ()


class Layout(StrEnum):
    POINTS = "points"
    RANKED = "ranked"
    ANSWER_A_ROW = "answer-a-row"
    QUIZ = "quiz"
    QUIZ_FIRST = "quiz-first"
    QUIZ_FROM_0 = "quiz-from-0"
    QUIZ_FROM_1 = "quiz-from-1"


SURVEY_LAYOUTS = (Layout.POINTS, Layout.RANKED, Layout.ANSWER_A_ROW)
MEANINGS = {
    Layout.POINTS: "each answer is followed by its points",
    Layout.RANKED: "the answers are a survey's, best first, with no points",
    Layout.ANSWER_A_ROW: "each row is one answer to a survey question",
    Layout.QUIZ: "the right option is given by its own text",
    Layout.QUIZ_FIRST: "it is a quiz with the right option first",
    Layout.QUIZ_FROM_0: "the right option is given by its number, counting from 0",
    Layout.QUIZ_FROM_1: "the right option is given by its number, counting from 1",
}

NO_CARDS = "I found no questions with answers in it, in any layout that I know."


class Unreadable(Problem):
    """A fault of a whole file. Its message follows the file's name."""


class NotUnderstood(Unreadable):
    """It is in no layout that I know, as the line shows, if one is given."""

    def __init__(self, reason: str, line: int | None = None, fault: str = "") -> None:
        super().__init__(reason)
        self.line, self.fault = line, fault


def ambiguous(line: int, *layouts: Layout) -> Unreadable:
    choices = ", or ".join(f"--layout {layout} if {MEANINGS[layout]}" for layout in layouts)
    return Unreadable(f"the layout is ambiguous from line {line}. Add {choices}.")
