"""Zoom makes the type larger on any screen, and what matters most stays in view."""

import json
import shutil
from math import log

import pytest

from tests.screens.conftest import BROWSERS, OFFLINE
from tests.screens.phases import PHASES
from tests.screens.viewer import PHONE, SPILT_TEXT, TELEVISION, TWO_FRAMES, type_sizes, visit

WORDS = "#question, #slots li:first-child .answer, #cue, #captions p:last-child"
SCROLLS_SIDEWAYS = "document.documentElement.scrollWidth > document.documentElement.clientWidth"
ON_TOP = """each => {
    const { left, top, width, height } = each.getBoundingClientRect();
    return each.contains(document.elementFromPoint(left + width / 2, top + Math.min(height / 2, 12)));
}"""


def zoom_in(page, screen, zoom):
    """To a page, zoom is fewer and larger pixels in the same window."""
    size = {side: round(length / zoom) for side, length in screen.items()}
    metrics = {**size, "deviceScaleFactor": zoom, "mobile": False}
    page.context.new_cdp_session(page).send("Emulation.setDeviceMetricsOverride", metrics)
    page.wait_for_function("width => innerWidth === width", arg=size["width"])
    page.evaluate(TWO_FRAMES)


def growth(before, after):
    return min(now / then for then, now in zip(before, after, strict=True))


def assert_it_can_be_followed(page):
    assert page.evaluate(SPILT_TEXT) == []
    assert not page.evaluate(SCROLLS_SIDEWAYS)
    for scroll in "scrollTo(0, 0)", "crosses.scrollIntoView()":
        page.evaluate(scroll)
        assert page.locator("#cue").evaluate(ON_TOP)
        assert page.locator("#captions p").last.evaluate(ON_TOP)
    assert page.locator("#crosses").evaluate(ON_TOP)


@pytest.mark.parametrize("screen", [TELEVISION, PHONE], ids=["television", "phone"])
def test_each_step_of_zoom_enlarges_the_words(fresh_page, board, screen):
    page = fresh_page
    page.set_viewport_size(screen)
    visit(page, board, *PHASES["round"])
    sizes = [type_sizes(page, WORDS)]
    for zoom in (1.1, 1.5, 2, 4) if screen is TELEVISION else (1.25, 1.5, 2, 4):
        zoom_in(page, screen, zoom)
        sizes.append(type_sizes(page, WORDS))
        assert growth(*sizes[-2:]) > 1
        assert_it_can_be_followed(page)
    assert growth(sizes[0], sizes[-1]) > 2
    zoom_in(page, screen, 1)
    assert type_sizes(page, WORDS) == sizes[0]


def test_a_page_that_opens_under_the_browsers_own_zoom_is_larger(browser, page, board, tmp_path):
    visit(page, board, *PHASES["round"])
    zoom = 1.5  # which leaves the window wide enough for the television's layout
    (tmp_path / "Default").mkdir()
    preferences = {"partition": {"default_zoom_level": {"x": log(zoom, 1.2)}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(preferences))
    path = next(filter(None, map(shutil.which, BROWSERS)))
    with browser.browser_type.launch_persistent_context(
        tmp_path, executable_path=path, no_viewport=True, args=[*OFFLINE, "--window-size=1920,1200"]
    ) as context:
        zoomed = context.pages[0]
        visit(zoomed, board)
        assert zoomed.evaluate("devicePixelRatio") == pytest.approx(zoom)
        assert growth(type_sizes(page, WORDS), type_sizes(zoomed, WORDS)) > 1.2
        assert_it_can_be_followed(zoomed)
