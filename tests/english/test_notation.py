import pytest

from voicehost.english import plain
from voicehost.english.notation import uncut, written_out


@pytest.mark.parametrize(
    "text",
    ["Malcolm X", "cake mix", "vitamin D", "so do I", "The King and I", "President Xi", "size XL", "an x-ray",
     "a t-shirt", "John V. Smith", "the 1st", "Class C", "the '80s", "rev the engine"],
)  # fmt: skip
def test_what_only_looks_like_notation_is_left_alone(text):
    assert written_out(text) == plain(text)


@pytest.mark.parametrize(
    ("part", "sentence", "whole"),
    [
        ("six", "I reckon six and a half stone, Bob", "six and a half stone"),
        ("ten pence", "it's two pounds and ten pence surely", "two pounds and ten pence"),
        ("eight", "we get up at quarter to eight", "quarter to eight"),
        ("sixty", "they must be over sixty by then", "over sixty"),
        ("George", "go for George the third then", "George the third"),
        ("Godfather", "the Godfather part one", "Godfather part one"),
        ("seven", "hang on a minute, seven, thirty is silly", "seven"),
        ("banana", "I've got one banana", "banana"),
        ("dog", "the dog the neighbours have", "dog"),
    ],
)
def test_an_amount_stays_in_one_piece(part, sentence, whole):
    assert uncut(part, sentence) == whole
