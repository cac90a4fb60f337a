"""Tables with a header: a card a row, or an answer a row."""

from collections.abc import Iterator, Sequence

from voicehost.packs.drafts import Draft, Entry, Flaw, QuizDraft, SurveyDraft
from voicehost.packs.pack import Layout
from voicehost.packs.points import number, with_inline_points
from voicehost.packs.tables import headerless
from voicehost.packs.tables.columns import MISSING, Columns
from voicehost.packs.tables.headings import Part
from voicehost.packs.tables.rows import SAMPLE, Row, is_total_row, stacked
from voicehost.packs.text import split_list

_TICKS = {"true", "yes", "y", "x", "1", "*", "correct", "right", "✓", "✔"}


def read(header: list[str], rows: list[Row], layout: Layout | None) -> Iterator[Draft]:
    body = [row for row in rows if row.cells != header]  # tables that were pasted together repeat it
    if not body:
        return iter(())
    for row in body:
        row.cells.append("")
    columns = Columns(header, [row.cells for row in body[:SAMPLE]])
    return _Table(columns, layout).read(body) if columns.name_the_answers() else headerless.read(body, layout)


class _Table:
    def __init__(self, columns: Columns, layout: Layout | None) -> None:
        self.columns = columns
        self.question = columns.question()
        self.choice = columns.choice(layout)
        self.slots = columns.slots(self.choice)
        self.only_texts = all(set(slot[1:]) == {MISSING} for slot in self.slots)

    def read(self, body: list[Row]) -> Iterator[Draft]:
        body = [row for row in body if not is_total_row(row.cells[self.question], row.cells)]
        if len(self.slots) + len(self.choice.options) == 1:
            return self._answer_a_row(body)
        return self._card_a_row(body)

    def _card_a_row(self, body: list[Row]) -> Iterator[Draft]:
        past = self.columns.width
        overflows = len(self.columns.values(past)) <= max(1, min(len(body), SAMPLE) / 2)  # or it is a column
        for row in body:
            options = [row.cells[place] for place in self.choice.options]
            if not (
                row.cells[self.question] or any(options) or any(row.cells[slot.text] for slot in self.slots)
            ):
                continue  # a template's spare row, with only its number
            if overflows and row.cells[past]:
                yield Flaw(
                    row.line, "it has more cells than the header. A text with a separator needs quotes."
                )
            elif any(options) or not self.slots:
                if len(options) == 2 and self.columns.all(Part.WRONG):
                    options[1:] = split_list(options[1])
                yield self._quiz(row, options, row.cells[self.choice.key], self.choice.reading)
            else:
                yield self._survey(row, self._entries([row]))

    def _answer_a_row(self, body: list[Row]) -> Iterator[Draft]:
        answer, points = self.slots[0][:2] if self.slots else (self.choice.options[0], MISSING)
        key, rank = self.choice.key, self.columns.first(Part.RANK)
        for group in stacked(body, self.question, answer, points):
            rows = [row for row in group if row.cells[answer] or row.cells[points]]
            texts = [row.cells[answer] for row in rows]
            listed = split_list(texts[0]) if len(rows) == 1 else texts  # one cell may hold them all
            if self.slots and self.only_texts and len(rows) == 1:
                yield self._survey(group[0], with_inline_points(listed))
            elif self.slots:
                if rank != MISSING:
                    rows.sort(key=lambda row: number(row.cells[rank]) or 0)
                yield self._survey(group[0], self._entries(rows))
            elif len(rows) == 1 or key == MISSING:
                yield self._quiz(group[0], listed, group[0].cells[key], self.choice.reading)
            else:
                ticked = [str(place) for place, row in enumerate(rows, 1) if row.cells[key].lower() in _TICKS]
                yield self._quiz(group[0], texts, ",".join(ticked), Layout.QUIZ_FROM_1)

    def _entries(self, rows: list[Row]) -> list[Entry]:
        if self.only_texts:
            return with_inline_points([cells[slot.text] for _, cells in rows for slot in self.slots])
        return [
            Entry(
                cells[text], cells[points], split_list(cells[aliases]) if cells[aliases] else (), cells[bonus]
            )
            for _, cells in rows
            for text, points, aliases, bonus in self.slots
            if cells[text] or cells[points]
        ]

    def _survey(self, row: Row, entries: list[Entry]) -> SurveyDraft:
        surveyed = self._cell(row, Part.SURVEYED)
        return SurveyDraft(row.line, row.cells[self.question], entries, self._tags(row), surveyed)

    def _quiz(self, row: Row, options: list[str], key: str, reading: Layout | None) -> QuizDraft:
        level, position = self._cell(row, Part.LEVEL), self._cell(row, Part.POSITION)
        usual = Layout.QUIZ_FROM_0 if self.columns.all(Part.RIGHT_INDEX) else Layout.QUIZ_FROM_1
        question = row.cells[self.question]
        return QuizDraft(row.line, question, options, key, reading, level, self._tags(row), position, usual)

    def _tags(self, row: Row) -> Sequence[str]:
        return split_list(cell) if (cell := self._cell(row, Part.TAGS)) else ()

    def _cell(self, row: Row, part: Part) -> str:
        return row.cells[self.columns.first(part)]
