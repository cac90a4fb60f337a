"""Standard input as lines, and single keys that need no Enter. A thread only moves characters."""

import _thread
import codecs
import queue
import re
import sys
import threading
import time
from collections.abc import Collection
from contextlib import ExitStack, suppress
from typing import Self

LONGEST_LINE = 1000  # characters; the rest is dropped
LATE_KEY = 1.0  # seconds in which the loser's buzzer key is not the start of a typed answer
END, INTERRUPT, ERASE, ERASE_LINE = "\x04", "\x03", "\x7f\b", "\x15"
# What terminals send for arrow and function keys, in their several dialects, and for a key with Alt.
SPECIAL_KEY = re.compile(r"\x1b+(\[\[.|[\[O][\d;]*[~$^@A-Za-z]|[ -~])")


class StandardInput:
    """At a terminal it edits and echoes the line itself, so that a key can act at once or stay unseen."""

    def __init__(self) -> None:
        self.keys: Collection[str] = ()
        self.secret = self.ended = self.interactive = False
        self._characters: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._line = ""
        self._late: tuple[Collection[str], float] = ((), 0)
        self._restore = ExitStack()

    def __enter__(self) -> Self:
        self.interactive = bool(sys.stdin) and sys.stdin.isatty() and _key_by_key(self._restore)
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._restore.close()

    def line(self) -> str | None:
        """The next line or key, if one is complete."""
        with suppress(queue.Empty):
            while not self.ended:
                if (line := self._typed(self._characters.get_nowait())) is not None:
                    return line
        return None

    def _typed(self, character: str) -> str | None:
        if character == END:
            self.ended = not (self.interactive and self._line)
            return self._entered() if self._line and self.ended else None
        if character == "\n":
            return self._entered()
        if self.interactive and not self._line:
            if character in self.keys:
                self._late = self.keys, time.monotonic() + LATE_KEY
                return character
            if character in self._late[0] and time.monotonic() < self._late[1]:
                return None
        if character in ERASE + ERASE_LINE:
            kept = self._line[:-1] if character in ERASE else ""
            self._echo("\b \b" * (len(self._line) - len(kept)))
            self._line = kept
        elif len(self._line) < LONGEST_LINE and (character.isprintable() or character.isspace()):
            self._line += " " if character.isspace() else character
            self._echo(self._line[-1])
        return None

    def _entered(self) -> str:
        line, self._line = self._line.strip(), ""
        self._echo("\n")
        return line

    def _echo(self, text: str) -> None:
        if self.interactive and not self.secret:
            print(text, end="", file=sys.stderr, flush=True)

    def _read(self) -> None:
        decoder = codecs.getincrementaldecoder("utf-8")("replace")
        # Not sys.stdin, whose lock a waiting thread would hold at exit. A Windows console gives UTF-8 too.
        with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as source:
            while data := source.read(4096):
                text = SPECIAL_KEY.sub("", decoder.decode(data))
                if self.interactive and INTERRUPT in text:
                    _thread.interrupt_main()
                for character in text.replace("\r", "\n") if self.interactive else text:
                    self._characters.put(character)
        self._characters.put(END)


def _key_by_key(restore: ExitStack) -> bool:
    """Stops the terminal from editing and echoing. False if it is none: Windows says that NUL is one."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        windows, console, mode = ctypes.windll.kernel32, msvcrt.get_osfhandle(0), ctypes.c_ulong()
        if not windows.GetConsoleMode(console, ctypes.byref(mode)):
            return False
        restore.callback(windows.SetConsoleMode, console, mode)
        windows.SetConsoleMode(console, 0)  # only characters then come through, and no arrow or function key
    else:
        import termios
        import tty

        restore.callback(termios.tcsetattr, 0, termios.TCSAFLUSH, termios.tcgetattr(0))
        tty.setcbreak(0, termios.TCSANOW)
    return True
