"""The page, in a real browser."""

from dataclasses import replace
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.screens.phases import CROWDED, FACE_OFF, FIRST_PLAYER, PHASES, QUESTION, ROUND, SECOND_PLAYER
from voicehost.events import Asked, Judged, Said, Shown
from voicehost.games.fortunes.view import Column, FortunesView, Slot
from voicehost.screens.board import Board

TELEVISION = {"width": 1920, "height": 1080}
PHONE = {"width": 360, "height": 780}
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
# Every piece of visible text that leaves one of the boxes around it, or the screen.
SPILT_TEXT = """() => {
    const spilt = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode, range = new Range();
        if (!node.data.trim() || node.parentElement.closest(".unseen, [hidden], noscript")) continue;
        range.selectNode(node);
        const text = range.getBoundingClientRect();
        for (let parent = node.parentElement; parent; parent = parent.parentElement) {
            const box = parent.getBoundingClientRect();
            const leading = parseFloat(getComputedStyle(node.parentElement).fontSize) / 8;
            const across = Math.max(box.left - text.left, text.right - box.right);
            if (across > 2 || Math.max(box.top - text.top, text.bottom - box.bottom) > leading + 1)
                spilt.push(node.data);
        }
    }
    return spilt;
}"""
ANIMATIONS = "[...document.querySelectorAll('main *')].map(each => getComputedStyle(each).animationName)"

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page()


@pytest.fixture
def page(tab):
    errors = []
    tab.once("pageerror", lambda error: errors.append(error))
    tab.set_viewport_size(TELEVISION)
    tab.emulate_media(reduced_motion="reduce", contrast="no-preference")
    yield tab
    tab.goto("about:blank")
    assert errors == []


def visit(page, board, *events):
    for event in events:
        board.show(event)
    page.goto(board.address)
    page.wait_for_selector("body[class]")


def violations(page):
    results = Axe().run(page).response["violations"]
    return [(result["id"], [node["html"] for node in result["nodes"]]) for result in results]


@pytest.mark.parametrize("phase", [*PHASES, *CROWDED])
def test_every_phase_is_accessible_and_fits(page, board, phase):
    page.emulate_media(contrast="more")  # axe can only measure contrast against flat colours
    visit(page, board, *(PHASES | CROWDED)[phase])
    assert violations(page) == []
    for screen in TELEVISION, PHONE:
        page.set_viewport_size(screen)
        page.evaluate(TWO_FRAMES)
        assert page.evaluate(SPILT_TEXT) == []
        assert page.evaluate("document.documentElement.scrollWidth") == screen["width"]
        if screen is TELEVISION or phase in PHASES:  # a crowded phone scrolls, to keep its type large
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
    expect(page.locator("#cue")).to_contain_text("cat")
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
    view = FortunesView(text, text, {text: 1}, {text: text}, (text,), slots, columns=(Column(text, slots),))
    visit(page, board, Shown(view), Said(text, text), Asked("answer", text))
    assert page.locator("i").count() == 0
    assert page.locator("body").text_content().count(text) == 11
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
