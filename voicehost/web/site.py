"""Serves one page and its WebSockets, on a thread of its own.

Nothing is queued for a browser. It is sent the latest news whenever it is ready for some, so a slow one
skips ahead and a stalled one costs nothing.
"""

import asyncio
import logging
import threading
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import Any, Self

from websockets.asyncio.server import ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from voicehost.web.addresses import host_names, listen
from voicehost.web.allowance import Allowance

SHARED_FILES = Path(__file__).parent / "page"
LIVE = "/live"
MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
FAREWELL_SECONDS = 0.5  # for the last news to leave, before the game exits without waiting
# Connections of any sort. macOS lets a program open 256 files, and the game needs some for its save.
MOST_CONNECTIONS, MOST_FROM_ONE_DEVICE = 110, 70
CALLS = 400, 0.02  # that one device may make at once, and then the seconds between them

# The library logs each odd request with a traceback, which would land in the middle of the game.
_UNHEARD = logging.Logger(__name__, logging.CRITICAL + 1)


class Site:
    """It serves inside a `with` block. A busy port gives way to the next free one."""

    def __init__(
        self,
        page: Path,
        attend: Callable[[ServerConnection], Awaitable[None]],
        port: int,
        network: bool,
        most_browsers: int,
        longest_message: int,
    ) -> None:
        self._attend, self._most_browsers, self._longest_message = attend, most_browsers, longest_message
        self._socket = listen(port, network)
        self.port: int = self._socket.getsockname()[1]
        names = host_names(network)
        self.address = f"http://{names[0]}:{self.port}"
        self._hosts = {*names, *(f"{name}:{self.port}" for name in names)}  # browsers leave out port 80
        files = [*SHARED_FILES.iterdir(), *page.iterdir()]
        self._files = {f"/{file.name}": file for file in files if file.suffix in MEDIA_TYPES}
        self._files["/"] = page / "index.html"
        self._news, self._stopping = asyncio.Event(), asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name=page.parent.name, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def wake(self) -> None:
        """There is news. Any thread may say so."""
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._wake_browsers)

    async def keep_up(self, browser: ServerConnection, message: Callable[[], str]) -> None:
        """Sends the message now, and again whenever it has changed."""
        sent = None
        with suppress(ConnectionClosed):
            while True:
                news = self._news  # taken first, so that none is missed while the message is on its way
                if (latest := message()) != sent:
                    await browser.send(sent := latest)
                await news.wait()

    def _wake_browsers(self) -> None:
        self._news.set()
        self._news = asyncio.Event()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        server = await serve(
            self._attend,
            sock=self._socket,
            process_request=self._answer,
            create_connection=partial(_Caller, _Door()),  # type: ignore[arg-type]
            compression=None,
            max_size=self._longest_message,
            close_timeout=FAREWELL_SECONDS,
            server_header=None,
            logger=_UNHEARD,
        )
        await self._stopping.wait()
        server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(server.wait_closed(), FAREWELL_SECONDS)

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """A file or a refusal; None lets the WebSocket open."""
        # The Host stops a web site whose name is pointed at this computer; the Origin stops any other.
        host = ",".join(request.headers.get_all("Host")).lower()
        if host not in self._hosts or request.headers.get_all("Origin") not in ([], [f"http://{host}"]):
            return connection.respond(HTTPStatus.FORBIDDEN, f"The page is at {self.address}\n")
        path = request.path.partition("?")[0]
        if path in self._files:
            return _page_file(self._files[path], host)
        if path != LIVE:
            return connection.respond(HTTPStatus.NOT_FOUND, f"The page is at {self.address}\n")
        if len(connection.server.connections) >= self._most_browsers:
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "Too many screens are watching.\n")
        return None


class _Door:
    """Counts callers from the moment that they connect, since one may never ask for anything."""

    def __init__(self) -> None:
        self.inside = Counter[str]()
        self._calls = defaultdict[str, Allowance](lambda: Allowance(*CALLS))

    def admits(self, device: str) -> bool:
        room = self.inside.total() <= MOST_CONNECTIONS and self.inside[device] <= MOST_FROM_ONE_DEVICE
        return room and self._calls[device].spend()


class _Caller(ServerConnection):
    def __init__(self, door: _Door, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._door = door

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._device = device_of(self)
        self._door.inside[self._device] += 1
        if not self._door.admits(self._device):
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._door.inside[self._device] -= 1


def device_of(browser: ServerConnection) -> str:
    """Its address, or nothing if it has hung up already."""
    return str(browser.remote_address[0]) if browser.remote_address else ""


def _page_file(file: Path, host: str) -> Response:
    body = file.read_bytes()
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        f"connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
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
