"""Seeded properties of whole games. `benchmarks/careless.py` plays many more."""

import re
from itertools import pairwise

import pytest

from tests import careless
from tests.table import ANSWERS, MISSES, fortunes, to_big_points
from voicehost.events import Asked, Said, Shown
from voicehost.host import phrases


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ["fortunes", "millionaire"])
def test_careless_games_end_with_the_right_sums(game, seed):
    table, record = careless.play(game, seed)
    careless.check_sums(table, record)


@pytest.mark.parametrize("seed", [0, 2, 4])
@pytest.mark.parametrize("game", ["fortunes", "millionaire"])
def test_every_change_of_turn_board_or_score_is_spoken(game, seed):
    table, _ = careless.play(game, seed, carelessness=0)
    prompts = [(0, None, None)]
    for place, item in enumerate(table.items):
        if isinstance(item, Asked) and (
            views := [each.view for each in table.items[:place] if isinstance(each, Shown)]
        ):
            prompts.append((place, item, views[-1]))
    for (start, before, old), (end, ask, new) in pairwise(prompts[1:]):
        said = " ".join(item.text for item in table.items[start:end] if isinstance(item, Said)).lower()
        if (ask.team, ask.player) != (before.team, before.player) and (ask.team or ask.player):
            assert any(name and name.lower() in said for name in (ask.player, ask.team)), said
        if game == "fortunes":
            for slot in set(new.slots) - set(old.slots):
                assert not slot.text or (slot.text.lower() in said and str(slot.points) in said)
            assert new.crosses <= old.crosses or "cross" in said
        for name, score in new.scores.items():
            assert score == old.scores[name] or {f"{score:,}", str(score - old.scores[name])} & set(
                re.findall(r"\d[\d,]*\d|\d", said)
            )


PROMPTS = {
    "race": [],
    "face-off": ["Reds: candle"],
    "play or pass": ["Reds: candle", "volcano"],
    "answer": ["Reds: candle", "volcano", "play"],
    "steal": ["Reds: candle", "volcano", "play", *MISSES[1:4]],
    "first player": ["ready", "candle"],
    "second player called": ["ready", *["guitar"] * 5],
    "second player": ["ready", *["guitar"] * 5, "ready", "candle"],
}


@pytest.mark.parametrize("prompt", PROMPTS)
def test_no_command_at_any_prompt_reveals_a_hidden_answer(prompt):
    table = (to_big_points(fortunes()) if "player" in prompt else fortunes()).type(*PROMPTS[prompt])
    ask, start = table.ask, len(table.items)
    for wording in {
        name: wording
        for wording, name in phrases.commands().items()
        if name not in ("quit", "new_game", "undo", "skip")
    }.values():
        table.type(f"host, {wording}")
        while table.turn != (ask.kind, ask.team, ask.player):
            table.type(table.ask.options[-1])
    told = " ".join(repr(item) for item in table.items[start:]).lower()
    assert [answer for answer in ANSWERS if answer in told and answer != "candle"] == []
