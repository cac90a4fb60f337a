"""How far some long work has got, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

LONG = 100  # steps: fewer are over before anyone wonders


@contextmanager
def progress(doing: str, screen_reader: bool) -> Iterator[Callable[[int, int], None]]:
    """Takes the steps done and their total. A screen reader would read out every redraw of a bar."""
    if screen_reader or not sys.stderr.isatty():
        yield _lines(doing)
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _lines(doing: str) -> Callable[[int, int], None]:
    """One at the start, and one at each quarter."""
    told = -1

    def tell(done: int, total: int) -> None:
        nonlocal told
        if total >= LONG and (quarters := 4 * done // total) > told:
            told = quarters
            print(f"{doing}: {25 * quarters}%.", file=sys.stderr, flush=True)

    return tell
