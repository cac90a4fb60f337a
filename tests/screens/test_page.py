"""The page, in a real browser."""

from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.screens.phases import CROWDED, FACE_OFF, FIRST_PLAYER, PHASES, QUESTION, ROUND, SECOND_PLAYER
from tests.screens.viewer import PHONE, PHONE_AT_400, SPILT_TEXT, TELEVISION, TWO_FRAMES, violations, visit
from voicehost.events import Asked, Invited, Judged, Said, Shown
from voicehost.games.fortunes.view import Column, FortunesView, Slot
from voicehost.screens.board import Board
from voicehost.view import View

ANIMATIONS = "[...document.querySelectorAll('main *')].map(each => getComputedStyle(each).animationName)"


@pytest.mark.parametrize("phase", [*PHASES, *CROWDED])
def test_every_phase_is_accessible_and_fits(page, board, phase):
    page.emulate_media(contrast="more")  # axe can only measure contrast against flat colours
    visit(page, board, *(PHASES | CROWDED)[phase])
    assert violations(page) == []
    for screen in TELEVISION, PHONE, PHONE_AT_400:
        page.set_viewport_size(screen)
        page.evaluate(TWO_FRAMES)
        assert page.evaluate(SPILT_TEXT) == []
        assert page.evaluate("document.documentElement.scrollWidth") == screen["width"]
        if screen is TELEVISION:  # a phone scrolls, to keep its type large
            assert page.evaluate("document.documentElement.scrollHeight") == screen["height"]


@pytest.mark.parametrize(
    ("phase", "lines"),
    [
        (
            "round",
            ["Towel top 38 points", "3 not yet revealed", "Crosses: 2 of 3", "Bob, for Reds", "Microphone 2"],
        ),
        ("buzzed", ["Blues 87 Buzzed first", "Heard “towel”"]),
        ("answer", ["B Saffron Correct", "32,000 safe", "Eve 500 walked away"]),
        ("no-board", ["Guess 2", "sweets are in the jar?", "Ann 1 has guessed", "Cy 0 To answer"]),
        ("winner", ["The winner", "Reds 112 Winner"]),
    ],
)
def test_a_screen_reader_is_told_what_colour_shows(page, board, phase, lines):
    visit(page, board, *PHASES[phase])
    spoken = page.locator("body").aria_snapshot()
    assert [line for line in lines if line not in spoken] == []


@pytest.mark.parametrize(
    ("motion", "expected"), [("no-preference", {"turn-over", "flash"}), ("reduce", set())]
)
def test_answers_flip_and_crosses_flash_unless_motion_is_reduced(page, board, motion, expected):
    page.emulate_media(reduced_motion=motion)
    visit(page, board, Shown(FACE_OFF))
    board.show(Shown(ROUND))
    expect(page.locator("#slots")).to_contain_text("Towel")
    assert set(page.evaluate(ANIMATIONS)) - {"none"} == expected


def test_the_clock_counts_down_and_freezes(page, board):
    visit(page, board, Asked("big_points", seconds=900))
    clock = page.get_by_role("timer")
    expect(clock).not_to_have_text(clock.inner_text())
    board.show(Judged("cat"))
    expect(page.get_by_role("log")).to_contain_text("cat")
    frozen = clock.inner_text()
    page.wait_for_timeout(1200)
    assert clock.inner_text() == frozen


def test_withdrawn_answers_leave_the_page(page, board):
    visit(page, board, Shown(FIRST_PLAYER), Judged("Giraffe"), Said("Giraffe scores 41"))
    expect(page.locator("body")).to_contain_text("Giraffe")
    board.show(Shown(SECOND_PLAYER))
    expect(page.locator("body")).not_to_contain_text("Giraffe")


def test_text_stays_text(page, board):
    text = "<i>x</i>"
    slots = (Slot(text),)
    columns = (Column(text, slots),)
    view = FortunesView(
        text, text, {text: 1}, {text: text}, slots=slots, columns=columns, facing=(f"{text}!",)
    )
    visit(
        page, board, Invited(text, text), Shown(view), Judged(text), Said(text, text), Asked("answer", text)
    )
    assert page.locator("i").count() == 0
    assert page.locator("body").text_content().count(text) == 14
    board.show(Shown(View(winners=(text,), reason=text)))
    expect(page.locator("#winners p")).to_have_text([text, text])
    board.show(Shown(replace(QUESTION, options=(text,))))
    expect(page.locator("#options")).to_contain_text(text)


def test_names_that_javascript_treats_specially_keep_their_places(page, board):
    visit(page, board, Shown(replace(ROUND, scores={"constructor": 1, "2": 0})))
    expect(page.locator("#scores li")).to_have_text(["constructor1", "20"])


def test_it_catches_up_after_a_reload_and_a_restart(page):
    with Board(0) as board:
        visit(page, board, Shown(ROUND))
        page.reload()
        expect(page.locator("#slots")).to_contain_text("Towel")
    expect(page.locator("#cue")).to_have_text("Waiting for the game…")
    with Board(urlsplit(board.address).port) as resumed:
        resumed.show(Shown(FIRST_PLAYER))
        expect(page.locator("#columns")).to_contain_text("Giraffe")
        expect(page.locator("#cue")).to_be_empty()


def test_high_contrast_is_a_button_that_outlives_a_reload(page, board):
    visit(page, board, *PHASES["round"])
    assert violations(page) == []
    page.get_by_role("button", name="High contrast", pressed=False).press("Enter")
    page.reload()
    expect(page.get_by_role("button", pressed=True)).to_be_visible()
    expect(page.locator("body")).to_have_css("background-color", "rgb(0, 0, 0)")


def test_everything_it_loads_comes_from_the_board(page, board):
    visit(page, board)
    loaded = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert {urlsplit(url).netloc for url in loaded} == {urlsplit(board.address).netloc}
