"""A quiz is never taken for a survey."""

import json

import pytest

from tests.packs.cards import rights, texts
from voicehost.cards import Quiz
from voicehost.problems import Problem

QUIZ = {
    "Which is a bird?": ["Eel", "Wren", "Newt", "Vole"],
    "Who wrote Emma?": ["Austen", "Hardy", "Eliot", "Defoe"],
    "Which city is in Peru?": ["Quito", "Bern", "Oslo", "Lima"],
}
RIGHT = ["Wren", "Austen", "Lima"]


def written(right, wrong="{}", within="\n", between="\n\n"):
    """With each option in one of two templates."""
    cards = (
        [q, *((right if o in RIGHT else wrong).format(o) for o in options)] for q, options in QUIZ.items()
    )
    return between.join(map(within.join, cards))


def with_last(cells, within=",", between="\n"):
    """With the right option first, and one more cell after the four."""
    cards = zip(QUIZ.items(), cells, strict=True)
    rows = ([q, *sorted(options, key=lambda o: o not in RIGHT), cell] for (q, options), cell in cards)
    return between.join(map(within.join, rows))


MARKED = {
    "a star before": written("*{}"),
    "a star after": written("{} *"),
    "a hash": written("#{}"),
    "a hash, with no gaps": written("# {}", between="\n"),
    "a plus among dashes": written("+ {}", "- {}"),
    "a ticked box": written("- [x] {}", "- [ ] {}"),
    "bold": written("**{}**"),
    "words": written("{} (correct)", "{} (wrong)"),
    "a tick among crosses": written("{} ✅", "{} ❌"),
    "an equals sign": written("={}"),
    "a star in a row": written("{}*", "{}", ",", "\n"),
    "a star under a header": "Question,A,B,C,D\n" + written("*{}", "{}", ",", "\n"),
    "1 and 0 in cells": written("{},1", "{},0", ",", "\n"),
    "1 and 0 after": written("{} 1", "{} 0"),
    "1 and 0 before": written("1 {}", "0 {}"),
    "100 and 0": written("{},100", "{},0", ",", "\n"),
    "words in cells": written("{}\tcorrect", "{}\tincorrect", "\t", "\n"),
    "1 and 0 at the end": "\n".join(
        ",".join([q, *options, *(str(int(o in RIGHT)) for o in options)]) for q, options in QUIZ.items()
    ),
    "an option a row": "Question,Answer,Score\n"
    + "\n".join(f"{q},{o},{int(o in RIGHT)}" for q, options in QUIZ.items() for o in options),
    "true and false": json.dumps({q: {o: o in RIGHT for o in options} for q, options in QUIZ.items()}),
    "a star in JSON": json.dumps(
        [{"q": q, "options": ["*" * (o in RIGHT) + o for o in options]} for q, options in QUIZ.items()]
    ),
    "the answer again": with_last(RIGHT, "\n", "\n\n"),
    "a letter on a line": with_last("AAA", "\n"),
}


@pytest.mark.parametrize("kind", MARKED)
def test_a_marked_option_makes_a_quiz(read, kind):
    pack = read(MARKED[kind])
    assert rights(pack) == RIGHT
    assert [{card.answer, *card.wrong} for card in pack.cards] == list(map(set, QUIZ.values()))


UNMARKED = {
    "four lines": with_last([""] * 3, "\n"),
    "four cells": with_last([""] * 3),
    "row numbers": with_last(["17", "18", "19"]),
    "row numbers that could be keys": with_last("123"),
    "a digit on a line": with_last("111", "\n"),
    "a header": "Question,Answer 1,Answer 2,Answer 3,Answer 4\n" + with_last([""] * 3),
    "JSON": json.dumps({q: sorted(options, key=lambda o: o not in RIGHT) for q, options in QUIZ.items()}),
}


@pytest.mark.parametrize("kind", UNMARKED)
def test_an_unmarked_quiz_needs_a_layout(read, kind):
    with pytest.raises(Problem, match="--layout quiz-first"):
        read(UNMARKED[kind])
    assert rights(read(UNMARKED[kind], "quiz-first")) == RIGHT


def test_a_digit_on_a_line_may_be_the_key(read):
    assert rights(read(UNMARKED["a digit on a line"], "quiz-from-0")) == ["Eel", "Hardy", "Quito"]


def test_four_lines_may_be_a_survey(read):
    assert texts(read(written("{}"), "ranked")) == QUIZ
    assert len(read(written("{}").replace("Which is", "Name")).cards[0].answers) == 4


def test_three_options_each_need_a_layout(read):
    with pytest.raises(Problem, match="--layout ranked"):
        read("\n".join(",".join([question, *options[:3]]) for question, options in QUIZ.items()))


def test_a_question_that_lost_its_mark_is_no_survey(read):
    pack = read(written("*{}").replace("*Lima", "Lima"))
    assert (rights(pack), "no option is marked" in str(pack.skipped[0])) == (RIGHT[:2], True)


@pytest.mark.parametrize(
    "content",
    [
        "Pizza toppings\nHam\nCheese\nOlives\nEgg",
        "Who snores loudest?,Dave,12,Sue,0,Tom,0,Ann,0",
        "What has keys?\nPiano\nJailer\nLaptop\nCar\nKey ring",
        "What is a common score?\n2-1\n3-0\n2-0",
        "What hashtag is overused?\n#blessed\nYolo\nSelfie",
        "What number might people add?\n-6\n+6\n-5\n-1",
        "What does a waiter ask?\nStill or sparkling?\nReady to order?\nAny dessert?",
    ],
)
def test_a_survey_is_no_quiz(read, content):
    (card,) = read(content).cards
    assert all(answer.text in content.replace(",", "\n").splitlines() for answer in card.answers)
    assert len(card.answers) >= 3


def test_true_or_false_is_no_survey(read):
    assert list(texts(read("Name a bird\nWren\nRobin\n\nA vole is a bird.\nTrue\nFalse"))) == ["Name a bird"]


def test_surveys_and_quizzes_share_a_file(read):
    pack = read("Name a grade\nA*\nB\nC\n\nWhich is a bird?\nEel\n*Wren\nNewt\nVole")
    assert [isinstance(card, Quiz) for card in pack.cards] == [False, True]
