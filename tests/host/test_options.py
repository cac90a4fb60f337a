import pytest

from voicehost.cues import YES_OR_NO, Options
from voicehost.host.options import loosely, plainly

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
