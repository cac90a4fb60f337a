import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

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
