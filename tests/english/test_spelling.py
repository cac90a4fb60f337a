import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.english import plain
from voicehost.english.numbers import to_words


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("  Crème BRÛLÉE! ", "creme brulee"),
        ("Jack-in-the-box", "jack in the box"),
        ("Don’t", "dont"),
        ("Salt & pepper", "salt and pepper"),
        ("U.S.A.", "usa"),
        ("Twenty-one", "21"),
        ("a hundred and five", "105"),
        ("two hundred thousand and six", "200006"),
        ("nineteen sixty-six", "1966"),
        ("nineteen oh five", "1905"),
        ("ten sixty six", "1066"),
        ("ten thirty", "10 30"),
        ("fifty-fifty", "50 50"),
        ("50:50", "50 50"),
        ("one two three", "1 2 3"),
        ("£32,000", "32000 pounds"),
        ("$1 million", "1000000 dollars"),
        ("three point one four", "3.14"),
        ("twenty-first", "21st"),
        ("the first hundred", "the 1st 100"),
        ("one hundred and first", "101st"),
        ("nineteen twenty first", "19 21st"),
        ("the 2012 hundred metres", "the 2012 100 metres"),
        ("ten per cent", "10 percent"),
        ("-5°", "minus 5 degrees"),
        ("C#", "c sharp"),
        ("7am", "7 am"),
        ("?!", ""),
    ],
)
def test_plain(text, wanted):
    assert plain(text) == wanted


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 2200) | st.integers(0, 10**12 - 1))
def test_a_number_in_words_reads_back(number):
    assert plain(" ".join(to_words(str(number)))) == str(number)


@settings(derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(["a", "and", "oh", "point", "one", "first", "twenty", "hundred", "million", "7"])
    )
)
def test_any_run_of_number_words_is_read(words):
    assert bool(plain(" ".join(words))) == bool(words)
