from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from tests.stage.studio import CARDS, Studio, saying
from tests.table import TEAMS, pack_of, quiz, quizzes
from voicehost import evening, packs
from voicehost.cards import Answer
from voicehost.cues import Ask, Clock, Guess, Seat, say
from voicehost.events import Asked, Judged, Said
from voicehost.host import Quit, mishaps
from voicehost.problems import Fault, Trouble
from voicehost.samples import RATE
from voicehost.saves.history import Group
from voicehost.sim.players import Players
from voicehost.sim.room import PARTY, SimulatedRoom


def fortunes(host):
    evening.one_game(host, Group("fortunes", TEAMS, [pack_of(CARDS)]), in_order=True)


def against_the_clock(seconds, replies):
    def run(host):
        host.seat((Seat("Reds", bench="Reds"), Seat("Blues", bench="Blues")))
        prompt = (say("fortunes.question", question="Name a fruit."),)
        ask = Ask(
            "big_points",
            prompt,
            Guess((Answer("banana"),)),
            Seat("Reds", "Ann", "Reds"),
            clock=Clock(seconds),
        )
        replies.append(host.ask(ask))
        host.stage.finish()

    return run


def test_a_whole_evening_by_voice_alone_with_an_undo_a_challenge_and_an_interruption():
    players = Players(packs.bundled().cards, Random(3), skill=0.6)
    done = set()

    def reply(asked):
        if asked.kind == "players":
            return "one player"
        if asked.kind == "start" and "no big points" not in studio.said:
            return "Two rounds, and no big points."
        if asked.kind == "start" and "rules" not in done:
            done.add("rules")
            return "rules"
        if asked.kind == "answer" and "undo" not in done:
            done.add("undo")
            return "Host, undo."
        new_card = asked.kind == "face_off" and not asked.team and not asked.again
        if new_card and studio.view.title != "Round 1" and "Challenge won" not in studio.said:
            return "Host, challenge."
        return players.reply(asked)

    def watch(event):
        players.show(event)
        if (
            isinstance(event, Said)
            and event.text.startswith("Two teams guess")
            and "interruption" not in done
        ):
            done.add("interruption")
            studio.cast.speak(0, "Host, less talk.", delay=3)

    studio = Studio(reply, watch, speed=2.5)  # the time that a test takes goes on the host's talk
    studio.run(lambda host: evening.whole_evening(host, Group()))
    assert (
        studio.said.index("Two teams guess")
        < studio.said.index("Less talk.")
        < studio.said.rindex("Two teams guess")
    )
    assert "taken back" in studio.said
    assert "Challenge won" in studio.said
    assert max(studio.over.scores.values()) > 50
    assert studio.kinds[-1] == "rematch"


def test_every_hint_can_be_asked_for_aloud():
    group = Group("millionaire", {"": ["Ann"]}, [pack_of(quizzes())], rules={"hints": "once a game"})
    replies = saying("Fifty fifty.", "Ask the audience.", "Phone a friend.", "Studio friend.")
    studio = Studio(replies, speed=2.5).run(lambda host: evening.one_game(host, group))
    assert [said.speaker for said in studio.all(Said) if said.private] == ["host", "host", "friend"]


def test_the_host_does_not_answer_itself_when_it_lists_the_commands():
    studio = Studio(saying("piano", "Host, commands.", "Host, help.")).run(fortunes)
    heard = [judged.heard for judged in studio.all(Judged)][3:]
    assert heard == ["host, commands", "host, help"]


def test_the_first_voice_buzzes_and_the_rivals_shout_is_not_an_answer():
    studio = Studio(saying("piano", "banana")).run(fortunes)
    assert [slot.text for slot in studio.view.slots[:2]] == ["banana", "piano"]
    assert studio.kinds[2:] == ["face_off", "face_off", "play_or_pass"]


def test_a_buzz_during_the_question_stops_it_and_the_opponent_hears_it_all():
    def watch(event):
        if event == Said("Name something on shelf 1.") and not studio.view.buzzed:
            studio.cast.speak(1, "piano", delay=0.3)

    studio = Studio(
        lambda asked: "" if asked.kind == "face_off" and not asked.team else reply(asked),
        watch,
        early_buzz=True,
    )
    reply = saying()
    studio.run(fortunes)
    assert studio.view.buzzed == "Blues"
    assert "The whole question, for Ann. Name something on shelf 1." in studio.said


def test_two_players_answer_together():
    def both():
        studio.cast.speak(0, "banana", delay=0.4)
        studio.cast.speak(1, "piano", delay=0.5)

    rules = {"hints": "every question", "answering": "together"}
    cards = quizzes(quiz(1, wrong=["piano", "umbrella", "tomato"]))
    group = Group("millionaire", {"": ["Ann", "Bob"]}, [pack_of(cards)], rules=rules)
    studio = Studio(saying(both, "final answer", "final answer"))
    studio.run(lambda host: evening.one_game(host, group, in_order=True))
    assert (studio.view.scores, studio.view.notes) == ({"Ann": 100, "Bob": 0}, {"Bob": "out"})
    assert studio.kinds[2:5] == ["choice", "final_answer", "final_answer"]


def test_the_last_five_seconds_are_sounded_and_then_time_is_up():
    replies = []
    studio = Studio(saying("")).run(against_the_clock(8, replies))
    ticks = [studio.seconds - at for name, at in studio.sounds if name == "tick"]
    assert ticks == pytest.approx([5, 4, 3, 2, 1], abs=0.05)
    assert replies[0].time_up


def test_an_answer_begun_in_time_counts():
    replies = []
    studio = Studio(saying(lambda: studio.cast.speak(0, "I'll say a banana", delay=2.5)))
    studio.run(against_the_clock(3, replies))
    assert (replies[0].answer, replies[0].time_up) == (0, False)


def test_the_hosts_own_delay_is_not_on_the_clock():
    replies = []
    studio = Studio(saying(lambda: studio.cast.speak(0, "banana", delay=1)))
    studio.run(against_the_clock(30, replies))
    judged = studio.all(Judged)[-1]
    assert judged.heard == "banana"
    speech = judged.timings["speech"] / 1000
    assert replies[0].seconds == pytest.approx(1 + speech, abs=0.2)


def test_a_simulated_player_who_is_ignored_in_a_pause_speaks_again():
    studio = Studio(saying("What a lovely day.", "Carry on."))
    studio.run(lambda host: host.run(mishaps.pause(say("host.paused"))) or host.stage.finish())
    assert [judged.heard for judged in studio.all(Judged)] == ["carry on"]


def test_an_unplugged_microphone_pauses_the_game_until_it_is_back():
    studio = Studio(saying(lambda: studio.room.unplug(1), lambda: studio.room.plug(1), "banana"))
    studio.run(fortunes)
    assert "I've lost the microphone for Blues" in studio.said
    assert studio.kinds[2:] == ["face_off", "fault", "sound_check", "sound_check", "face_off", "play_or_pass"]


def test_a_microphone_that_takes_a_moment_to_come_back_is_not_called_silent():
    def plug_in_while_it_is_still_silent():
        studio.room.plug(1)
        read, until = studio.room.read, studio.seconds + 0.5
        studio.room.read = lambda: replace(
            block := read(), mics=block.mics * np.float32([1, studio.seconds > until])
        )

    studio = Studio(saying(lambda: studio.room.unplug(1), plug_in_while_it_is_still_silent))
    studio.run(fortunes)
    assert "nothing at all" not in studio.said
    assert studio.kinds[2:] == ["face_off", "fault", "sound_check", "sound_check", "face_off"]


def test_with_the_voice_off_each_line_waits_to_be_read():
    times = []

    def watch(event):
        if isinstance(event, Said | Asked):
            times.append(studio.seconds)
        if isinstance(event, Asked):
            raise Quit

    studio = Studio(saying(), watch, voiced=False)
    studio.run(fortunes)
    hello, _, sound_check = (round(later - earlier) for earlier, later in pairwise(times))
    assert hello <= 2 < sound_check


def test_of_four_microphones_the_sound_check_keeps_the_two_that_are_spoken_into():
    room = SimulatedRoom(4, noise=PARTY)
    room.keep([2, 3])
    room.listen_to_all()  # so that the laptop and the webcam come first
    studio = Studio(saying("Host, sound check.", "banana", "banana"), room=room)  # chatter may drown one
    studio.run(fortunes)
    told = "The microphone for Reds is first microphone. The microphone for Blues is second microphone."
    assert studio.said.count(told) == 2
    assert (room.names, studio.view.pot) == (("first microphone", "second microphone"), 40)


def test_a_loudspeaker_a_second_late_can_be_interrupted_and_is_not_answered():
    def watch(event):
        if (
            isinstance(event, Said)
            and event.text.startswith("Start with host")
            and len(studio.all(Judged)) == 3
        ):
            studio.cast.speak(0, "Host, score.", delay=4)

    studio = Studio(saying("Host, commands.", "banana"), watch, room=SimulatedRoom(echo=0.3, lag=1.0))
    studio.run(fortunes)
    assert [judged.heard for judged in studio.all(Judged)][2:] == ["host, commands", "host, score", "banana"]


def test_the_clock_waits_for_a_late_loudspeaker_to_give_the_tone():
    def seconds_on_the_clock(lag):
        replies = []
        studio = Studio(saying(""), room=SimulatedRoom(lag=lag)).run(against_the_clock(3, replies))
        return studio.seconds - [at for name, at in studio.sounds if name == "speak"][-1]

    assert seconds_on_the_clock(1.0) - seconds_on_the_clock(0.08) == pytest.approx(0.92, abs=0.1)


class Dropping(SimulatedRoom):
    """Reports lost sound for a second, as a live room does."""

    dropped_at = -RATE

    @property
    def faults(self):
        return frozenset([Fault(Trouble.OVERFLOW)] if self.now - self.dropped_at < RATE else [])

    def drop(self):
        self.dropped_at = self.now


def test_a_moment_of_lost_sound_does_not_restart_what_the_host_is_saying(home):
    def watch(event):
        if isinstance(event, Said) and room.dropped_at < room.now - RATE:
            room.drop()

    room = Dropping()
    disturbed = Studio(saying(), watch, room=room).run(fortunes)
    (home / "history.json").unlink()  # or they would be greeted as regulars
    calm = Studio(saying()).run(fortunes)
    assert disturbed.said == calm.said
    assert room.dropped_at > 0


def test_sound_lost_after_the_tone_is_mentioned_without_the_question():
    room = Dropping()
    studio = Studio(saying(room.drop, "banana"), room=room).run(fortunes)
    _, _, game = studio.said.partition("round 1")  # the lobby reads the first card back
    assert (game.count("lost a moment"), game.count("shelf 1"), studio.view.pot) == (1, 1, 40)
