import csv
import json
import re
from itertools import zip_longest

import pytest

from tests.packs.cards import survey
from voicehost import packs

LOST = {"Name something Sam loses": ["Keys", "keys", "Phone"]}


def left_out(errors):
    return re.findall(r'^  \d+\. "(.*)": ', errors, re.MULTILINE)


@pytest.fixture
def ask(tool, tmp_path):
    """Gives each card's answers with their points, and what was said of them."""

    def ask(columns, *flags):
        with (tmp_path / "form.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([columns, *zip_longest(*columns.values(), fillvalue="")])
        _, out, errors = tool("survey", "form.csv", "--json", *flags)
        cards = json.loads(out or "[]")
        return [{answer["text"]: answer["points"] for answer in card["answers"]} for card in cards], errors

    return ask


RESPONSES = """Timestamp,What is your name?,Reach me at,1. Name something Sam forgets,Sam's best meal
2030/01/01 9:00,Ann,ann@example.com,umbrella,Spaghetti
2030/01/01 9:01,Bob,bob@example.com,His umbrella!,spagetti
2030/01/01 9:02,Eve,eve@example.com,UMBRELLAS,a plate of spaghetti
2030/01/01 9:03,Tom,tom@example.com,Monday,n/a
2030/01/01 9:04,Joe,joe@example.com,Tuesday,
2030/01/01 9:05,Kim,kim@example.com,monday ,=curry
"""


def test_a_survey_is_grouped_counted_and_editable(tool, tmp_path):
    (tmp_path / "form.csv").write_text(RESPONSES)
    status, out, errors = tool("survey", "form.csv")
    assert status == 0
    assert "Umbrella: 3 (also His umbrella; UMBRELLAS)" in out
    assert left_out(errors) == ["Timestamp", "What is your name?", "Reach me at"]
    forgets = ("Umbrella", 3, ("His umbrella", "UMBRELLAS")), ("Monday", 2), ("Tuesday", 1)
    assert packs.load("form-pack.csv").cards == (
        survey("Name something Sam forgets", *forgets, surveyed=6),
        survey(
            "Sam's best meal",
            ("Spaghetti", 3, ("spagetti", "a plate of spaghetti")),
            ("=curry", 1),
            surveyed=6,
        ),
    )

    edited = tmp_path / "form-pack.csv"
    edited.write_bytes(edited.read_bytes().replace(b"Tuesday", b"Monday"))
    assert [answer.points for answer in packs.load(edited).cards[0].answers] == [3, 3]
    assert "Wrote form-pack-2.csv" in tool("survey", "form.csv")[2]


@pytest.mark.parametrize("content", ["Timestamp,Name a pet\n", ",,\n", "Timestamp\n2030/01/01 9:00"])
def test_a_form_without_responses(tool, tmp_path, content):
    (tmp_path / "form.csv").write_text(content)
    status, _, errors = tool("survey", "form.csv")
    assert status == 1
    assert "no responses" in errors


PRIVATE = {
    "Surname": ["Okafor", "Okafor", "Hay"],
    "What should we call you?": ["Jo", "Jo", "Ed"],
    "Best number to ring": ["07700 900001", "07700 900002", "+44 7700 900003"],
    "Where shall we post the card?": ["4 Mill Lane", "12 Oak Road", "LS1 4AB"],
    "Do you have any allergies?": ["Nuts", "Nuts", "Gluten"],
    "Dietary needs": ["Vegan", "Vegan", "Halal"],
    "Which table are you on?": ["1", "1", "2"],
    "Coming to the evening do?": ["Yes", "Yes", "No"],
    "A message for the couple": ["Congratulations", "Love you", "Cheers"],
    "What is your favourite memory of them?": ["Paris", "Uni", "Camping"],
    "What should they never forget?": ["That we all love them and that we will always be there for them"] * 3,
    "Tell us your name": ["Jo", "Jo", "Ed"],
    "Home address (where we post the photos)": ["Rose Cottage", "Rose Cottage", "The Barn"],
    "What medication do you take?": ["Insulin", "Insulin", "Statins"],
    "Is there anything you can't eat?": ["Nuts", "Nuts", "Fish"],
    "Who is coming with you?": ["Jo", "Jo", "Ed"],
    "Best wishes": ["Cheers", "Cheers", "Enjoy"],
    "Column 9": ["a", "b", "a"],
}


def test_columns_that_are_personal_or_no_questions_are_listed_and_left_out(ask):
    cards, errors = ask(PRIVATE | LOST)
    assert (cards, left_out(errors)) == ([{"Keys": 2, "Phone": 1}], list(PRIVATE))


@pytest.mark.parametrize(
    "question",
    [
        "Name a good name for their dog",
        "Which phone app does Sam use most?",
        "Favourite town",
        "What will you find in Sam's car?",
        "Sam's guilty pleasure",
    ],
)
def test_a_question_may_be_about_such_things(ask, question):
    assert ask({question: ["Rex", "Rex", "Bath"]})[0] == [{"Rex": 2, "Bath": 1}]


@pytest.mark.parametrize("name", ["1", "surname", "Sur"])
def test_keep_brings_a_column_back(ask, name):
    assert ask(PRIVATE | LOST, "--keep", name)[0][0] == {"Okafor": 2, "Hay": 1}


@pytest.mark.parametrize(("name", "fault"), [("shoe size", "No column"), ("what", "More than one column")])
def test_keep_says_which_columns_there_are(ask, name, fault):
    errors = ask(PRIVATE | LOST, "--keep", name)[1]
    assert fault in errors
    assert "2. What should we call you?" in errors


def test_one_guests_contact_details_stay_off_the_board(ask):
    cards, errors = ask({"Name something Sam loses": ["Keys", "Keys", "ring me on 07700 900001"]})
    assert (cards, "contact details" in errors) == ([{"Keys": 2}], True)


@pytest.mark.parametrize("question", ["Who will cry first?", "Name a big spender"])
def test_people_are_not_merged_with_their_relatives(ask, question):
    people = ["Priya", "Priya's dad", "Priya's car", "The groom", "The groom's parents", "The groom's mum"]
    more = ["priya", "Priya obviously", "Priyas dad", "Mother of the groom", "His mum", "Her mum"]
    (card,), _ = ask({question: people + more})
    assert card == dict(zip([*people, "His mum", "Her mum"], [3, 2, 1, 1, 1, 2, 1, 1], strict=True))


@pytest.mark.parametrize("question", ["Who is the loudest?", "First on the dance floor?"])
def test_people_who_share_a_name_stay_apart(ask, question):
    people = ["Dave", "Sue", "Dave S", "Dave Jones", "Dave and Sue"]
    assert ask({question: people})[0] == [dict.fromkeys(people, 1)]


def test_ticked_boxes_each_count_and_a_second_header_does_not(ask):
    form = {"ID": ["", "1", "2"], "Name": [], "Name a hobby": ["Response", "Golf;Chess;", "Golf;"]}
    assert ask(form)[0] == [{"Golf": 2, "Chess": 1}]


def test_no_answer_is_not_an_answer(ask):
    blanks = ["no idea", "N/A", "?", "-", "Dunno!", "I don’t know", "not sure, sorry", "Couldn't say"]
    cards, errors = ask({"Name something Sam loses": ["Keys", "Nothing", *blanks]})
    assert (cards, "8 replies" in errors) == ([{"Keys": 1, "Nothing": 1}], True)


def test_a_rude_reply_costs_only_itself(ask):
    form = {"Name something Sam loses": ["Keys", "Keys", "his shiiit"]}
    cards, errors = ask(form)
    assert (cards, "1 reply" in errors, "family filter" in errors) == ([{"Keys": 2}], True, True)
    assert ask(form, "--no-family-filter")[0] == [{"Keys": 2, "His shiiit": 1}]


def test_a_rude_question_is_announced(ask):
    assert 'will hold back "Name a sexy dance"' in ask({"Name a sexy dance": ["Tango", "Salsa"]})[1]


def test_a_large_survey_shows_progress(ask):
    assert "Grouping the replies: 100%." in ask({"Name a pet": ["Dog", "Cat"] * 60})[1]
