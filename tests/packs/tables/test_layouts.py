"""Each layout of rows and columns. A slash with a space on each side stands for a line end."""

import pytest

from tests.packs.cards import FRUIT, PETS, PLANET, rights, survey, texts
from voicehost.problems import Problem

PET_ROW, FRUIT_ROW = "Name a loud pet,Dog,52,Parrot,30,Cat,7", "Name a fruit,Apple,40,Pear,33,Plum,12"
ROWS = f"{PET_ROW} / {FRUIT_ROW}"
HEADER = "Question,Answer 1,Points 1,Answer 2,Points 2,Answer 3,Points 3"


def lines(table):
    return table.replace(" / ", "\n")


@pytest.mark.parametrize(
    "table",
    [
        f"{HEADER} / {ROWS}",
        ROWS,
        f"Question,Answer 1,#1,Answer 2,#2,Answer 3,#3 / {ROWS}",
        f"QUESTION ,A1,P1,A2,P2,A3,P3 / {ROWS}",
        f"Question,Answer,Points,Answer,Points,Answer,Points / {ROWS}",
        f"prompt,answer_1,answer_1_score,answer_2,answer_2_score,answer_3,answer_3_score / {ROWS}",
        f"Question,1st answer,#,2nd answer,#,3rd answer,# / {ROWS}",
        f"Question,Top answer,Points,Second answer,Points,Third answer,Points / {ROWS}",
        f"Question,Answer 1,,Answer 2,,Answer 3, / ,Text,Points,Text,Points,Text,Points / {ROWS}",
        f"Question,Answer 1,Points 1,Answer 2,Points 2 / {ROWS}",
        f"Question,Answers / {ROWS}",
        f"Question,Answer 1,Points,Answer 2,Points.1,Answer 3,Points.2 / {ROWS}",
        f"Question,Answer 1,Answer 1 (points),Answer 2,Answer 2 (points),Answer 3,A3 pts / {ROWS}",
        f"Question,Answer 1,How many,Answer 2,How many,Answer 3,How many / {ROWS}",
        f"Question,Best,Score,Next,Score,Last,Score / {ROWS}",
        f"Frage,Antwort 1,Punkte 1,Antwort 2,Punkte 2,Antwort 3,Punkte 3 / {ROWS}",
        f"Quiz night,, / Questions,2 / ,,,,,, / {HEADER} / {PET_ROW} /  / {FRUIT_ROW} / Total,,92,,63,,19",
        f"Quiz night / By Ann, for Bob /  / {ROWS}",
        f"{HEADER} / {PET_ROW} / {HEADER} / {FRUIT_ROW}",
        f"{HEADER} / Round 1 / {PET_ROW} / Round 2 / {FRUIT_ROW}",
        f"Q,{HEADER},Notes / 1,{PET_ROW},ask Ann / 2,{FRUIT_ROW}, / 3,,,,,,,,",
        f"1,{PET_ROW} / 2,{FRUIT_ROW}",
        f"Animals,{PET_ROW} / Food,{FRUIT_ROW}",
        "Points 3,Answer 3,Points 2,Answer 2,Points 1,Answer 1,Question"
        " / 7,Cat,30,Parrot,52,Dog,Name a loud pet"
        " / 12,Plum,33,Pear,40,Apple,Name a fruit",
        "Question,Answer 1,Answer 2,Answer 3,Points 1,Points 2,Points 3"
        " / Name a loud pet,Dog,Parrot,Cat,52,30,7"
        " / Name a fruit,Plum,Apple,Pear,12,40,33",
        "Name a loud pet,52,Dog,30,Parrot,7,Cat / Name a fruit,40,Apple,33,Pear,12,Plum",
        "Name a loud pet,Dog (52),Parrot (30),Cat (7) / Name a fruit,Apple - 40,Pear: 33,Plum=12",
        'Question,Answers / Name a loud pet,"Dog (52), Parrot (30), Cat (7)"'
        " / Name a fruit,Apple:40;Pear:33;Plum:12",
        "question,answer,points / Name a loud pet,Dog,52 / ,Parrot,30 / ,Cat,7 / ,Total,89"
        " / Name a fruit,Apple,40"
        " / Name a fruit,Pear,33 / name a fruit ,Plum,12",
        "Question,Answer,Votes / Name a loud pet,Dog,52 / Name a fruit,Apple,40 / Name a fruit,Pear,33"
        " / Name a loud pet,Parrot,30 / Name a fruit,Plum,12 / Name a loud pet,Cat,7",
        "Name a loud pet,Dog,52 / ,Parrot,30 / ,Cat,7 / Name a fruit,Apple,40 / ,Pear,33 / ,Plum,12",
        "Name a loud pet, / Dog,52 / Parrot,30 / Cat,7 / , / Name a fruit, / Apple,40 / Pear,33 / Plum,12",
        "Name a loud pet, / Answer,Points / Dog,52 / Parrot,30 / Cat,7 / Name a fruit, / Answer,Points"
        " / Apple,40"
        " / Pear,33 / Plum,12",
        "Name a loud pet,, / ,Dog,52 / ,Parrot,30 / ,Cat,7 / Name a fruit,, / ,Apple,40 / ,Pear,33"
        " / ,Plum,12",
    ],
)
def test_layouts_with_points(read, table):
    pack = read(lines(table))
    assert pack.cards == (PETS, FRUIT)
    assert not any("made up" in note for note in pack.notes)


@pytest.mark.parametrize(
    "table",
    [
        "Question,Answer 1,Answer 2,Answer 3 / Name a pet,Dog,Cat,Fish / Things to ride,Bus,Bike,Horse",
        "Name a pet,Dog,Cat,Fish / Things to ride,Bus,Bike,Horse",
        "Question,1,2,3 / Name a pet,Dog,Cat,Fish / Things to ride,Bus,Bike,Horse",
        "Question,Answer / Name a pet,Dog / ,Cat / ,Fish / Things to ride,Bus / ,Bike / ,Horse",
        "Name a pet,Dog / Name a pet,Cat / Name a pet,Fish / Things to ride,Bus / ,Bike / ,Horse",
        "Question,Rank,Answer / Name a pet,3,Fish / ,1,Dog / ,2,Cat / Things to ride,1,Bus / ,2,Bike"
        " / ,3,Horse",
        "# question | answers, best first / Name a pet | Dog | Cat | Fish"
        " / Things to ride | Bus | Bike | Horse",
        "Name a pet: Dog, Cat, Fish / Things to ride: Bus, Bike, Horse",
        "| Question | A1 | A2 | A3 | / |---|---|---|---| / | Name a pet | Dog | Cat | Fish |"
        " / | Things to ride | Bus | Bike | Horse |",
        'Name a pet,"Dog, Cat, Fish" / Things to ride,"Bus, Bike, Horse"',
    ],
)
def test_layouts_without_points(read, table):
    pack = read(lines(table))
    assert texts(pack) == {"Name a pet": ["Dog", "Cat", "Fish"], "Things to ride": ["Bus", "Bike", "Horse"]}
    assert pack.notes == ("I made up the missing points on 2 cards.",)


@pytest.mark.parametrize(
    "table",
    [
        "Question,A,B,C,D,Answer / Which is a planet?,Sirius,Mars,Io,Vega,B",
        "Question,Option 1,Option 2,Option 3,Option 4,Correct,Points"
        " / Which is a planet?,Sirius,Mars,Io,Vega,2,10",
        "question,optionA,optionB,optionC,optionD,correctAnswer"
        " / Which is a planet?,Sirius,Mars,Io,Vega,mars",
        "Question,Choice A,Choice B,Choice C,Choice D,Key / Which is a planet?,Sirius,Mars,Io,Vega,Option B",
        "Question,Answer 1,Answer 2,Answer 3,Answer 4,Answer / Which is a planet?,Sirius,Mars,Io,Vega,Mars",
        "Question,A,B,C,D,Correct index / Which is a planet?,Sirius,Mars,Io,Vega,1",
        "Question,A,B,C,D,Answer / Which is a planet?,A) Sirius,B) Mars,C) Io,D) Vega,B) Mars",
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),"
        "Incorrect Answer 3 (Optional)"
        " / Which is a planet?,Mars,Sirius,Io,Vega",
        "Question,Answer,Wrong 1,Wrong 2,Wrong 3,Difficulty / Which is a planet?,Mars,Sirius,Io,Vega,Easy",
        "Question,Correct,Option 2,Option 3,Option 4 / Which is a planet?,Mars,Sirius,Io,Vega",
        "Question,Right,Wrong / Which is a planet?,Mars,Sirius|Io|Vega",
        "Question,Options,Answer / Which is a planet?,Sirius; Mars; Io; Vega,Mars",
        "Question,Option,Is correct / Which is a planet?,Sirius,no / ,Mars,yes / ,Io,no / ,Vega,no",
        'Question #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Answer 4\n'
        '(Optional)",Time Limit (sec),'
        "Correct Answer(s) / 1,Which is a planet?,Sirius,Mars,Io,Vega,20,2",
        "Question Text,Question Type,Option 1,Option 2,Option 3,Option 4,Option 5,Correct Answer,"
        "Time in seconds"
        " / Which is a planet?,Multiple Choice,Sirius,Mars,Io,Vega,,2,30",
        "Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct answer（s）"
        " / Which is a planet?,Sirius,Mars,Io,Vega,2",
        "Question,A1,A2,A3,A4,Which one is right? / Which is a planet?,Sirius,Mars,Io,Vega,2",
        "Which is a planet?,Mars,Sirius,Io,Vega,easy",
        "Which is a planet?,Sirius,Mars,Io,Vega,B",
        "Which is a planet?,Sirius,Mars,Io,Vega,Mars",
        "Which is a planet?,Mars,Sirius,Mars,Io,Vega",
        "Which is a planet?,Sirius,Mars,Io,Vega,20,2",
    ],
)
def test_quiz_layouts(read, table):
    assert read(lines(table)).cards == (PLANET,)


def test_numbers_are_answers_where_the_other_rows_show_the_layout(read):
    pack = read(f"{PET_ROW}\nHow many hours do you sleep?,8,47,7,18,10,3")
    assert pack.cards[1] == survey("How many hours do you sleep?", ("8", 47), ("7", 18), ("10", 3))


def test_answers_that_are_also_headings_stay_answers(read):
    assert texts(read("Name something in a quiz,Question,Answer,Score")) == {
        "Name something in a quiz": ["Question", "Answer", "Score"]
    }


@pytest.mark.parametrize(
    ("table", "layout", "first"),
    [
        ("How many pets?,2,40,1,30,3,9", "points", "2"),
        ("How many pets?,2,1,3,4,5,6", "ranked", "2"),
        ("Which pet barks?,Dog,Cat,Fish,Rat,2 / " * 13, "quiz-first", "Dog"),
        ("Which pet is best?,Dog,Cat,Fish,Rat", "ranked", "Dog"),
        ("Which pet barks?,Dog,Cat,Fish,Rat", "quiz-first", "Dog"),
        ("Question,A,B,C,D / Which pet barks?,Dog,Cat,Fish,Rat", "quiz-first", "Dog"),
        ("Question,A,B,C,D / Which pet is best?,Dog,Cat,Fish,Rat", "ranked", "Dog"),
        ("Question,A,B,C,D,Answer / Half of 4?,2,4,6,8,2", "quiz", "2"),
        ("Question,A,B,C,D,Answer / Half of 8?,2,4,6,8,2", "quiz-from-1", "4"),
    ],
)
def test_an_ambiguous_table_names_the_flag_that_settles_it(read, table, layout, first):
    with pytest.raises(Problem, match=f"--layout {layout} if"):
        read(lines(table))
    card = read(lines(table), layout).cards[0]
    assert (card.answer if layout.startswith("quiz") else card.answers[0].text) == first


def test_the_other_rows_settle_whether_a_key_is_a_text_or_a_number(read):
    start = "Question,A,B,C,D,Answer\nA sum?,2,4,6,8,2\nA pet?,Oak,Elm,Dog,Ash,"
    assert rights(read(start + "Dog")) == ["2", "Dog"]
    assert rights(read(start + "3")) == ["4", "Dog"]
    assert rights(read(start + "2\nA fish?,Cod,Elm,Dog,Ash,0")) == ["6", "Dog", "Cod"]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        (",Dog,5,Cat,4,Rat,3", "no question"),
        ("Name a tree,,,,,,", "no answers"),
        ("Name a tree,Oak,lots,Elm,4,Ash,3", '"lots" stands where the points should be'),
        ("Name a tree,Oak,-5,Elm,4,Ash,3", '"-5" stands where the points should be'),
        ('Name a tree,Oak,"1,200",Elm,4,Ash,3', "thousands or a decimal"),
        ("Name a tall, old tree,Oak,5,Elm,4,Ash,3", "more cells than the header"),
        (f"Name a tree,{'Oak' * 400},5,Elm,4,Ash,3", "limit of 1,000 characters"),
    ],
)
def test_a_bad_card_is_skipped_with_its_file_line_and_reason(read, row, reason):
    pack = read(f'{HEADER}\n"Name a loud\npet",Dog,52,Parrot,30,Cat,7\n\n{row}\n{FRUIT_ROW}')
    assert pack.cards == (PETS, FRUIT)
    (skipped,) = map(str, pack.skipped)
    assert skipped.startswith("pack, line 5: ")
    assert reason in skipped
    assert pack.notes == ("I skipped 1 card that I could not read.",)


def test_a_forms_responses_are_sent_to_the_survey_tool(read):
    with pytest.raises(Problem, match="voicehost pack survey"):
        read("Name a pet,Name a fruit,Name a tree\nDog,Fig,Oak\nCat,Fig,Elm\nDog,Plum,Oak")


def test_a_table_whose_questions_are_missing_is_refused(read):
    with pytest.raises(Problem, match='column headed "Question"'):
        read("Answer 1,Points 1,Answer 2,Points 2\nDog,5,Cat,4")
    with pytest.raises(Problem, match="no questions"):
        read(",Dog,5,Cat,4,Rat,3\n,Fig,9,Plum,4,Pear,3")
