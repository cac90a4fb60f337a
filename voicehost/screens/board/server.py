"""Keeps each browser that shows the board up to date."""

import asyncio
import json
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from voicehost.events import Event, Invited, Joined
from voicehost.web.picture import Picture
from voicehost.web.qr import qr
from voicehost.web.site import Site, device_of

PAGE = Path(__file__).parent / "page"
MOST_BROWSERS = 32  # a television, and a phone for everyone at a big party
LONGEST_INCOMING = 125  # bytes: room for a close frame, and the page sends nothing else


class Board:
    """A screen that serves its page inside a `with` block. A busy port gives way to the next free one."""

    def __init__(self, port: int, network: bool = False) -> None:
        self._site = Site(PAGE, self._attend, port, network, MOST_BROWSERS, LONGEST_INCOMING)
        self.address = self._site.address
        self.watchers = 0
        self._picture = Picture()
        self._invited: Invited | None = None
        self._joined: tuple[str, ...] = ()

    def __enter__(self) -> Self:
        self._site.__enter__()
        return self

    def __exit__(self, *_: object) -> None:
        self._site.__exit__()

    def show(self, event: Event) -> None:
        before, self._picture = self._picture, self._picture.after(event, time.monotonic())
        if isinstance(event, Invited):
            self._invited = event
        elif isinstance(event, Joined):
            self._joined = event.names
        elif self._picture == before:
            return
        self._site.wake()

    async def _attend(self, browser: ServerConnection) -> None:
        told, here = 0, device_of(browser) == browser.local_address[0]

        def message() -> str:
            nonlocal told
            picture = self._picture
            data, told = picture.data(time.monotonic(), told), picture.count
            return json.dumps(data | {"invitation": self._invitation(here)})

        self.watchers += 1
        updates = asyncio.create_task(self._site.keep_up(browser, message))
        with suppress(ConnectionClosed):
            await browser.recv()  # the board is read-only: whoever speaks is hung up on
        updates.cancel()
        self.watchers -= 1

    def _invitation(self, here: bool) -> dict[str, Any] | None:
        """Anybody on the network may watch the board, so only this computer's own screens get the code."""
        if not (invited := self._invited):
            return None
        code, link = (invited.code, invited.url) if here else (None, f"http://{invited.address}")
        return {"address": invited.address, "code": code, "qr": qr(link), "names": self._joined}
