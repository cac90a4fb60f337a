"""The phone's page, in a real browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.seats.phones.party import Party, fortunes, millionaire, until
from tests.table import ANSWERS, MISSES
from voicehost import evening

PHONE = {"width": 360, "height": 740}
ZOOMED = {"width": 90, "height": 185}  # the same at 400%

expect.set_options(timeout=60_000)


class Page:
    """A phone in somebody's hand. `received` is all that the host has sent it."""

    def __init__(self, browser, party, link=True):
        self.context = browser.new_context(viewport=PHONE, has_touch=True)
        self.context.add_init_script("window.buzzes = 0; navigator.vibrate = () => window.buzzes++")
        self.tab, self.received, self.errors = self.context.new_page(), [], []
        self.tab.on("pageerror", lambda error: self.errors.append(error))
        self.tab.on(
            "websocket", lambda line: line.on("framereceived", lambda text: self.received.append(text))
        )
        self.tab.goto(f"http://127.0.0.1:{party.port}/" + (f"?code={party.invited.code}" if link else ""))

    def button(self, name):
        return self.tab.get_by_role("button", name=name)

    def tap(self, name):
        self.button(name).tap()

    def join(self, name, how="Join and play"):
        self.tab.get_by_label("Your name").fill(name)
        self.tap(how)
        expect(self.tab.get_by_role("heading", level=1)).to_have_text(name)
        return self

    def answer(self, text):
        self.tab.get_by_label("Your answer").fill(text)
        sent = self.tab.get_by_label("Your answer").element_handle()
        self.tab.keyboard.press("Enter")
        sent.wait_for_element_state("hidden")

    def lock_in(self, option, question):
        self.shows(f"shelf {question}", "#question")
        self.tap(option)
        self.tap("Final answer")

    def shows(self, text, where="body"):
        expect(self.tab.locator(where)).to_contain_text(text)

    def check(self):
        """For a screen reader, and at 400%."""
        found = Axe().run(self.tab).response["violations"]
        assert [(each["id"], [node["html"] for node in each["nodes"]]) for each in found] == []
        self.tab.set_viewport_size(ZOOMED)
        assert self.tab.evaluate("document.documentElement.scrollWidth") == ZOOMED["width"]
        sizes = self.tab.evaluate(
            "[...document.querySelectorAll('body *')].map(e => getComputedStyle(e).fontSize)"
        )
        assert min(float(size.removesuffix("px")) for size in sizes) >= 13
        self.tab.set_viewport_size(PHONE)


@pytest.fixture
def phone(browser):
    pages = []
    yield lambda party, **how: pages.append(Page(browser, party, **how)) or pages[-1]
    for page in pages:
        page.context.close()
        assert page.errors == []


def test_family_fortunes_to_the_end_with_a_reload_and_a_phone_that_drops_out(phone, impatient):
    party = fortunes({"Reds": ["Ann", "Bob"], "Blues": ["Eve"]}, {"rounds": "1 round"})
    ann, bob, eve = phone(party), phone(party), phone(party)
    ann.button("Reds").wait_for()
    ann.check()
    for page, name in (ann, "Ann"), (bob, "Bob"), (eve, "Eve"):
        page.tap(name)
        page.shows("Is everybody")
    ann.tap("ready")

    buzzer = eve.button("Buzz!")
    assert buzzer.bounding_box()["height"] > 0.85 * PHONE["height"]
    eve.check()
    assert eve.tab.evaluate("window.buzzes") == 2
    buzzer.tap()
    eve.tab.get_by_label("Your answer").wait_for()
    eve.check()
    eve.tab.get_by_label("Your answer").fill("bana")
    bob.tap("Pause")
    eve.shows("Paused. When you're ready", "#question")
    bob.tap("carry on")
    expect(eve.tab.get_by_label("Your answer")).to_have_value("bana")
    eve.answer("banana")
    eve.tap("pass")
    bob.answer("<b>volcano</b>")
    ann.shows("<b>volcano</b>", "#captions")
    ann.tab.reload()
    ann.shows("Crosses: 1 of 3")
    expect(ann.tab.get_by_text("Crosses: 1 of 3")).to_be_in_viewport()
    ann.answer("guitar")
    bob.answer(MISSES[1])
    ann.answer(MISSES[2])
    eve.shows("Three crosses")
    for page in ann, bob, eve:
        assert [answer for answer in ANSWERS if answer in "".join(page.received).lower()] == [
            "banana",
            "guitar",
        ]
    eve.answer(MISSES[3])

    eve.tap("ready")
    eve.answer("banana")
    eve.tab.close()
    ann.shows("I've lost the phone for Eve")
    ann.tap("carry on")
    party.asks("big_points", "Eve")
    party.type(*["banana"] * 4, "ready", *["guitar"] * 5)
    bob.tap("ready")
    ann.shows("out of the room")
    for _ in range(5):
        bob.answer("candle")
    ann.shows("Call Ann back in")
    assert "candle" not in ann.tab.content().lower()
    ann.tap("ready")
    for _ in range(5):
        ann.answer("banana")
    assert party.over.winners == ("Reds",)
    bob.shows("Winner: Reds")
    bob.check()


def test_millionaire_to_the_end_with_a_reload_a_resume_and_a_phone_that_drops_out(phone, monkeypatch):
    party = millionaire("Ann", "Bob")
    ann, bob = phone(party).join("Ann"), phone(party).join("Bob")
    cy, guest = phone(party).join("<i>Cy</i>"), phone(party).join("Gus", "Be in the audience")
    bob.tap("ready")
    guest.tap("guitar")
    guest.shows("Your vote: guitar")
    guest.check()
    ann.tap("ask the audience")
    ann.shows("guitar, 1 vote")
    ann.tab.reload()
    ann.shows("guitar, 1 vote")
    expect(ann.button("ask the audience (used)")).to_be_disabled()
    ann.check()
    for page in ann, bob, cy:
        page.lock_in("banana", 1)

    cy.shows("The last answer was banana")
    bob.tap("fifty fifty")
    expect(bob.button("(ruled out)")).to_have_count(2)
    cy.lock_in("candle", 2)
    cy.shows("Your answer")
    party.leave()
    bob.shows("I've lost the host")
    party = Party(evening.resume, wanted=None, port=party.port)
    for page in ann, bob:
        page.shows("Welcome back")
    ann.lock_in("banana", 2)
    bob.lock_in("banana", 2)
    guest.shows("<i>Cy</i>, out")
    assert guest.tab.locator("i").count() == 0

    ann.shows("shelf 3", "#question")
    bob.tab.close()
    monkeypatch.setattr("voicehost.seats.phones.absences.MISSED_AFTER", 0.2)
    ann.lock_in("banana", 3)
    ann.tap("carry on")
    party.asks("choice", "Bob")
    party.type("guitar", "yes")
    ann.shows("shelf 4", "#question")
    ann.tap("walk away")
    ann.tap("Yes, walk away")
    assert party.over.scores == {"Ann": 300, "Bob": 0, "<i>Cy</i>": 0}
    guest.shows("Winner: Ann")
    for page in bob, cy, guest:
        assert "1 vote" not in "".join(page.received)
    assert "Your answer: " not in "".join(guest.received)


def test_it_is_played_by_keyboard_alone_from_typing_the_code(phone):
    party = millionaire("Ann")
    ann = phone(party, link=False)
    ann.check()
    keys = ann.tab.keyboard
    keys.press("Tab")
    keys.type("0\n")
    ann.shows("isn't the code")
    keys.press("Backspace")
    keys.type(f"{party.invited.code}\n")
    expect(ann.button("Ann")).to_be_focused()
    keys.press("Enter")
    expect(ann.tab.get_by_role("heading", name="say ready")).to_be_focused()
    keys.press("Tab")
    keys.press("Enter")
    ann.shows("shelf 1", "#question")
    expect(ann.tab.locator("#question")).to_be_focused()
    for key in "Tab", "Space", *["Tab"] * 4, "Enter":
        keys.press(key)
    party.says("Locked in")


def test_a_tab_that_was_closed_offers_its_seat_back_and_a_lost_network_mends_itself(phone):
    party = fortunes()
    ann = phone(party).join("Ann")
    party.type("ready")
    ann.tab.close()
    ann.tab = ann.context.new_page()
    ann.tab.goto(f"http://127.0.0.1:{party.port}/")
    ann.tap("Carry on as Ann")
    expect(ann.button("Buzz!")).to_be_focused()
    board = party.phones._switchboard
    (line,) = board._lines.values()
    line.loop.call_soon_threadsafe(line.transport.abort)
    until(lambda: [each for each in board._lines.values() if each is not line])
    expect(ann.tab.get_by_role("alert")).to_be_hidden()
    ann.tab.keyboard.press("Space")
    expect(ann.tab.get_by_label("Your answer")).to_be_focused()
