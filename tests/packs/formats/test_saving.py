"""However a file was saved, it gives the same cards."""

import codecs
import datetime
import json
import subprocess
import sys
import unicodedata
import zipfile
from io import BytesIO

import pytest
import xlsxwriter

from tests.packs.cards import FRUIT, PETS, rights, survey, texts, workbook
from voicehost import packs
from voicehost.cards import to_data
from voicehost.problems import Problem

CAFE = survey("Name a café’s treat", ("Crème brûlée", 41), ("Tea/Coffee", 22), ("£5 note", 9))
ROW = "Name a café’s treat,Crème brûlée,41,Tea/Coffee,22,£5 note,9\n"
CSV = "Question,Answer 1,#1,Answer 2,#2,Answer 3,#3\n" + ROW
FORMATS = {
    "csv": CSV,
    "bare": ROW,
    "json": json.dumps([to_data(CAFE)], ensure_ascii=False, indent=1),
    "list": "Name a café’s treat\n1. Crème brûlée (41)\n2. Tea/Coffee (22)\n3. £5 note (9)\n",
}
SAVED = {
    "with a mark": lambda text: text.encode("utf-8-sig"),
    "with Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "in UTF-16": lambda text: text.encode("utf-16"),
    "in big-endian UTF-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "encoded twice": lambda text: text.encode().decode("cp1252"),
    "with loose accents": lambda text: unicodedata.normalize("NFD", text),
    "with no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "with entities": lambda text: text.replace("é", "&eacute;").replace("’", "&amp;#8217;"),
    "with markup": lambda text: text.replace("treat", "<b>treat</b>").replace("note", "**note**"),
    "in a code fence": lambda text: f"```text\n{text}\n```\n",
    "with blank lines": lambda text: f"\n \n{text}\n\n\x1a",
}


@pytest.mark.parametrize("text", FORMATS.values(), ids=FORMATS)
@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_every_format_saved_in_every_way(read, text, save):
    pack = read(save(text))
    assert (pack.cards, pack.notes) == ((CAFE,), ())


@pytest.mark.parametrize("text", FORMATS.values(), ids=FORMATS)
@pytest.mark.parametrize(
    ("save", "assumed"),
    [
        (lambda text: text.replace("\n", "\r\n").encode("cp1252"), "Windows-1252"),
        (lambda text: text.replace("\n", "\r").encode("mac_roman"), "Mac Roman"),
        (lambda text: text.encode().replace("£".encode(), b"\xa3"), "Windows-1252"),
    ],
    ids=["on Windows", "on an old Mac", "pasted together"],
)
def test_a_file_that_is_not_unicode_is_read_with_a_notice(read, text, save, assumed):
    pack = read(save(text))
    assert pack.cards == (CAFE,)
    assert pack.notes == (f"I read pack as {assumed}. If letters look wrong, save as UTF-8.",)


def test_a_folder_gets_one_notice_for_its_files_that_are_not_unicode(tmp_path):
    for name, encoding in {"a.csv": "utf-8", "b.csv": "cp1252", "c.csv": "cp1252", "d.csv": "cp1252"}.items():
        (tmp_path / name).write_text(CSV, encoding)
    (note,) = packs.load(tmp_path).notes
    assert note.startswith("I read b.csv and 2 other files as Windows-1252.")


def test_the_host_gives_the_notice_before_a_game(tmp_path):
    (tmp_path / "treats.csv").write_text(CSV, "cp1252")
    play = ["play", "fortunes", "--text", "--team", "Reds:Ann", "--team", "Blues:Bob", "--pack", "treats.csv"]
    said = subprocess.check_output([sys.executable, "-m", "voicehost", *play], input=b"no\n", cwd=tmp_path)
    assert b"I read treats.csv as Windows-1252. If letters look wrong, save as UTF-8." in said


@pytest.mark.parametrize("separator", [";", "\t", "|", ", ", " ; ", " | "])
@pytest.mark.parametrize("text", [CSV, ROW], ids=["header", "bare"])
def test_separators(read, text, separator):
    assert read(text.replace(",", separator)).cards == (CAFE,)
    quoted = "\n".join(separator.join(f'"{cell}"' for cell in line.split(",")) for line in text.splitlines())
    assert read(quoted).cards == (CAFE,)


def test_excels_separator_line(read):
    assert read("sep=;\n" + CSV.replace(",", ";")).cards == (CAFE,)


def test_commas_in_the_text_do_not_hide_another_separator(read):
    assert texts(read("Big, red, or round, name a fruit;Apple;Plum;Cherry")) == {
        "Big, red, or round, name a fruit": ["Apple", "Plum", "Cherry"]
    }


def test_stray_quotation_marks_swallow_nothing(read):
    pack = read(
        '"Up" is a film. Name another,Cars,Big,Jaws\n"Name a size,7",Big,Tiny\nName a pet,"Dog,Cat,Rat'
    )
    assert texts(pack)['"Up" is a film. Name another'] == ["Cars", "Big", "Jaws"]
    assert texts(pack)["Name a pet"] == ['"Dog', "Cat", "Rat"]


@pytest.mark.parametrize(
    "dirt",
    ["\x1b[31m", "\x1b]0;title\x07", "\x9b2J", "\x00", "\x07\x08", "\u202e", "\u200b", "\ud800", "&#x202e;"],
)
def test_control_characters_and_escapes_never_reach_a_card(read, dirt):
    answers = [{"text": f"D{dirt}og", "points": 5, "aliases": [f"{dirt}pup"]}]
    pack = read(json.dumps([{"question": f"Name{dirt} a pet", "answers": answers, "tags": [f"home{dirt}"]}]))
    assert pack.cards == (survey("Name a pet", ("Dog", 5, ("pup",)), tags=("home",)),)


@pytest.mark.parametrize(
    "text", ["<b>", "R&D", "this&not that", "2 < 3 > 1", "2**3**2", "=1+1", "007", "SÃO", "👩‍🔧"]
)
def test_text_that_only_looks_like_markup_stays(read, text):
    assert texts(read(f"Name a thing,{text},Dog,Cat"))["Name a thing"][0] == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7\n1 0 obj", "not text or an xlsx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500), "not text or an xlsx"),
        (workbook([["Name a pet", "Dog"]])[:900], "damaged workbook"),
        (CSV.encode("utf-16")[:-1], "in UTF-8"),
        (CSV.encode("utf-16-le"), "in UTF-8"),
        (CSV.encode("utf-32"), "in UTF-8"),
        ("Question,Answer 1,Answer 2\n", "no questions"),
        ("Dear all, here is the plan, such as it is,\nfor the weekend. We shall meet at the station and\n"
         "walk up, if it is dry, to the old mill beyond the second bridge.", "no questions"),
    ],
    ids=range(9),
)  # fmt: skip
def test_what_is_not_a_pack_is_refused_with_the_cause(read, content, cause):
    with pytest.raises(Problem, match=cause):
        read(content)


HEADER = ["Question", "Answer 1", "Points 1", "Answer 2", "Points 2", "Answer 3", "Points 3"]
PET_ROW = ["Name a loud pet", "Dog", 52, "Parrot", 30.0, "Cat", "7"]
FRUIT_ROW = ["Name a fruit", "Apple", 0.4, "Pear", 0.33, "Plum", 0.12]


def test_a_workbooks_cards_are_found_among_its_notes(read):
    def hide(book):
        book.worksheets[-1].sheet_state = "hidden"

    offset = [[], [None, *HEADER], [None, *PET_ROW]]
    notes = [["Notes"], ["Written by", "Ann", "in May"]]
    pack = read(workbook(notes, offset, [FRUIT_ROW], [["Name a tree", "Oak", "Elm", "Ash"]], edit=hide))
    assert (pack.cards, pack.skipped) == ((PETS, FRUIT), ())


def test_a_workbook_with_shared_strings_and_merged_cells(read):
    out = BytesIO()
    with xlsxwriter.Workbook(out) as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["Question", "Answer", "Points"])
        sheet.merge_range("A2:A4", "Name a loud pet", book.add_format())
        sheet.write_column("B2", ["Dog", "Parrot"])
        sheet.write_rich_string("B4", "C", book.add_format({"bold": True}), "at")
        sheet.write_column("C2", [52, 30, 7])
        sheet.write_blank("XFD1048576", None, book.add_format({"bold": True}))
    assert read(out.getvalue()).cards == (PETS,)


def test_a_csv_that_a_spreadsheet_put_in_one_column(read):
    assert read(workbook([[line] for line in CSV.splitlines()])).cards == (CAFE,)


def test_kahoots_template(read):
    options = [f"Answer {number} - max 75 characters" for number in range(1, 5)]
    header = [
        None,
        "Question - max 120 characters",
        *options,
        "Time limit (sec)",
        "Correct answer(s) - choose",
    ]
    rows = [
        [1, "What is 1 + 1?", 4, 3, 2, 1, 20, 3],
        [2, "Which are pets?", "Dog", "Cat", "Oak", "Elm", 20, "1,2"],
        [3, "Is ice cold?", "Yes", "No", None, None, 20, 1],
        [4],
    ]
    pack = read(
        workbook(
            [[], [None, "Quiz template"], [None, "Add questions, and answers."], *[[]] * 4, header, *rows]
        )
    )
    assert rights(pack) == ["2"]
    assert list(map(str, pack.skipped)) == [
        'pack, line 10: it has more than one right answer: "1,2".',
        "pack, line 11: it does not have four options, but 2.",
    ]


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (1966, "General", "1966"),
        (0.1 + 0.2, "General", "0.3"),
        (0.5, "0%", "50%"),
        (5, '"£"#,##0', "£5"),
        (5, "[$€-407]0;[Red]-0", "€5"),
        (True, "General", "True"),
        (datetime.time(7, 30), "h:mm", "7:30"),
        (datetime.time(19, 0), "h:mm AM/PM", "7:00 pm"),
        (datetime.time(0, 3, 59), "mm:ss", "03:59"),
        (datetime.date(2020, 12, 25), "mmmm", "December"),
        (datetime.date(2020, 12, 25), "d-mmm", "25 December"),
        (datetime.date(1969, 7, 20), "yyyy-mm-dd", "20 July 1969"),
    ],
)
def test_a_cell_is_read_as_excel_shows_it(read, value, code, shown):
    def style(book):
        book.active["B2"].number_format = code

    assert read(workbook([HEADER, ["Name one", value, 9]], edit=style)).cards[0].answers[0].text == shown


def test_rich_text_and_formulas(read):
    source, out = zipfile.ZipFile(BytesIO(workbook([HEADER, PET_ROW]))), BytesIO()
    changes = {
        b"<t>Parrot</t>": b"<r><t>Par</t></r><r><rPr><b/></rPr><t>rot_x000D_</t></r>"
        b'<rPh sb="0" eb="1"><t>pa</t></rPh>',
        b'<dimension ref="A1:G2"': b'<dimension ref="A1:A1"',
        b"<v>52</v>": b"<f>50+2</f><v>52</v>",
    }
    with zipfile.ZipFile(out, "w") as archive:
        for name in source.namelist():
            xml = source.read(name)
            for old in [old for old in changes if old in xml]:
                xml = xml.replace(old, changes.pop(old))
            archive.writestr(name, xml)
    assert not changes
    assert read(out.getvalue()).cards == (PETS,)
