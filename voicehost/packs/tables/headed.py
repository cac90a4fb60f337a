"""Tables with a header: a card a row, or an answer a row."""

from collections.abc import Iterator

from voicehost.packs.drafts import Draft, Entry, Flaw, QuizDraft, SurveyDraft
from voicehost.packs.pack import Layout
from voicehost.packs.points import number, with_inline_points
from voicehost.packs.quizzes import TICKS
from voicehost.packs.tables import headerless
from voicehost.packs.tables.columns import MISSING, Columns
from voicehost.packs.tables.headings import Part
from voicehost.packs.tables.rows import SAMPLE, Row, by_question, is_total_row
from voicehost.packs.text import split_list

_OVERFLOW = "it has more cells than the header. A text with a separator needs quotes."


def read(header: list[str], rows: list[Row], layout: Layout | None) -> Iterator[Draft]:
    again = (header, ["", *header[1:]])  # tables that were pasted together repeat it
    body = [row for row in rows if row.cells not in again]
    if not body:
        return iter(())
    for row in body:
        row.cells.append("")
    columns = Columns(header, [row.cells for row in body[:SAMPLE]])
    if not columns.have_answers():
        return headerless.read(body, layout)
    return _Table(columns, layout).read(body)


class _Table:
    def __init__(self, columns: Columns, layout: Layout | None) -> None:
        self.columns = columns
        self.question = columns.question()
        self.quiz = columns.quiz(layout)
        self.answers = columns.answers(self.quiz)
        self.near_misses = columns.all(Part.NEAR_MISSES)
        self.pronunciations = columns.all(Part.PRONUNCIATIONS)
        self.usual = Layout.QUIZ_FROM_0 if columns.all(Part.RIGHT_INDEX) else Layout.QUIZ_FROM_1
        self.only_texts = all(set(answer[1:]) == {MISSING} for answer in self.answers)

    def read(self, body: list[Row]) -> Iterator[Draft]:
        body = [row for row in body if not is_total_row(row.cells[self.question], row.cells)]
        if len(self.answers) + len(self.quiz.options) == 1:
            return self._answer_a_row(body)
        return self._card_a_row(body)

    def _card_a_row(self, body: list[Row]) -> Iterator[Draft]:
        past = self.columns.width
        overflows = len(self.columns.values(past)) <= max(1, min(len(body), SAMPLE) / 2)  # or it is a column
        for row in body:
            options = [row.cells[place] for place in self.quiz.options]
            answers = (row.cells[answer.text] for answer in self.answers)
            if not (row.cells[self.question] or any(options) or any(answers)):
                continue  # a template's spare row, with only its number
            if overflows and row.cells[past]:
                yield Flaw(row.line, _OVERFLOW)
            elif any(options) or not self.answers:
                if len(options) == 2 and self.columns.first[Part.WRONG] != MISSING:
                    options[1:] = split_list(options[1])
                yield self._quiz(row, options, row.cells[self.quiz.key], self.quiz.reading)
            else:
                yield self._survey([row], self._entries([row]))

    def _answer_a_row(self, body: list[Row]) -> Iterator[Draft]:
        answer, points = self.answers[0][:2] if self.answers else (self.quiz.options[0], MISSING)
        key, rank = self.quiz.key, self.columns.first[Part.RANK]
        for group in by_question(body, self.question, answer, points):
            rows = [row for row in group if row.cells[answer] or row.cells[points]]
            texts = [row.cells[answer] for row in rows]
            listed = split_list(texts[0]) if len(rows) == 1 else texts  # one cell may hold them all
            if self.answers and self.only_texts and len(rows) == 1:
                yield self._survey(group, with_inline_points(listed))
            elif self.answers:
                if rank != MISSING:
                    rows.sort(key=lambda row: number(row.cells[rank]) or 0)
                yield self._survey(group, self._entries(rows))
            elif len(rows) == 1 or key == MISSING:
                yield self._quiz(group[0], listed, group[0].cells[key], self.quiz.reading)
            else:
                ticked = [str(place) for place, row in enumerate(rows, 1) if row.cells[key].lower() in TICKS]
                yield self._quiz(group[0], texts, ",".join(ticked), Layout.QUIZ_FROM_1)

    def _entries(self, rows: list[Row]) -> list[Entry]:
        if self.only_texts:
            return with_inline_points([cells[answer.text] for _, cells in rows for answer in self.answers])
        return [
            Entry(cells[text], cells[points], split_list(cells[aliases]), cells[bonus])
            for _, cells in rows
            for text, points, aliases, bonus in self.answers
            if cells[text] or cells[points]
        ]

    def _survey(self, rows: list[Row], entries: list[Entry]) -> SurveyDraft:
        """Near misses may be on any of the card's rows, as each is best thought of beside its answer."""
        row = rows[0]
        near = self._lists(rows, self.near_misses)
        tags, surveyed = split_list(self._cell(row, Part.TAGS)), self._cell(row, Part.SURVEYED)
        said, level = self._lists(rows, self.pronunciations), self._cell(row, Part.LEVEL)
        named = not self.only_texts
        return SurveyDraft(
            row.line, row.cells[self.question], entries, tags, surveyed, near, said, level, named
        )

    def _quiz(self, row: Row, options: list[str], key: str, reading: Layout | None) -> QuizDraft:
        level, position = self._cell(row, Part.LEVEL), self._cell(row, Part.POSITION)
        question, tags = row.cells[self.question], split_list(self._cell(row, Part.TAGS))
        draft = QuizDraft(row.line, question, options, key, reading, level, tags, position, self.usual)
        draft.rung, draft.pronunciations = self._cell(row, Part.RUNG), self._lists([row], self.pronunciations)
        return draft

    def _lists(self, rows: list[Row], places: list[int]) -> list[str]:
        return [text for place in places for _, cells in rows for text in split_list(cells[place])]

    def _cell(self, row: Row, part: Part) -> str:
        return row.cells[self.columns.first[part]]
