import pytest

from voicehost.cues import YES_OR_NO, Options
from voicehost.host.options import loosely, picked, plainly

PLANETS = ("Mars", "The Red Sea", "The Dead Sea", "William Shakespeare")


def chosen(text, options):
    reply = plainly(text, options) or loosely(text, options)
    return reply and (reply.option or reply.answer)


@pytest.mark.parametrize(
    ("text", "lettered", "choice"),
    [
        ("A", PLANETS, 0),
        ("bee", PLANETS, 1),
        ("I'll say charlie", PLANETS, 2),
        ("D, final answer.", PLANETS, 3),
        ("option b", PLANETS, 1),
        ("my answer is B", PLANETS, 1),
        ("B for bravo", PLANETS, 1),
        ("my friend went to Mars", PLANETS, 0),
        ("sea", ("Sea urchin", "Crab", "Eel", "Cod"), 0),
        ("can I phone a friend", ("Mobile phone", "Radio", "Fax", "Letter"), "phone a friend"),
        ("B... no, C", PLANETS, 2),
        ("Shakespeare", PLANETS, 3),
        ("shakespear", PLANETS, 3),
        ("red sea", PLANETS, 1),
        ("it's A, Mars", PLANETS, 0),
        ("not Mars", PLANETS, None),
        ("A or B", PLANETS, None),
        ("Jupiter", PLANETS, None),
        ("I'll take the money", PLANETS, "walk away"),
        ("C", ("C", "B", "K", "D"), 0),
        ("letter C", ("C", "B", "K", "D"), 2),
        ("C", ("Vitamin C", "Vitamin B", "Vitamin K", "Vitamin D"), 2),
        ("vitamin C", ("Vitamin C", "Vitamin B", "Vitamin K", "Vitamin D"), 0),
        ("delta", ("Delta", "Gamma", "Omega", "Sigma"), 0),
        ("two", ("4", "3", "2", "1"), 2),
        ("1166", ("1066", "1215", "1415", "1666"), None),
        ("C++", ("C", "C#", "C++", "Go"), 2),
        ("phone", ("Phone", "Radio", "Fax", "Letter"), 0),
    ],
)
def test_a_lettered_option(text, lettered, choice):
    assert chosen(text, Options(lettered=lettered, extras=("walk away", "phone a friend"))) == choice


KINGS = ("Edward III", "Edward I", "Richard II", "George VI")
TIMES = ("7:30 am", "7:45 pm", "7:30 pm", "Noon")


@pytest.mark.parametrize(
    ("text", "lettered", "choice"),
    [
        ("Edward the first", KINGS, 1),
        ("I think it's King Edward the 3rd, final answer", KINGS, 0),
        ("the sixth", KINGS, 3),
        ("the second", KINGS, 2),
        ("the second one", KINGS, 1),
        ("Richard the third", KINGS, None),
        ("george v", KINGS, None),
        ("George", KINGS, 3),
        ("the first", ("4", "3", "2", "1"), 0),
        ("option two", ("2 kg", "3 kg", "4 kg", "5 kg"), 1),
        ("two", ("2 kg", "3 kg", "4 kg", "5 kg"), 0),
        ("three kilos", ("2 kg", "3 kg", "3 lbs", "5 kg"), 1),
        ("five miles", ("2 kg", "3 kg", "4 kg", "5 kg"), None),
        ("half seven in the evening", TIMES, 2),
        ("hmm, not sure, 19:45", TIMES, 1),
        ("half seven", TIMES, None),
        ("twelve o'clock", TIMES, 3),
        ("three quarters", ("1/2", "1/4", "3/4", "1/3"), 2),
        ("a third", ("1/3", "1/4", "3/4", "1/2"), 0),
        ("two pounds fifty", ("£2.15", "£2.50", "£250", "50p"), 1),
        ("two and a half million", ("£2m", "£25m", "£2.5m", "£250k"), 2),
        ("the second world war", ("WWI", "Boer War", "WWII", "Cold War"), 2),
        ("the sixties", ("1950s", "1970s", "1960s", "1980s"), 2),
        ("the fifth of November", ("Nov. 15", "Oct. 5", "Nov. 5", "May 1"), 2),
        ("saint Lucia", ("St Kitts", "St. Lucia", "Cuba", "Haiti"), 1),
        ("JK Rowling", ("C. S. Lewis", "J. R. Rowling", "J. K. Rowling", "A. A. Milne"), 2),
        ("X I V", ("XVI", "XIV", "XIX", "XV"), 1),
        # The host does not work out the answer for the player.
        ("fourteen", ("XVI", "XIV", "XIX", "XV"), None),
        ("a yard", ("12 inches", "24 inches", "36 inches", "48 inches"), None),
    ],
)
def test_an_option_in_notation(text, lettered, choice):
    options = Options(lettered=lettered)
    reply = plainly(text, options) or picked(text, options) or loosely(text, options)
    assert (reply and reply.answer) == choice


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("Yes.", "yes"),
        ("yes, that's my final answer", "yes"),
        ("final answer", "yes"),
        ("no", "no"),
        ("that's not right", "no"),
        ("yes... no, wait, no", "no"),
        ("I'm not sure", None),
        ("is that right or wrong", None),
        ("banana", None),
    ],
)
def test_yes_or_no(text, choice):
    assert chosen(text, YES_OR_NO) == choice


@pytest.mark.parametrize(
    ("text", "choice"),
    [
        ("Rome is correct", 0),
        ("right", 2),
        ("yes", "yes"),
        ("am I right", 2),
        ("hold on, is that correct", None),
        ("okay, let me think about it", None),
    ],
)
def test_only_a_real_yes_locks_an_answer_in(text, choice):
    assert chosen(text, Options(("yes", "no"), ("Rome", "Left", "Right", "Paris"))) == choice


def test_a_name_may_be_a_little_misheard():
    assert chosen("Ken", Options(("Kim", "Ann"))) == "Kim"
    assert chosen("Ken", Options(("Kim", "Ben"))) is None
