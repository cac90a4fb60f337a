import pytest

from voicehost import packs


@pytest.fixture
def read(tmp_path):
    """Loads text or bytes as a file, whose name says nothing of its format."""

    def read(content, layout=None):
        path = tmp_path / "pack"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return packs.load(path, layout)

    return read
