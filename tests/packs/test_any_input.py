"""No input makes a reader crash or hang, and what is past a limit is refused by name."""

import json
import unicodedata
import zipfile
from io import BytesIO

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.packs.cards import PETS, PLANET, workbook
from voicehost import packs
from voicehost.cards import Answer, Quiz, Survey, to_data
from voicehost.packs.text import clean
from voicehost.packs.tools import export
from voicehost.problems import Problem

seeded = settings(
    derandomize=True,
    database=None,
    max_examples=100,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)

NAMES = [
    *["question", "answer", "answers", "text", "points", "aliases", "bonus", "options", "correct", "wrong"],
    *["correctIndex", "level", "position", "tags", "surveyed", "raw", "clusters", "rank", "time"],
    *["Answer 1", "Answer 2", "#1", "#", "A", "B", "C", "Name a pet"],
]
WORDS = [*NAMES, "", "", "Dog", "Why?", "0", "2", "52", "0.5", "1e999", "²", "Total", "Cat (7)", '"', "\x1b["]
STARTS = ["", "", "#Q ", "^ ", "A ", "A. ", "B. ", "C) ", "D. ", "ANSWER: ", "1. ", "- ", "# ", "{", "["]

words = st.sampled_from(WORDS) | st.text(max_size=4)
layouts = st.none() | st.sampled_from(packs.LAYOUTS)
tables = st.lists(st.lists(st.sampled_from(WORDS), max_size=8), max_size=6)
values = st.recursive(
    words | st.none() | st.booleans() | st.integers() | st.floats(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(NAMES), inner, max_size=4),
    max_leaves=12,
)
WORKBOOK = workbook([["Question", "Answer 1", "Points 1"], ["Name a pet", "Dog", 0.5]])


def survives(read, content, layout=None):
    try:
        pack = read(content, layout)
    except Problem:
        return
    assert pack.cards
    for card in pack.cards:
        if isinstance(card, Quiz):
            texts = [card.answer, *card.wrong]
            assert len(set(texts)) == len(texts) == 4
            assert card.level in (1, 2, 3)
        else:
            texts = [text for answer in card.answers for text in (answer.text, *answer.aliases)]
            points = [answer.points for answer in card.answers]
            assert points == sorted(points, reverse=True)
            assert points[0] > 0 <= points[-1]
        for text in (card.question, *texts, *card.tags, *map(str, pack.skipped)):
            assert text
            assert not {"Cc", "Cs"} & set(map(unicodedata.category, text))


def rezipped(change):
    source, out = zipfile.ZipFile(BytesIO(WORKBOOK)), BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in source.namelist():
            archive.writestr(name, change(name, source.read(name)))
    return out.getvalue()


def spliced(data, where, junk):
    at = where % len(data)
    return data[:at] + junk + data[at + 1 :]


@seeded
@given(st.binary(), layouts)
def test_any_bytes(read, data, layout):
    survives(read, data, layout)


@seeded
@given(tables, st.sampled_from(",;\t|"), layouts)
def test_any_table(read, rows, separator, layout):
    survives(read, "\n".join(map(separator.join, rows)), layout)


@seeded
@given(st.lists(st.tuples(st.sampled_from(STARTS), words).map("".join), max_size=20), layouts)
def test_any_lines(read, lines, layout):
    survives(read, "\n".join(lines), layout)


@seeded
@given(
    st.sampled_from([{}, to_data(PETS), to_data(PLANET)]),
    st.dictionaries(st.sampled_from(NAMES), values, max_size=3),
    layouts,
)
def test_any_json(read, card, changes, layout):
    survives(read, json.dumps([card | changes]), layout)


@seeded
@given(
    st.sampled_from([WORKBOOK, json.dumps([to_data(PETS), to_data(PLANET)]).encode()]),
    st.integers(0, 9999),
    st.binary(max_size=2),
)
def test_any_damage_to_a_file(read, data, where, junk):
    survives(read, spliced(data, where, junk))


@seeded
@given(
    st.sampled_from(["sheet1", "workbook", "styles"]),
    st.integers(0, 9999),
    st.sampled_from([b"", b"9", b"Z", b"-"]),
)
def test_any_damage_inside_a_workbook(read, part, where, junk):
    survives(read, rezipped(lambda name, xml: spliced(xml, where, junk) if part in name else xml))


AWKWARD = [
    "=1+1",
    "'=A1",
    "-5",
    "@home",
    "a;b",
    "a,b|c",
    '["x"]',
    "Total",
    "Question",
    "# one",
    "_x000D_",
    "007",
    "Dog (5)",
]
texts = (st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=8).map(clean)).filter(bool)
few = st.lists(texts, max_size=2).map(tuple)
answers = st.builds(Answer, texts, st.integers(1, 5000), few, st.integers(0, 20))
surveys = st.builds(
    Survey,
    texts,
    st.lists(answers, min_size=1, max_size=4, unique_by=lambda answer: answer.text.casefold()).map(
        lambda found: tuple(sorted(found, key=lambda answer: -answer.points))
    ),
    few,
    st.integers(0, 100),
)
quizzes = st.builds(
    lambda question, options, *rest: Quiz(question, options[0], tuple(options[1:]), *rest),
    texts,
    st.lists(texts, min_size=4, max_size=4, unique=True),
    st.integers(1, 3),
    few,
    st.none() | st.integers(0, 3),
)


@seeded
@given(
    st.lists(surveys | quizzes, min_size=1, max_size=3), st.sampled_from([".csv", ".tsv", ".xlsx", ".json"])
)
def test_any_cards_read_back_the_same(tmp_path, cards, suffix):
    path = tmp_path / f"out{suffix}"
    export.write(path, cards, export.card_a_row(cards))
    assert packs.load(path).cards == tuple(cards)


def sheet_of(rows):
    return rezipped(lambda name, xml: xml.replace(b"<sheetData>", b"<sheetData>" + rows))


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        (lambda: b"x" * 50_000_001, "50 MB"),
        (lambda: "Name a pet,Dog,Cat,Rat\n" * 200_001, "200,000 cards"),
        (lambda: "[" + "{}," * 200_000 + "{}]", "200,000 cards"),
        (lambda: "x" + "\n" * 2_000_001, "2,000,000 lines"),
        (lambda: "Name a pet,a,b\n" * 2000 + "x," * 6000, "10,000,000 cells"),
        (lambda: "[" * 100_000, "nested deeper"),
        (lambda: '{"x":' * 20 + "1" + "}" * 20, "nested deeper"),
        (lambda: sheet_of(b" " * 150_000_000), "150 MB when unzipped"),
        (lambda: sheet_of(b'<row><c r="XFD1"><v>1</v></c></row>' * 1000), "10,000,000 cells"),
        (lambda: sheet_of(b"<row/>" * 10_000_001), "10,000,000 cells"),
        (lambda: sheet_of(b'<row r="999999999"/>'), "2,000,000 lines"),
    ],
)
def test_what_is_past_a_limit_is_refused(read, content, limit):
    with pytest.raises(Problem, match=limit):
        read(content())


def test_a_strict_workbook_is_to_be_saved_as_an_ordinary_one(read):
    usual, strict = b"schemas.openxmlformats.org/officeDocument/2006", b"purl.oclc.org/ooxml/officeDocument"
    with pytest.raises(Problem, match="ordinary xlsx"):
        read(rezipped(lambda name, xml: xml.replace(usual, strict)))


def test_a_workbook_that_defines_entities_is_refused(read):
    entity = b'<!DOCTYPE worksheet [<!ENTITY pet "Dog">]><worksheet'
    with pytest.raises(Problem, match="damaged workbook"):
        read(rezipped(lambda name, xml: xml.replace(b"<worksheet", entity).replace(b"Dog<", b"&pet;<")))


@pytest.mark.parametrize(
    "unit", ['"', 'a","b\n', " ", "/*", "\\", "&amp;", "<b>", "1.", "A. x\n", "\x1b[", "(", "name "]
)
@pytest.mark.parametrize("start", ["Name a pet,", '[{"question": "', "Why?\nA. x\nB. y\nANSWER: "])
def test_long_repeats_do_not_send_a_pattern_round_in_circles(read, start, unit):
    """Were any of these to take time in proportion to its square, it would take minutes."""
    survives(read, start + unit * (100_000 // len(unit)) + "x")
