import io
import re
from dataclasses import replace

import pytest
from rich.console import Console

from tests.screens.phases import CROWDED, FACE_OFF, FIRST_PLAYER, PHASES, QUESTION, ROUND, SECOND_PLAYER
from voicehost.events import Asked, Judged, Said, Shown
from voicehost.games.fortunes.view import FortunesView, Slot
from voicehost.screens.terminal import Terminal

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


def test_nothing_else_wipes_the_screen():
    views = ROUND, SECOND_PLAYER, FIRST_PLAYER, replace(FIRST_PLAYER, pot=99), QUESTION
    assert CLEAR not in printed(*map(Shown, views), tty=True)
