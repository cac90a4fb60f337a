import json

import pytest

from voicehost import packs
from voicehost.cards import Answer, Quiz, Survey
from voicehost.english.aloud import respelled
from voicehost.packs.tools import export

CARDS = (
    Quiz(
        "Where is Belvoir?",
        "Leicester",
        ("Leeds", "Bath", "York"),
        2,
        rung=7,
        pronunciations=(("Belvoir", "Beaver"),),
    ),
    Survey(
        "Name a guest.",
        (Answer("Niamh", 30), Answer("Sean", 20)),
        pronunciations=(("Niamh", "Neev"), ("Sean", "Shawn")),
    ),
)


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_they_read_back_the_same(tmp_path, ending):
    export.write(path := tmp_path / f"cards.{ending}", CARDS, export.card_a_row(CARDS))
    assert packs.load(path).cards == CARDS


def read(tmp_path, **more):
    card = {"question": "Which is red?", "answer": "Mars", "wrong": ["Io", "Vega", "Venus"], **more}
    (tmp_path / "cards.json").write_text(json.dumps([card]))
    return packs.load(tmp_path / "cards.json")


@pytest.mark.parametrize(
    ("given", "taken"),
    [({"rung": 11}, (3, 11)), ({"rung": 11, "level": 2}, (2, 11)), ({"rung": 16, "level": 2}, (2, None))],
)
def test_a_rung_gives_a_level_but_never_changes_one(tmp_path, given, taken):
    (card,) = read(tmp_path, **given).cards
    assert (card.level, card.rung) == taken


def test_a_pronunciation_without_its_word_is_announced_and_the_card_is_kept(tmp_path):
    pack = read(tmp_path, level=1, pronunciation="marz")
    assert (pack.cards[0].pronunciations, "1 pronunciation" in pack.notes[0]) == ((), True)


def test_the_family_filter_hears_pronunciations(tmp_path):
    assert not packs.family_friendly(read(tmp_path, pronunciations={"Mars": "shit"}).cards[0])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("SEAN's seance", "Shawn's seance"),
        ("A bow and arrow, then a bow", "A boe and arrow, then a bough"),
        ("C++ or C", r"\1 or C"),
    ],
)
def test_only_whole_words_are_respelled_and_the_longest_phrase_wins(text, said):
    sounds = {"Sean": "Shawn", "bow": "bough", "bow and arrow": "boe and arrow", "C++": r"\1"}
    assert respelled(text, sounds) == said
