import pytest


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the user's own saves and settings."""
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
