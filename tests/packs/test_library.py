import subprocess
import sys

import pytest

from tests.packs.cards import FRUIT, PETS, PLANET, survey
from voicehost import packs, paths
from voicehost.cards import Quiz
from voicehost.packs import library
from voicehost.problems import Problem


def test_the_bundled_files_read_like_anyone_elses():
    pack = packs.load(paths.CONTENT / "packs")
    assert (pack.cards, pack.notes) == (packs.bundled().cards, ())


def test_packs_have_spoken_names(read):
    library.add(read("Name a pet,Dog,Cat,Rat"), "Ann's_Party")
    assert packs.load("anns party") == packs.available()["anns party"]
    assert packs.load("Ann's party").notes == ("I made up the missing points on 1 card.",)
    assert packs.load("bundled") == packs.bundled()
    assert packs.load("Children") == packs.available()["children"]
    assert packs.load("food").cards == tuple(card for card in packs.bundled().cards if "food" in card.tags)


@pytest.mark.parametrize(
    "source", ["nowhere", "", "food.csv", "../food", "a\0b", "x" * 5000, "~nobody-here/x"], ids=range(7)
)
def test_an_unknown_source_is_a_problem(source):
    with pytest.raises(Problem, match="no file, folder or pack"):
        packs.load(source)


def test_a_folder_hides_a_theme_only_if_it_holds_cards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "food").mkdir()
    assert packs.load("food") == packs.available()["food"]
    (tmp_path / "food" / "mine.txt").write_text("Name a fruit,Apple,40,Pear,33,Plum,12")
    assert packs.load("food").cards == (FRUIT,)


def test_a_damaged_added_pack_is_not_offered(home):
    library.add(packs.Pack("", (PETS,)), "mine")
    (home / "packs" / "mine.json").write_text("[{")
    assert "mine" not in packs.available()


def test_a_folder_is_read_in_counting_order_past_whatever_else_it_holds(tmp_path):
    files = {
        "round 10.txt": "Which is a planet?\nA. Sirius\nB. Mars\nC. Io\nD. Vega\nANSWER: B",
        "round 2/fruit": "Name a fruit,Apple,40,Pear,33,Plum,12",
        "Round 1.json": '{"Name a loud pet": {"Dog": 52, "Parrot": 30, "Cat": 7}}',
        "round 3.json": "[{",
        "README.md": "What is here?\n- Cards\n- Pictures\n- More",
        ".git/config": "Name a pet,Dog,Cat,Rat",
        "~$round 4.xlsx": "lock",
        "logo.png": "\x89PNG",
    }
    for name, text in files.items():
        (tmp_path / "night" / name).parent.mkdir(exist_ok=True, parents=True)
        (tmp_path / "night" / name).write_text(text, encoding="utf-8")
    pack = packs.load(tmp_path / "night")
    assert (pack.name, pack.cards) == ("night", (PETS, FRUIT, PLANET))
    assert [skipped.file for skipped in pack.skipped] == ["round 3.json"]


def test_the_bundled_cards_need_no_reader_and_no_judge():
    code = "import sys, voicehost.packs as p; p.available(); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert not {"voicehost.packs.files", "voicehost.judge", "numpy"} & set(modules)


def test_every_bundled_card_is_family_friendly():
    assert [card for card in packs.bundled().cards if not packs.family_friendly(card)] == []


@pytest.mark.parametrize(
    "text", ["Sex", "STRIP-POKER", "Oh, f**k!", "Make love/cuddle", "A stripper's pole", "Moby Dick, dick"]
)
def test_the_family_filter_looks_at_every_part_of_a_card(text):
    assert not packs.family_friendly(survey(text, ("Dog",)))
    assert not packs.family_friendly(survey("Name one", (text,)))
    assert not packs.family_friendly(survey("Name one", ("Dog", 1, (text,))))
    assert not packs.family_friendly(Quiz("Which?", "Oak", ("Elm", text, "Ash"), 1))


@pytest.mark.parametrize(
    "text",
    [
        "Fuuuuck",
        "shittt",
        "Sexxxy",
        "Buggered",
        "crapping",
        "Bitchin'",
        "boobz",
        "Pissy",
        "Dipshit",
        "horniest",
        "f*cked",
    ],
)
def test_the_family_filter_knows_a_words_other_forms(text):
    assert not packs.family_friendly(survey("Name one", (text,)))


@pytest.mark.parametrize(
    "text",
    [
        "Rapped, annals, Shiite",
        "Spicy, cocky, shaggy",
        "Heroines assess a cocker spaniel",
        "A swanky mishit by Akshita",
        "Scunthorpe",
        "Essex",
        "Cocktail",
        "Assassin",
        "Moby-Dick",
        "Blue tits",
        "Sperm whale",
        "Comic strip",
        "Grapes",
    ],
)
def test_innocent_words_pass(text):
    assert packs.family_friendly(survey("Name one", (text,)))


def test_a_phrase_does_not_run_from_one_answer_to_the_next():
    assert packs.family_friendly(survey("Name one", ("Strip",), ("Poker",)))
