import pytest

from voicehost.english import likeness, sounds_alike
from voicehost.english.pronunciation import homophones


@pytest.mark.parametrize(
    "pair",
    ["flour/Flower", "pat/bat", "ship/sheep", "8/ate", "ice cream/I scream", "red pear/red pair", "13/30"],
)
def test_alike(pair):
    assert sounds_alike(*pair.split("/"))


@pytest.mark.parametrize(
    "pair",
    ["cat/dog", "cat/hat", "1966/1967", "the Atlantic Ocean/the Pacific Ocean", "Henry/Henry Ford", "cat/"],
)
def test_not_alike(pair):
    assert not sounds_alike(*pair.split("/"))


@pytest.mark.parametrize("pair", ["read/red", "read/reed", "they're/there"])
def test_every_listed_way_to_say_a_word_counts(pair):
    assert homophones(*pair.split("/"))


def test_a_close_sound_costs_less_than_a_distant_one():
    scores = [likeness("bat", other) for other in ("Bat!", "pat", "hat", "hut", "shoes")]
    assert scores == sorted(set(scores), reverse=True)
    assert scores[0] == 1


def test_a_word_that_the_dictionary_lacks_is_sounded_out():
    assert likeness("fotograff", "photograph") > 0.8 > 0.4 > likeness("fotograff", "banana")
