"""JSON packs: finding the cards, however they are wrapped."""

from collections.abc import Iterator
from typing import Any

from voicehost.english.questions import is_question
from voicehost.packs import tables
from voicehost.packs.drafts import Draft, Flaw
from voicehost.packs.formats import json_card
from voicehost.packs.formats.json_card import Fields, fields_of, text_of
from voicehost.packs.formats.json_document import Document, Node, too_deep
from voicehost.packs.limits import DEEPEST, MOST_CARDS, MOST_LINES, check_limit
from voicehost.packs.pack import Layout
from voicehost.packs.quizzes import LEVEL_WORDS
from voicehost.packs.tables.headings import ANSWER_PARTS, Part
from voicehost.packs.tables.rows import Row, rectangle

_ANSWER_ROW = (Part.QUESTION, Part.ANSWER, Part.POINTS)


def read(text: str, layout: Layout | None) -> Iterator[Draft]:
    search = _Search(Document(text), layout)
    for root in search.document.roots():
        yield from search.drafts(root, {}, 0)


class _Search:
    def __init__(self, document: Document, layout: Layout | None) -> None:
        self.document, self.layout, self.visited = document, layout, 0

    def drafts(self, node: Node, around: Fields, depth: int) -> Iterator[Draft]:
        """`around` is what the wrappers say about all the cards in them."""
        value = node.value
        self.visited += 1
        check_limit(self.visited, MOST_LINES, "values")
        if isinstance(value, ValueError):
            yield Flaw(self.document.line(node), "it is not valid JSON.")
        elif _is_card(value):
            fields = fields_of(value)
            fields.setdefault(Part.QUESTION, fields.get(Part.TEXT, node.key))
            yield json_card.draft(self.document.line(node), around | fields, self.layout)
        elif _is_keyed_card(node):
            fields = {Part.QUESTION: node.key, Part.ANSWER: value}
            yield json_card.draft(self.document.line(node), around | fields, self.layout)
        elif _is_table(value):
            yield from tables.read(rectangle(self._rows(node)), self.layout)
        elif isinstance(value, list | dict):
            yield from self._inside(node, around, depth + 1)

    def _rows(self, node: Node) -> Iterator[Row]:
        check_limit(len(node.value), MOST_LINES, "rows")
        if isinstance(node.value[0], dict):
            yield Row(self.document.line(node), [part.name for part in _ANSWER_ROW])
        for row in self.document.members(node):
            cells = row.value if isinstance(row.value, list) else map(fields_of(row.value).get, _ANSWER_ROW)
            yield Row(self.document.line(row), list(map(text_of, cells)))

    def _inside(self, node: Node, around: Fields, depth: int) -> Iterator[Draft]:
        if depth > DEEPEST:
            raise too_deep()
        check_limit(len(node.value), MOST_CARDS, "cards")
        if node.key.lower() in LEVEL_WORDS or node.key.lower().startswith("level"):
            around = around | {Part.LEVEL: node.key}
        members = self.document.members(node)
        if isinstance(node.value, dict):
            fields = fields_of(node.value)
            around = around | {part: fields[part] for part in (Part.SURVEYED, Part.LEVEL) if part in fields}
            # Friendly Feud's final round is last, however the keys are sorted.
            members = iter(sorted(members, key=lambda member: member.key.startswith("final")))
        among_cards = isinstance(node.value, list) and any(map(_is_card, node.value[:10]))
        for member in members:
            found = False
            for draft in self.drafts(member, around, depth):
                found = True
                yield draft
            if among_cards and not found:
                yield Flaw(self.document.line(member), "it has no question.")


def _is_card(data: Any) -> bool:
    """A wrapper may have a card's keys, as in {"query": "pets", "content": [cards]}."""
    if not isinstance(data, dict):
        return False
    fields = fields_of(data)
    question = fields.get(Part.QUESTION)
    asks = isinstance(question, str | dict) and text_of(question) != ""
    if asks and Part.ANSWER in fields:
        return True
    answers = any(isinstance(fields.get(part), list | dict) for part in ANSWER_PARTS)
    return (asks or answers) and not any(map(_holds_cards, data.values()))


def _holds_cards(value: Any) -> bool:
    if not (isinstance(value, list) and value and isinstance(value[0], dict)):
        return False
    fields = fields_of(value[0])
    return Part.QUESTION in fields or (Part.TEXT in fields and isinstance(fields.get(Part.ANSWER), list))


def _is_keyed_card(node: Node) -> bool:
    """As in {"Name a pet": [["Dog", 52], ...]}. Other keys hold such things as a pack's tags."""
    if " " not in node.key.strip() or not node.value or not isinstance(node.value, list | dict):
        return False
    asks = is_question(node.key) or len(node.key.split()) > 2
    if isinstance(node.value, dict):
        return asks and not any(isinstance(item, list | dict) for item in node.value.values())
    first = node.value[0]
    if isinstance(first, dict):
        return not _is_card(first)
    return len(first) <= 2 if isinstance(first, list) else asks


def _is_table(value: Any) -> bool:
    if not isinstance(value, list) or not value:
        return False
    return all(map(_is_row, value)) or all(map(_is_one_answer, value))


def _is_row(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(cell, list | dict) for cell in value)


def _is_one_answer(value: Any) -> bool:
    """A row of a spreadsheet that had an answer a row."""
    fields = fields_of(value) if isinstance(value, dict) else {}
    is_quiz = fields.keys() & {Part.OPTION, Part.WRONG, Part.RIGHT}
    return not is_quiz and all(isinstance(fields.get(part), str | int | float) for part in _ANSWER_ROW)
