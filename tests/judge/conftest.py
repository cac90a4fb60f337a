import pytest

from voicehost.judge import Judge
from voicehost.models import model


@pytest.fixture
def judge():
    model("minilm").fetch()
    return Judge()


@pytest.fixture
def judge_without_model(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_CACHE", str(tmp_path / "empty"))
    return Judge()
