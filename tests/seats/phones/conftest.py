import pytest

from tests.screens.conftest import browser  # noqa: F401
from voicehost.seats.phones import absences


@pytest.fixture
def impatient(monkeypatch):
    """The host misses a phone as soon as it has gone. One that is merely slow to answer a ping has not."""
    monkeypatch.setattr(absences, "MISSED_AFTER", 0.2)
    monkeypatch.setattr(absences, "ASLEEP_AFTER", 0.2)


@pytest.fixture(autouse=True)
def _no_phone_is_lost_to_a_busy_machine(monkeypatch):
    monkeypatch.setattr("voicehost.seats.phones.switchboard.QUIET", 120)
