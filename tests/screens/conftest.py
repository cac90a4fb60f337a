import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from tests.screens.viewer import TELEVISION
from voicehost.screens.board import Board

BROWSERS = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    os.path.expandvars(r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe"),
]
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def board():
    with Board(port=0) as board:
        yield board


@pytest.fixture(scope="module")
def browser():
    if not (path := next(filter(None, map(shutil.which, BROWSERS)), None)):
        pytest.skip("neither Chromium, Chrome nor Edge is installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE)


@pytest.fixture(scope="module")
def tab(browser):
    return browser.new_page(service_workers="block")


@pytest.fixture
def page(tab):
    errors = []
    tab.once("pageerror", lambda error: errors.append(error))
    tab.set_viewport_size(TELEVISION)
    tab.emulate_media(reduced_motion="reduce", contrast="no-preference")
    yield tab
    tab.goto("about:blank")
    assert errors == []


@pytest.fixture
def fresh_page(browser):
    """For a test that leaves its mark on the browser: a stopped clock, or a service worker."""
    with browser.new_context(viewport=TELEVISION, reduced_motion="reduce") as context:
        yield context.new_page()
