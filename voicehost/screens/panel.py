"""Draws a `View` in characters. Nothing is told by colour alone, and nothing needs more than ASCII."""

from collections.abc import Iterator

from rich import box
from rich.console import Console, ConsoleOptions, Group, RenderableType
from rich.panel import Panel
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from voicehost.screens.printable import printable
from voicehost.view import Slot, View

WIDEST = 72  # any wider, and the eye loses its way from an answer to its points
SIDE_BY_SIDE = 56  # the least width at which two columns of answers can be read
CROSSES = 3
GOLD = "bold yellow"
FRAME = "blue"


class BoardPanel:
    """A rich renderable."""

    def __init__(self, view: View, encoding: str) -> None:
        self._view = view
        self._encoding = encoding

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> Iterator[RenderableType]:
        width = min(options.max_width, WIDEST)
        parts = list(self._parts(wide=width >= SIDE_BY_SIDE))
        rule = Rule(characters="-" if options.ascii_only else "─", style=FRAME)
        ruled = [each for part in parts for each in (rule, part)][1:]
        if ruled:
            yield Panel(Group(*ruled), box.DOUBLE, border_style=FRAME, width=width)

    def _parts(self, wide: bool) -> Iterator[RenderableType]:
        view = self._view
        heading = [(view.title, GOLD), (view.question, "bold")]
        if lines := [self._centred(text, style) for text, style in heading if text]:
            yield Group(*lines)
        if view.slots:
            yield Group(self._slots(view.slots), "", self._crosses_and_pot())
        if view.columns:
            yield Group(self._columns(wide), "", self._centred(f"Total {view.pot:,}", GOLD))
        if view.options:
            yield self._options()
        if view.stake:
            yield self._ladder()
        if view.scores:
            yield self._scores()
        if view.winners is not None:
            yield self._centred(_result(view.winners), GOLD)

    def _slots(self, slots: tuple[Slot, ...]) -> Table:
        table = _grid(stretch=1, columns=3)
        for number, slot in enumerate(slots, 1):
            style = "dim" if slot.missed or slot.text is None else "bold"
            answer = self._text(". . . . . ." if slot.text is None else slot.text, style)
            answer.append(" (top)" * slot.top, "yellow").append(" (missed)" * slot.missed)
            points = Text("--", "dim") if slot.points is None else Text(str(slot.points), GOLD)
            table.add_row(Text(str(number), "cyan"), answer, points)
        return table

    def _crosses_and_pot(self) -> Table:
        crosses = self._view.crosses
        marks = Text.assemble(("[X] " * crosses, "bold red"), ("[ ] " * (CROSSES - crosses), "dim"))
        table = _grid(stretch=0, columns=2)
        table.add_row(marks, Text(f"Total {self._view.pot:,}", GOLD))
        return table

    def _columns(self, wide: bool) -> RenderableType:
        columns = [
            Group(self._text(column.player, "bold cyan"), self._slots(column.slots))
            for column in self._view.columns
        ]
        if not wide:
            return Group(*columns)
        table = Table.grid(expand=True, padding=(0, 4))
        for _ in columns:
            table.add_column(ratio=1, overflow="fold")
        table.add_row(*columns)
        return table

    def _options(self) -> Table:
        table = _grid(stretch=1, columns=3)
        for index, option in enumerate(self._view.options):
            right = index == self._view.right
            style = "bold green" if right else "bold"
            letter = Text(chr(ord("A") + index), GOLD)
            table.add_row(letter, self._text(option, style), Text("Correct" * right, style))
        return table

    def _ladder(self) -> Text:
        """The rungs that matter now: all fifteen would bury the question."""
        view = self._view
        safe = [rung for rung in view.protected if rung < view.stake]
        ahead = [rung for rung in view.protected if rung > view.stake]
        rungs = [Text(f"Safe: {rung:,}") for rung in safe[-1:]]
        rungs.append(Text(f"Playing for {view.stake:,}", GOLD))
        rungs += [Text(f"Next safe: {rung:,}") for rung in ahead[:1]]
        return Text("  |  ", justify="center").join(rungs)

    def _scores(self) -> Table:
        view = self._view
        table = _grid(stretch=0, columns=2)
        for name, score in view.scores.items():
            label = self._text(name, "bold")
            for note in filter(None, ["buzzed" * (name == view.buzzed), view.notes.get(name)]):
                label.append(self._text(f" ({note})", "not bold cyan"))
            table.add_row(label, Text(f"{score:,}", GOLD))
        return table

    def _centred(self, text: str, style: str) -> Text:
        return Text(printable(text, self._encoding), style, justify="center")

    def _text(self, text: str, style: str) -> Text:
        return Text(printable(text, self._encoding), style)


def _grid(stretch: int, columns: int) -> Table:
    """A table in which one column takes the spare width and the rest are set to the right."""
    table = Table.grid(expand=True, padding=(0, 2))
    for index in range(columns):
        if index == stretch:
            table.add_column(ratio=1, overflow="fold")
        else:
            table.add_column(justify="right", overflow="fold")
    return table


def _result(winners: tuple[str, ...]) -> str:
    if not winners:
        return "Nobody wins"
    return f"{'Winner' if len(winners) == 1 else 'Winners'}: {', '.join(winners)}"
