"""Finding things in JSON with their line numbers, even where it was edited by hand or has a value a line."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from voicehost.packs.limits import DEEPEST, MOST_CARDS, MOST_LINES, TooBig, check_limit
from voicehost.packs.pack import NotUnderstood

_DECODER = json.JSONDecoder(strict=False)  # people paste line breaks and tabs into texts
_START = re.compile(r"(?:\s++|//.*+|/\*(?s:.*?)\*/)*+(?:\{|\[\s*+(?:[\[\]{\"]|//|/\*|$))")
_GAP = re.compile(r"[\s,:]*")
# A text, which stays; or else a comment, a comma before a closing bracket, or a no-break space.
_COMMENT = r"//.*+|/\*(?:[^*]|\*(?!/))*+(?:\*/)?"
_SLIP = re.compile(rf'("(?:[^"\\]++|\\(?s:.))*+"?)|{_COMMENT}|,(?=\s*+[\]}}])|\xa0')


class Node(NamedTuple):
    key: str
    value: Any
    start: int


def recognises(text: str) -> bool:
    return bool(_START.match(text))


class Document:
    def __init__(self, text: str) -> None:
        self.text = text
        self._counted, self._line = 0, 1

    def line(self, node: Node) -> int:
        """Counts on or back from the last node, as counting from the top each time would be slow."""
        self._line += self.text.count("\n", self._counted, node.start)
        self._line -= self.text.count("\n", node.start, self._counted)
        self._counted = node.start
        return self._line

    def roots(self) -> list[Node]:
        """The values at the top. In JSON Lines, a broken line gives its error as the value."""
        try:
            return self._whole()
        except ValueError:
            for _ in ("comments", "the commas that they hid"):
                self.text = _SLIP.sub(lambda slip: slip[1] or " " + "\n" * slip[0].count("\n"), self.text)
        try:
            return self._whole()
        except ValueError as error:
            if self._is_a_value_a_line():
                check_limit(self.text.count("\n"), MOST_LINES, "lines")
                return [_parsed(line) for line in re.finditer(r"\S.*", self.text)]
            line = getattr(error, "lineno", None)
            raise NotUnderstood(f"it is not valid JSON: {_described(error)}.", line) from error

    def members(self, node: Node) -> Iterator[Node]:
        """What a list or an object holds."""
        at = self._skip(node.start + 1)
        while self.text[at] not in "]}":
            key = ""
            if isinstance(node.value, dict):
                key, at = _decode(self.text, at)
                at = self._skip(at)
            value, end = _decode(self.text, at)
            yield Node(key, value, at)
            at = self._skip(end)

    def _whole(self) -> list[Node]:
        nodes, at = [], self._skip(0)
        while at < len(self.text):
            value, end = _decode(self.text, at)
            nodes.append(Node("", value, at))
            check_limit(len(nodes), MOST_CARDS, "cards")
            at = self._skip(end)
        return nodes

    def _is_a_value_a_line(self) -> bool:
        lines = [line.strip() for line in self.text.strip().split("\n", 20)[:20] if line.strip()]
        return len(lines) > 1 and all(line.startswith("{") for line in lines) and lines[0] != "{"

    def _skip(self, at: int) -> int:
        gap = _GAP.match(self.text, at)
        return gap.end() if gap else at


def _decode(text: str, at: int) -> tuple[Any, int]:
    try:
        return _DECODER.raw_decode(text, at)
    except RecursionError:
        raise too_deep() from None


def too_deep() -> TooBig:
    return TooBig(f"it is nested deeper than the limit of {DEEPEST} lists and objects around a card.")


def _parsed(line: re.Match[str]) -> Node:
    try:
        return Node("", _decode(line[0], 0)[0], line.start())
    except ValueError as error:
        return Node("", error, line.start())


def _described(error: ValueError) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"line {error.lineno}, column {error.colno}: {error.msg.removesuffix(' at').lower()}"
    return "a number has too many digits"
