"""The game in a terminal: a scrolling transcript, the board when it has changed, and a prompt to type at."""

import sys
from dataclasses import replace

from rich.console import Console, RenderableType
from rich.control import Control
from rich.segment import ControlType
from rich.table import Table
from rich.text import Text

from voicehost.events import Asked, Event, Invited, Joined, Judged, Over, Said, Shown
from voicehost.screens.panel import GOLD, WIDEST, BoardPanel
from voicehost.screens.printable import printable
from voicehost.view import View
from voicehost.web.qr import qr

MARGIN = 6  # the column of speakers' names: room for "Friend"
FEW_OPTIONS = 4  # enough for a Millionaire question; "host, help" lists the rest
TYPING_ROOM = 20  # a hint that would leave less goes on the line above the prompt
ERASE_LINE = Control(ControlType.CARRIAGE_RETURN, (ControlType.ERASE_IN_LINE, 2))
ERASE_SCROLLBACK = "\x1b[3J"


class Terminal:
    def __init__(self, console: Console | None = None) -> None:
        self._console = console or Console()
        self._view = self._drawn = View()
        self._speaker: str | None = None  # of the line above
        self._asked: Asked | None = None
        self._at_prompt = False

    def show(self, event: Event) -> None:
        match event:
            case Said(text, speaker):
                self._line(speaker, text, GOLD if speaker == "host" else "bold magenta")
            case Invited():
                self._print(_drawn_qr(qr(event.url), self._console.options.ascii_only))
            case Joined(names):
                asked = self._asked if self._at_prompt else None
                self._line("phones", ", ".join(names) or "none", "bold cyan")
                if asked:
                    self._prompt(asked)
            case Judged(heard, typed) if heard and not (typed and sys.stdin.isatty()):
                self._line("typed" if typed else "heard", heard, "bold cyan")
            case Shown(view, line):
                if view.withdraws(self._view):
                    self._clear()
                    if line:
                        self.show(line)
                self._view = view
            case Asked():
                if not (self._asked and self._asked.players and event.secret and self._speaker is None):
                    self._draw()  # and not for each of thirty silent taps
                self._prompt(event)
            case Over(scores, winners):
                self._view = replace(self._view, scores=scores, winners=winners)
                self._draw()

    def _line(self, speaker: str, text: str, style: str) -> None:
        name = "" if speaker == self._speaker else speaker[:1].upper() + speaker[1:]
        line = Table.grid(padding=(0, 1))
        line.width = min(self._console.width, WIDEST)
        line.add_column(width=MARGIN, justify="right", overflow="fold")
        line.add_column(ratio=1, overflow="fold")
        line.add_row(self._text(name, style), self._text(text))
        self._print(line)
        self._speaker = speaker

    def _draw(self) -> None:
        if self._view != self._drawn:
            self._print(BoardPanel(self._view, self._console.encoding))
            self._drawn = self._view

    def _prompt(self, asked: Asked) -> None:
        prompt = self._text(_whose_turn(asked), "bold green")
        if words := _hint(asked):
            hint = self._text(f"[{words}]", "not bold default")
            if prompt.cell_len + hint.cell_len + TYPING_ROOM > self._console.width:
                self._print(hint)
            else:
                prompt.append(" ").append(hint)
        self._print(prompt.append(" > "), end="")
        self._asked, self._at_prompt = asked, True

    def _print(self, what: RenderableType, end: str = "\n") -> None:
        if self._at_prompt:
            self._leave_prompt()
        self._console.print(what, end=end, soft_wrap=not end)
        self._speaker = None

    def _leave_prompt(self) -> None:
        """After Enter the cursor is on an empty line; otherwise it is on a prompt that has had its day."""
        if self._has_cursor:
            self._console.control(ERASE_LINE)
        else:
            self._console.line()
        self._at_prompt = False

    def _clear(self) -> None:
        if self._has_cursor:
            self._console.clear()
            if not self._console.legacy_windows:
                self._console.file.write(ERASE_SCROLLBACK)
                self._console.file.flush()
        else:
            self._console.line(self._console.height)
        self._drawn, self._speaker = View(), None

    @property
    def _has_cursor(self) -> bool:
        return self._console.is_terminal and not self._console.is_dumb_terminal

    def _text(self, text: str, style: str = "") -> Text:
        return Text(printable(text, self._console.encoding), style)


def _drawn_qr(rows: tuple[str, ...], ascii_only: bool) -> Text:
    """A character is about twice as high as it is wide. Not every camera reads light on dark."""
    drawn = Text(no_wrap=True)
    if ascii_only:
        for square in "\n".join(rows):
            drawn.append(*{"0": ("  ", "on bright_white"), "1": ("  ", "on black")}.get(square, ("\n", "")))
        return drawn
    for upper, lower in zip(rows[::2], (*rows[1::2], rows[0]), strict=False):
        halves = (" ▄▀█"[int(top + bottom, 2)] for top, bottom in zip(upper, lower, strict=True))
        drawn.append("".join(halves), "black on bright_white").append("\n")
    return drawn


def _is_race(asked: Asked) -> bool:
    return asked.kind == "face_off" and asked.team is None


def _whose_turn(asked: Asked) -> str:
    if _is_race(asked):
        return "Buzz in"
    if asked.players[2:]:
        return f"{asked.player}, and {len(asked.players) - 1} more"
    if asked.player and asked.team and asked.player != asked.team:
        return f"{asked.player} ({asked.team})"
    return asked.player or asked.team or "Anyone"


def _hint(asked: Asked) -> str:
    if _is_race(asked):
        return "Team: answer"
    if asked.secret:
        return "typing is hidden"
    more = ["..."] if len(asked.options) > FEW_OPTIONS else []
    return " / ".join([*asked.options[:FEW_OPTIONS], *more])
