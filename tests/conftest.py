import os

import pytest

# Two workers' recognisers, each spinning on every core, slow each other many times over.
os.environ["OMP_NUM_THREADS"] = "1"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the user's own saves and settings."""
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
