"""A card's near misses, in each way that a file may give them."""

import json
from dataclasses import replace

import pytest

from tests.packs.cards import FRUIT, PETS, PLANET
from voicehost import packs
from voicehost.cards import to_data
from voicehost.packs.limits import LONGEST_TEXT

WARY = replace(PETS, near_misses=("wolf", "hot dog"))


@pytest.mark.parametrize(
    "fields",
    [
        {"near_misses": ["wolf", "hot dog"]},
        {"nearMisses": "wolf; hot dog"},
        {"Do not accept": [{"text": "wolf"}, {"text": "hot dog"}]},
        {"near_miss_2": "hot dog", "near_miss_1": "wolf"},
        {"near_misses": [" wolf", "", None, "<b>hot dog</b>", "wolf"]},
    ],
    ids=str,
)
def test_json(read, fields):
    assert read(json.dumps([fields | to_data(PETS), to_data(FRUIT)])).cards == (WARY, FRUIT)


@pytest.mark.parametrize(
    "table",
    [
        "Question,A1,P1,A2,P2,A3,P3,Near misses\nName a loud pet,Dog,52,Parrot,30,Cat,7,wolf; hot dog",
        "Q,Near miss 1,Near miss 2,A1,P1,A2,P2,A3,P3\nName a loud pet,wolf,hot dog,Dog,52,Parrot,30,Cat,7",
        "Question,Answer,Points,Near misses\nName a loud pet,Dog,52,wolf\n,Parrot,30,\n,Cat,7,wolf; hot dog",
        "Question,Answer,Points,Don't accept\nName a loud pet,Dog,52\n,Parrot,30\n,Cat,7\n,,,wolf; hot dog",
        "Question,Answers,Near misses\nName a loud pet,Dog (52); Parrot (30); Cat (7),wolf; hot dog",
    ],
)
def test_tables(read, table):
    assert read(table).cards == (WARY,)


def test_three_are_not_a_quizs_wrong_options(read):
    near = {"near_misses": ["Sun", "Moon", "Pluto"]}
    pack = read(json.dumps([to_data(PLANET) | near, {"question": "Which is red?", "answer": "Mars"} | near]))
    assert (pack.cards, len(pack.skipped)) == ((PLANET,), 1)


def test_one_that_is_too_long_skips_only_its_card(read):
    pack = read(json.dumps([to_data(PETS) | {"near_misses": ["x" * (LONGEST_TEXT + 1)]}, to_data(FRUIT)]))
    assert pack.cards == (FRUIT,)
    assert "longer than the limit" in pack.skipped[0].reason


def test_the_family_filter_reads_them():
    assert packs.family_friendly(WARY)
    assert not packs.family_friendly(replace(PETS, near_misses=("strip poker",)))
