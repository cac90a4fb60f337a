import json

from tests.seats.phones.party import Party, fortunes, until
from tests.table import ANSWERS, MISSES
from voicehost import evening
from voicehost.saves.history import Group


def test_the_buzzer_is_only_for_the_two_who_are_up_and_its_winner_types():
    party = fortunes()
    ann, bob, eve, guest = party.start("Ann", "Bob", "Eve", guests=["Gus"])
    race = ann.offer(how="buzz")["number"]
    for other in bob, guest:
        until(lambda: other.seat["view"]["question"] and not other.seat["offer"])  # noqa: B023
        other.send(press=race, at=other.clock())
    eve.press()
    eve.type("a guitar")
    ann.offer(how="type")
    assert (party.view.buzzed, party.view.pot) == ("Blues", 25)


def test_a_phone_with_the_teams_name_answers_for_all_of_it_against_the_keyboard():
    party = fortunes()
    (reds,) = party.start("reds")
    assert reds.seat["name"] == "Reds"
    party.type("candle")  # unsigned, so it is from the team with no phone
    reds.type("banana")
    reds.tap("play")
    reds.type("guitar")
    reds.type("blanket")
    until(lambda: party.view.pot == 90)


def test_a_phone_races_the_computer(monkeypatch):
    monkeypatch.setattr("voicehost.seats.computer.Mind.is_quicker", lambda *_: False)
    party = fortunes({"Ann": ["Ann"]}, computer="easy")
    (ann,) = party.start("Ann")
    ann.press()
    ann.type("banana")
    assert ann.offer()["names"] == ["play", "pass"]


def test_a_challenge_is_made_and_agreed_on_phones_and_only_the_other_team_can_agree():
    party = fortunes(strictness="strict")
    ann, bob, eve = party.start("Ann", "Bob", "Eve")
    party.type("Reds: banana", "play", "violin")
    bob.command("challenge")
    number = eve.offer(kind="agree")["number"]
    ann.send(choose=number, button=1)
    eve.tap("yes")
    until(lambda: party.view.pot == 65)


def test_a_phone_is_no_referee():
    party = fortunes()
    bob, eve = party.start("Bob", "Eve")
    party.type("Reds: banana", "play")
    for count, order in enumerate(["quit", "new game", "drop Eve", "louder", "change Eve to Poo"], 1):
        bob.type(f"host, {order}")
        until(lambda: party.said.count("can't be done from a phone") == count)  # noqa: B023
    bob.type("guitar")
    party.asks("answer", "Ann")
    bob.command("undo")
    eve.tap("no")
    party.says("Then we play on")
    assert party.view.pot == 65


def test_a_rude_answer_from_a_phone_is_not_repeated():
    party = fortunes()
    (bob,) = party.start("Bob")
    party.type("Reds: banana", "play")
    bob.type("shit")
    bob.type("guitar")
    until(lambda: party.view.pot == 65)
    assert "shit" not in (party.said + json.dumps(bob.messages)).lower()


def test_the_phone_that_is_out_of_the_room_learns_nothing_of_the_first_go():
    party = fortunes(rules={"rounds": "1 round"})
    ann, bob = party.start("Ann", "Bob")
    party.type("Blues: banana", "play", *MISSES[:4])
    assert party.asks("ready").player == "Bob"
    until(lambda: (ann.seat["turn"] or {}).get("kind") == "ready")
    seen = len(ann.messages)
    party.type("ready")
    ann.reads("out of the room")
    for _ in range(5):
        bob.type("marmalade")
    ann.offer(kind="ready")
    since = json.dumps([message["seat"] for message in ann.messages[seen:]]).lower()
    assert "call ann back in" in since
    assert [secret for secret in ("marmalade", "shelf 2", "shelf 6") if secret in since] == []
    assert "marmalade" in json.dumps(bob.messages)


def test_no_hidden_answer_is_sent():
    party = fortunes()
    phones = party.start("Ann", "Bob", "Eve", guests=["Gus"])
    phones[0].press()
    phones[0].type("banana")
    phones[1].tap("play")
    phones[1].type("volcano")
    for phone in phones:
        phone.reads("One cross")
        assert [answer for answer in ANSWERS if answer in json.dumps(phone.messages).lower()] == ["banana"]


def test_phones_make_up_the_teams_in_the_lobby_and_one_of_them_starts_the_game():
    party = Party(lambda host: evening.whole_evening(host, Group()))
    ann, *_ = map(party.join, ["ann", "Bob", "Cy"])
    ann.tap("Family Fortunes")
    ann.tap("ready")
    party.asks("start")
    party.type("change Cy to Sy")
    party.join("Di")
    party.type("start")
    assert party.asks("start")
    ann.tap("start")
    assert party.asks("face_off").players == ("Ann", "Bob")
    assert "Reds: Ann and Sy. Blues: Bob and Di." in party.said


def test_whoever_was_slower_cannot_have_the_race_run_again():
    party = fortunes()
    ann, eve = party.start("Ann", "Eve")
    ann.press()
    ann.offer(how="type")
    eve.command("undo")
    party.says("let's finish with this")
    ann.type("banana")
    until(lambda: party.view.buzzed == "Reds")


def test_the_host_follows_up_a_command_only_with_whoever_gave_it():
    party = fortunes()
    ann, guest = party.start("Ann", guests=["Gus"])
    party.type("host, drop a player")
    until(lambda: (ann.seat["turn"] or {}).get("kind") == "who" and not ann.seat["offer"])
    party.type("never mind")
    guest.command("add a player")
    guest.tap("Blues")
    party.says("Welcome, Gus, playing for Blues")
    assert not any(
        ((said.get("seat") or {}).get("offer") or {}).get("kind") == "who" for said in ann.messages
    )


def test_help_in_a_typed_face_off_tells_of_the_buzzer():
    (ann,) = fortunes().start("Ann")
    ann.command("help")
    ann.reads("your phone is your buzzer")
    assert "more time" not in ann.seat["commands"]  # there are no clocks
