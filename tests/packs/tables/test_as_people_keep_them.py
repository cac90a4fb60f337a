from datetime import date, time, timedelta

import pytest

from tests.packs.cards import FRUIT, PETS, PLANET, survey, workbook

HEADER = "Question,Answer 1,Points 1,Answer 2,Points 2,Answer 3,Points 3\n"
PETS_ROW, FRUIT_ROW = "Name a loud pet,Dog,52,Parrot,30,Cat,7\n", "Name a fruit,Apple,40,Pear,33,Plum,12\n"
FRUIT_ROWS = "Points,Answer,Question\n40,Apple,Name a fruit\n33,Pear,\n12,Plum,\n"


@pytest.mark.parametrize("above", [1, 300])
@pytest.mark.parametrize("first", [HEADER, ""])
@pytest.mark.parametrize("second", [HEADER.upper() + FRUIT_ROW, FRUIT_ROWS])
def test_a_second_header(read, first, above, second):
    pack = read(first + PETS_ROW * above + "\n" + second)
    assert (pack.cards, pack.skipped) == ((PETS,) * above + (FRUIT,), ())


def test_a_quiz_below_a_survey(read):
    quiz = "Question,Right,Wrong 1,Wrong 2,Wrong 3,Level\nWhich is a planet?,Mars,Sirius,Io,Vega,1"
    assert read(HEADER + PETS_ROW + quiz).cards == (PETS, PLANET)


@pytest.mark.parametrize("mark", ["#", "# ", "## "])
def test_a_hash_before_the_header(read, mark):
    assert read(f"# My own cards, 2030\n{mark}{FRUIT_ROWS}").cards == (FRUIT,)


@pytest.mark.parametrize("question", ["#1 thing to pack", "# 1 thing to pack", "# of legs on a pet"])
def test_a_hash_that_begins_a_question(read, question):
    cards = read(HEADER + PETS_ROW.replace("Name a loud pet", question) + FRUIT_ROW).cards
    assert cards == (type(PETS)(question, PETS.answers), FRUIT)


@pytest.mark.parametrize("header", ["Question,Answer,Points\n", ""])
@pytest.mark.parametrize("ditto", ['"', '""""', "''", "〃", "”", "ditto", "-do-", "Same as above"])
def test_ditto_marks(read, header, ditto):
    assert read(f"{header}Name a loud pet,Dog,52\n{ditto},Parrot,30\n{ditto},Cat,7").cards == (PETS,)


@pytest.mark.parametrize(
    "content",
    [
        "Name a garage\nShell 40\nBP 30\nTotal 10",
        "Name a garage\nShell - 40\nBP - 30\nTotal - 10\nTotal - 80",
        "Question,Answer,Points\nName a garage,Shell,40\n,BP,30\n,Total,10\n,Total points,79",
        "Name a garage,Shell,40,BP,30,Total,10",
        "Question,Answer,Points\nName a garage,Shell,40\n,BP,30\n,Total,10\n,Total,80",
    ],
)
def test_an_answer_called_total(read, content):
    assert read(content).cards == (survey("Name a garage", ("Shell", 40), ("BP", 30), ("Total", 10)),)


@pytest.mark.parametrize(
    "line", ["{} {}", "{}% {}", "{} - {}", "({}) {}", "{}. {}", "{}\t{}", "{},{}", "{}\n{}"]
)
def test_points_before_the_answer(read, line):
    lines = [line.format(answer.points, answer.text) for answer in PETS.answers]
    assert read("\n".join([PETS.question, *lines])).cards == (PETS,)


@pytest.mark.parametrize(
    "content",
    [
        "Name a loud pet,52,Dog,30,Parrot,7,Cat",
        "Name a loud pet,52,Dog\nName a loud pet,30,Parrot\nName a loud pet,7,Cat",
    ],
)
def test_points_before_the_answer_in_a_table(read, content):
    assert read(content).cards == (PETS,)


def test_a_total_under_a_list(read):
    assert read("Name a loud pet\nDog 52\nParrot 30\nCat 7\nTotal 89").cards == (PETS,)


def test_an_amount_is_not_points(read):
    (card,) = read("Name a good sleep\n10 hours\n8 hours\n20 minutes").cards
    assert [answer.text for answer in card.answers] == ["10 hours", "8 hours", "20 minutes"]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (2 / 3, "# ?/?", "2/3"),
        (1.5, "# ?/8", "1 4/8"),
        (time(0, 4, 7), "mm:ss", "04:07"),
        (time(6, 5), "hh:mm", "06:05"),
        (time(18, 30), "h:mm AM/PM", "6:30 pm"),
        (timedelta(hours=26, minutes=3), "[h]:mm", "26:03"),
        (date(2030, 3, 1), "mmmm", "March"),
        (date(2030, 3, 1), "dddd", "Friday"),
        (date(2030, 3, 1), "yyyy", "2030"),
        (time(0, 0, 9, 580_000), "ss.00", "09.58"),
        (time(3), 'h "o\'clock"', "3 o'clock"),
        (2_500_000, '0.0,,"m"', "2.5m"),
        (1632960123, "00000 000000", "01632 960123"),
        (42, "0000", "0042"),
        (2 / 3, "0%", "67%"),
        (3.14159, "0.00", "3.14"),
        (1200, "#,##0", "1,200"),
        (4.5, '"£"0.00', "£4.50"),
        (12, '0 "km"', "12 km"),
    ],
)
def test_a_cell_reads_as_it_is_shown(read, value, code, shown):
    def edit(book):
        book.active["B2"].number_format = code

    rows = [["Question", "Right", "Wrong 1", "Wrong 2", "Wrong 3"], ["Which?", value, "Oak", "Elm", "Ash"]]
    assert read(workbook(rows, edit=edit)).cards[0].answer == shown


def test_points_count_for_what_they_are(read):
    def edit(book):
        book.active["C2"].number_format = "#,##0"

    rows = [["Question", "Answer", "Points"], ["Name a pet", "Dog", 1200], [None, "Cat", 800]]
    assert [answer.points for answer in read(workbook(rows, edit=edit)).cards[0].answers] == [1200, 800]
