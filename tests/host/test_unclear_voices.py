"""What the host does with words that the recogniser has got wrong, or should not have got at all."""

import pytest

from tests.table import fortunes, survey
from voicehost.english.rude import polite
from voicehost.hearing import SAID_AGAIN

FURNITURE = survey(1, {"banana": 40, "chair": 25, "table": 15})


def bobs_turn(*cards, **settings):
    return fortunes(*cards, mics=2, **settings).speak("banana", 0).speak("play", 0)


@pytest.mark.parametrize(
    ("heard", "kept"),
    [
        ("Shit.", ""),
        ("Oh, BOLLOCKS, a guitar", "Oh, a guitar"),
        ("A f***ing guitar", "A guitar"),
        ("Scunthorpe class", "Scunthorpe class"),
    ],
)
def test_only_rude_words_are_left_out(heard, kept):
    assert polite(heard) == kept


@pytest.mark.parametrize("heard", ["Shit.", "Fuck", "S***!"])
def test_a_swear_word_is_asked_again_and_not_repeated(heard):
    table = bobs_turn().speak(heard, 0)
    assert (table.ask.player, table.ask.again, table.view.crosses) == ("Bob", True, 0)
    assert heard[:4].lower() not in repr(table.items[table.since :]).lower()


@pytest.mark.parametrize(("answer", "pot", "crosses"), [("guitar", 65, 0), ("volcano", 40, 1)])
def test_the_answer_beside_a_swear_word_is_judged(answer, pot, crosses):
    table = bobs_turn().speak(f"A fucking {answer}.", 0)
    assert (table.view.pot, table.view.crosses, "fuck" in table.said) == (pot, crosses, False)


def test_a_rude_word_that_is_on_the_card_still_scores():
    card = survey(1, {"banana": 40, "guitar": 25, "Moby Dick": 15})
    assert bobs_turn(card).speak("Moby Dick.", 0).view.pot == 55


def test_without_the_family_filter_it_is_a_guess_like_any_other():
    table = bobs_turn(family_filter=False).speak("My answer is bullshit.", 0)
    assert (table.view.crosses, "bullshit" in table.said.lower()) == (1, True)


def test_the_recogniser_is_told_that_an_answer_is_being_said_again():
    table = bobs_turn()
    assert SAID_AGAIN not in table.listening.expecting.phrases
    assert SAID_AGAIN in table.speak("", 0).listening.expecting.phrases
    assert table.view.crosses == 0


def test_a_garbled_lead_in_does_not_lose_a_hidden_answer():
    assert bobs_turn(FURNITURE).type("stop kicking my chair").view.pot == 40
    assert bobs_turn(FURNITURE).speak("stop kicking my chair", 0).view.pot == 65


def test_talk_that_ends_on_a_found_answer_or_denies_one_is_let_pass():
    table = bobs_turn(FURNITURE)
    assert table.speak("don't kick my chair", 0).ignored
    assert table.speak("chair", 0).speak("stop kicking my chair", 0).ignored
