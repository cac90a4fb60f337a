"""Draws a `View` in characters. Nothing is told by colour alone, and nothing needs more than ASCII."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Any

from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Column, Table
from rich.text import Text

from voicehost.screens.printable import printable
from voicehost.view import View

WIDEST = 72  # any wider, and the eye loses its way from an answer to its points
SIDE_BY_SIDE = 56  # the least width at which two columns of answers can be read
CROSSES = 3
GOLD = "bold yellow"
FRAME = "blue"


class BoardPanel:
    """A rich renderable."""

    def __init__(self, view: View, encoding: str) -> None:
        self._view, self._encoding = view.data(), encoding

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[RenderableType]:
        width = min(options.max_width, WIDEST)
        rule = Rule(characters="-" if options.ascii_only else "─", style=FRAME)
        ruled: list[RenderableType] = []
        for part in self._parts(wide=width >= SIDE_BY_SIDE):
            ruled += [rule, part] if ruled else [part]
        if ruled:
            yield Panel(Group(*ruled), box.DOUBLE, border_style=FRAME, width=width)

    def _parts(self, wide: bool) -> Iterator[RenderableType]:
        view = self._view
        heading = [(view["title"], GOLD), (view["question"], "bold")]
        total = f"Total {view['pot']:,}"
        if lines := [self._centred(text, style) for text, style in heading if text]:
            yield Group(*lines)
        if view["slots"]:
            foot = self._centred(view["rule"], GOLD) if view["rule"] else _crosses(view["crosses"], total)
            yield Group(self._slots(view["slots"]), "", foot)
        if view["columns"]:
            yield Group(self._columns(view["columns"], wide), "", self._centred(total, GOLD))
        if view["options"]:
            yield self._options(view["options"], view["right"])
        if view["stake"]:
            yield _ladder(view["stake"], view["protected"])
        if view["scores"]:
            yield self._scores(view["scores"], view["notes"], view["buzzed"], dict(view["spent"]))
        if view["winners"] is not None:
            yield self._centred(_result(view["winners"]), GOLD)
        if view["reason"]:
            yield self._centred(view["reason"], "bold")

    def _slots(self, slots: list[dict[str, Any]]) -> Table:
        table = _grid(_right(), _stretched(), _right())
        for number, slot in enumerate(slots, 1):
            text, points = slot["text"], slot["points"]
            style = "dim" if slot["missed"] or text is None else "bold"
            answer = self._text(". . . . . ." if text is None else text, style)
            if slot["top"]:
                answer.append(" (top)", "yellow")
            if slot["missed"]:
                answer.append(" (missed)")
            figure = Text("--", "dim") if points is None else Text(str(points), GOLD)
            table.add_row(Text(str(number), "cyan"), answer, figure)
        return table

    def _columns(self, columns: list[dict[str, Any]], wide: bool) -> RenderableType:
        goes = [Group(self._text(go["player"], "bold cyan"), self._slots(go["slots"])) for go in columns]
        if not wide:
            return Group(*goes)
        table = _grid(*(_stretched() for _ in goes), gap=4)
        table.add_row(*goes)
        return table

    def _options(self, options: list[str], right: int | None) -> Table:
        table = _grid(_right(), _stretched(), _right())
        for index, option in enumerate(options):
            style, mark = ("bold green", "Correct") if index == right else ("bold", "")
            table.add_row(Text(ascii_uppercase[index], GOLD), self._text(option, style), Text(mark, style))
        return table

    def _scores(
        self, scores: dict[str, int], notes: dict[str, str], buzzed: str | None, spent: dict[str, list[str]]
    ) -> Table:
        table = _grid(_stretched(), _right())
        for name, score in scores.items():
            label = self._text(name, "bold")
            if name == buzzed:
                label.append(" (buzzed)", "not bold cyan")
            if notes.get(name):
                label.append(self._text(f" ({notes[name]})", "not bold cyan"))
            if name in spent:
                label.append(self._text(f" (used {', '.join(spent[name])})", "not bold"))
            table.add_row(label, Text(f"{score:,}", GOLD))
        return table

    def _centred(self, text: str, style: str) -> Text:
        return Text(printable(text, self._encoding), style, justify="center")

    def _text(self, text: str, style: str) -> Text:
        return Text(printable(text, self._encoding), style)


def _grid(*columns: Column, gap: int = 2) -> Table:
    return Table.grid(*columns, expand=True, padding=(0, gap))


def _stretched() -> Column:
    return Column(ratio=1, overflow="fold")


def _right() -> Column:
    return Column(justify="right", overflow="fold")


def _crosses(crosses: int, total: str) -> Table:
    marks = Text.assemble(("[X] " * crosses, "bold red"), ("[ ] " * (CROSSES - crosses), "dim"))
    table = _grid(_stretched(), _right())
    table.add_row(marks, Text(total, GOLD))
    return table


def _ladder(stake: int, protected: list[int]) -> Text:
    """The rungs that matter now: all fifteen would bury the question."""
    safe = [Text(f"Safe: {rung:,}") for rung in protected if rung < stake]
    ahead = [Text(f"Next safe: {rung:,}") for rung in protected if rung > stake]
    playing_for = Text(f"Playing for {stake:,}", GOLD)
    return Text("  |  ", justify="center").join([*safe[-1:], playing_for, *ahead[:1]])


def _result(winners: tuple[str, ...]) -> str:
    if not winners:
        return "Nobody wins"
    return f"{'Winner' if len(winners) == 1 else 'Winners'}: {', '.join(winners)}"
