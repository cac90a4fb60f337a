"""A slow machine changes how long players wait, and nothing else."""

import os
import shutil
import threading
import time
from math import inf
from random import Random

import pytest

from tests.stage.studio import CARDS, Studio, saying
from tests.stage.unruly import Unruly, journal
from tests.table import fortunes, to_big_points
from voicehost import evening
from voicehost.events import Judged, Said
from voicehost.judge import Judge
from voicehost.problems import Fault, Trouble
from voicehost.samples import RATE
from voicehost.sim.room import SimulatedRoom
from voicehost.stage.heard import Words
from voicehost.stage.kind import Kind

QUESTION = Said("Name something on shelf 1.")
SEED = 1
slow = pytest.mark.parametrize("seconds", [0.434, 3])


def heard(studio):
    return [judged.heard.lower() for judged in studio.all(Judged)][2:]  # after the sound check


@slow
def test_words_over_the_host_are_no_answer_and_the_buzz_after_them_is_not_lost(seconds):
    def watch(event):
        if event == QUESTION and not studio.view.buzzed:
            ends = studio.host_takes(QUESTION.text) - 0.05
            studio.cast.speak(0, "banana", delay=ends - studio.takes(0, "banana"))

    fortunes(*CARDS).leave()
    studio = Studio(
        saying(lambda: studio.cast.speak(1, "piano", delay=0.1)), watch, recognition=lambda: seconds
    )
    studio.run(evening.resume)
    assert (heard(studio), studio.view.buzzed, studio.view.pot) == (["piano"], "Blues", 25)


@pytest.mark.parametrize("seconds", [0, 3])
def test_an_answer_said_twice_in_big_points_is_not_the_next_questions(seconds):
    def twice():
        studio.cast.speak(1, "piano", delay=0.4)
        studio.cast.speak(1, "piano", delay=0.9 + studio.takes(1, "piano"))

    to_big_points(fortunes(*CARDS)).type("ready").leave()
    studio = Studio(saying("ready", twice, "banana"), recognition=lambda: seconds)
    studio.run(evening.resume)
    assert heard(studio) == ["ready", "piano", "banana"]


def test_a_right_guess_over_the_prompt_is_not_taken_and_the_player_is_told_why():
    def watch(event):
        if isinstance(event, Said) and "shelf 6" in event.text:
            studio.cast.speak(1, "banana", delay=0.3)

    to_big_points(fortunes(*CARDS)).type("ready").leave()
    studio = Studio(saying("ready", "", "piano"), watch)
    studio.run(evening.resume)
    assert heard(studio) == ["ready", "piano"]
    assert "after the tone" in studio.said


def test_a_buzz_after_a_long_think_is_taken_with_its_words():
    fortunes(*CARDS).leave()
    studio = Studio(saying(lambda: studio.cast.speak(1, "piano", delay=4)))
    assert (studio.run(evening.resume).view.pot, studio.kinds[2:]) == (25, ["face_off", "face_off"])


@slow
def test_an_answer_straight_after_a_bare_buzz_counts(seconds):
    def buzz_and_answer():
        studio.cast.speak(0, "I've got one.", delay=0.4)
        studio.cast.speak(0, "piano", delay=0.9 + studio.takes(0, "I've got one."))

    fortunes(*CARDS).leave()
    reply = saying(buzz_and_answer)
    studio = Studio(lambda asked: "" if asked.seconds else reply(asked), recognition=lambda: seconds)
    assert heard(studio.run(evening.resume)) == ["i've got one", "piano"]


class Later(Kind):
    """A line that is typed, and a moment of sound that is lost, once `at` has come."""

    at, line, faults = inf, "host, score", frozenset()

    def follow(self, floor):
        if floor.now < self.at or not self.line:
            return None
        self.faults = frozenset([Fault(Trouble.OVERFLOW)])
        return self.at

    def take(self, floor):
        line, self.line = self.line, None
        return Words(line, floor.listening.seats[0], self.at, self.at, typed=True)


def test_an_answer_that_is_still_being_recognised_comes_before_what_happened_after_it():
    def answer():
        studio.cast.speak(0, "piano", delay=0.4)
        later.at = studio.seconds + 2.2

    fortunes(*CARDS).type("Reds: banana", "play").leave()
    later = Later()
    studio = Studio(saying(answer), recognition=lambda: 3, others=[later])
    assert (studio.run(evening.resume).view.pot, heard(studio)) == (65, ["piano", "host, score"])


def test_the_same_evening_gives_the_same_journal_however_long_recognition_takes(home, tmp_path, monkeypatch):
    """The last round and one player's big points. `benchmarks/slow.py` plays whole evenings."""

    def played(name, recognition):
        monkeypatch.setenv("VOICEHOST_HOME", str(shutil.copytree(home, tmp_path / name)))
        players = Unruly(
            SEED,
            recognition,
            until=lambda asked: asked.kind == "ready" and "big_points" in players.studio.kinds,
        )
        players.studio.run(evening.resume)
        assert min(players.heckles, players.repeats) >= 2
        return journal()

    to_big_points(fortunes(*CARDS), ["Reds"] * 4).leave()
    chance = Random(SEED)
    assert played("slow", lambda: chance.uniform(0, 3)) == played("quick", lambda: 0)


class Unwaiting:
    """A simulated room whose clock, like a real one's, can run on while nobody reads it."""

    def __init__(self):
        self._room, self._until, self.kept_up = SimulatedRoom(), 0, []

    def __getattr__(self, name):
        return getattr(self._room, name)

    @property
    def now(self):
        return max(self._room.now, self._until)

    def stall(self):
        """Lasts two seconds by the room's clock, and notes whether somebody else has read them."""
        self._until = self._room.now + 2 * RATE
        for _ in range(3000):
            if read := self._room.now >= self._until - RATE // 5:
                break
            time.sleep(0.01)
        self.kept_up.append(read)


@pytest.mark.parametrize(("owner", "work"), [(Judge, "verdict"), (os, "fsync")])
def test_sound_moves_while_the_judge_or_the_disk_is_slow(owner, work, monkeypatch):
    def stalled(*arguments, **named):
        if threading.current_thread() is threading.main_thread():
            room.stall()
        return real(*arguments, **named)

    fortunes(*CARDS).leave()
    room, real = Unwaiting(), getattr(owner, work)
    monkeypatch.setattr(owner, work, stalled)
    assert Studio(saying("piano"), room=room).run(evening.resume).view.pot == 25
    assert set(room.kept_up) == {True}
