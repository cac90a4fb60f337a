import pytest

from voicehost.cli import main


@pytest.fixture
def tool(tmp_path, monkeypatch, capsys):
    """Runs `voicehost pack ...` in an empty folder, giving its exit status, output and errors."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(["pack", *arguments]), *capsys.readouterr())
