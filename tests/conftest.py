import os

import pytest

from tests.table import OCCUPIED
from voicehost.cli.models import printed_progress
from voicehost.models import models

# Two workers' recognisers, each spinning on every core, slow each other many times over.
os.environ["OMP_NUM_THREADS"] = "1"


def pytest_sessionstart():
    """The tests use the real models, so plain `pytest` in a fresh clone fetches them first."""
    for each in models().values():
        if each.essential:
            each.fetch(printed_progress())


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the user's own saves and settings."""
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def _everybody_leaves(home):
    """Or each unfinished game would keep its thread and its save open until the last test."""
    yield
    while OCCUPIED:
        OCCUPIED.pop().leave()
