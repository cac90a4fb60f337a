"""Serves the page, and keeps each browser up to date, on a thread of its own.

Nothing is queued for a browser. It is sent the latest picture whenever it is ready for one, so a slow
one skips ahead and a stalled one costs nothing.
"""

import asyncio
import logging
import threading
import time
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Self

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from voicehost.events import Event
from voicehost.screens.board.addresses import host_names, listen
from voicehost.screens.board.picture import Picture

PAGE = Path(__file__).parent / "page"
LIVE = "/live"
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
MOST_BROWSERS = 32  # a television, and a phone for everyone at a big party
LONGEST_INCOMING = 125  # bytes: room for a close frame, and the page sends nothing else
FAREWELL_SECONDS = 0.5  # for the last picture to leave, before the game exits without waiting

# The library logs each odd request with a traceback, which would land in the middle of the game.
_UNHEARD = logging.Logger(__name__, logging.CRITICAL + 1)


class Board:
    """A screen that serves its page inside a `with` block. A busy port gives way to the next free one."""

    def __init__(self, port: int, network: bool = False) -> None:
        self._socket = listen(port, network)
        port = self._socket.getsockname()[1]
        names = host_names(network)
        self.address = f"http://{names[0]}:{port}"
        self._hosts = {*names, *(f"{name}:{port}" for name in names)}  # browsers leave out port 80
        self._files = {f"/{file.name}": file for file in PAGE.iterdir() if file.suffix in MEDIA_TYPES}
        self._files["/"] = PAGE / "index.html"
        self._picture = Picture()
        self._news, self._stopping = asyncio.Event(), asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="board", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def show(self, event: Event) -> None:
        before, self._picture = self._picture, self._picture.after(event, time.monotonic())
        if self._picture != before and self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._wake_browsers)

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await serve(
            self._attend,
            sock=self._socket,
            process_request=self._answer,
            compression=None,
            max_size=LONGEST_INCOMING,
            server_header=None,
            logger=_UNHEARD,
        )
        await self._stopping.wait()
        server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), FAREWELL_SECONDS)

    def _wake_browsers(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    async def _attend(self, browser: ServerConnection) -> None:
        updates = asyncio.create_task(self._update(browser))
        with suppress(ConnectionClosed):
            await browser.recv()  # the board is read-only: whoever speaks is hung up on
        updates.cancel()

    async def _update(self, browser: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                news = self._news  # taken first, so that none is missed while the message is on its way
                await browser.send(self._picture.to_json(time.monotonic()))
                await news.wait()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """A file or a refusal; None lets the WebSocket open."""
        # The Host stops a web site whose name is pointed at this computer; the Origin stops any other.
        host = ",".join(request.headers.get_all("Host")).lower()
        if host not in self._hosts or request.headers.get_all("Origin") not in ([], [f"http://{host}"]):
            return connection.respond(HTTPStatus.FORBIDDEN, f"The board is at {self.address}\n")
        path = request.path.partition("?")[0]
        if path in self._files:
            return _page_file(self._files[path], host)
        if path != LIVE:
            return connection.respond(HTTPStatus.NOT_FOUND, f"The board is at {self.address}\n")
        if len(connection.server.connections) >= MOST_BROWSERS:
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "Too many screens are watching.\n")
        return None


def _page_file(file: Path, host: str) -> Response:
    body = file.read_bytes()
    policy = (
        f"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src ws://{host}; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    headers = {
        "Content-Type": f"{MEDIA_TYPES[file.suffix]}; charset=utf-8",
        "Content-Length": str(len(body)),
        "Content-Security-Policy": policy,
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
        "Connection": "close",
    }
    return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)
