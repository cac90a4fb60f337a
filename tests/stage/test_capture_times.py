"""A slow machine changes how long players wait, and nothing else."""

import shutil
from random import Random

import pytest

from tests.stage.studio import Studio, saying
from tests.stage.unruly import Unruly, journal
from tests.table import fortunes, to_big_points
from voicehost import evening
from voicehost.events import Judged, Said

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

    fortunes().leave()
    studio = Studio(
        saying(lambda: studio.cast.speak(1, "guitar", delay=0.1)), watch, recognition=lambda: seconds
    )
    studio.run(evening.resume)
    assert (heard(studio), studio.view.buzzed, studio.view.pot) == (["guitar"], "Blues", 25)


@pytest.mark.parametrize("seconds", [0, 3])
def test_an_answer_said_twice_in_big_points_is_not_the_next_questions(seconds):
    def twice():
        studio.cast.speak(1, "guitar", delay=0.4)
        studio.cast.speak(1, "guitar", delay=0.9 + studio.takes(1, "guitar"))

    to_big_points(fortunes()).type("ready").leave()
    studio = Studio(saying("ready", twice, "candle"), recognition=lambda: seconds)
    studio.run(evening.resume)
    assert heard(studio) == ["ready", "guitar", "candle"]


def test_a_right_guess_over_the_prompt_is_not_taken_and_the_player_is_told_why():
    def watch(event):
        if isinstance(event, Said) and "shelf 7" in event.text:
            studio.cast.speak(1, "banana", delay=0.9)

    to_big_points(fortunes()).type("ready").leave()
    studio = Studio(saying("ready", "guitar", "", "candle"), watch)
    studio.run(evening.resume)
    assert heard(studio) == ["ready", "guitar", "candle"]
    assert "after the tone" in studio.said


@slow
def test_an_answer_straight_after_a_bare_buzz_counts(seconds):
    def buzz_and_answer():
        studio.cast.speak(0, "I've got one.", delay=0.4)
        studio.cast.speak(0, "guitar", delay=0.9 + studio.takes(0, "I've got one."))

    fortunes().leave()
    reply = saying(buzz_and_answer)
    studio = Studio(lambda asked: "" if asked.seconds else reply(asked), recognition=lambda: seconds)
    assert heard(studio.run(evening.resume)) == ["i've got one", "guitar"]


def test_the_same_evening_gives_the_same_journal_however_long_recognition_takes(home, tmp_path, monkeypatch):
    """The last round and one player's big points. `benchmarks/slow.py` plays whole evenings."""

    def played(name, recognition):
        monkeypatch.setenv("VOICEHOST_HOME", str(shutil.copytree(home, tmp_path / name)))
        players = Unruly(SEED, recognition, until=lambda asked: asked.kind == "ready" and players.repeats)
        players.studio.run(evening.resume)
        assert min(players.heckles, players.repeats) >= 2
        return journal()

    to_big_points(fortunes(), ["Reds"] * 4).leave()
    chance = Random(SEED)
    assert played("slow", lambda: chance.uniform(0, 3)) == played("quick", lambda: 0)
