"""The server's side of each phone: letting it in, timing it, and passing on what it sends.

Nothing here touches the game. The messages are listed in docs/phones.md.
"""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from websockets.asyncio.server import ServerConnection
from websockets.exceptions import ConnectionClosed

from voicehost.cues import T
from voicehost.english import plain
from voicehost.problems import Problem
from voicehost.seats.phones.phone import Phone, Sent
from voicehost.seats.phones.roster import MOST_PHONES, Roster
from voicehost.seats.phones.timing import PINGS, Timing
from voicehost.web.allowance import Allowance
from voicehost.web.site import Site, device_of

PAGE = Path(__file__).parent / "page"
MOST_BROWSERS = MOST_PHONES + 20  # some are still choosing a name
LONGEST_MESSAGE, LONGEST_ANSWER = 1024, 100  # bytes, and characters
MESSAGES = 40, 0.1  # that a phone may send at once, and then the seconds between them
HELLO_WITHIN, NAME_WITHIN, QUIET = 10, 300, 5  # seconds; a phone that is quiet for longer is away
PING_EVERY, FIRST_PINGS_EVERY = 1, 0.1  # seconds
REFUSED, REPLACED, MISBEHAVED = 4001, 4002, 1008  # why a connection is closed


class Switchboard:
    def __init__(
        self, roster: Roster, port: int, names: Callable[[], Sequence[str]], news: Callable[[Phone], object]
    ) -> None:
        """`names` are those that a phone may take, and `news` is all that it is shown once it has one."""
        self.site = Site(PAGE, self._attend, port, True, MOST_BROWSERS, LONGEST_MESSAGE)
        self.inbox: SimpleQueue[Sent] = SimpleQueue()
        self._roster, self._names, self._news = roster, names, news
        self._lines: dict[Phone, ServerConnection] = {}

    async def _attend(self, browser: ServerConnection) -> None:
        call = Call(browser)
        with suppress(ConnectionClosed, TimeoutError):
            try:
                await self._serve(call, await self._let_in(call))
            except Problem as refusal:
                await browser.close(REFUSED, str(refusal))
            except ValueError:
                await browser.close(MISBEHAVED, "That was too much, or not understood.")

    async def _let_in(self, call: "Call") -> Phone:
        match await asyncio.wait_for(call.next(), HELLO_WITHIN):
            case {"secret": str(secret)}:
                if phone := self._roster.holder_of(secret):
                    return phone
                raise Problem("This phone has no seat in this game. Join again.")
            case {"code": str(code)}:
                self._roster.check(code, device_of(call.browser))
                naming = asyncio.wait_for(self._name(call, code), NAME_WITHIN)
                return await _meanwhile(naming, self.site.keep_up(call.browser, self._free_names))
        raise ValueError

    def _free_names(self) -> str:
        taken = {plain(phone.name) for phone in self._roster if not phone.excused}
        return json.dumps({"names": [name for name in self._names() if plain(name) not in taken]})

    async def _name(self, call: "Call", code: str) -> Phone:
        while True:
            match await call.next():
                case {"name": str(name), "plays": bool(plays)}:
                    self._roster.check(code, device_of(call.browser))  # it may have changed since
                case _:
                    raise ValueError
            try:
                phone, secret = self._roster.join(name, plays, self._names())
            except Problem as refusal:
                await call.send(refusal=str(refusal))
            else:
                await call.send(secret=secret, name=phone.name)
                return phone

    async def _serve(self, call: "Call", phone: Phone) -> None:
        """The newest connection has the seat, since the last may be dead without either end knowing."""
        browser, older = call.browser, self._lines.get(phone)
        self._lines[phone], phone.timing = browser, call.timing
        phone.here_until, phone.excused = time.monotonic() + QUIET, False
        self.site.wake()
        updates = self.site.keep_up(browser, lambda: json.dumps({"seat": self._news(phone)}))
        try:
            hang_up = [older.close(REPLACED, "This seat is open somewhere else.")] if older else []
            await _meanwhile(self._listen(call, phone), updates, call.ping(), *hang_up)
        finally:
            if self._lines.get(phone) is browser:
                del self._lines[phone]
                phone.here_until = min(phone.here_until, time.monotonic())

    async def _listen(self, call: "Call", phone: Phone) -> None:
        while True:
            message, now = await call.next(), time.monotonic()
            if phone not in self._roster:
                raise Problem("The host has removed this phone.")
            phone.here_until, phone.excused = now + QUIET, False
            match message:
                case {"pong": int(number), "at": at}:
                    call.pong(number, _seconds(at), now)
                case {"press": int(offer), "at": at}:
                    claimed = call.timing.claimed(_seconds(at), now)
                    allowed = call.timing.allowed(claimed, now)
                    self.inbox.put(Sent(phone, "press", offer, at=allowed, claimed=claimed))
                case {"choose": int(offer), "button": int(button)}:
                    self.inbox.put(Sent(phone, "choose", offer, button, at=now))
                case {"type": int(offer), "text": str(text)} if len(text) <= LONGEST_ANSWER:
                    words = "".join(each if each.isprintable() else " " for each in text).split()
                    self.inbox.put(Sent(phone, "type", offer, text=" ".join(words), at=now))
                case {"typing": int(offer)}:
                    self.inbox.put(Sent(phone, "typing", offer, at=now))
                case {"command": str(name)}:
                    self.inbox.put(Sent(phone, "command", text=name, at=now))
                case _:
                    raise ValueError


class Call:
    """One connection. A message that is too soon, or is no JSON, raises `ValueError`."""

    def __init__(self, browser: ServerConnection) -> None:
        self.browser, self.timing = browser, Timing()
        self._allowance = Allowance(*MESSAGES)
        self._pings: dict[int, float] = {}  # when each was sent

    async def next(self) -> object:
        message = await self.browser.recv()
        if not self._allowance.spend():
            raise ValueError
        try:
            return json.loads(message)
        except RecursionError as error:
            raise ValueError from error

    async def send(self, **message: object) -> None:
        await self.browser.send(json.dumps(message))

    async def ping(self) -> None:
        """Quickly at first, so that a phone that has only just woken is timed well enough to race."""
        with suppress(ConnectionClosed):
            for number in count():
                self._pings.pop(number - PINGS, None)
                self._pings[number] = time.monotonic()
                await self.send(ping=number)
                await asyncio.sleep(PING_EVERY if number > PINGS // 2 else FIRST_PINGS_EVERY)

    def pong(self, number: int, its_time: float, now: float) -> None:
        if sent := self._pings.pop(number, None):
            self.timing.note(sent, its_time, now)


async def _meanwhile(work: Coroutine[Any, Any, T], *chores: Coroutine[Any, Any, None]) -> T:
    tasks = [asyncio.create_task(chore) for chore in chores]
    try:
        return await work
    finally:
        for task in tasks:
            task.cancel()


def _seconds(milliseconds: object) -> float:
    if not isinstance(milliseconds, int | float) or not abs(milliseconds) < 1e15:
        raise ValueError
    return milliseconds / 1000
