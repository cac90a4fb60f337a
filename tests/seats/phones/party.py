"""The real host, stage and server, with phones that speak the page's own messages."""

import json
import queue
import threading
import time
from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.table import OCCUPIED, TEAMS, pack_of, quizzes, surveys
from voicehost import evening
from voicehost.evening.lineup import with_computer
from voicehost.events import Asked, Invited, Over, Said, Shown
from voicehost.games import GAMES
from voicehost.host import Host, Quit
from voicehost.saves.history import Group
from voicehost.seats.keyboard import Keyboard
from voicehost.seats.phones import Phones
from voicehost.settings import Settings
from voicehost.stage.performer import Performer
from voicehost.stage.stage import Stage

PATIENCE = 60  # seconds, after which a test is stuck


def until(happened, pause=time.sleep):
    deadline = time.monotonic() + PATIENCE
    while not (result := happened()):
        assert time.monotonic() < deadline, "it never happened"
        pause(0.005)
    return result


def dial(port, **options):
    return connect(f"ws://127.0.0.1:{port}/live", proxy=None, **options)


class Handset:
    """It keeps all that it is sent. Its clock is its own, as a phone's is."""

    def __init__(self, port, **hello):
        self.messages, self.seat, self.secret, self.closed, self.awake = [], None, None, None, True
        self._socket = dial(port).__enter__()
        self.send(**hello)
        threading.Thread(target=self._listen, daemon=True).start()
        OCCUPIED.add(self)

    @staticmethod
    def clock():
        return (time.monotonic() - 777) * 1000

    def send(self, **message):
        self._socket.send(json.dumps(message))

    def leave(self):
        self._socket.close()

    def latest(self, field):
        return next((message[field] for message in reversed(self.messages) if field in message), None)

    def offer(self, **having):
        """Waits for one that it has not answered."""

        def fresh():
            offer = self.seat and self.seat["offer"]
            new = offer and offer["number"] != self._answered
            return offer if new and having.items() <= offer.items() else None

        return until(fresh)

    _answered = None

    def tap(self, label):
        def button():
            offer = self.offer()
            buttons = offer["lettered"] + offer["names"]
            return label in buttons and (offer["number"], buttons.index(label))

        self._answered, place = until(button)
        self.send(choose=self._answered, button=place)

    def type(self, text):
        self._answered = self.offer(how="type")["number"]
        self.send(type=self._answered, text=text)

    def press(self, ago=0):
        until(lambda: self.offer(how="buzz") and self.seat["open"])
        self.send(press=self.seat["offer"]["number"], at=self.clock() - ago * 1000)

    def command(self, name):
        until(lambda: name in self.seat["commands"])
        self.send(command=name)

    def reads(self, text):
        until(lambda: text in json.dumps(self.seat, ensure_ascii=False))

    def _listen(self):
        try:
            for text in iter(self._socket.recv, None):
                message = json.loads(text)
                if "ping" not in message:
                    self.messages.append(message)
                    self.seat, self.secret = (
                        message.get("seat", self.seat),
                        message.get("secret", self.secret),
                    )
                elif self.awake:
                    self.send(pong=message["ping"], at=self.clock())
        except ConnectionClosed as closed:
            self.closed = closed.rcvd or closed


class Party:
    """Typed play, with the test at the keyboard too."""

    interactive, ended = True, False

    def __init__(self, run, wanted=True, port=0, **settings):
        self.events, self.error, self._lines, self._read = [], None, queue.SimpleQueue(), 0
        self.phones = Phones(lambda event: performer.show(event), wanted, port)
        performer = Performer([self, self.phones])
        self.host = Host(
            Stage(performer, [Keyboard(self), self.phones]), Settings(**settings), Random(0), None
        )
        self._thread = threading.Thread(target=self._run, args=[run], daemon=True)
        self._thread.start()
        OCCUPIED.add(self)
        until(lambda: self.all(Asked))

    def show(self, event):
        self.events.append(event)

    def line(self):
        with suppress(queue.Empty):
            return self._lines.get_nowait()
        return None

    def all(self, kind):
        if self.error:
            raise self.error
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def invited(self):
        return self.all(Invited)[-1]

    @property
    def port(self):
        return urlsplit(self.invited.url).port

    @property
    def view(self):
        return self.all(Shown)[-1].view

    @property
    def said(self):
        return " ".join(event.text for event in self.all(Said))

    @property
    def over(self):
        return until(lambda: self.all(Over))[0]

    def says(self, text):
        until(lambda: text in self.said)

    def asks(self, kind, player=...):
        def waiting():
            ask = self.all(Asked)[-1]
            is_open = ask is next(e for e in reversed(self.events) if isinstance(e, Asked | Said | Shown))
            return ask if is_open and ask.kind == kind and player in (..., ask.player) else None

        return until(waiting)

    def type(self, *lines):
        for line in lines:
            before = len(self.all(Asked))
            self._lines.put(line)
            until(lambda: len(self.all(Asked)) > before or not self._thread.is_alive())  # noqa: B023
        return self

    def knock(self, **hello):
        return Handset(self.port, **(hello or {"code": self.invited.code}))

    def join(self, name, plays=True):
        phone = self.knock()
        phone.send(name=name, plays=plays)
        until(lambda: phone.seat)
        return phone

    def start(self, *names, guests=()):
        phones = [*map(self.join, names), *(self.join(name, plays=False) for name in guests)]
        self.type("ready")
        return phones

    def leave(self):
        self.ended = True
        self._thread.join(PATIENCE)
        if self.error:
            raise self.error

    def _run(self, run):
        try:
            run(self.host)
        except Quit:
            pass
        except BaseException as error:
            self.error = error
        finally:
            self.phones.close()


def one_game(game, lineup, cards, rules, computer=None):
    lineup = with_computer(GAMES[game], lineup) if computer else lineup
    group = Group(game, lineup, [pack_of(cards)], rules=rules, computer=computer)
    return lambda host: evening.one_game(host, group, in_order=True)


def fortunes(teams=TEAMS, rules=None, computer=None, cards=(), **how):
    return Party(one_game("fortunes", teams, surveys(*cards), rules or {}, computer), **how)


def millionaire(*players, rules=None, computer=None, **how):
    rules = {"hints": "every question", **(rules or {})}
    return Party(one_game("millionaire", {"": list(players)}, quizzes(), rules, computer), **how)
