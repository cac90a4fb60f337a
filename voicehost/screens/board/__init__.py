"""The game on a television or tablet: a read-only page that is sent the public picture and nothing else."""

import time
from typing import Self

from voicehost.events import Event
from voicehost.screens.board.picture import Picture
from voicehost.screens.board.server import Server

DEFAULT_PORT = 8642


class Board:
    """A screen that serves its page inside a `with` block. A busy port gives way to the next free one."""

    def __init__(self, port: int = DEFAULT_PORT, network: bool = False) -> None:
        self._picture = Picture()
        self._server = Server(port, network, lambda: self._picture.to_json(time.monotonic()))
        self.address = self._server.address

    def __enter__(self) -> Self:
        self._server.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.stop()

    def show(self, event: Event) -> None:
        picture = self._picture.after(event, time.monotonic())
        if picture != self._picture:
            self._picture = picture
            self._server.announce()
