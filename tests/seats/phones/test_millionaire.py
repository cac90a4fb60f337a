import json

import pytest

from tests.seats.phones.party import Party, millionaire, until
from voicehost import evening, paths
from voicehost.events import Said
from voicehost.games.millionaire.question import Question
from voicehost.saves.history import Group
from voicehost.seats.phones import keypads

CROWD = [
    f"{first}{last}"
    for first in ("Al", "Bo", "Cy", "Di", "Ed", "Fi")
    for last in ("la", "na", "ra", "sa", "va")
]


def test_everyone_answers_at_once_in_any_order_and_nothing_is_read_back():
    party = millionaire("Ann", "Bob", "Cy")
    ann, bob, cy = party.start("Ann", "Bob", "Cy")
    assert party.asks("choice").players == ("Ann", "Bob", "Cy")
    before = party.said
    cy.tap("guitar")
    bob.tap("banana")
    until(lambda: len(party.view.notes) == 2)
    assert party.said == before
    cy.reads("Your answer:")
    ann.tap("banana")
    party.says("shelf 2")
    assert (party.view.scores, party.view.notes) == ({"Ann": 100, "Bob": 100, "Cy": 0}, {"Cy": "out"})
    assert "you said" not in party.said


@pytest.mark.parametrize("answering", ["secret", "in turn"])
@pytest.mark.parametrize(("hint", "words"), [("fifty fifty", "leaves two"), ("ask the audience", "percent")])
def test_a_hint_goes_to_that_phone_alone_at_once(answering, hint, words):
    party = millionaire("Ann", "Bob", rules={"answering": answering})
    ann, bob = party.start("Ann", "Bob")
    ann.tap(hint)
    ann.reads(words)
    party.type("host, repeat", "host, my hints")
    assert party.view.spent == (("Ann", (hint,)),)
    assert words not in party.said + json.dumps(bob.messages)
    assert all(message["seat"]["view"]["spent"] == [] for message in bob.messages if "seat" in message)


def test_what_a_phone_is_sent_does_not_depend_on_the_right_answer_or_on_what_others_do(monkeypatch):
    """A leak in any field would make the two games differ."""

    def sent_to_the_others(right, hint, choice):
        def draw(level, for_children):
            yield from ()
            return Question("Which way?", ("north", "south", "east", "west"), right, level, spared=1)

        monkeypatch.setattr("voicehost.games.millionaire.draw", draw)
        monkeypatch.setenv("VOICEHOST_HOME", f"{paths.home()}-again")
        party = millionaire("Ann", "Bob")
        ann, *others = party.start("Ann", "Bob", guests=["Gus"])
        ann.tap(hint)
        ann.tap(choice)
        for phone in others:
            until(lambda: (phone.seat["turn"] or {}).get("player") == "Bob")  # noqa: B023
        return [phone.seat | {"offer": phone.seat["offer"] | {"number": 0}} for phone in others]

    assert sent_to_the_others(0, "fifty fifty", "north") == sent_to_the_others(3, "phone a friend", "east")


def test_guests_are_the_audience_and_a_player_waits_for_their_votes(monkeypatch):
    monkeypatch.setattr(keypads, "TO_VOTE", 120)
    party = millionaire("Ann", "Bob")
    ann, bob, *guests = party.start("Ann", "Bob", guests=["Gus", "Hal", "Ivy"])
    guests[0].tap("candle")
    ann.tap("ask the audience")
    guests[1].reads("Vote now")
    bob.tap("banana")  # nobody else is held up
    until(lambda: party.view.notes == {"Bob": "locked in"})
    guests[1].tap("candle")
    guests[2].tap("guitar")
    ann.reads("candle, 2 votes")
    told = ann.seat["offer"]["secrets"]
    assert "guitar, 1 vote. " in told[-1]
    assert "banana, no votes" in told[-1]
    party.leave()
    again = Party(evening.resume, wanted=None, port=None)
    assert again.knock(secret=ann.secret).offer()["secrets"] == told


def test_an_audience_that_does_not_vote_gives_way_to_the_die(monkeypatch):
    monkeypatch.setattr(keypads, "TO_VOTE", 0.1)
    ann, _ = millionaire("Ann").start("Ann", guests=["Gus"])
    ann.tap("ask the audience")
    ann.reads("percent")


def test_phones_the_keyboard_and_the_computer_share_a_question():
    party = millionaire("Ann", "Bob", computer="hard")
    (bob,) = party.start("Bob")
    party.asks("choice", "Bob")  # before Ann, whose answer may be overheard
    bob.tap("banana")
    party.asks("choice", "Ann")
    party.type("banana", "yes")
    assert party.view.scores == {"Ann": 100, "Bob": 100, "Pixel": 100}
    assert "Ann, press a key" in party.said
    assert "Pixel, press a key" not in party.said


def test_help_is_about_phones_while_they_are_answering():
    party = millionaire("Ann", "Bob")
    (ann,) = party.start("Ann")
    party.type("host, help")
    assert "Choose an answer on your phone" in party.said
    assert "Say a letter" not in party.said
    ann.tap("banana")
    party.asks("choice", "Bob")
    assert "Say a letter" in party.type("host, help").said


def test_the_keyboard_may_answer_for_a_player_who_has_a_phone():
    party = millionaire("Ann", "Bob")
    party.start("Ann", "Bob")
    party.type("2")  # it may be anybody's key
    assert "Those with phones answer first" in party.said
    party.type("Bob: banana", "yes")
    assert party.view.notes == {"Bob": "locked in"}


def test_those_who_are_out_play_along_at_once():
    party = millionaire("Ann", "Bob", "Cy", rules={"playing_along": "playing along"})
    ann, bob, cy = party.start("Ann", "Bob", "Cy")
    for phone, answer in (ann, "banana"), (bob, "guitar"), (cy, "guitar"):
        phone.tap(answer)
    ann.tap("walk away")
    assert cy.offer(question="What is on shelf 2?")["names"] == ["pass"]
    for phone, answer in (cy, "banana"), (bob, "pass"):
        phone.tap(answer)
    assert party.over.winners == ("Ann",)
    assert "playing along: Cy, 1." in party.said


def test_a_phone_takes_back_only_its_own_answer_and_after_the_reveal_only_by_consent():
    party = millionaire("Ann", "Bob", "Cy")
    ann, bob, cy = party.start("Ann", "Bob", "Cy")
    cy.tap("guitar")
    until(lambda: party.view.notes)
    ann.command("undo")
    party.says("Somebody else has answered since")
    cy.command("undo")
    until(lambda: not party.view.notes)
    assert "taken back guitar" not in party.said
    for count, (phone, answer) in enumerate([(ann, "guitar"), (bob, "banana"), (cy, "guitar")]):
        until(lambda: len(party.view.notes) == count)  # noqa: B023
        phone.tap(answer)
    party.says("shelf 2")
    until(lambda: not cy.seat["notice"] and cy.seat["last_answer"] == "banana")
    cy.command("undo")
    assert "Cy wants to take back" in bob.offer(kind="agree")["question"]
    bob.tap("no")
    party.says("Then we play on")


def test_many_who_walk_away_are_told_of_together():
    party = millionaire(*CROWD[:9])
    for phone in party.start(*CROWD[:9]):
        phone.tap("walk away")
    assert party.over
    assert ("Walking away: 9 players." in party.said, "walks away" in party.said) == (True, False)


def test_thirty_join_in_the_lobby_and_the_host_sums_up():
    party = Party(lambda host: evening.whole_evening(host, Group()), wanted=None)
    assert not party.phones.is_open
    party.type("Millionaire, with our phones")
    *phones, late = party.start(*CROWD, "Zed")
    party.type("start")
    for number, phone in enumerate(phones):
        phone.tap(phone.offer(kind="choice")["lettered"][number % 4])
    until(lambda: "2" in party.view.title)
    party.type("host, score")
    assert "There's no room for Zed" in party.said
    assert late.offer(how="vote")
    assert sorted(party.view.scores.values())[-7] == 100
    assert " players" in party.said
    assert max(sum(name in said.text for name in CROWD) for said in party.all(Said)) <= 4


@pytest.mark.parametrize("name", ["Cy", "Tom on tour", "J J"])
def test_a_latecomer_joins_from_their_own_phone(name):
    party = millionaire("Ann", "Bob")
    party.start("Ann")
    late = party.join(name)
    late.command("add a player")
    late.tap("fifty fifty")
    assert list(party.view.scores) == ["Ann", "Bob", name]


def test_a_player_who_is_out_can_ask_by_phone_to_play_along():
    party = millionaire("Ann", "Bob")
    ann, bob = party.start("Ann", "Bob")
    ann.tap("banana")
    bob.tap("guitar")
    ann.offer(question="What is on shelf 2?")
    bob.command("play along")
    party.says("now plays along")
    ann.tap("banana")
    assert bob.offer(question="What is on shelf 2?")["names"] == ["pass"]
