"""A game that the release saved resumes as it did there, wherever it had stopped."""

import json

import pytest

from tests.released.probes import FIXTURES, as_released, carry_on, fixture, resume, standing
from tests.table import resumed

SAVES = sorted(file.name.removesuffix(".json.gz") for file in (FIXTURES / "saves").iterdir())
PLAIN = {"heard", "answer", "option", "side", "typed", "number"}  # a reply's fields
EVERY = 3  # of Family Fortunes' plain replies, which are many, much alike, and slow to replay


def worth_trying(name, save):
    for cut in save["cuts"]:
        reply = json.loads(save["journal"][cut["lines"] - 1]).get("reply")
        plain = name.startswith("fortunes") and reply and set(reply) <= PLAIN and "undone" in cut
        if not plain or cut["lines"] % EVERY == 0:
            yield cut


@pytest.mark.parametrize("name", SAVES)
def test_a_save_resumes_and_can_be_undone_wherever_it_stopped(name, home, monkeypatch):
    save = fixture(f"saves/{name}")
    for cut in worth_trying(name, save):
        where = f"cut after line {cut['lines']}: {save['journal'][cut['lines'] - 1][:300]}"
        monkeypatch.setenv("VOICEHOST_HOME", str(home / str(cut["lines"])))
        table = resume(save["journal"][: cut["lines"]])
        assert as_released(standing(table), cut["resumed"]) == cut["resumed"], where
        if not table.over:
            carry_on(table.type("host, undo"))
            assert as_released(standing(table), cut["undone"]) == cut["undone"], where
        table.leave()


@pytest.mark.parametrize("name", ["fortunes-spoken", "millionaire-two-together", "millionaire-five-together"])
def test_with_microphones_a_save_keeps_its_clock_and_who_is_still_to_answer(name, home, monkeypatch):
    save = fixture(f"saves/{name}")
    cuts = [cut for cut in save["cuts"] if "with microphones" in cut]
    assert cuts
    for cut in cuts:
        monkeypatch.setenv("VOICEHOST_HOME", str(home / str(cut["lines"])))
        table, released = resume(save["journal"][: cut["lines"]], mics=2), cut["with microphones"]
        assert as_released(standing(table), released) == released, f"cut after line {cut['lines']}"
        table.leave()


@pytest.mark.parametrize("name", SAVES)
def test_a_save_that_today_has_added_to_resumes_too(name, home, monkeypatch):
    save = fixture(f"saves/{name}")
    for cut in save["cuts"][3:-8:11]:
        monkeypatch.setenv("VOICEHOST_HOME", str(home / str(cut["lines"])))
        table = resume(save["journal"][: cut["lines"]])
        table.type(table.ask.options[0] if table.ask.options else "Reds: guitar")
        if not table.over:
            before = standing(table)
            table.leave()
            after = standing(table := carry_on(resumed()))
            assert (after[0] | {"again": False}, after[1]) == (before[0] | {"again": False}, before[1])
            table.leave()
