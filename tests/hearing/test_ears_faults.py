"""Each fault is noticed, is not imagined, and clears by itself."""

import threading
import time

import numpy as np
import pytest

from tests.hearing.stage import Stage, told, voice, whisper
from voicehost.hearing.recognisers import worker
from voicehost.problems import Fault, Trouble
from voicehost.samples import RATE
from voicehost.sim.room import PARTY

SENTENCE = "I never did find out where all of those biscuits went last winter."
BROKEN = {Fault(Trouble.RECOGNISER)}


def faults_during(stage, seconds):
    faults = set()
    for _ in range(round(seconds * 10)):
        stage.wait(0.1)
        faults |= stage.ears.faults
    return faults


def test_a_muted_microphone_is_named_by_its_side():
    stage = Stage()
    stage.check((1, 0))
    stage.room.unplug(0)
    assert not faults_during(stage, 4)
    assert faults_during(stage, 2) == {Fault(Trouble.SILENT, 1)}
    stage.say(1, "Elephant.")
    stage.wait(0.2)
    assert stage.ears.levels[1] == 0 < stage.ears.levels[0] < 1
    stage.room.plug(0)
    stage.wait(0.1)
    assert not stage.ears.faults


def test_a_noise_gate_is_not_a_fault_and_its_player_is_heard():
    stage = Stage()
    stage.wiring = lambda mics: mics * (mics.std(axis=0) > 0.004)
    stage.check()
    stage.ask()
    stage.say(0, "Elephant.")
    assert told(stage.listen()) == [(0, "elephant")]
    stage.say(1, "Yes.")
    assert not faults_during(stage, 10)


def test_too_much_gain_is_clipping_but_a_shout_is_not():
    stage = Stage()
    stage.say(0, "Elephant.", gain=30)
    stage.say(0, "Elephant.", 2, gain=30)
    assert not faults_during(stage, 4)
    stage.say(0, SENTENCE, stage.say(0, SENTENCE, gain=30), gain=30)
    assert Fault(Trouble.CLIPPING, 0) in faults_during(stage, 6)
    stage.wait(4)
    assert not stage.ears.faults


@pytest.mark.parametrize("apart", [0, 23])
def test_one_signal_on_both_microphones(apart):
    stage = Stage(noise=PARTY)
    assert not faults_during(stage, 3)
    stage.wiring = lambda mics: np.column_stack([mics[:, 0], np.roll(mics[:, 0], apart)])
    assert faults_during(stage, 3) == {Fault(Trouble.ONE_SIGNAL)}
    stage.wiring = lambda mics: mics
    stage.wait(1)
    assert not stage.ears.faults


def test_players_are_still_heard_while_both_microphones_give_one_signal():
    stage = Stage()
    stage.check()
    stage.wiring = lambda mics: mics[:, [0, 0]]
    stage.ask()
    stage.wait(3)
    stage.say(0, "Elephant.")
    assert told(stage.listen()) == [(None, "elephant")]
    stage.wiring = lambda mics: mics
    stage.wait(1)
    assert stage.ears.calibrated


def test_endless_talk_is_cut_into_turns_and_then_reported():
    stage = Stage()
    stage.check()
    stage.ask()
    stage.room.speak(1, np.resize(voice(1, SENTENCE), 22 * RATE))
    (utterance,) = stage.wait(15)
    assert utterance.ended - utterance.began == pytest.approx(12 * RATE, abs=RATE / 4)
    assert not stage.ears.faults
    assert faults_during(stage, 6) == {Fault(Trouble.ENDLESS_TALK, 1)}
    stage.expect(open=False)
    stage.wait(4)
    assert not stage.ears.faults


class Stuck:
    """The real recogniser, once it is released."""

    def __init__(self):
        self.released = threading.Event()

    def recognise(self, speech, expected):
        self.released.wait()
        return whisper().recognise(speech, expected)

    def overhear(self, speech, expected):
        pass


class Dying(Stuck):
    def recognise(self, speech, expected):
        raise MemoryError


def eventually(stage, condition):
    """A live room's blocks go on arriving while the worker works."""
    news = []
    for _ in range(3000):
        if condition():
            return news
        time.sleep(0.01)
        news += stage.wait(0.02)
    pytest.fail("it never happened")


@pytest.mark.parametrize("broken", [Stuck, Dying])
def test_a_recogniser_that_hangs_or_dies_is_replaced(broken, monkeypatch):
    recognisers = iter([broken(), whisper()])
    stage = Stage(load=lambda: next(recognisers))
    stage.ask()
    stage.say(0, "No.")  # a second syllable could start a second job
    with monkeypatch.context() as patch:
        patch.setattr(worker, "LONGEST_JOB", 0.2)
        news = eventually(stage, lambda: stage.ears.faults == BROKEN)
    assert told(news + stage.listen()) == [(None, "")]
    stage.say(0, "Yes.")
    assert told(stage.listen()) == [(None, "yes")]
    assert not stage.ears.faults


def test_a_recogniser_that_will_not_load_is_tried_again(monkeypatch, caplog):
    monkeypatch.setattr(worker, "REST", 0.01)
    mended = threading.Event()

    def load():
        if not mended.is_set():
            raise OSError("the disk is away")
        return whisper()

    stage = Stage(load=load)
    eventually(stage, lambda: stage.ears.faults == BROKEN)
    mended.set()
    eventually(stage, lambda: not stage.ears.faults)
    assert caplog.text.count("the disk is away") == 1


def test_live_ears_never_wait_and_drop_an_early_result_when_speech_resumes():
    recogniser = Stuck()
    stage = Stage(load=lambda: recogniser, live=True)
    stage.ask()
    assert not stage.wait(stage.say(1, "juice.", stage.say(1, "Orange") + 0.2) + 1)
    assert stage.ears.busy
    recogniser.released.set()
    assert told(eventually(stage, lambda: not stage.ears.busy)) == [(None, "orange juice")]


def test_a_streaming_recogniser_overhears_the_start_of_what_it_is_finally_given():
    class Streaming:
        def __init__(self):
            self.heard = []

        def overhear(self, speech, expected):
            self.heard.append(speech)

        def recognise(self, speech, expected):
            self.heard.append(speech)
            return "yes"

    recogniser = Streaming()
    stage = Stage(1, load=lambda: recogniser)
    stage.ask()
    stage.say(1, SENTENCE)
    eventually(stage, lambda: len(recogniser.heard) >= 3)
    stage.listen()
    *parts, whole = recogniser.heard
    assert all(len(part) < len(whole) and (whole[: len(part)] == part).all() for part in parts[:3])
