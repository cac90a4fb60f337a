"""How long things stay on the page, in real games, typed and spoken."""

from dataclasses import replace
from math import ceil

import pytest

from tests.screens.phases import ROUND
from tests.screens.viewer import Recording
from tests.stage.studio import CARDS, Studio, saying
from tests.table import fortunes, millionaire, to_big_points
from voicehost import evening
from voicehost.events import Asked, Judged, Levels, Said, Shown, Timed

CHATTER = [Said(f"Line {number}") for number in range(1, 6)]


@pytest.fixture
def record(fresh_page, board):
    return lambda *so_far: Recording(fresh_page, board, *so_far)


def test_each_line_stays_long_enough_to_read_and_the_last_three_remain(record):
    lines = {"Ann?": 1.5, "word " * 11 + "twelve": 3, "word " * 40: 5}
    page = record()
    page.show(*map(Said, lines), Said("The end"), Asked("answer", "Reds"))
    assert (page.text("#cue"), page.text("#unread")) == ("Your turn Reds", "3 more lines")
    for line, seconds in lines.items():
        page.wait(seconds - 0.01)
        assert page.captions[-1] == f"host {line}"
        page.wait(0.01)
    page.wait(60)
    assert page.captions == [f"host {line}" for line in [*lines, "The end"][-3:]]


def test_the_board_turns_with_the_line_that_is_being_read(record):
    page = record(Shown(ROUND))
    page.show(Judged("cat"), Said("Let's see"), Said("No!"), Shown(replace(ROUND, crosses=3)))
    crosses = page.page.locator("#crosses")
    assert page.captions == ["Heard “cat”", "host Let's see"]
    assert crosses.get_attribute("aria-label") == "Crosses: 2 of 3"
    page.wait(1.5)
    assert crosses.get_attribute("aria-label") == "Crosses: 3 of 3"


def test_millionaires_right_answer_stays_though_the_game_has_gone_on(record):
    table = millionaire("Ann").type("banana")
    page = record(*table.items)
    page.show(*table.type("yes").items[table.since :])
    assert table.view.title.startswith("Question 2")
    page.wait(1.5)  # "Locked in."
    line = page.captions[-1]
    page.wait(2.99)
    assert ("banana" in line, page.captions[-1]) == (True, line)
    assert "banana" in page.text("#options .right")
    page.wait(30)
    assert (page.text("#title"), page.text("#options .right")) == (table.view.title, "")


@pytest.mark.parametrize(
    "news", [Judged("cat"), Judged(""), Timed(20, running=True)], ids=["reply", "secret reply", "clock"]
)
def test_it_skips_ahead_once_play_has_moved_on(record, news):
    page = record()
    page.show(*CHATTER)
    assert page.captions == ["host Line 1"]
    page.show(news, Said("Verdict"))
    assert page.captions[-1] == "host Verdict"


def test_a_page_that_opens_late_starts_at_the_present(record):
    assert record(*CHATTER).captions == ["host Line 3", "host Line 4", "host Line 5"]


def test_the_hand_over_stays_and_the_first_players_answers_leave_the_queue_too(record):
    table = to_big_points(fortunes()).type("ready", *["guitar"] * 4)
    page = record(*table.items)
    last_go = table.type("guitar").items[table.since :]
    page.show(*last_go[:8])
    assert page.text("#unread")
    page.show(*last_go[8:])
    for _ in range(5):
        assert "guitar" not in page.page.content().lower()
        assert "Call Eve back in" in page.captions[-1]
        page.wait(2)


def spoken_big_points():
    """The second player passes, and repeats her partner. Each event has its time, and the host's clock."""
    to_big_points(fortunes(*CARDS)).type("ready", *["banana"] * 5, "ready").leave()
    timeline, stages = [], []

    def watch(event):
        floor = stages[0]._floor
        seconds = floor and floor.listening.asked.seconds
        timeline.append((studio.seconds, event, seconds and seconds - stages[0].elapsed))

    studio = Studio(saying("pass", "banana", "piano", "umbrella"), watch)
    studio.run(lambda host: stages.append(host.stage) or evening.resume(host))
    assert "try again" in studio.said.lower()
    assert studio.all(Asked)[-1].question.endswith("shelf 9.")
    return timeline


def test_in_spoken_play_the_captions_keep_up_with_the_voice_and_the_clock_with_the_hosts(record):
    page, looked, clocks, arrivals = record(Levels((0, 0))), 0, [], []
    for now, event, hosts_clock in spoken_big_points():
        if isinstance(event, Levels) and not (hosts_clock and now > looked + 1):
            continue
        page.wait(now - page.now)
        if not isinstance(event, Levels):
            page.show(event)
        if isinstance(event, Said):
            assert page.captions[-1] == f"host {event.text}"
        if isinstance(event, Said | Judged):
            arrivals.append(now)
        elif isinstance(event, Levels) and page.text("#columns") and (clocks or page.text("#clock")):
            looked = now
            clocks.append((int(page.text("#clock")), hosts_clock))
    assert min(third - line for line, third in zip(arrivals, arrivals[3:], strict=False)) >= 1.5
    assert len(clocks) > 8
    assert clocks[-1][0] < clocks[0][0] - 5
    # The page shows whole seconds, and draws them ten times a second.
    assert all(ceil(hosts - 0.2) <= shown <= ceil(hosts + 0.2) for shown, hosts in clocks), clocks
