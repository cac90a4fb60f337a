import json

import pytest

from tests.seats.phones.party import Party, millionaire, until
from tests.table import MISSES, Table, pack_of, quizzes, surveys
from voicehost import evening
from voicehost.evening.wishes import wishes_in
from voicehost.events import Invited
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


def test_a_phone_that_joined_under_another_spelling_is_out_of_the_room_all_the_same():
    wishes = Group(packs=[pack_of(surveys())], rules={"rounds": "1 round"})
    party = Party(lambda host: evening.whole_evening(host, wishes, in_order=True))
    zoe = party.join("Zoë")
    party.type("Family Fortunes, Zoe and Bob against Eve and Cy", "ready", "start")
    party.type("Blues: banana", "play", *MISSES[:4])
    assert party.asks("ready").player == "Bob"
    party.type("ready", "marmalade")
    zoe.reads("out of the room")
    party.type(*["marmalade"] * 4)
    zoe.offer(kind="ready")
    assert (zoe.seat["name"], "marmalade" in json.dumps(zoe.messages)) == ("Zoe", False)


def test_a_lone_phone_can_choose_the_computer_and_think_again():
    party = Party(an_evening)
    ann = party.join("Ann")
    for button in "Family Fortunes", "ready", "the computer", "go back", "the computer", "hard", "start":
        ann.tap(button)
    ann.offer(kind="face_off")
    assert list(party.view.scores) == ["Ann", "Pixel"]
    assert "the computer, on hard" in party.said


def test_the_same_command_again_keeps_the_seats_of_the_game_that_it_offers_to_carry_on():
    party = millionaire("Ann", "Bob")
    ann, bob = party.start("Ann", "Bob")
    ann.offer(kind="choice")
    party.leave()
    again = Party(an_evening)
    ann = again.knock(secret=ann.secret)
    ann.tap("yes")
    for phone in ann, again.knock(secret=bob.secret):
        phone.tap("banana")
    until(lambda: again.view.scores == {"Ann": 100, "Bob": 100})
    assert [invited.code for invited in again.all(Invited)] == [party.invited.code]


def test_a_game_that_is_abandoned_frees_its_names():
    party = millionaire("Ann", "Bob")
    party.start("Ann", "Bob")
    party.leave()
    again = Party(an_evening).type("no")
    assert again.join("Ann").seat["name"] == "Ann"


def test_after_a_game_a_phone_keeps_its_side_and_a_guest_who_joined_in_plays_the_next():
    rules = {"hints": "every question", "answering": "secret"}
    wishes = Group("millionaire", {"": ["Ann"]}, [pack_of(quizzes())], rules=rules)
    party = Party(lambda host: evening.whole_evening(host, wishes, in_order=True))
    ann, gus = party.start("Ann", guests=["Gus"])
    gus.command("add a player")
    gus.offer(how="choose")
    for phone in gus, ann:
        phone.tap("guitar")
    assert gus.offer(kind="rematch")["names"] == ["finish", "rematch", "new game"]
    assert (ann.seat["side"], gus.seat["side"]) == ("Ann", "Gus")
    gus.tap("rematch")
    gus.offer(kind="choice")
    assert list(party.view.scores) == ["Ann", "Gus"]
