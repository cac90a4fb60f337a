from dataclasses import replace
from random import Random

import pytest

from voicehost.cards import Quiz
from voicehost.cues import YES_OR_NO, Options
from voicehost.events import Asked, Said, Shown
from voicehost.host import options
from voicehost.sim.players import Players
from voicehost.view import View

FRUITS = ("Plum", "Banana", "Cherry", "Grape")
CARD = Quiz("Which fruit is long?", "Banana", ("Plum", "Cherry", "Grape"), level=1)
CHOICE = Asked("choice", player="Ann", question=CARD.question, options=FRUITS)
FINAL = replace(CHOICE, kind="final_answer", options=YES_OR_NO.names)


@pytest.fixture
def players():
    return Players([CARD], Random(0))


def repeats(players, asked):
    return {players.reply(asked), *(players.reply(replace(asked, again=True)) for _ in range(40))}


def test_a_player_who_is_not_understood_puts_the_same_choice_in_other_words(players):
    said = repeats(players, CHOICE)
    assert {"Banana", "bravo", "I said bravo"} < said
    assert {options.plainly(words, Options(lettered=FRUITS)).answer for words in said} == {1}


def test_a_hint_is_asked_for_until_it_is_understood(players):
    players.show(Shown(View(title="Question 4, for 500")))
    assert all("fifty fifty" in words for words in repeats(players, CHOICE))


@pytest.mark.parametrize(("read_back", "meant"), [("B: Banana", "yes"), ("D: Grape", "no")])
def test_a_player_listens_to_what_is_read_back(players, read_back, meant):
    players.reply(CHOICE)
    players.show(Said(f"That's {read_back}. Final answer?"))
    assert {options.plainly(words, YES_OR_NO).option for words in repeats(players, FINAL)} == {meant}
