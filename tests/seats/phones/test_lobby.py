import pytest

from tests.seats.phones.party import Party, millionaire, until
from tests.table import Table
from voicehost import evening
from voicehost.evening.wishes import wishes_in
from voicehost.saves.history import Group


def an_evening(host):
    evening.whole_evening(host, Group())


@pytest.mark.parametrize(
    ("words", "wanted"),
    [
        *((words, True) for words in ["with phone", "using our mobile phones", "we've got smartphones"]),
        *((words, False) for words in ["no phones", "without our phones"]),
    ],
)
def test_phones_are_asked_for_in_any_words_and_never_taken_for_a_name(words, wanted):
    wishes = wishes_in(f"Millionaire, {words}", {})
    assert (wishes.phones, wishes.rest.strip(", ")) == (wanted, "")


@pytest.mark.parametrize("words", ["Persephone and Tom", "two microphones", "phone a friend"])
def test_other_words_open_nothing(words):
    assert not wishes_in(words, {}).phones


@pytest.mark.parametrize(
    "detour",
    [["go back", "Millionaire"], ["host, new game", "Millionaire"], ["change Ann to Annie", "go back"]],
)
def test_a_detour_in_the_lobby_neither_loses_a_phone_nor_seats_it_twice(detour):
    party = Party(an_evening).type("Millionaire")
    party.start("Ann", "Bob")
    party.type(*detour, "start")
    assert party.asks("choice").players == ("Ann", "Bob")


def test_the_next_game_has_no_player_for_a_teams_phone_or_for_one_that_has_left():
    party = Party(an_evening).type("Family Fortunes, Ann and Bob against Eve and Cy")
    _, cy = party.start("Reds", "Cy")
    party.type("start", "Reds: banana")
    cy.leave()
    until(lambda: party.phones.roster.named("Cy").away)
    party.type("host, new game", "Millionaire, Ann and Bob", "start")
    assert list(party.view.scores) == ["Ann", "Bob"]


def test_an_evening_without_phones_is_not_left_answering_in_secret():
    party = millionaire("Ann", "Bob")
    for phone in party.start("Ann", "Bob"):
        phone.tap("guitar")
    assert party.over
    party.leave()
    assert Table(an_evening).type("rematch").ask.kind == "answering"
