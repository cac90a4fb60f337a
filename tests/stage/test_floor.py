"""What words belong to, by when they were captured."""

import pytest

from voicehost.cues import ANYONE
from voicehost.events import Asked
from voicehost.hearing.events import Expecting
from voicehost.stage.floor import Floor, Listening
from voicehost.stage.heard import Buzz, Words


def floor(last_reply=0, **how):
    """The host made up its mind at 5, began the prompt at 10, and ended the tone at 12. It is now 20."""
    listening = Listening((), Asked("answer"), Expecting(), (ANYONE,), **how)
    return Floor(listening, (), made=5, last_reply=last_reply, now=20, prompted=10, opened=12)


@pytest.mark.parametrize(
    ("began", "ended", "during"),
    [
        (9, 9.5, "talk"),
        (9.9, 13, "talk"),
        (10, 11, "prompt"),
        (11.4, 13, "prompt"),
        (11.6, 11.9, "prompt"),
        (11.6, 12.3, None),
        (12, 12.5, None),
    ],
)
def test_speech_is_a_reply_only_if_it_began_about_the_tone(began, ended, during):
    assert floor().timed(Words("banana", ANYONE, began, ended)).during == during


def test_early_words_have_run_on_if_they_end_after_the_tone():
    assert [floor().timed(Words("banana", ANYONE, 9, ended)).ran_on for ended in (11, 13)] == [False, True]


def test_words_straight_after_the_last_reply_cannot_jump_the_tone_but_can_follow_it():
    hurried = floor(last_reply=10.9)
    assert [hurried.timed(Words("yes", ANYONE, at, at + 1)).during for at in (11.7, 12.1)] == ["talk", None]


def test_typing_ahead_is_for_the_next_prompt_unless_it_was_entered_at_the_last():
    assert [floor().timed(Words("a", ANYONE, at, at, typed=True)).during for at in (4, 6)] == [
        "talk",
        "prompt",
    ]


def test_whoever_has_buzzed_need_not_wait_for_the_tone():
    assert floor(held_from=4).timed(Words("banana", ANYONE, 4.5, 5)).during is None


def test_a_buzz_from_an_earlier_race_is_only_talk():
    assert floor(early_buzz=True).timed(Buzz((ANYONE,), 4)).during == "talk"


def test_a_key_cannot_jump_the_tone_however_late_it_is_taken():
    assert floor().timed(Buzz((ANYONE,), 11.9)).during == "prompt"
    assert floor().timed(Buzz((ANYONE,), 11.9, speaking=True)).during is None
    assert floor(early_buzz=True).timed(Buzz((ANYONE,), 11.9, speaking=True)).during == "prompt"
