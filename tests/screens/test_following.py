"""A game can be followed from the page alone."""

from dataclasses import replace
from urllib.parse import urlsplit
from urllib.request import getproxies

import pytest
from playwright.sync_api import expect

from tests.games.test_fortunes_big_points import SECONDS, THIRDS, TOPS, level_after_five_rounds, pair
from tests.screens.phases import EIGHT, FACING, FULL_TABLE, INVITED, PHASES, QUESTION, ROUND, THIRTY
from tests.screens.viewer import PHONE, SPILT_TEXT, TELEVISION, TWO_FRAMES, type_sizes, visit
from tests.table import MISSES, fortunes, millionaire, to_big_points
from voicehost.events import Asked, Joined, Shown
from voicehost.screens.board import Board
from voicehost.view import View
from voicehost.web.qr import qr

BROKEN_WORDS = """all => all.flatMap(({ firstChild: text }) =>
    [...text.data.matchAll(/\\w+/g)].filter(word => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(String))"""
SQUARES = """canvas => [...canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data]
    .filter((_, index) => index % 4 === 0).map(red => ({ 0: "1", 255: "0" })[red]).join("")"""


def on_stage(page):
    return page.locator("#stage > :visible, #gauges > :visible").evaluate_all("all => all.map(it => it.id)")


def test_a_face_off_names_its_players_and_a_pause_is_nobodys_turn(page, board):
    table = fortunes()
    visit(page, board, *table.items)
    expect(page.locator("#cue")).to_have_text("Face-off Ann against Eve")
    expect(page.locator("#scores li")).to_have_text(["Reds0Ann", "Blues0Eve"])
    before = len(table.items)
    visit(page, board, *table.type("Reds: banana", "play", "host, pause").items[before:])
    expect(page.locator("#cue")).to_have_text("Paused Say “carry on”")
    expect(page.locator("#scores .lit")).to_have_count(0)


def test_spent_hints_are_shown(page, board):
    table = millionaire("Ann", hints="once a game").type("fifty fifty", "ask the audience", "banana", "yes")
    visit(page, board, *table.items)
    expect(page.locator("#scores")).to_contain_text("used 50:50, audience")


def test_sudden_death_and_its_result_each_have_the_stage_to_themselves(page, board):
    table = pair(pair(level_after_five_rounds(), SECONDS, THIRDS), SECONDS, THIRDS)
    visit(page, board, *table.items)
    expect(page.locator("#title")).to_have_text("Sudden death")
    assert on_stage(page) == ["slots", "gauges", "rule"]
    before = len(table.items)
    visit(page, board, *table.type("Reds: candle", "guitar").items[before:])
    expect(page.locator("#winners")).to_contain_text(
        "BluesLevel on points, and won in a sudden-death face-off"
    )
    assert (on_stage(page), page.evaluate(SPILT_TEXT)) == (["winners"], [])
    expect(page.locator("#scores li")).to_have_text(["Reds360", "Blues360Winner"])


def test_a_win_with_fewer_points_is_explained(page, board):
    table = pair(pair(to_big_points(fortunes()), TOPS, MISSES[:5]), SECONDS, THIRDS)
    assert table.scores["Blues"] < table.scores["Reds"]
    visit(page, board, *table.items)
    expect(page.locator("#winners")).to_contain_text("Only Blues hit the top answers")


def test_the_result_outlasts_the_program_and_a_reload_but_not_a_new_game(fresh_page):
    page = fresh_page
    with Board(0) as board:
        visit(page, board, INVITED, *PHASES["winner"])
        page.evaluate("navigator.serviceWorker.ready")
    page.reload()
    expect(page.locator("#winners")).to_contain_text("Reds")
    assert INVITED.code not in page.evaluate("JSON.stringify(localStorage)")
    with Board(urlsplit(board.address).port) as board:
        expect(page.locator("#card")).to_have_text("voicehost")
        assert on_stage(page) == ["card"]
        board.show(Shown(ROUND))
        expect(page.locator("#slots")).to_contain_text("Towel")
    page.reload()
    expect(page.locator("#cue")).to_have_text("Waiting for the game…")
    assert on_stage(page) == []


def test_eight_players_with_long_names_can_be_read_from_a_sofa(page, board):
    visit(page, board, Shown(FULL_TABLE), Asked("choice", None, EIGHT[1]))
    assert min(type_sizes(page, "#scores .fit")) >= 28
    expect(page.locator("#scores .out .name")).to_have_text([EIGHT[2], EIGHT[4]])
    expect(page.locator("#scores .out .name").first).to_have_css("text-decoration-line", "line-through")


@pytest.mark.parametrize(
    "view", [FULL_TABLE, replace(FACING, scores=dict.fromkeys(EIGHT[:2], 0), facing=EIGHT[4:6])]
)
def test_names_break_between_words(page, board, view):
    visit(page, board, Shown(view))
    for screen in TELEVISION, PHONE:
        page.set_viewport_size(screen)
        page.evaluate(TWO_FRAMES)
        assert page.locator(".name span, .facing span").evaluate_all(BROKEN_WORDS) == []


def test_all_who_are_asked_at_once_are_lit_alike(page, board):
    visit(page, board, Shown(QUESTION), Asked("choice", None, "Ann", players=("Ann", "Bob")))
    expect(page.locator("#cue")).to_have_text("Waiting for Ann and Bob")
    expect(page.locator(".lit .name")).to_have_text(["Ann", "Bob"])
    board.show(Asked("choice", None, THIRTY[0], players=(*THIRTY,)))
    expect(page.locator("#cue")).to_have_text("Waiting for 30 players")


def test_the_invitation_fills_the_lobby_and_shrinks_for_play(page, board):
    visit(page, board, INVITED, Joined(("Ann", "Bob")))
    expect(page.locator("#invitation p")).to_have_text([INVITED.address, "Code 407119", "2 joined Ann, Bob"])
    assert page.get_by_role("img", name="QR code").evaluate(SQUARES) == "".join(qr(INVITED.url))
    board.show(Shown(ROUND))
    expect(page.locator("#join")).to_have_text("Join 192.168.1.9:8800 Code 407119")
    expect(page.locator("#invitation")).to_be_hidden()
    board.show(Shown(View()))
    expect(page.locator("#invitation")).to_be_visible()


@pytest.mark.skipif("http" in getproxies(), reason="the browser would ask the proxy for this computer")
def test_another_device_on_the_network_sees_the_game_but_not_the_code(page, monkeypatch):
    monkeypatch.setattr("voicehost.screens.board.server.device_of", lambda browser: "a tablet")
    with Board(0, network=True) as board:
        visit(page, board, INVITED)
        expect(page.locator("#invitation")).to_contain_text("Ask the host for the code")
        assert page.get_by_role("img", name="QR code").evaluate(SQUARES) != "".join(qr(INVITED.url))
        board.show(Shown(ROUND))
        expect(page.locator("#slots")).to_contain_text("Towel")
        assert INVITED.code not in page.content()
