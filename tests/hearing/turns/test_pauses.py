import pytest

from voicehost.hearing.events import Expecting
from voicehost.hearing.turns.pauses import (
    FINISHED,
    ONE_WORD,
    PART,
    SURE,
    THINKING,
    UNCLEAR,
    is_command,
    pause_after,
)

CARD = Expecting(
    ("Banana", "Ice", "Ice cream", "Hot dog", "Twenty-one", "The Beatles", "A", "No", "Toast"),
    ("host, repeat", "host, score", "host, score please again"),
)


@pytest.mark.parametrize(
    ("text", "pause"),
    [
        ("banana", SURE),
        ("I'll say a banana.", SURE),
        ("Um, I'll say a banana.", FINISHED),
        ("Um, a submarine.", FINISHED),
        ("A big", THINKING),
        ("I'll say", THINKING),
        ("Sitting in", THINKING),
        ("Watching", PART),
        ("Our answer is ice cream!", SURE),
        ("Banana, please.", SURE),
        ("21", SURE),
        ("Beatles", SURE),
        ("A.", SURE),
        ("No.", SURE),
        ("No, please.", SURE),
        ("toast", SURE),
        ("Host, repeat.", SURE),
        ("Ice.", PART),
        ("hot", PART),
        ("host, score", PART),
        ("Before you ask,", PART),
        ("Move up", PART),
        ("Boom", PART),
        ("Submarine", ONE_WORD),
        ("A broom", ONE_WORD),
        ("A submarine.", ONE_WORD),
        ("A fire engine.", FINISHED),
        ("Submarine, I think.", ONE_WORD),
        ("Our answer is a submarine.", ONE_WORD),
        ("Host, tell me a joke.", FINISHED),
        ("", UNCLEAR),
        ("Um...", THINKING),
        ("Our answer is", THINKING),
        ("I think it's", THINKING),
        ("Host.", THINKING),
        ("Post.", THINKING),
        ("The", THINKING),
        ("A cup of", THINKING),
        ("Going to", THINKING),
        ("Banana, no,", THINKING),
        ("Banana, um", THINKING),
        ("Banana, I mean", THINKING),
    ],
)
def test_the_words_decide_how_long_to_wait(text, pause):
    assert pause_after(text, CARD) == pause


def test_a_patient_prompt_hurries_only_for_a_command():
    spelling = Expecting(("B", "O"), ("host, repeat",), patient=True)
    assert [pause_after(text, spelling) for text in ("B", "Bob", "", "host, repeat")] == [
        *[THINKING] * 3,
        SURE,
    ]


def test_a_cough_while_the_host_talks_is_not_kept_for_the_prompt():
    assert pause_after("", Expecting(open=False)) == SURE


def test_a_command_is_known_by_its_first_word():
    assert is_command("Um, host, say that again.", CARD)
    assert not any(is_command(text, CARD) for text in ("", "Host.", "a good host", "repeat that"))
