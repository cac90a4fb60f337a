"""A card's near misses, from the pack to each guess, and through saves and challenges."""

import pytest

from tests.table import ANSWERS, fortunes, resumed, survey, to_big_points, win_round
from voicehost.cards import from_data
from voicehost.host.guessing import Guessing
from voicehost.saves.history import History

NEAR = ("plantain", "algebra")


def card(number=1, answers=ANSWERS):
    return survey(number, answers) | {"near_misses": NEAR}


@pytest.fixture
def guesses(monkeypatch):
    """Each `Guess` that the host has listened for."""
    seen, begin = [], Guessing.__init__

    def spy(self, judge, ask, guess):
        seen.append(guess)
        begin(self, judge, ask, guess)

    monkeypatch.setattr(Guessing, "__init__", spy)
    return seen


def test_every_guess_has_them_and_the_players_are_never_shown_them(guesses):
    table = to_big_points(fortunes(*map(card, range(1, 41)))).type("ready")
    assert {guess.near_misses for guess in guesses} == {NEAR}
    assert guesses[-1].free_pass
    assert "plantain" not in repr(table.items)


def test_a_trimmed_card_keeps_them(guesses):
    fortunes(card(answers=ANSWERS | {"telephone": 3, "medicine": 2}))
    assert guesses[-1].near_misses == NEAR


def test_a_save_keeps_them(guesses):
    fortunes(card()).type("Reds: candle").leave()
    guesses.clear()
    resumed()
    assert guesses[-1].near_misses == NEAR


def test_one_that_wins_a_challenge_counts_in_later_games(guesses):
    win_round(fortunes(card())).type("host, challenge", "algebra", "candle", "yes").leave()
    table = fortunes(card())
    assert guesses[-1].near_misses == ("plantain",)
    assert table.type("Reds: algebra").view.pot == ANSWERS["candle"]


@pytest.mark.parametrize(
    ("won", "left"),
    [
        ({"banana": ["a Plantain"]}, ("algebra",)),
        ({"banana": ["plantains"]}, ("algebra",)),
        ({"gone": NEAR}, NEAR),
    ],
)
def test_a_won_alias_displaces_one_in_any_form_while_its_answer_is_on_the_card(won, left):
    dealt = from_data(card())
    assert History(aliases={dealt.question: won}).with_aliases(dealt).near_misses == left
