import io
import re
from dataclasses import replace

import pytest
from rich.console import Console

from tests.screens.phases import (
    CROWDED,
    FACE_OFF,
    FIRST_PLAYER,
    HINTS,
    INVITED,
    PHASES,
    QUESTION,
    ROUND,
    SECOND_PLAYER,
)
from tests.table import fortunes, to_big_points
from voicehost.events import Asked, Joined, Judged, Said, Shown
from voicehost.games.fortunes.view import FortunesView, Slot
from voicehost.screens.terminal import Terminal
from voicehost.view import View
from voicehost.web.qr import qr

CLEAR = "\x1b[2J\x1b[H\x1b[3J"
ASK = Asked("answer", "Reds", "Bob")


def printed(*events, width=80, encoding="utf-8", tty=False, **environment):
    pipe = io.BytesIO()
    file = io.TextIOWrapper(pipe, encoding, newline="")
    terminal = Terminal(
        Console(file=file, width=width, force_terminal=tty, legacy_windows=False, _environ=environment)
    )
    for event in events:
        terminal.show(event)
    return pipe.getvalue().decode(encoding)


@pytest.mark.parametrize(
    ("phase", "words"),
    [
        ("round", ["Towel (top)", "38", "[X] [X] [ ]", "Total 73", "Reds", "112"]),
        ("round-over", ["Heard a surfboard", "Picnic (missed)"]),
        ("buzzed", ["Blues (buzzed)"]),
        ("big-points", ["Ann", "Giraffe", "Total 63"]),
        ("answer", ["B  Saffron", "Correct", "Safe: 1,000", "Playing for 4,000", "Eve (walked away)"]),
        ("no-board", ["Guess 2", "sweets are in the jar?", "Ann (has guessed)", "Bob", "Cy > "]),
        ("winner", ["Winner: Reds"]),
        ("no-winner", ["Nobody wins"]),
    ],
)
def test_each_phase_is_drawn_in_words(phase, words):
    output = printed(*PHASES[phase], ASK)
    assert [each for each in words if each not in output] == []


def test_a_rule_takes_the_place_of_the_crosses_and_the_total():
    output = printed(Shown(replace(FACE_OFF, rule="The higher answer wins")), ASK)
    assert [each in output for each in ("The higher answer wins", "[ ]", "Total")] == [True, False, False]


def test_the_board_waits_for_a_prompt_and_is_drawn_once():
    assert printed(Shown(ROUND)) == ""
    assert printed(Shown(FACE_OFF), Shown(ROUND), ASK, Shown(ROUND), ASK).count("Round 3") == 1


@pytest.mark.parametrize(
    ("asked", "prompt"),
    [
        (ASK, "Bob (Reds) > "),
        (Asked("face_off"), "Buzz in [Team: answer] > "),
        (Asked("play_or_pass", "Reds", options=("play", "pass")), "Reds [play / pass] > "),
        (Asked("menu", options=tuple("abcdef")), "Anyone [a / b / c / d / ...] > "),
        (Asked("choice", player="Ann", options=("a",), secret=True), "Ann [typing is hidden] > "),
        (Asked("choice", player="Ann", options=("a" * 70,)), f"[{'a' * 70}]\nAnn > "),
    ],
)
def test_the_prompt_says_whose_turn_it_is(asked, prompt):
    assert printed(asked) == prompt


def test_the_next_line_never_runs_on_from_the_prompt():
    assert printed(ASK, Judged("cat")).splitlines()[1].strip() == "Heard cat"
    assert "\r\x1b[2K" in printed(ASK, Judged("cat"), tty=True)


@pytest.mark.parametrize("width", [24, 40, 80])
@pytest.mark.parametrize("phase", CROWDED)
def test_it_fits_a_narrow_ascii_terminal(phase, width):
    output = printed(*CROWDED[phase], width=width, encoding="ascii")
    assert max(len(line) for line in output.splitlines() if not line.endswith("> ")) <= width


def test_users_text_stays_text():
    text = "[red]:cat:\x1b[5m"
    view = FortunesView(text, text, {text: 1}, {text: text}, (text,), slots=(Slot(text),))
    output = printed(Said(text, text), Judged(text), Shown(view), Asked("x", text, options=(text,)))
    output += printed(Shown(replace(QUESTION, options=(text,))), ASK)
    assert "\x1b" not in output
    assert output.count("[red]:cat: [5m") == 11


def test_no_color_is_respected():
    colour = re.compile(r"\x1b\[(\d+;)*3\d")
    assert colour.search(printed(*PHASES["round"], tty=True, TERM="xterm"))
    assert not colour.search(printed(*PHASES["round"], tty=True, TERM="xterm", NO_COLOR="1"))


def test_withdrawn_answers_are_wiped_at_once_scrollback_and_all():
    assert printed(Said("Giraffe"), Shown(FIRST_PLAYER), ASK, Shown(SECOND_PLAYER), tty=True).endswith(CLEAR)


def test_the_hand_over_outlasts_the_wipe():
    table = to_big_points(fortunes()).type("ready", *["guitar"] * 5)
    left = printed(*table.items, tty=True).rpartition(CLEAR)[2]
    assert "Call Eve back in" in left
    assert "guitar" not in left.lower()


def test_spent_hints_and_the_reason_for_a_win_are_drawn():
    assert "Bob (used fifty fifty)" in printed(Shown(replace(QUESTION, spent=(("Bob", HINTS[:1]),))), ASK)
    assert "Five top answers" in printed(Shown(View(winners=("Reds",), reason="Five top answers")), ASK)


@pytest.mark.parametrize("width", [80, 50])
def test_the_qr_code_is_drawn_square_for_square(width):
    halves = {" ": "00", "▄": "01", "▀": "10", "█": "11"}
    lines = printed(INVITED, width=width).rstrip("\n").split("\n")
    rows = ["".join(halves[mark][half] for mark in line) for line in lines for half in (0, 1)]
    assert rows == [*qr(INVITED.url), "0" * len(rows[0])]


def test_without_block_characters_the_qr_code_is_drawn_in_background_colours():
    lines = printed(INVITED, encoding="ascii", tty=True, TERM="xterm").splitlines()
    runs = [re.findall(r"\x1b\[(107|40)m( +)", line) for line in lines]
    rows = ["".join(str(int(colour == "40")) * (len(run) // 2) for colour, run in row) for row in runs]
    assert rows == list(qr(INVITED.url))


def test_phones_that_join_are_listed_and_the_prompt_comes_back():
    lines = printed(ASK, Joined(("Ann", "Bob")), Joined(())).splitlines()
    prompt = "Bob (Reds) >"
    assert [line.strip() for line in lines] == [prompt, "Phones Ann, Bob", prompt, "Phones none", prompt]


def test_nothing_else_wipes_the_screen():
    views = ROUND, SECOND_PLAYER, FIRST_PLAYER, replace(FIRST_PLAYER, pot=99), QUESTION
    assert CLEAR not in printed(*map(Shown, views), tty=True)
