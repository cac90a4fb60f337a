import os
import queue
import subprocess
import sys
import threading

import numpy as np
import pytest

from voicehost.models import model
from voicehost.samples import PLAY_RATE
from voicehost.speech import renderer
from voicehost.speech.cache import Cache
from voicehost.speech.piper import PiperVoice
from voicehost.speech.renderer import Speech

WAIT = 30  # seconds before a test gives up on a thread


class Hum:
    """A voice that hums at its own level, sticks on "Wait." until released, and may be broken."""

    def __init__(self, level=0.5, breaks=False):
        self.name, self.level, self.breaks = f"hum {level}", level, breaks
        self.asked, self.stuck, self.released = [], queue.SimpleQueue(), threading.Event()

    def render(self, sentence, speed):
        self.asked.append(sentence)
        if sentence.startswith("Wait"):
            self.stuck.put(sentence)
            self.released.wait(WAIT)
        if self.breaks:
            raise RuntimeError("broken")
        return np.full(100 * len(sentence), self.level, np.float32)


@pytest.fixture
def start():
    started = []

    def start(host, fallback=None, patience=WAIT, **others):
        started.append((Speech({"host": host, **others}, fallback, patience), host))
        return started[-1][0]

    yield start
    for speech, host in started:
        if isinstance(host, Hum):
            host.released.set()
        speech.close()


def levels(futures):
    """Whose hum each sentence is; None for an empty one."""
    sounds = [future.result(WAIT) for future in futures]
    return [round(float(sound[0]), 2) if len(sound) else None for sound in sounds]


def test_each_sentence_is_made_speakable_and_ends_in_a_pause(start):
    speech = start(voice := Hum())
    first, _ = [future.result(WAIT) for future in speech.render("Dr. Who. You win £1,000!", speed=2)]
    assert voice.asked == ["Doctor Who.", "You win 1,000 pounds!"]
    assert first.dtype == np.float32
    assert np.count_nonzero(first == 0) / PLAY_RATE == pytest.approx(renderer.PAUSE / 2, abs=0.001)
    assert speech.render(" ... ") == []


def test_speakers_have_their_own_voices(start):
    speech = start(Hum(0.1), friend=Hum(0.2))
    assert [levels(speech.render("Hello.", who)) for who in ("host", "friend", "other")] == [
        [0.1],
        [0.2],
        [0.1],
    ]


def test_urgent_sentences_come_first_and_asking_again_promotes_one(start):
    speech = start(voice := Hum())
    speech.render("Wait.")
    voice.stuck.get(timeout=WAIT)
    likely = speech.render("One. Two. Three.", urgent=False)
    urgent = speech.render("Four. Three.")
    voice.released.set()
    assert levels(likely + urgent) == [0.5] * 5
    assert voice.asked == ["Wait.", "Four.", "Three.", "One.", "Two."]


def test_an_urgent_sentence_does_not_wait_for_a_likely_one_to_finish(start):
    speech = start(voice := Hum())
    (likely,) = speech.render("Wait.", urgent=False)
    voice.stuck.get(timeout=WAIT)
    assert levels(speech.render("Now.")) == [0.5]
    assert not likely.done()


def test_holding_keeps_back_only_likely_sentences(start):
    speech = start(voice := Hum())
    speech.hold(True)
    likely = speech.render("Later.", urgent=False)
    assert levels(speech.render("Now.")) == levels(speech.render("And now.")) == [0.5]
    assert voice.asked == ["Now.", "And now."]
    speech.hold(False)
    assert levels(likely) == [0.5]


def test_forgetting_empties_what_has_not_started(start):
    speech = start(voice := Hum())
    futures = speech.render("Wait. Never.") + speech.render("Nor this.", urgent=False)
    voice.stuck.get(timeout=WAIT)
    assert not futures[1].cancel()
    speech.forget()
    voice.released.set()
    assert levels(futures) == [0.5, None, None]
    assert levels(speech.render("Never.")) == [0.5]


def test_closing_leaves_nothing_pending(start):
    speech = start(Hum())
    speech.hold(True)
    before = speech.render("Before.", urgent=False)
    speech.close()
    assert levels(before + speech.render("After.")) == [None, None]


def test_likely_sentences_cannot_pile_up(start, monkeypatch):
    monkeypatch.setattr(renderer, "MOST_LIKELY", 2)
    speech = start(Hum())
    speech.hold(True)
    futures = speech.render("One. Two. Three.", urgent=False)
    speech.hold(False)
    assert levels(futures) == [0.5, 0.5, None]


def test_what_was_rendered_on_any_evening_is_ready_at_once(start):
    (first,) = start(Hum()).render("Hello.", urgent=False)
    first.result(WAIT)
    speech = start(voice := Hum())
    (again,) = speech.render("Hello.")
    assert again.done()
    assert np.array_equal(again.result(), first.result())
    assert voice.asked == []
    levels(speech.render("Hello.", speed=1.5))
    assert voice.asked == ["Hello."]
    assert levels(start(Hum(0.2)).render("Hello.")) == [0.2]


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-3], lambda data: data[::-1]])
def test_a_damaged_cache_is_rendered_again(start, cache, damage):
    speech = start(voice := Hum())
    levels(speech.render("Hello."))
    (file,) = cache.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert levels(speech.render("Hello.")) == levels(speech.render("Hello.")) == [0.5]
    assert voice.asked == ["Hello.", "Hello."]


def test_an_unwritable_cache_does_no_harm(start, cache):
    cache.parent.write_text("in the way")
    speech = start(Hum())
    assert levels(speech.render("Hello. Again.")) == [0.5, 0.5]
    assert speech.trouble is None


def test_the_cache_keeps_to_its_limit_and_keeps_what_is_used(cache):
    kept = Cache(cache, limit=20_000)
    for number in range(50):
        kept.put(str(number), np.ones(1000, np.float32))
        for file in cache.iterdir():  # time passes, however coarse the disk's clock
            os.utime(file, (0, file.stat().st_mtime - 10))
        assert kept.get("0") is not None
        assert sum(file.stat().st_size for file in cache.iterdir()) <= 20_000
    assert kept.get("1") is None


def test_a_voice_that_dies_is_replaced_and_that_is_said_once(start):
    speech = start(broken := Hum(breaks=True), Hum(0.2))
    assert levels(speech.render("One. Two.")) == [0.2, 0.2]
    assert speech.trouble == "My voice has stopped working. I'll use another voice."
    speech.trouble = None
    assert levels(speech.render("Three.")) == [0.2]
    assert (speech.trouble, broken.asked) == (None, ["One."])


def test_a_voice_that_hangs_is_replaced(start):
    (fallback := Hum(0.2)).released.set()
    speech = start(Hum(), fallback, patience=1)
    assert levels(speech.render("Wait. Next.")) == [0.2, 0.2]
    assert "stopped working" in speech.trouble


def test_the_host_borrows_the_friends_voice_rather_than_fall_silent(start):
    speech = start(Hum(breaks=True), Hum(0.2, breaks=True), friend=Hum(0.3))
    assert levels(speech.render("Hello.")) == [0.3]


def test_with_no_voice_left_the_futures_are_empty(start):
    speech = start(Hum(breaks=True), Hum(0.2, breaks=True))
    assert levels(speech.render("One. Two.") + speech.render("Three.", urgent=False)) == [None] * 3
    assert speech.trouble.endswith("I can only print my words now.")


@pytest.mark.parametrize(("damaged", "cause"), [(False, "not downloaded"), (True, "voicehost models get")])
def test_a_missing_or_damaged_model_is_named(start, tmp_path, monkeypatch, damaged, cause):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path))
    if damaged:
        (john := model("piper-john")).folder.mkdir()
        for file in john.files:
            with (john.folder / file.name).open("wb") as zeros:
                zeros.truncate(file.size)
    speech = start(PiperVoice("piper-john"), Hum(0.2))
    assert levels(speech.render("Hello.")) == [0.2]
    assert cause in speech.trouble


def test_a_program_can_end_in_the_middle_of_a_sentence():
    program = (
        "from voicehost.speech import piper, renderer\n"
        "speech = renderer.Speech({'host': piper.PiperVoice('piper-john')}, None)\n"
        "speech.render('Hi. This sentence is still being rendered when the program ends.')[0].result()"
    )
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, b"", b"")
