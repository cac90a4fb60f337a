"""Looks at the board as a viewer would."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from voicehost.web.picture import Picture

TELEVISION = {"width": 1920, "height": 1080}
PHONE = {"width": 360, "height": 780}
PHONE_AT_400 = {"width": 90, "height": 195}
TWO_FRAMES = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
# Every piece of visible text that leaves one of the boxes around it, or the screen.
SPILT_TEXT = """() => {
    const spilt = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const node = texts.currentNode, range = new Range();
        const seen = node.parentElement.checkVisibility() && !node.parentElement.closest(".unseen, noscript");
        if (!node.data.trim() || !seen) continue;
        range.selectNode(node);
        const text = range.getBoundingClientRect();
        for (let parent = node.parentElement; parent; parent = parent.parentElement) {
            const box = parent.getBoundingClientRect();
            const leading = parseFloat(getComputedStyle(node.parentElement).fontSize) / 8;
            const across = Math.max(box.left - text.left, text.right - box.right);
            const down = Math.max(box.top - text.top, text.bottom - box.bottom);
            const scrolls = getComputedStyle(parent).overflowY === "auto";
            if (across > 2 || (down > leading + 1 && !scrolls)) spilt.push(node.data);
            if (scrolls) break;
        }
    }
    return spilt;
}"""

expect.set_options(timeout=30_000)


def visit(page, board, *events):
    for event in events:
        board.show(event)
    page.goto(board.address)
    page.wait_for_selector("body[class]")


def violations(page):
    results = Axe().run(page).response["violations"]
    return [(result["id"], [node["html"] for node in result["nodes"]]) for result in results]


def type_sizes(page, selector):
    """In real pixels."""
    size = "each => parseFloat(getComputedStyle(each).fontSize) * devicePixelRatio"
    return page.locator(selector).evaluate_all(f"all => all.map({size})")


class Recording:
    """Plays events to a page whose clock moves only when it is told to, so a busy machine changes nothing."""

    def __init__(self, page, board, *so_far):
        self.page, self.now = page, 0.0
        self._picture, self._told = Picture(), 0
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        page.add_init_script("window.WebSocket = class { constructor() { window.socket = this; } }")
        page.goto(board.address)
        self.show(*so_far)

    def show(self, *events):
        """As one message."""
        for event in events:
            self._picture = self._picture.after(event, self.now)
        data, self._told = self._picture.data(self.now, self._told), self._picture.count
        self.page.evaluate("data => socket.onmessage({ data })", json.dumps(data | {"invitation": None}))

    def wait(self, seconds):
        self.now += seconds
        self.page.clock.run_for(round(seconds * 1000))

    def text(self, selector):
        return " ".join(self.page.locator(f"{selector}:visible").all_text_contents())

    @property
    def captions(self):
        return self.page.locator("#captions p:visible").all_text_contents()
