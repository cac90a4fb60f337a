import json
from dataclasses import replace

import openpyxl
import pytest

from tests.packs.cards import FRUIT, PETS, PLANET, survey
from voicehost import packs
from voicehost.cards import Quiz, Survey, from_data, to_data


@pytest.fixture
def write(tmp_path):
    def write(*cards):
        (tmp_path / "Quiz-Night.json").write_text(json.dumps([to_data(card) for card in cards]))
        return "Quiz-Night.json"

    return write


def test_show_keeps_its_remarks_out_of_the_json(tool, tmp_path):
    (tmp_path / "a.csv").write_text("Question,A1,A2,A3\nName a pet,Dog,Cat,Rat\nName a tree")
    status, out, errors = tool("show", "a.csv", "--json")
    assert (status, json.loads(out)[0]["answers"][0]) == (0, {"text": "Dog", "points": 44})
    assert "a.csv, line 3: it has no answers.\nI made up the missing points on 1 card." in errors


@pytest.mark.parametrize("name", ["show", "add", "export", "check", "survey"])
def test_every_tool_says_how_it_read_a_file_that_is_not_unicode(tool, tmp_path, name):
    text = "Name a treat\nCrème brûlée\nTea\nCake\n"
    (tmp_path / "treats.csv").write_text(text, "cp1252")
    assert "I read treats.csv as Windows-1252. If letters look wrong" in tool(name, "treats.csv")[2]


def test_show_gives_the_bundled_cards_by_default(tool):
    assert tuple(map(from_data, json.loads(tool("show", "--json")[1]))) == packs.bundled().cards


def test_add_list_and_remove(tool, write, tmp_path):
    assert tool("add", write(PETS, FRUIT, PLANET))[0] == 0
    assert "quiz night: 2 Family Fortunes cards and 1 Millionaire question" in tool("list")[1]
    assert "--replace" in tool("add", write(PETS))[2]
    assert tool("add", write(PETS), "--replace")[0] == 0
    assert "already use the name" in tool("add", write(PETS), "--name", "Children")[2]
    (tmp_path / write()).unlink()
    assert tool("show", "quiz night")[1] == "1. Name a loud pet\n   Dog: 52\n   Parrot: 30\n   Cat: 7\n"
    assert tool("remove", "quiz night")[0] == 0
    assert "quiz night" not in tool("list")[1]


@pytest.mark.parametrize("out", ["all.xlsx", "all.csv"])
def test_the_bundled_cards_export_and_read_back(tool, out):
    assert tool("export", "bundled", out)[0] == 0
    assert packs.load(out).cards == packs.bundled().cards
    assert "already there" in tool("export", "bundled", out)[2]


@pytest.mark.parametrize("out", ["out.xlsx", "out.csv", "out.tsv", "out.json"])
def test_near_misses_export_and_read_back(tool, write, out):
    cards = replace(PETS, near_misses=("wolf; fox", "=cat")), replace(FRUIT, near_misses=("a, b",)), PLANET
    tool("export", write(*cards), out)
    assert packs.load(out).cards == cards


def test_an_added_pack_shows_its_near_misses(tool, write):
    tool("add", write(replace(PETS, near_misses=("wolf", "hot dog")), FRUIT))
    assert "Cat: 7\n   Near misses: wolf; hot dog\n\n2." in tool("show", "quiz night")[1]
    pets, fruit = json.loads(tool("show", "quiz night", "--json")[1])
    assert pets["near_misses"] == ["wolf", "hot dog"]
    assert "near_misses" not in fruit


def test_an_export_holds_no_formula(tool, write, tmp_path):
    file = write(survey("=1+1", ("-5", 9), ("@", 1)))
    tool("export", file, "out.xlsx")
    cells = openpyxl.load_workbook("out.xlsx").active[2]
    assert [(cell.value, cell.data_type) for cell in cells[:3]] == [("=1+1", "s"), ("-5", "s"), (9, "n")]
    tool("export", file, "out.csv")
    assert """"'=1+1","'-5",9,"'@",1""" in (tmp_path / "out.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("out", "cause"), [("out.doc", "End its name with"), ("no/such.csv", "could not write")]
)
def test_an_export_that_cannot_be_written(tool, out, cause):
    status, _, errors = tool("export", "food", out)
    assert status == 1
    assert cause in errors


def test_check_passes_a_sound_pack(tool, write):
    years = Quiz("When?", "1944", ("1945", "1946", "1940"), 1)
    assert tool("check", write(PETS, FRUIT, PLANET, years))[:2] == (0, "Checked 4 cards: none to look at.\n")


def test_the_bundled_cards_pass_the_check(tool):
    assert tool("check")[:2] == (0, f"Checked {len(packs.bundled().cards):,} cards: none to look at.\n")


@pytest.mark.parametrize(
    ("card", "advice"),
    [
        (Survey("NAME A LOUD PET!", FRUIT.answers), "repeats card 1"),
        (Survey("Tell me a pet that is loud", PETS.answers), "much like card 1"),
        (survey("Name a gift", ("Flour", 9), ("Flower", 8), ("Cake", 7)), '"Flour" and "Flower" sound alike'),
        (Quiz("Who rides?", "Knight", ("Night", "Tree", "Bed"), 1), '"Knight" and "Night" sound alike'),
        (survey("Name a seat", ("Sofa", 9, ("stool",)), ("Stool", 8), ("Bench", 7)), 'The judge takes "'),
        (survey("Name a seat", ("Sofa", 9), ("Couch", 8), ("Stool", 7)), "for the same answer"),
        (survey("Name a food", ("Pizza 🍕", 9), ("Rice", 8), ("Cake", 7)), 'stumble on "🍕"'),
        (replace(FRUIT, near_misses=("fig", "a PEAR!")), '"a PEAR!" is a near miss, but it also counts as'),
        (survey("Name a seat", ("Sofa", 9, ("couch",)), near_misses=("Couch",)), 'also counts as "Sofa"'),
        (survey("Name a food", ("Pizza", 9), ("Rice", 8)), "fewer than three answers"),
        (survey("Name a game", ("Strip poker", 9), ("Chess", 8), ("Snap", 7)), "family filter"),
    ],
)
def test_check_finds(tool, write, card, advice):
    status, out, _ = tool("check", write(PETS, card))
    assert status == 1
    assert out.startswith(f"2. {card.question}\n")
    assert advice in out


def test_add_reads_back_the_first_card(tool, write):
    assert "as a survey:\nName a loud pet\n   Dog: 52\n" in tool("add", write(PETS, PLANET))[1]
    out = tool("add", write(PLANET, PETS), "--replace")[1]
    assert "as a quiz question:\nWhich is a planet?\n   Right: Mars\n" in out


def test_add_names_a_card_that_the_filter_will_hold_back(tool, write):
    rude = survey("Name a game", ("Strip poker", 9), ("Chess", 8))
    assert 'will hold back "Name a game"' in tool("add", write(PETS, rude))[2]


@pytest.mark.parametrize(("terminal", "flags"), [(False, []), (True, ["--screen-reader"])])
def test_progress_is_plain_lines_for_a_screen_reader(tool, write, monkeypatch, terminal, flags):
    monkeypatch.setattr("sys.stderr.isatty", lambda: terminal)
    errors = tool("check", write(*[PLANET] * 100), *flags)[2]
    assert errors.splitlines() == [f"Checking: {share}%." for share in (0, 25, 50, 75, 100)]


def test_progress_is_a_bar_in_a_terminal(tool, write, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    errors = tool("check", write(*[PLANET] * 100))[2]
    assert "━" in errors
    assert "100%" in errors
