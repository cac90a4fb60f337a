"""Thirty phones on a slow network: who gets the buzz, and whether a spoken answer waits longer for them.

uv run python -m benchmarks.phones races [COUNT]
uv run python -m benchmarks.phones wait [ANSWERS]
"""

import asyncio
import json
import multiprocessing
import sys
import time
from collections import Counter
from contextlib import closing, contextmanager, suppress
from random import Random
from statistics import median, quantiles

import numpy as np
from websockets.asyncio.client import connect

from benchmarks.spoken import SIDES, fresh_home, hosting, players_voices
from voicehost import evening, packs
from voicehost.cards import Answer
from voicehost.cues import Ask, Context, FirstOf, Guess, Seat
from voicehost.events import Asked, Judged
from voicehost.host import Host, Quit
from voicehost.samples import RATE
from voicehost.saves.history import Group
from voicehost.seats.phones import Phones
from voicehost.settings import Settings
from voicehost.sim.cast import Cast
from voicehost.sim.players import Players
from voicehost.sim.room import SimulatedRoom
from voicehost.stage.performer import Performer
from voicehost.stage.stage import Stage

NAMES = [f"Phone {number + 1}" for number in range(30)]
DELAYS, JITTER, APART = (0.01, 0.2), 0.02, 0.05  # seconds: each way; its standard deviation; between presses
AUDIBLE = 0.05  # of a voice's peak
GET_SET = 0.6  # seconds from the question to the first press


def order(race: str) -> list[str]:
    return Random(race).sample(NAMES, len(NAMES))


class Link:
    """One way of a connection. Nothing overtakes, as on TCP."""

    def __init__(self, delay, chance, deliver):
        self._delay, self._chance, self._queue = delay, chance, asyncio.Queue()
        self._task = asyncio.create_task(self._carry(deliver))

    def put(self, message):
        self._queue.put_nowait((time.monotonic() + max(0, self._chance.gauss(self._delay, JITTER)), message))

    async def _carry(self, deliver):
        while True:
            due, message = await self._queue.get()
            await asyncio.sleep(due - time.monotonic())
            await deliver(message)


async def phone(port, code, name, delay, starts):
    chance, answered = Random(name), set()
    skew = chance.uniform(0, 1000)

    def clock():
        return (time.monotonic() - skew) * 1000

    async def receive(message):
        offer = (message.get("seat") or {}).get("offer")
        if "ping" in message:
            up.put({"pong": message["ping"], "at": clock()})
        elif offer and offer["number"] not in answered:
            answered.add(number := offer["number"])
            if offer["how"] == "type":
                up.put({"type": number, "text": "banana"})
            elif offer["how"] == "buzz":
                start = starts.setdefault(race := offer["question"], time.monotonic() + GET_SET)
                due = start + APART * order(race).index(name)
                asyncio.get_running_loop().call_at(due, lambda: up.put({"press": number, "at": clock()}))

    async with connect(f"ws://127.0.0.1:{port}/live", proxy=None) as line:
        up, down = Link(delay, chance, lambda it: line.send(json.dumps(it))), Link(delay, chance, receive)
        up.put({"code": code})
        up.put({"name": name, "plays": False})
        async for text in line:
            down.put(json.loads(text))


def crowd(port, code):
    async def all_of_them():
        (least, most), starts = DELAYS, {}
        delays = [least + (most - least) * number / (len(NAMES) - 1) for number in range(len(NAMES))]
        await asyncio.gather(*(phone(port, code, *each, starts) for each in zip(NAMES, delays, strict=True)))

    asyncio.run(all_of_them())


@contextmanager
def joined():
    """The phones have a process of their own, as they would have processors."""
    with closing(Phones(lambda event: None, port=0)) as phones:
        invited = phones.open()
        arguments = int(invited.address.partition(":")[2]), invited.code
        process = multiprocessing.get_context("spawn").Process(target=crowd, args=arguments, daemon=True)
        process.start()
        while len(list(phones.roster)) < len(NAMES):
            time.sleep(0.1)
        time.sleep(2)  # as long as the quickest "ready" takes
        try:
            yield phones
        finally:
            process.kill()


def races(count=200):
    seats, results = tuple(Seat(player=name) for name in NAMES), Counter()
    with joined() as phones:
        host = Host(Stage(Performer([phones]), [phones]), Settings(), Random(0), lambda *_: None)
        for race in (f"Race {number}" for number in range(count)):
            ask = Ask(
                "face_off",
                (),
                Guess((Answer("banana"),)),
                FirstOf(seats),
                race,
                context=Context(players=seats),
            )
            winners = [seat.name for seat in host.put(ask).by_seat]
            results["dead heat" if winners[1:] else "right" if winners == order(race)[:1] else "wrong"] += 1
    print(", ".join(f"{results[each] / count:.1%} {each}" for each in ("right", "dead heat", "wrong")))
    return results["right"] < 0.95 * count


class Stopwatch(SimulatedRoom):
    """A room that keeps to the wall clock, and times the host from an answer's end to its next sound."""

    def __init__(self, answers):
        super().__init__()
        self.waits, self._answers = [], answers
        self._start = self._ended = None
        self._timed = self._judged = False

    def read(self):
        self._start = self._start or time.monotonic()
        time.sleep(max(0, self._start + self.now / RATE - time.monotonic()))
        return super().read()

    def speak(self, side, samples, delay=0.0):
        last = np.flatnonzero(abs(samples) > AUDIBLE * abs(samples).max())[-1]
        self._ended = self._start + (self.now + last) / RATE + delay
        super().speak(side, samples, delay)

    def show(self, event):
        if isinstance(event, Asked):
            self._timed = event.kind == "answer"
            if len(self.waits) == self._answers:
                raise Quit
        self._judged |= isinstance(event, Judged) and self._timed

    def play(self, samples):
        if self._judged:
            self.waits.append(time.monotonic() - self._ended)
        self._judged = False
        super().play(samples)


def waits(answers, phones):
    room, chance = Stopwatch(answers), Random(0)
    players, screens = Players(packs.bundled().cards, chance), [room, *phones]
    with fresh_home(), players_voices() as voices, suppress(Quit):
        screens += [players, Cast(room, voices, players.reply, SIDES, chance)]
        with hosting(room, screens, Settings(speed=2, talk="less"), chance) as host:
            host.stage.kinds += phones
            teams = {"Reds": ["Ann", "Kim"], "Blues": ["Tom", "Joe"]}
            evening.one_game(host, Group("fortunes", teams, rules={"rounds": "10 rounds"}))
    waited = [1000 * wait for wait in room.waits]
    slow = quantiles(waited, n=20, method="inclusive")[-1]
    return f"median {median(waited):.0f} ms, 95th percentile {slow:.0f} ms"


def wait(answers=25):
    waits(answers, [])  # so that both runs find their lines rendered
    print("No phones:", waits(answers, []), flush=True)
    with joined() as phones:
        phones.gathered = phones.spoken = True
        print("Thirty phones:", waits(answers, [phones]))


if __name__ == "__main__":
    sys.exit({"races": races, "wait": wait}[sys.argv[1]](*map(int, sys.argv[2:])))
