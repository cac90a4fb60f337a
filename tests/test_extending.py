"""A new kind of seat and a third game, added from outside: neither `games` nor `host` knows of them."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import pytest

from tests.stage.studio import CARDS, Studio, saying
from tests.table import ANSWERS, TEAMS, Pages, pack_of, surveys
from voicehost import evening
from voicehost.cards import Answer, Survey
from voicehost.cues import AllAtOnce, Ask, Checkpoint, Clock, Draw, FirstOf, Guess, Options, Result, Seat
from voicehost.events import Asked, Over, Said, Shown
from voicehost.games import GAMES, Game
from voicehost.host import Host, Quit
from voicehost.host.lines import script
from voicehost.saves.history import Group
from voicehost.seats.keyboard import Keyboard
from voicehost.settings import Settings
from voicehost.stage.heard import Words
from voicehost.stage.kind import Kind
from voicehost.stage.stage import Stage
from voicehost.view import View


class Slips(Kind):
    """Players who hand in slips of paper. At each prompt, those who are asked hand in their next."""

    def __init__(self, **slips):
        self._slips = {name: deque(theirs) for name, theirs in slips.items()}
        self._floor, self._handed = None, deque()

    def places(self, seat):
        return seat.bench in self._slips

    def follow(self, floor):
        if floor.open and floor is not self._floor:
            self._floor = floor
            for seat in filter(self.places, floor.listening.seats):
                if not self._slips[seat.bench]:
                    raise Quit
                if text := self._slips[seat.bench].popleft():
                    self._handed.append(Words(text, seat, floor.now, floor.now, typed=True))
        return self._handed[0].began if self._handed else None

    def take(self, floor):
        return self._handed.popleft()


@dataclass
class Trio(Game):
    """One card for all at once, one for whoever is first, and one for the player who is last."""

    name, title, team_names, most_players, moves, house_rules = "trio", "Trio", ("",), 3, ("guess",), {}

    points: dict
    played: int = 0

    @classmethod
    def new(cls, lineup, rules):
        return cls(dict.fromkeys(lineup[""], 0))

    @classmethod
    def restored(cls, state):
        return cls(state["points"], state["played"])

    @staticmethod
    def deck_of(card):
        return "survey" if isinstance(card, Survey) else None

    def state(self):
        return {"points": {**self.points}, "played": self.played}

    def needs(self):
        return {"survey": 3}

    def seats(self):
        return tuple(Seat(player=name, bench=name) for name in self.points)

    def view(self):
        return View(self.title, scores={**self.points})

    def play(self):
        while self.played < 3:
            yield Checkpoint(self.state())
            card, last = (yield Draw("survey")), min(self.seats(), key=lambda seat: self.points[seat.name])
            who = (AllAtOnce(self.seats()), FirstOf(self.seats()), last)[self.played]
            prompt = self.say("question", question=card.question)
            given = yield Ask("guess", (prompt,), Guess(card.answers), who, card.question)
            for seat, reply in ({last: given} if who == last else given.by_seat).items():
                self.points[seat.name] += 0 if reply.answer is None else card.answers[reply.answer].points
            self.played += 1
            yield self.say("scores", scores=self.points)
        return Result(self.points, (max(self.points, key=self.points.get),))


@pytest.fixture(autouse=True)
def _trio(monkeypatch):
    monkeypatch.setitem(GAMES, "trio", Trio)
    for line, wording in {
        "welcome": "Hello, {players}.",
        "question": "{question}",
        "scores": "{scores}.",
    }.items():
        monkeypatch.setitem(script(), f"trio.{line}", [wording])


class Typist:
    """Standard input, from a pipe."""

    interactive = ended = False

    def __init__(self, *lines):
        self._lines = deque(lines)

    def line(self):
        self.ended = not self._lines
        return self._lines.popleft() if self._lines else None


def trio(host, *cards):
    group = Group("trio", {"": ["Ann", "Bob", "Cy"]}, [pack_of(surveys(*cards))])
    evening.one_game(host, group, in_order=True)


def trio_aloud(host):
    trio(host, *CARDS)


def play(run, *kinds, pages=None):
    pages = pages or Pages()
    with suppress(Quit):
        run(Host(Stage(pages, kinds), Settings(), Random(0), lambda *_: None))
    return pages.items


def last(items, kind):
    return next(item for item in reversed(items) if isinstance(item, kind))


def test_three_seats_reply_at_once_then_race_and_then_one_replies():
    slips = Slips(Ann=["banana", ""], Bob=["a volcano", "", "candle"], Cy=["guitars", "banana"])
    assert play(trio, slips)[-1] == Over({"Ann": 40, "Bob": 15, "Cy": 65}, ("Cy",))


def test_a_seat_that_was_unclear_is_asked_again_alone():
    items = play(trio, Slips(Ann=["banana"], Bob=["um", "candle"], Cy=["guitar"]))
    asks = [(ask.player, ask.again) for ask in items if isinstance(ask, Asked)]
    assert asks[1] == ("Bob", True)
    assert last(items, Shown).view.scores == {"Ann": 40, "Bob": 15, "Cy": 25}


def test_the_new_game_is_saved_resumed_and_undone_like_any_other():
    play(trio, Slips(Ann=["banana", ""], Bob=["volcano", ""], Cy=["guitar", "banana"]))
    slips = Slips(Ann=["candle"], Bob=["host, undo", "", "blanket"], Cy=[""])
    assert play(evening.resume, slips)[-1].scores == {"Ann": 55, "Bob": 10, "Cy": 25}


def test_at_one_keyboard_three_seats_reply_in_turn():
    typist = Typist("host, help", "banana", "volcano", "guitar", "host, whose turn", "Cy: banana", "candle")
    items = play(trio, Keyboard(typist))
    assert items[-1].scores == {"Ann": 40, "Bob": 15, "Cy": 65}
    assert Said("Ann, Bob and Cy are all up.") in items


@pytest.mark.parametrize(
    ("expects", "typed", "query"),
    [
        (Options(lettered=("Mars", "Venus")), "volcano", "which one, anyone?"),
        (Guess((Answer("candle"),)), "oh dear", ", anyone"),
    ],
)
def test_a_question_for_anyone_is_queried_without_a_name(expects, typed, query):
    items = play(lambda host: host.put(Ask("guess", (), expects)), Keyboard(Typist(typed)))
    assert query in last(items, Said).text.lower()


def test_the_new_seat_plays_a_game_that_was_there_before_it_against_the_keyboard():
    def fortunes(host):
        evening.one_game(host, Group("fortunes", TEAMS, [pack_of(surveys())]), in_order=True)

    slips = Slips(Blues=["", "volcano", "suitcase"])
    items = play(fortunes, slips, Keyboard(Typist("guitar", "play", "algebra", "tennis", "gravity")))
    assert last(items, Shown).view.scores == {"Reds": 0, "Blues": ANSWERS["guitar"] + ANSWERS["suitcase"]}


def test_the_new_seat_replies_at_the_same_tone_as_two_microphones():
    def both():
        studio.cast.speak(0, "banana", delay=0.4)
        studio.cast.speak(1, "umbrella", delay=0.5)

    studio = Studio(saying(both), others=[Slips(Cy=["piano"])])
    assert studio.run(trio_aloud).view.scores == {"Ann": 40, "Bob": 15, "Cy": 25}


def test_when_time_is_up_every_seat_still_has_a_reply():
    def against_the_clock(host):
        seats = (Seat(player="Ann", bench="Ann"), Seat(player="Cy", bench="Cy"))
        host.seat(seats)
        guess = Guess((Answer("candle"),))
        replies.extend(host.put(Ask("guess", (), guess, AllAtOnce(seats), clock=Clock(2))).by_seat.values())

    replies = []
    Studio(saying(""), others=[Slips(Cy=["candle"])]).run(against_the_clock)
    assert [(reply.heard, reply.time_up) for reply in replies] == [("", True), ("candle", False)]


def test_three_seats_at_two_microphones_take_turns():
    studio = Studio(saying("banana", "umbrella", "volcano")).run(trio_aloud)
    assert (studio.view.scores, "sound_check" in studio.kinds) == ({"Ann": 40, "Bob": 15, "Cy": 0}, False)


def test_typed_play_waits_for_as_long_as_the_players_take():
    class Slow(Typist):
        def line(self):
            pages.now += 60
            return super().line() if pages.now % 1200 == 0 else None

    pages = Pages()
    items = play(trio, Keyboard(Slow("banana")), pages=pages)
    assert [(ask.player, ask.again) for ask in items if isinstance(ask, Asked)] == [
        ("Ann", False),
        ("Bob", False),
    ]
