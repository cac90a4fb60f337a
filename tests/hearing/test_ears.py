"""Turn-taking in the simulated room, with the real recogniser."""

from collections import deque

import numpy as np
import pytest

from tests.hearing.stage import Stage, told
from voicehost.english import plain
from voicehost.hearing.events import Buzzed
from voicehost.samples import BLOCK, RATE
from voicehost.sim.room import ONLOOKER, PARTY
from voicehost.speech.effects import effect

INSTRUCTION = "If you miss anything, just say host, repeat."


def knock():
    time = np.arange(RATE // 5) / RATE
    ring = np.sin(2 * np.pi * 180 * time) + np.random.default_rng(0).normal(0, 0.5, len(time))
    return (ring * np.exp(-40 * time)).astype(np.float32)


class Baffled:
    """Makes nothing of any speech. What the real recogniser finds unclear is for its own tests to say."""

    def recognise(self, speech, expected):
        return ""

    def overhear(self, speech, expected):
        pass


@pytest.fixture
def stage():
    stage = Stage()
    stage.check()
    yield stage
    stage.ears.close()


def test_short_words_are_still_noticed_after_a_few_minutes():
    stage, reported = Stage(load=Baffled, seed=7), []
    stage.check()
    for word in ["dog", "cup", "duck", "book"] * 5:
        stage.wait(3 + stage.host("When you're ready, Tom."))
        stage.ask()
        stage.say(0, word, 0.5)
        reported += told(stage.listen())
    assert reported == [(0, "")] * 20


class TestSoundCheck:
    def test_before_it_anybody_is_heard_and_nobody_buzzes(self):
        stage = Stage()
        stage.ask(race=True)
        stage.say(1, "Elephant.", 0.3)  # the very first tone's echo is still to be learnt
        assert told(stage.listen()) == [(None, "elephant")]
        assert not stage.ears.calibrated

    def test_crossed_microphones_are_swapped_and_a_second_check_swaps_them_back(self):
        stage = Stage()
        for speakers in (1, 0), (0, 1):
            stage.ears.forget()
            assert "same_microphone" not in stage.check(speakers)
            assert (stage.ears.side_of(0), stage.ears.side_of(1)) == speakers
            stage.ask()
            stage.say(0, "Elephant.")
            stage.wait(0.2)
            assert np.argmax(stage.ears.levels) == speakers[0]
            assert told(stage.listen()) == [(speakers[0], "elephant")]

    def test_two_players_at_one_microphone_go_on_without_races(self, stage):
        assert "same_microphone" in stage.check((0, 0))
        assert not stage.ears.calibrated
        stage.ask(race=True)
        stage.say(1, "Elephant.")
        assert told(stage.listen()) == [(None, "elephant")]

    def test_one_microphone_works(self):
        stage = Stage(1)
        assert stage.check() == ()
        stage.ask()
        stage.say(1, "Elephant.")
        assert told(stage.listen()) == [(None, "elephant")]

    def test_a_check_answered_by_keyboard_teaches_nothing(self):
        ears = Stage().ears
        assert (ears.learn(0), ears.learn(1), ears.calibrated) == ((), (), False)


class TestTurns:
    def test_an_utterance_is_timed_and_the_ears_are_busy_until_it_is_reported(self, stage):
        stage.ask()
        start, length = stage.room.now, stage.say(0, "Elephant.")
        assert not stage.ears.busy
        stage.wait(0.06)
        assert stage.ears.busy
        assert not stage.wait(length)
        assert stage.ears.busy
        (utterance,) = stage.wait(0.3)
        assert not stage.ears.busy
        assert utterance.began == pytest.approx(start, abs=RATE / 10)
        assert utterance.ended == pytest.approx(start + length * RATE, abs=RATE / 6)
        assert utterance.timings.keys() == {"speech", "recognition", "silence"}
        assert utterance.timings["silence"] == 160

    def test_an_answer_off_the_card_ends_a_little_later_and_the_next_needs_no_new_prompt(self, stage):
        stage.ask()
        stage.say(1, "Submarine.")
        (utterance,) = stage.listen()
        assert (plain(utterance.text), utterance.timings["silence"]) == ("submarine", 240)
        stage.say(0, "Elephant.")
        assert told(stage.listen()) == [(0, "elephant")]

    @pytest.mark.parametrize(
        ("first", "pause", "rest", "patient"),
        [
            ("Our answer is", 1.5, "elephant.", False),
            ("Our answer", 1.0, "is a banana.", False),
            ("Orange", 0.45, "juice.", False),
            ("Host,", 1.2, "repeat.", False),
            ("Peter.", 1.5, "Susan.", True),
        ],
    )
    def test_a_player_who_pauses_is_not_cut_off(self, stage, first, pause, rest, patient):
        stage.ask(patient=patient)
        stage.say(1, rest, stage.say(1, first) + pause)
        assert told(stage.listen()) == [(1, plain(f"{first} {rest}"))]

    def test_a_player_who_jumps_the_tone_is_heard_whole(self, stage):
        stage.expect(open=False)
        stage.say(0, "Our answer is elephant.")
        assert not stage.wait(0.4) + stage.ask()
        assert told(stage.listen()) == [(0, "our answer is elephant")]

    def test_talk_from_before_the_tone_does_not_swallow_the_answer_after_it(self, stage):
        stage.expect(open=False)
        length = stage.say(0, "Our answer is")
        stage.say(0, "Elephant.", length + 0.5)
        assert not stage.wait(length)
        assert told(stage.ask() + stage.listen()) == [(0, "our answer is"), (0, "elephant")]

    def test_knocks_and_onlookers_are_ignored_but_anybody_may_give_a_command(self, stage):
        stage.ask(race=True)
        stage.room.speak(0, knock())
        stage.say(ONLOOKER, "Elephant.", 1)
        assert not stage.listen()
        stage.say(ONLOOKER, "Host, carry on.")
        assert told(stage.listen()) == [(None, "host carry on")]

    def test_an_onlooker_who_goes_on_talking_does_not_hold_up_a_player(self, stage):
        stage.ask()
        stage.say(ONLOOKER, "I never did find out where all of those biscuits went last winter.")
        assert told(stage.wait(stage.say(0, "Elephant.", 1) + 0.6)) == [(0, "elephant")]

    def test_players_are_heard_at_a_party_and_the_party_is_not(self):
        stage = Stage(noise=PARTY)
        stage.check()
        assert not stage.ask(race=True) + stage.wait(5)
        stage.say(1, "Elephant.")
        assert told(stage.listen()) == [Buzzed(1), (1, "elephant")]


class TestRaces:
    @pytest.mark.parametrize("first", [0, 1])
    def test_the_winner_is_heard_alone_without_waiting_for_the_rival(self, stage, first):
        stage.ask(race=True)
        end = stage.say(first, "Elephant.")
        stage.say(1 - first, "Spaghetti and meatballs with plenty of cheese.", 0.25)
        assert stage.wait(0.3) == [Buzzed(first)]
        assert told(stage.wait(end + 0.1)) == [(first, "elephant")]
        assert not stage.room.quiet
        assert not stage.ask() + stage.listen()
        stage.say(1 - first, "Yes.")
        assert told(stage.listen()) == [(1 - first, "yes")]

    def test_a_microphone_that_lags_loses_no_races(self):
        stage = Stage()
        late = deque([np.zeros(BLOCK, np.float32)] * 8)  # 160 ms, as over a radio link
        stage.wiring = lambda mics: np.column_stack([mics[:, 0], late.append(mics[:, 1]) or late.popleft()])
        stage.check()
        stage.ask(race=True)
        stage.say(1, "Orange juice.")
        stage.say(0, "Elephant.", 0.12)
        assert told(stage.listen()) == [Buzzed(1), (1, "orange juice")]

    def test_a_rival_who_shouts_after_the_verdict_is_not_answering_the_next_prompt(self, stage):
        stage.ask(race=True)
        stage.say(0, "Yes.")
        stage.say(1, "Spaghetti.", 0.85)
        assert told(stage.wait(0.8)) == [Buzzed(0), (0, "yes")]
        assert not stage.ask() + stage.listen()

    @pytest.mark.parametrize("race", [True, False])
    def test_a_dead_heat_or_speaking_together_gives_both_answers(self, stage, race):
        stage.ask(race=race, together=not race)
        stage.say(0, "Elephant.")
        stage.say(1, "Orange juice.")
        news = stage.listen()
        if race:
            assert news.pop(0).dead_heat
        assert sorted(told(news)) == [(0, "elephant"), (1, "orange juice")]

    def test_jumping_the_tone_is_a_buzz_once_the_race_opens(self, stage):
        stage.expect(open=False)
        stage.say(1, "Our answer is elephant.")
        assert not stage.wait(0.3) + stage.ask(race=True)
        assert told(stage.listen()) == [Buzzed(1), (1, "our answer is elephant")]

    def test_a_buzz_during_the_question_stands_when_the_prompt_opens(self, stage):
        stage.host(INSTRUCTION, race=True)
        stage.say(1, "Our answer is elephant.", 1)
        assert stage.wait(1.5) == [Buzzed(1)]
        stage.room.hush()
        stage.expect(race=True)
        assert told(stage.listen()) == [(1, "our answer is elephant")]


class TestUnclearSpeech:
    @pytest.fixture
    def stage(self):
        stage = Stage(load=Baffled)
        stage.check()
        return stage

    def test_it_is_reported_without_words_but_never_while_the_host_talks(self, stage):
        stage.host(INSTRUCTION)
        stage.say(1, "Elephant.", 0.5)
        assert not stage.wait(1.5) + stage.ask() + stage.listen()
        stage.say(1, "Elephant.")
        assert told(stage.listen()) == [(1, "")]

    def test_a_buzz_without_words_is_reported_and_the_buzzer_is_armed_again(self, stage):
        for side in 0, 1:
            stage.expect(race=True)
            stage.say(side, "Elephant.")
            assert told(stage.listen()) == [Buzzed(side), (side, "")]

    def test_a_knock_is_not_speech(self, stage):
        stage.ask()
        stage.room.speak(0, knock())
        assert not stage.listen()


class TestEcho:
    @pytest.mark.parametrize(("echo", "lag"), [(0.8, 0.3), (0.1, 0.6)])
    def test_the_host_never_answers_itself_even_when_loud_late_and_new_to_the_room(self, echo, lag):
        stage = Stage(echo=echo, lag=lag)
        length = stage.host(INSTRUCTION)
        stage.expect()
        assert not stage.wait(length + 1)
        stage.check()
        assert not stage.wait(stage.host(INSTRUCTION, race=True)) + stage.ask(race=True) + stage.listen()

    @pytest.mark.parametrize(("side", "words"), [(0, "yes"), (1, "host, pause")])
    def test_a_player_can_interrupt_a_host_as_loud_as_they_are(self, side, words):
        stage = Stage(echo=0.4, lag=0.2)
        stage.wait(stage.host(INSTRUCTION))
        stage.check()
        stage.host(INSTRUCTION)
        stage.say(side, words, 0.7)
        assert told(stage.listen()) == [(side, plain(words))]

    def test_the_clock_neither_buzzes_nor_spoils_an_answer(self):
        stage = Stage(echo=0.4)
        stage.check()
        news = stage.ask(race=True)
        stage.say(0, "Our answer is elephant.", 2.2)
        for _ in range(8):
            stage.room.play(effect("tick"))
            news += stage.wait(0.5)
        assert told(news + stage.listen()) == [Buzzed(0), (0, "our answer is elephant")]
