from itertools import pairwise
from random import Random
from string import Formatter

import pytest

from voicehost.cues import say
from voicehost.host.lines import Lines, script
from voicehost.problems import Trouble


def worded(cue):
    return Lines(Random(0)).take(cue, brief=True)


def test_every_wording_of_a_line_needs_no_more_than_its_longest():
    for line, wordings in script().items():
        names = [{name for _, name, *_ in Formatter().parse(wording) if name} for wording in wordings]
        assert set.union(*names) in names, line


def test_every_trouble_has_a_line():
    assert {f"host.fault.{trouble}" for trouble in Trouble} <= script().keys()


def test_no_wording_comes_twice_running():
    lines = Lines(Random(0))
    said = [lines.take(say("host.again"), brief=False) for _ in range(7)]
    assert all(first != second for first, second in pairwise(said))


@pytest.mark.parametrize(
    ("tops", "words"), [(0, "no top answers"), (1, "1 top answer."), (2, "2 top answers")]
)
def test_counts_agree(tops, words):
    assert words in worded(say("fortunes.so_far", points=1200, tops=tops))


@pytest.mark.parametrize("text", ["{points}", "<b>x</b>", "{0.__class__}", "100%s"])
def test_a_players_text_stays_text(text):
    assert worded(say("host.last_heard", heard=text)) == f"I heard: {text}."


@pytest.mark.parametrize(
    ("question", "said"), [("why?", "Why?"), ("name a pet", "Name a pet."), ("Go!", "Go!")]
)
def test_a_question_is_one_sentence_however_it_was_written(question, said):
    assert worded(say("fortunes.question", question=question)) == said


def test_a_sentence_that_loses_its_opening_flourish_still_starts_with_a_capital():
    lines, cue = Lines(Random(0)), say("millionaire.question_3", number=11, amount=64_000)
    said = {lines.take(cue, brief=True) for _ in script()[cue.line]}
    assert said == {"Question 11. For 64,000.", "Question 11, for 64,000."}
