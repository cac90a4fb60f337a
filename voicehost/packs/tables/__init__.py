"""From rows of cells to drafts, whichever format the rows came from."""

import re
from collections.abc import Iterator
from itertools import pairwise

from voicehost.english.questions import is_question
from voicehost.packs.drafts import Draft
from voicehost.packs.pack import Layout, NotUnderstood, Unreadable
from voicehost.packs.points import is_number
from voicehost.packs.tables import headed, headerless
from voicehost.packs.tables.headings import Heading, Part, heading
from voicehost.packs.tables.rows import SAMPLE, Row, header_place, later_headers, mostly

_GUEST = re.compile(r"(your |full |first )?name|guest|e-?mail( address)?", re.IGNORECASE)
_STAMP = re.compile(r"time ?stamp|(start|completion|submission) (time|date)|submitted (at|on)", re.IGNORECASE)


def read(rows: list[Row], layout: Layout | None) -> Iterator[Draft]:
    """Tables that were pasted together each go by their own header."""
    if is_form(rows):
        if is_question(rows[0].cells[0]) and Heading(Part.POINTS) in map(heading, rows[0].cells):
            raise NotUnderstood("its cards are side by side. Put them one under another.")
        raise Unreadable(
            "it has a column for each question, as a form's responses do. Use voicehost pack survey."
        )
    place = header_place(rows)
    start = place or 0
    later = later_headers(rows, start + 1)
    if place is not None:  # one that is only repeated, as on each page, may be in the middle of a card
        later = [at for above, at in pairwise([place, *later]) if rows[at].cells != rows[above].cells]
    for top, end in pairwise([start, *later, len(rows)]):
        if top == 0 and place is None:
            yield from headerless.read(rows[:end], layout)
        else:
            yield from headed.read(rows[top].cells, rows[top + 1 : end], layout)


def is_form(rows: list[Row]) -> bool:
    """Its questions are along the top, and not down the side."""
    if not rows:
        return False
    top, *below = (row.cells for row in rows[:SAMPLE])
    asked = sum(is_question(cell) and not heading(cell) for cell in top)
    if not below or mostly(any(map(is_question, cells)) for cells in below):
        return False
    stamped = any(map(_STAMP.fullmatch, top))
    if stamped or _GUEST.fullmatch(top[0]):
        return asked > 0 or header_place(rows) is None
    # A card would have its answers after its question.
    asks_last = len(top) > 1 and is_question(top[-1]) and not mostly(is_number(cells[-1]) for cells in below)
    return len(below) > 1 and asked > (0 if asks_last else 1)
