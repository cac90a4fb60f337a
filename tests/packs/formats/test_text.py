import pytest

from tests.packs.cards import FRUIT, PETS, PLANET, rights, texts

AIKEN = "Which is a planet?\nA. Sirius\nB. Mars\nC. Io\nD. Vega\nANSWER: B\n"
TRIVIA = "\n#Q Which is a planet?\n^ Mars\nA Sirius\nB Mars\nC Io\nD Vega\n"


@pytest.mark.parametrize(
    "text",
    [
        AIKEN,
        AIKEN.replace(". ", ") "),
        AIKEN.replace("\n", " \n\n"),
        AIKEN.replace("a planet", "a\nplanet"),
        "Space quiz\n\n1. Which is a planet?\n  a) Sirius\n  b) Mars\n  c) Io\n  d) Vega\nAnswer: b) Mars",
        "Space quiz\n\n1. Which is a planet?\n1) Sirius\n2) Mars\n3) Io\n4) Vega\nCorrect answer - 2",
        TRIVIA,
        TRIVIA.replace("#Q", "\x1b[31m#Q").replace("?", "?\x1b[0m"),
        TRIVIA.replace("a planet", "a\n\nplanet"),
        TRIVIA.replace("\n", "\r\n", 3),
        TRIVIA.replace("^ Mars", "^ mars "),
    ],
)
def test_quiz_formats(read, text):
    assert read(text).cards == (PLANET,)


def test_a_line_of_the_question_may_look_like_an_option(read):
    (card,) = read(TRIVIA.replace("Which is a planet?", "Finish the line:\nA trip to ____")).cards
    assert card.question == "Finish the line: A trip to ____"


@pytest.mark.parametrize(
    ("good", "bad", "reason"),
    [
        (AIKEN, AIKEN.replace("ANSWER: B\n", ""), "no right answer"),
        (AIKEN, AIKEN.replace("ANSWER: B", "ANSWER: F"), "not one of its options"),
        (AIKEN, AIKEN.replace("D. Vega\n", "D. Vega\nE. Rigel\n"), "four options, but 5"),
        (AIKEN, AIKEN.replace("C. Io", "B. Io"), "out of order"),
        (AIKEN, AIKEN.replace("Vega", "Io"), "options are the same"),
        (TRIVIA, TRIVIA.replace("^ Mars\n", ""), "no right answer"),
        (TRIVIA, TRIVIA.replace("^ Mars", "^ Venus"), "not one of its options"),
        (TRIVIA, "#Q Ice is cold.\n^ True\nA True\nB False\n", "four options, but 2"),
    ],
)
def test_a_bad_question_takes_no_neighbour_with_it(read, good, bad, reason):
    pack = read(good + bad.lstrip() + good)
    assert [(card.question, card.wrong) for card in pack.cards] == [(PLANET.question, PLANET.wrong)] * 2
    (skipped,) = pack.skipped
    assert skipped.line == good.count("\n") + 1
    assert reason in skipped.reason


def test_an_aiken_key_is_a_letter_even_where_the_options_are_letters(read):
    assert rights(read("Which note?\nA. C\nB. D\nC. A\nD. B\nANSWER: A")) == ["C"]


@pytest.mark.parametrize(
    "text",
    [
        "Name a loud pet\nDog 52\nParrot 30\nCat 7\n\nName a fruit\nApple 40\nPear 33\nPlum 12",
        "Name a loud pet\nDog,52\nParrot,30\nCat,7\nName a fruit\nApple\t40\nPear\t33\nPlum\t12",
        "Quiz night\n\n1. Name a loud pet\nDog (52)\nParrot (30)\nCat (7)\n2. Name a fruit\nApple (40)\n"
        "Pear (33)\nPlum (12)",
        "1. Name a loud pet\n1. Dog: 52\n2. Parrot: 30\n3. Cat: 7\n\n2. Name a fruit\n1. Apple: 40\n"
        "2. Pear: 33\n3. Plum: 12",
        "# Quiz\n\n## Name a loud pet\n\n- Dog – 52\n- Parrot – 30\n- Cat – 7\n\n## Name a fruit\n\n"
        "* Apple [40]\n* Pear [33]\n* Plum [12]",
        "Q: Name a loud pet\nDog....52\nParrot....30\nCat....7\nTotal....89\n---\nQ2. Name a fruit\n"
        "Apple 40 points, Pear 33 points, Plum 12 points",
        "Name a loud pet | Dog:52 | Parrot:30 | Cat:7\nName a fruit | Apple | 40 | Pear | 33 | Plum | 12",
    ],
)  # fmt: skip
def test_lists_with_points(read, text):
    pack = read(text)
    assert (pack.cards, pack.notes) == ((PETS, FRUIT), ())


@pytest.mark.parametrize(
    "question", ["Name a big, loud pet", "Besides rats, name a pet", "Pets", "Name a big, old, wet, loud pet"]
)
def test_a_list_without_points(read, question):
    assert texts(read(f"{question}\nDog\nCat\nFish\n\nThings to ride\nBus\nBike\nHorse")) == {
        question: ["Dog", "Cat", "Fish"],
        "Things to ride": ["Bus", "Bike", "Horse"],
    }


@pytest.mark.parametrize(
    "answers",
    [
        ["7:30", "8:00", "6:45"],
        ["3-4", "1-2", "5-6"],
        ["Apollo 13", "Apollo 11", "Apollo 8"],
        ["Catch-22", "Emma", "Jaws (1975)"],
        ["1.5 litres", "2.5 litres", "10"],
        ["Do I know you?", "Something blue", "Hello"],
    ],
)
def test_answers_are_not_taken_for_points_bullets_or_questions(read, answers):
    assert texts(read("\n".join(["Name one", *answers]))) == {"Name one": answers}
