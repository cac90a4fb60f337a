"""Transcripts and expected phrases, as text."""

import math

import pytest

from voicehost.english import is_laughter
from voicehost.hearing.recognisers.expected import rewordings, same, shortlist, spoken_forms
from voicehost.hearing.recognisers.hypotheses import Hypothesis, merged, said_once


def test_each_way_to_say_a_phrase_leads_back_to_it():
    assert spoken_forms(["Coffee/Tea", "Phone (mobile)", "1/2", "1,000", "host, undo", "?", "x" * 200]) == {
        "Coffee": "Coffee/Tea",
        "Tea": "Coffee/Tea",
        "Phone": "Phone (mobile)",
        "1/2": "1/2",
        "1,000": "1,000",
        "host undo": "host, undo",
    }


def test_a_whole_phrase_comes_before_part_of_another():
    assert spoken_forms(["Coffee/Tea", "Tea"])["Tea"] == "Tea"


def test_the_same_spelling_comes_before_the_same_sound():
    assert same("sea", ["C", "Sea"]) == "Sea"
    assert same("sea", ["B", "C"]) == "C"
    assert same("sea", ["B", "D"]) is None
    assert same("", ["B"]) is None


@pytest.mark.parametrize(
    ("heard", "phrase", "reworded"),
    [
        ("Our answer is can you", "canoe", "Our answer is canoe"),
        ("A bandana, I think", "banana", "A banana, I think"),
        ("I scream", "ice cream", "ice cream"),
    ],
)
def test_a_phrase_replaces_the_words_most_like_it(heard, phrase, reworded):
    assert rewordings(heard, [phrase])[0].text == reworded


@pytest.mark.parametrize(
    ("heard", "phrase", "scored"),
    [
        ("It is Kendall", "candle", "It is Candle"),
        ("It is tile", "Towel", "It is towel"),
        ("a bee", "D", "a D"),
    ],
)
def test_a_phrase_is_scored_with_the_recognisers_capitals(heard, phrase, scored):
    assert rewordings(heard, [phrase])[0].as_transcribed == scored


def test_the_shortlist_draws_on_every_reading_of_a_word():
    readings = [Hypothesis("Turn", -2), Hypothesis("Third", -3)]
    options = shortlist(readings, ["Umbrella", "Bird", "host whose turn is it", "Fern", "Hospital", "Torn"])
    assert {option.text for option in options} == {"Bird", "Fern", "Torn"}


def test_the_shortlist_leaves_out_what_was_heard_already():
    assert [option.text for option in shortlist([Hypothesis("hot dog", -1)], ["dog"])] == ["dog"]


@pytest.mark.parametrize(
    ("best", "whole", "end"),
    [("Full of friends", "phone a friend", "friend"), ("Pole of bears", "Polar bear", "Bear")],
)
def test_a_phrase_that_was_read_whole_has_no_rival_in_its_own_last_word(best, whole, end):
    options = shortlist([Hypothesis(best, -2), Hypothesis(whole, -3)], [whole, end])
    assert options[0].text == whole
    assert not any(option.before for option in options)
    assert any(option.before for option in shortlist([Hypothesis(best, -2)], [whole, end]))


@pytest.mark.parametrize(
    ("text", "once"),
    [
        ("Left. Left. Le", "Left"),
        ("left left left", "left"),
        ("Ice cream. Ice cream.", "Ice cream"),
        ("Fifty fifty.", "Fifty fifty"),
        ("B. O. O. K.", "B. O. O. K"),
        ("Peter. Susan. Susan.", "Peter. Susan"),
        ("B. E. L. L.", "B. E. L. L"),
        ("Carpet. Car.", "Carpet. Car"),
        ("", ""),
    ],
)
def test_echoes_are_dropped(text, once):
    assert said_once(text) == once


def test_spellings_of_one_word_pool_their_probability():
    odds = {"Heaven.": 0.3, "Seven.": 0.2, "7": 0.1, "Seven. Seven.": 0.1, "...": 0.3}
    best, other = merged([Hypothesis(text, math.log(odd)) for text, odd in odds.items()])
    assert (best.text, math.exp(best.score), other.text) == ("Seven", pytest.approx(0.4), "Heaven")


def test_a_sentence_gains_nothing_by_stopping_early():
    whole = Hypothesis("I will say apple, no, make that a big banana", -6)
    assert merged([Hypothesis("I will say apple", -5), whole])[0] == whole


def test_babble_is_one_syllable_over_and_over():
    assert all(Hypothesis(text, -5).is_babble for text in ["Ta-ta-ta-ta", "Ta-da-da-da", "Ha ha"])
    assert not any(Hypothesis(text, -5).is_babble for text in ["Yo-yo", "Banana", "Merry-go-round"])


def test_laughter_is_told_from_words():
    assert all(map(is_laughter, ["Ha ha ha!", "Hahaha", "Hee hee", "Ho, ho, ho", "Hah"]))
    assert not any(map(is_laughter, ["Hoe", "He", "Hat", "Hay", "Ham", ""]))
