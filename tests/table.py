"""Lets a test hold a conversation with the real host, games, judge and saves."""

import json
import queue
import threading
from collections import deque
from dataclasses import replace
from math import inf
from random import Random
from weakref import WeakSet

from voicehost import evening, paths
from voicehost.evening.lineup import with_computer
from voicehost.events import Asked, Over, Said, Shown
from voicehost.games import GAMES
from voicehost.hearing.events import Buzzed, Utterance
from voicehost.host import Host, Quit
from voicehost.saves import settings_file
from voicehost.saves.history import Group
from voicehost.seats.keyboard import entered
from voicehost.seats.microphones import Microphones
from voicehost.settings import Settings
from voicehost.stage.floor import Sound
from voicehost.stage.heard import Faults
from voicehost.stage.performer import Performer
from voicehost.stage.stage import Stage

TEAMS = {"Reds": ["Ann", "Bob"], "Blues": ["Eve", "Tom"]}
ANSWERS = {"banana": 40, "guitar": 25, "candle": 15, "blanket": 10, "suitcase": 5}
MISSES = ["volcano", "algebra", "democracy", "Portugal", "tennis", "gravity", "elephant", "Saturday"]
WRONG = ["guitar", "candle", "blanket"]
OCCUPIED = WeakSet()  # tables


def survey(number, answers=ANSWERS, **bonuses):
    rows = [
        {"text": text, "points": points, "bonus": bonuses.get(text, 0)} for text, points in answers.items()
    ]
    return {"question": f"Name something on shelf {number}.", "answers": rows}


def surveys(*first):
    return [*first, *(survey(number + 1) for number in range(len(first), 40))]


def quiz(number, answer="banana", wrong=WRONG, **more):
    return {
        "question": f"What is on shelf {number}?",
        "answer": answer,
        "wrong": wrong,
        "level": (number + 4) // 5,
        **more,
    }


def quizzes(*first):
    return [*first, *(quiz(number + 1) for number in range(len(first), 15))]


class Dice(Random):
    """A six-sided die that can be loaded. All other chance is seeded."""

    face = None

    def randint(self, low, high):
        return self.face if self.face and high == 6 else super().randint(low, high)


class Pages(Performer):
    """Keeps all that the host performs. Time passes only when a test says so."""

    now = 0.0

    def __init__(self):
        super().__init__([])
        self.items = []

    def line_up(self, items, prompt=False):
        self.items += [item for item in items if not (prompt and item == Sound("speak"))]

    def show(self, event):
        self.items.append(event)


class Booth(Microphones):
    """Microphones with the test for their ears."""

    mics, faults, advice = 0, frozenset(), ()

    def __init__(self, mics):
        self.mics, self._owners, self._news, self._takes = mics, (), deque(), []

    def heard(self, floor, *news):
        self._news += news
        return [self.take(floor) for _ in news]

    def follow(self, floor):
        return None

    def _learn(self, side):
        return self.advice

    def _forget(self):
        pass


class Table(Stage):
    """A stage with the test as its players. The host runs on a thread, but only while the test waits."""

    def __init__(self, evening, mics=0, seed=0, **settings):
        self.booth = Booth(mics)
        super().__init__(Pages(), [self.booth] if mics else [])
        self.performer.step = lambda restful: setattr(self.performer, "now", self.performer.now + 0.1)
        self.items, self.since = self.performer.items, 0
        self.listening, self.lull, self.ignored = None, None, False
        self.dice = Dice(seed)
        self.host = Host(self, Settings(**settings), self.dice, settings_file.keep)
        self._heard, self._waiting = queue.SimpleQueue(), queue.SimpleQueue()
        OCCUPIED.add(self)
        threading.Thread(target=self._run, args=[evening], daemon=True).start()
        self._wait()

    def type(self, *lines):
        for line in lines:
            self.send(entered(line, self._floor))
        return self

    def speak(self, text, side=0, during=None, after=0.0, ran_on=False):
        (words,) = self.booth.heard(self._floor, Utterance(text, side, 0, 0))
        return self.send(replace(words, during=during, ran_on=ran_on), after=after)

    def speak_at_once(self, *texts_and_sides):
        """In a race, it is a dead heat."""
        buzz = [Buzzed(texts_and_sides[0][1], dead_heat=True)] if self.listening.race else []
        said = [Utterance(text, side, 0, 0) for text, side in texts_and_sides]
        return self.send(*self.booth.heard(self._floor, *buzz, *said))

    def suffer(self, *faults):
        self.booth.faults = frozenset(map(self.booth._owned, faults))
        return self.send(Faults(self.booth.faults))

    def send(self, *heard, after=0.0):
        for each in heard:
            assert self.listening, "the host has finished"
            self.since, self.elapsed = len(self.items), after if self.ask.seconds else 0.0
            self._heard.put(each)
            self._wait()
        return self

    def leave(self):
        return self.send(Quit()) if self.listening else self

    def sound_check(self):
        return self.speak("I am ready to play", 0).speak("I am ready to play", 1)

    @property
    def ask(self):
        return self.listening.asked

    @property
    def turn(self):
        return self.ask.kind, self.ask.team, self.ask.player

    @property
    def said(self):
        """Since the players last spoke."""
        return " ".join(item.text for item in self.items[self.since :] if isinstance(item, Said))

    @property
    def sounds(self):
        return [item.name for item in self.items[self.since :] if isinstance(item, Sound)]

    @property
    def view(self):
        return next(item.view for item in reversed(self.items) if isinstance(item, Shown))

    @property
    def scores(self):
        return self.view.scores

    @property
    def over(self):
        return next((item for item in self.items if isinstance(item, Over)), None)

    def _run(self, evening):
        try:
            evening(self.host)
        except Quit:
            pass
        except BaseException as error:
            self._waiting.put(error)
        self.listening = None
        self._waiting.put(None)

    def _wait(self):
        if error := self._waiting.get(timeout=120):
            raise error

    def listen(self, listening, lull=inf):
        self.ignored = listening is self.listening
        if not self.ignored:
            self._floor = self._prompt(listening)
            self._keep_time(self._floor)
        if not self._floor.invited:  # the computer's move
            return super().listen(listening, lull)
        self.listening, self.lull = listening, lull
        self._waiting.put(None)
        if isinstance(heard := self._heard.get(), Quit):
            raise heard
        return heard


def pack_of(cards):
    paths.home().mkdir(parents=True, exist_ok=True)
    (paths.home() / "cards.json").write_text(json.dumps(cards))
    return str(paths.home() / "cards.json")


def begin(game, lineup, cards, rules, computer=None, children=(), **how):
    lineup = with_computer(GAMES[game], lineup) if computer else lineup
    group = Group(game, lineup, [pack_of(cards)], rules=rules, computer=computer, children=list(children))
    table = Table(lambda host: evening.one_game(host, group, in_order=True), **how)
    return table.sound_check() if table.listening and table.ask.kind == "sound_check" else table


def fortunes(*first_cards, teams=TEAMS, rules=None, **how):
    return begin("fortunes", teams, surveys(*first_cards), rules or {}, **how)


def millionaire(*players, cards=(), hints="every question", answering="in turn", rules=None, **how):
    rules = {"hints": hints, "answering": answering, **(rules or {})}
    return begin("millionaire", {"": list(players)}, quizzes(*cards), rules, **how)


def resumed(**how):
    return Table(evening.resume, **how)


def win_round(table, team="Reds"):
    """The team takes the top answer and nothing more, so it scores 40 (or 80)."""
    return table.type(f"{team}: banana", "play", *MISSES[:4])


def to_big_points(table, winners=("Reds",) * 5):
    for team in winners:
        win_round(table, team)
    return table


def asks(table):
    return [item for item in table.items if isinstance(item, Asked)]
