from math import inf

import pytest

from tests.table import fortunes, millionaire, survey, to_big_points
from voicehost.cues import Seat
from voicehost.problems import Fault, Trouble
from voicehost.stage.heard import Lull, Silence


@pytest.fixture
def table():
    """A spoken game, with Bob to answer for Reds."""
    return fortunes(mics=2).speak("banana", 0).speak("play", 0)


def test_unclear_speech_costs_nothing(table):
    table.speak("", 0)
    assert (table.ask.player, table.ask.again, table.view.crosses) == ("Bob", True, 0)


def test_a_misheard_command_is_asked_for_again_and_not_crossed(table):
    assert table.speak("Post health", 0).view.crosses == 0
    assert table.speak("guitar", 0).speak("post office", 0).view.crosses == 1


def test_the_third_time_it_offers_spelling_and_the_keyboard(table):
    assert "spell it, or type it" in table.speak("", 0).speak("", 0).speak("", 0).said
    assert table.speak("G-U-I-T-A-R.", 0).view.pot == 65


def test_a_command_in_a_race_is_no_buzz():
    assert fortunes(mics=2).speak("host, repeat", 1).turn == ("face_off", None, None)


def test_an_answer_that_fits_two_is_asked_about_once_without_giving_them_away():
    card = survey(1, {"banana": 40, "Orange juice": 20, "Apple juice": 10})
    table = fortunes(card).type("Reds: banana", "play", "juice")
    assert (table.ask.again, table.view.crosses) == (True, 0)
    assert "range" not in table.said
    assert not table.type("juice").ask.again


def test_the_other_side_can_command_but_not_answer(table):
    assert table.speak("guitar", 1).ignored
    assert "microphone for Reds" in table.send(Silence()).said
    assert "Reds, 0" in table.speak("host, score", 1).said


@pytest.mark.parametrize("guess", ["guitar", "volcano"])
def test_a_guess_over_the_prompt_is_not_judged_and_the_player_is_told_once(table, guess):
    assert table.speak(guess, 0, during="talk").lull == inf
    assert table.speak(guess, 0, during="prompt").lull == 3
    assert "after the tone" in table.send(Lull()).said
    assert table.speak(guess, 0, during="prompt").lull == inf
    assert (table.view.pot, table.view.crosses) == (40, 0)


def test_a_player_who_talks_on_through_the_tone_is_not_left_waiting(table):
    assert table.speak("as I was saying, a guitar", 0, during="talk", ran_on=True).lull == 3
    assert ("after the tone" in table.send(Lull()).said, table.view.pot) == (True, 40)


def test_only_a_plain_option_interrupts_a_prompt_and_none_interrupts_the_talk():
    table = millionaire("Ann", mics=1)
    assert table.speak("banana", during="talk").ignored
    assert table.speak("is it a bananas or what", during="prompt").ignored
    assert table.speak("banana", during="prompt").ask.kind == "final_answer"


def test_a_command_that_is_misheard_under_the_hosts_talk_is_obeyed_unless_it_is_drastic(table):
    assert table.speak("post office", 0, during="talk").ignored
    assert table.speak("Post less tour", 0, during="talk").host.settings.talk == "less"
    assert table.speak("post skip", 0, during="talk").view.pot == 40
    assert table.speak("most undue", 0, during="talk").ask.kind == "answer"


def test_ten_minutes_of_silence_pause_the_game(table):
    waited = 0
    while table.ask.kind == "answer":
        waited += table.listening.patience
        table.send(Silence())
    assert (waited, table.ask.kind, table.listening.patience) == (600, "paused", inf)
    assert table.speak("carry on", 1).turn == ("answer", "Reds", "Bob")


@pytest.mark.parametrize(
    "line", ["Blues: guitar", "blues:guitar", "Eve: guitar", "b: guitar", "Tom : guitar"]
)
def test_a_typed_buzz_names_the_team_or_a_player(line):
    assert fortunes().type(line).view.buzzed == "Blues"


@pytest.mark.parametrize("line", ["guitar", "Greens: guitar", ":", ""])
def test_a_typed_race_answer_with_no_team_is_asked_for_again(line):
    table = fortunes().type(line)
    assert (table.turn, table.ask.again, table.view.pot) == (("face_off", None, None), True, 0)


def test_typing_for_the_wrong_team_costs_nothing(table):
    assert "It's for Bob" in table.type("Blues: volcano").said
    assert table.type("Reds: guitar").view.pot == 65


def test_with_one_microphone_the_teams_take_turns_to_answer_first():
    table = fortunes(mics=1).type("take turns")
    assert table.turn == ("face_off", "Reds", "Ann")
    table.speak("banana").speak("play").type("volcano", "algebra", "tennis", "gravity")
    assert table.turn == ("face_off", "Blues", "Tom")


def test_with_key_buzzers_a_voice_does_not_buzz():
    table = fortunes(mics=1).type("keys")
    assert table.speak("banana").ignored
    assert table.type("0").speak("banana").turn[:2] == ("play_or_pass", "Blues")


@pytest.mark.parametrize(
    ("clocks", "seconds", "told"), [(10, 450, "450 seconds"), ("off", None, "as long as you need")]
)
def test_clocks_stretch_or_turn_off(clocks, seconds, told):
    table = to_big_points(fortunes(mics=2, clocks=clocks)).type("ready")
    assert (table.ask.seconds, told in table.said) == (seconds, True)
    assert table.speak("guitar", 1, after=50).ask.seconds == (seconds and seconds - 50)


def test_a_pause_stops_the_clock():
    table = to_big_points(fortunes(mics=2)).type("ready").speak("host, pause", 0, after=5)
    assert table.speak("carry on", 0, after=300).ask.seconds == 40


@pytest.mark.parametrize(
    ("fault", "told"),
    [
        (Fault(Trouble.SILENT, 1), "nothing at all from the microphone for Blues"),
        (Fault(Trouble.ONE_SIGNAL), "the very same sound"),
        (Fault(Trouble.NO_SPEAKER), "loudspeaker has gone"),
    ],
)
def test_a_fault_that_stops_play_is_named_and_waited_out(table, fault, told):
    assert told in table.suffer(fault).said
    assert table.speak("guitar", 0).ignored
    assert table.suffer().turn == ("answer", "Reds", "Bob")


@pytest.mark.parametrize("trouble", [trouble for trouble in Trouble if not trouble.stops_play])
def test_a_passing_fault_is_named_and_the_player_is_asked_again(table, trouble):
    table.suffer(Fault(trouble, 0))
    assert (table.sounds, table.ask.player, table.ask.again) == (["fault"], "Bob", True)
    assert table.suffer().ignored


def test_a_replugged_microphone_is_checked_again(table):
    assert "lost the microphone for Reds" in table.suffer(Fault(Trouble.UNPLUGGED, 0)).said
    assert table.suffer().ask.kind == "sound_check"
    assert table.sound_check().turn == ("answer", "Reds", "Bob")


def test_play_can_go_on_at_the_microphone_that_is_left(table):
    table.suffer(Fault(Trouble.UNPLUGGED, 0))
    assert table.speak("carry on", 1).speak("guitar", 1).view.pot == 65


def test_a_sound_check_into_one_microphone_can_be_tried_again(table):
    table.booth.advice = ("same_microphone",)
    assert "same microphone" in table.type("host, sound check").sound_check().said
    table.booth.advice = ("too_close",)
    assert "Move the microphones apart" in table.speak("try again").sound_check().said
    assert table.host.checked


def test_without_two_microphones_answering_together_is_answering_in_turn():
    table = millionaire("Ann", "Bob", answering="together")
    assert "together" not in table.said
    assert table.type("banana", "yes").ask.player == "Bob"


@pytest.mark.parametrize("words", ["undo", "challenge", "skip"])
def test_a_command_without_host_is_a_cross_only_if_it_is_given_again(table, words):
    assert "start with the word host" in table.speak(words, 0).said
    assert table.view.crosses == 0
    assert table.speak(words, 0).view.crosses == 1


def test_laughter_never_costs_anything(table):
    assert table.speak("Ha ha ha!", 0).speak("Ha ha ha!", 0).view.crosses == 0


def test_a_buzz_outlasts_commands_and_the_question_can_be_repeated():
    table = fortunes(mics=2).speak("buzz", 1).speak("host, challenge", 1).speak("repeat that, host", 1)
    assert ("shelf 1" in table.said, table.ask.team) == (True, "Blues")


def test_a_replugged_microphone_is_checked_once_the_last_fault_is_mended(table):
    lost, muted = Fault(Trouble.UNPLUGGED, 1), Fault(Trouble.SILENT, 1)
    table.suffer(lost).suffer(muted)
    assert table.ask.kind == "fault"
    assert table.suffer().ask.kind == "sound_check"
    assert table.sound_check().turn == ("answer", "Reds", "Bob")


def test_a_race_becomes_turns_when_a_microphone_is_given_up():
    table = fortunes(mics=2).suffer(Fault(Trouble.UNPLUGGED, 0)).speak("carry on", 1)
    assert (table.turn, "Ann answers first" in table.said) == (("face_off", "Reds", "Ann"), True)


def test_answering_together_becomes_answering_in_turn_when_the_sound_check_is_skipped():
    table = millionaire("Ann", "Bob", answering="together", mics=2).type("host, sound check", "skip")
    assert table.listening.seats == (Seat(player="Ann", bench="Ann"),)
    assert table.speak("banana", 1).turn == ("final_answer", None, "Ann")


def test_an_answer_given_together_outlasts_a_remark_and_a_command():
    table = millionaire("Ann", "Bob", answering="together", mics=2).speak("banana", 0).speak("come on Bob", 0)
    table.speak("host, options", 1).speak("guitar", 1)
    assert table.speak("yes", 0).speak("yes", 1).scores == {"Ann": 100, "Bob": 0}
