"""What is not understood is refused, with the line and a layout that works."""

import pytest

from tests.packs.cards import PETS, PLANET, texts, workbook
from voicehost import packs
from voicehost.packs.files import EXAMPLE
from voicehost.problems import Problem

PROSE = "".join(f"{word} is a note to myself\n" for word in "ABCDEFGHIJKLMNOPQRSTUVWX")

NOT_CARDS = {
    "xml": ('<quiz>\n<q text="Name a bird">\n<a n="5">Robin</a>\n<a n="3">Wren</a>\n</q>\n</quiz>', 2),
    "html": ("<body><h2>Name a bird</h2>\n<ul>\n<li>Robin</li>\n<li>Wren</li>\n</ul></body>", 1),
    "gift": ("Which is a bird? {\n=Wren\n~Eel\n~Newt\n~Vole\n}", 1),
    "latex": ("\\question Which is a bird?\n\\CorrectChoice Wren\n\\choice Eel\n\\choice Newt", 1),
    "yaml": ("- question: Name a bird\n  answers:\n    - text: Robin\n      points: 50\n    - text: Wren", 4),
    "toml": ('[[card]]\nquestion = "Name a bird"\nanswers = ["Robin", "Wren"]', 1),
    "ini": ("[One]\nQuestion=Name a bird\nA1=Robin\nP1=50\nA2=Wren\nP2=20", 2),
    "python": ('cards = [\n  ("Name a bird", "Robin", "Wren"),\n  ("Name a fish", "Cod", "Eel"),\n]', 2),
    "java": ('add(new Card("Name a bird", "Robin", "Wren", "Crow"));\n' * 2, 1),
    "sql": ("INSERT INTO c VALUES (1,'Name a bird','Robin',50,'Wren',20);", 1),
    "tildes": ("Name a bird~Robin~50~Wren~20\nName a fish~Cod~50~Eel~20", 1),
    "stars": ("Which is a bird?*Wren\nWhich is a fish?*Cod\nWho wrote Emma?*Austen", 1),
    "options on a line": ("Which is a bird?\nA) Eel B) Wren C) Newt D) Vole\nB", 1),
    "one answer each": ("Which bird is red?\nRobin\nWho wrote Emma?\nAusten\nWhat is a vole?\nA rodent", 1),
    "all numbers": ("Name a bird\n40\n30\n9\n\nName a fish\n50\n20\n8", 1),
    "all the same": ("Name a bird,todo,todo,todo\nName a fish,todo,todo,todo", 1),
    "side by side": ("Name a bird,Points,Name a fish,Points\nRobin,50,Cod,40\nWren,20,Eel,9", 1),
    "a heading": ("Round 1\nBirds\nFish\nTrees", 1),
    "a manual": ("My quiz\nThis is a game that I wrote.\nYou can run it with Python.\nHave fun!", 1),
}


@pytest.mark.parametrize("kind", NOT_CARDS)
def test_a_refusal_quotes_the_line_and_shows_a_layout(read, kind):
    content, line = NOT_CARDS[kind]
    with pytest.raises(Problem) as refusal:
        read(content)
    assert f'Line {line} is "{content.splitlines()[line - 1].strip()[:20]}' in str(refusal.value)
    assert str(refusal.value).endswith(EXAMPLE)


def test_the_layouts_that_are_shown_work(read):
    survey, quiz = EXAMPLE.splitlines()[1::2]
    assert read(survey).cards + read(quiz).cards == read(f"{survey}\n{quiz}").cards == (PETS, PLANET)


@pytest.mark.parametrize(
    "card",
    [
        "Which is a bird?\nA. Wren\nB. Eel\nC. Newt\nD. Vole\nANSWER: A\n",
        "Question,Answer\nName a bird,Robin\n,Wren\n",
    ],
)
def test_a_file_that_is_mostly_unused(read, card):
    with pytest.raises(Problem, match=f'Line {len(card.splitlines()) + 1} is "A is a note'):
        read(card + PROSE)


def test_remarks_are_not_unused(read):
    remarks = "".join(f"// {line}\n" for line in PROSE.splitlines())
    assert texts(read(f"Name a bird\nRobin\nWren\n\n{remarks}")) == {"Name a bird": ["Robin", "Wren"]}


def test_a_workbooks_row_is_quoted(read):
    with pytest.raises(Problem, match='Line 1 is "Name a bird, todo, todo"'):
        read(workbook([["Name a bird", "todo", "todo"], ["Name a fish", "todo", "todo"]]))


def test_one_bad_card_among_good_ones_is_only_skipped(read):
    pack = read("Name a bird,Robin,Wren,Crow\nName a fish,Cod,Eel,Pike\nName a tree,Oak,Elm</a>,Ash</q>")
    assert list(texts(pack)) == ["Name a bird", "Name a fish"]
    assert "line 3: it has markup" in str(pack.skipped[0])


def test_a_refused_file_leaves_nothing_in_its_folders_pack(tmp_path):
    (tmp_path / "a.txt").write_text("Name a bird,Robin,Wren,Crow")
    (tmp_path / "b.txt").write_text("Name a fish,Cod,Eel,Pike\n" + NOT_CARDS["all the same"][0])
    pack = packs.load(tmp_path)
    assert (list(texts(pack)), pack.skipped[0].file) == (["Name a bird"], "b.txt")


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("How many legs has a pet?", ["4", "2", "0"]),
        ("Name something that a child asks in the car", ["Are we there yet?", "Can we stop?", "Why?"]),
        ("Name a band", ["AC/DC", "Earth, Wind & Fire", "*NSYNC"]),
        ("Name a grade", ["A*", "B", "C"]),
        ("Name a programming language", ["C#", "C++", "F#"]),
        ('Finish the line: "Happy ___"', ["Birthday", "Hour", "Days"]),
        ("Name a film with a number", ["101 Dalmatians", "21 Jump Street", "12 Angry Men"]),
        ("Name a famous address", ["10 Downing Street", "4 Privet Drive"]),
        ("Things in a shed", ["Spade", "Mower", "Spiders"]),
    ],
)
def test_odd_but_real_cards_are_kept(read, question, answers):
    assert texts(read("\n".join([question, *answers]))) == {question: answers}


def test_a_stated_layout_is_believed(read):
    assert texts(read(NOT_CARDS["a heading"][0], "ranked")) == {"Round 1": ["Birds", "Fish", "Trees"]}


def test_a_quiz_may_be_about_markup(read):
    assert read("Which ends a block in C?,},{,;,#,A").cards[0].answer == "}"


def test_a_pack_that_was_once_added_is_not_doubted(read, tmp_path):
    added = packs.library.paths.home() / "packs" / "old.json"
    added.parent.mkdir(parents=True)
    added.write_text('{"cards": [{"question": "Round 1", "answers": ["Oak", "Elm", "Ash", "Fir"]}]}')
    assert texts(packs.load("old")) == {"Round 1": ["Oak", "Elm", "Ash", "Fir"]}


@pytest.mark.parametrize(
    "content",
    [
        "Timestamp,Name a bird\n1/2/2030 9:00,Robin\n1/2/2030 9:01,Wren",
        "ID,Start time,Email,Favourite bird\n1,1/2/30,anonymous,Robin\n2,1/2/30,anonymous,Wren",
        "Name a bird,Name a fish\nRobin,Cod\nWren,Eel\nRobin,Cod",
        "Name,Favourite food,First job,Town\nAl,Pizza,Waiter,York\nBo,Curry,Nurse,Bath",
        "Guest,What does Sam lose?\nAnn,keys\nBob,phone\nCy,keys",
    ],
)
def test_a_forms_export_points_to_the_survey_tool(read, content):
    with pytest.raises(Problem, match="voicehost pack survey"):
        read(content)
