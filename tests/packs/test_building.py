"""Points, levels and positions: kept where they are given, and announced where they are made up."""

import json

import pytest

from tests.packs.cards import survey, texts

HEADER = "Question;Answer 1;Points 1;Answer 2;Points 2;Answer 3;Points 3\n"
QUIZ = "Question,A,B,C,D,Correct,Level\n"
MADE_UP = ("I made up the missing points on 1 card.",)


def points(pack):
    return [answer.points for answer in pack.cards[0].answers]


@pytest.mark.parametrize(
    "written", ["40", "40.0", "40,0", "4e1", "40%", "40 pts", "40+", "(40)", "４０", "about 40", "39.6"]
)
def test_points_as_people_write_them(read, written):
    pack = read(f"{HEADER}Name a pet;Dog;{written};Cat;20;Rat;5")
    assert (points(pack), pack.notes) == ([40, 20, 5], ())


@pytest.mark.parametrize("missing", ["", "n/a", "NaN", "#DIV/0!", "?", "-"])
def test_a_gap_in_the_points_keeps_the_answers_order(read, missing):
    pack = read(f"{HEADER}Name a pet;Dog;40;Cat;{missing};Rat;10")
    assert (points(pack), pack.notes) == ([40, 25, 10], MADE_UP)
    assert points(read(f"{HEADER}Name a pet;Dog;{missing};Cat;20;Rat;{missing}")) == [30, 20, 10]


def test_among_unsorted_points_an_answer_without_any_comes_last(read):
    pack = read(f"{HEADER}Name a pet;Dog;;Cat;8;Rat;10")
    assert pack.cards == (survey("Name a pet", ("Rat", 10), ("Cat", 8), ("Dog", 4)),)


def test_points_that_are_all_nought_are_made_up(read):
    pack = read(f"{HEADER}Name a pet;Dog;0;Cat;0;Rat;0")
    assert (points(pack), pack.notes) == ([44, 27, 19], MADE_UP)


def test_ties_keep_the_files_order(read):
    assert texts(read(f"{HEADER}Name a pet;Rat;5;Dog;9;Cat;9")) == {"Name a pet": ["Dog", "Cat", "Rat"]}


def test_a_repeated_answer_becomes_one(read):
    pack = read("Question,Answer,Points,Aliases\nName a pet,Cat,9,\n,Dog,5,pup\n,dog,5,hound; pup")
    assert pack.cards == (survey("Name a pet", ("Dog", 10, ("pup", "hound")), ("Cat", 9)),)
    assert pack.notes == ("I added together the points of 1 repeated answer.",)


@pytest.mark.parametrize(
    ("given", "levels", "note"),
    [
        (["3", "Level 1", "2.0", "Hard"], [3, 1, 2, 3], None),
        ([""] * 6, [1, 1, 2, 2, 3, 3], "I made up the level of 6 questions."),
        (["3", "3", "2", "2", "2", "22"], [3, 3, 2, 2, 2, 1], "I made up the level of 1 question."),
        (["0", "1", "2"], [1, 2, 3], "I fitted the file's own levels to my three for 3 questions."),
        (
            ['"£1,000,000"', "£100", "£8000"],
            [3, 1, 2],
            "I fitted the file's own levels to my three for 3 questions.",
        ),
        (
            range(1, 16),
            [1] * 5 + [2] * 5 + [3] * 5,
            "I fitted the file's own levels to my three for 15 questions.",
        ),
    ],
)
def test_levels(read, given, levels, note):
    pack = read(QUIZ + "".join(f"Which?,Oak,Elm,Ash,Fir,A,{level}\n" for level in given))
    assert [card.level for card in pack.cards] == levels
    assert pack.notes == ((note,) if note else ())


@pytest.mark.parametrize(
    "option", ["All of these", "None of the above", "Both A and B", "A & B", "Neither", "all the above"]
)
def test_an_option_about_the_others_fixes_the_order(read, option):
    (card,) = read(f"{QUIZ}Which?,Oak,Elm,Ash,{option},B,1").cards
    assert (card.position, card.wrong) == (1, ("Oak", "Ash", option))


@pytest.mark.parametrize("option", ["All Saints", "None", "Both legs", "A or an", "Above the knee"])
def test_other_options_leave_the_order_free(read, option):
    assert read(f"{QUIZ}Which?,Oak,Elm,Ash,{option},B,1").cards[0].position is None


def test_where_the_file_has_no_order_none_of_these_goes_last_and_gives_nothing_away(read):
    cards = [
        {"question": f"Tree {n}?", "answer": "Oak", "wrong": ["None of these", "Cod", "Eel"]}
        for n in range(30)
    ]
    pack = read(json.dumps(cards))
    assert {card.wrong[-1] for card in pack.cards} == {"None of these"}
    assert {card.position for card in pack.cards} == {0, 1, 2}
