"""From rows of cells to drafts, whichever format the rows came from."""

from collections.abc import Iterator

from voicehost.english.questions import is_question
from voicehost.packs.drafts import Draft
from voicehost.packs.pack import Layout, Unreadable
from voicehost.packs.tables import headed, headerless
from voicehost.packs.tables.rows import SAMPLE, Row, header_place, mostly


def read(rows: list[Row], layout: Layout | None) -> Iterator[Draft]:
    place = header_place(rows)
    if place is None:
        if _is_form(rows):
            raise Unreadable(
                "it has a column for each question, as a form's responses do. Use voicehost pack survey."
            )
        return headerless.read(rows, layout)
    return headed.read(rows[place].cells, rows[place + 1 :], layout)


def _is_form(rows: list[Row]) -> bool:
    asked = [sum(map(is_question, row.cells)) for row in rows[:SAMPLE]]
    stamped = any(cell.lower() == "timestamp" for row in rows[:1] for cell in row.cells)
    return stamped or (len(asked) > 2 and asked[0] > 1 and not mostly(asked[1:]))
