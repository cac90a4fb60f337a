import pytest

from voicehost import paths
from voicehost.models import models_folder


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """Each test starts with nothing rendered, but with the real models."""
    monkeypatch.setenv("VOICEHOST_MODELS", str(models_folder()))
    monkeypatch.setenv("VOICEHOST_CACHE", str(tmp_path / "cache"))
    return paths.cache() / "speech"
