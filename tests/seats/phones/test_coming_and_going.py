import json
import subprocess
from urllib.parse import urlsplit

import pytest

from tests.cli.process import VOICEHOST, events, voicehost
from tests.seats.phones.party import Handset, Party, fortunes, millionaire, until
from voicehost import evening
from voicehost.events import Invited
from voicehost.seats.phones import switchboard


def test_a_phone_gets_its_seat_and_its_hint_back_and_its_old_line_is_closed():
    party = millionaire("Ann", "Bob")
    ann, _ = party.start("Ann", "Bob")
    ann.tap("fifty fifty")
    ann.reads("leaves two")
    again = party.knock(secret=ann.secret)
    again.reads("leaves two")
    assert until(lambda: ann.closed).code == switchboard.REPLACED
    again.tap("banana")
    until(lambda: party.view.notes == {"Ann": "locked in"})


def test_resume_opens_the_same_door_and_keeps_the_seats_and_the_answers(home):
    party = millionaire("Ann", "Bob")
    ann, bob = party.start("Ann", "Bob")
    bob.tap("banana")
    until(lambda: party.view.notes)
    party.leave()
    assert ann.secret not in next((home / "saves").glob("*.jsonl")).read_text()
    again = Party(evening.resume, wanted=None, port=None)
    assert again.invited.code == party.invited.code
    again.knock(secret=ann.secret).tap("banana")
    until(lambda: again.view.scores == {"Ann": 100, "Bob": 100})
    again.leave()
    without = Party(evening.resume, wanted=False)
    assert (without.all(Invited), without.asks("choice").players) == ([], ())


def test_the_host_offers_to_carry_on_without_a_phone_and_takes_it_back_later(impatient):
    party = millionaire("Ann", "Bob")
    ann, bob = party.start("Ann", "Bob")
    bob.leave()
    ann.tap("banana")
    party.says("I've lost the phone for Bob")
    ann.tap("carry on")
    party.asks("choice", "Bob")
    party.type("banana", "yes")
    assert party.asks("choice", "Ann").players == ()
    bob = party.knock(secret=bob.secret)
    until(lambda: bob.seat)
    ann.tap("banana")
    bob.tap("banana")
    until(lambda: party.view.scores == {"Ann": 200, "Bob": 200})
    assert party.said.count("mended") == 1  # in the offer


def test_a_sleeping_phone_holds_up_a_race_until_it_wakes(impatient, monkeypatch):
    monkeypatch.setattr(switchboard, "QUIET", 0.1)
    party = fortunes()
    eve = party.join("Eve")
    eve.awake = False
    party.type("ready")
    party.says("I've lost the phone for Eve")
    monkeypatch.setattr(switchboard, "QUIET", 120)
    eve.awake = True
    eve.reads("That's mended")
    eve.press()
    eve.offer(how="type")


def test_a_flat_phones_name_can_be_taken_once_play_has_gone_on_without_it(impatient):
    party = millionaire("Ann", "Bob")
    ann, bob = party.start("Ann", "Bob")
    borrowed = party.knock()
    borrowed.send(name="bob", plays=True)
    assert "has a phone already" in until(lambda: borrowed.latest("refusal"))
    bob.leave()
    ann.tap("banana")
    ann.tap("carry on")
    party.asks("choice", "Bob")
    borrowed.send(name="bob", plays=True)
    borrowed.tap("banana")
    party.says("I have a phone for Bob")
    flat = party.knock(secret=bob.secret)
    assert until(lambda: flat.closed).code == switchboard.REFUSED


@pytest.mark.parametrize(
    ("order", "name"), [("drop Bob", "Bob"), ("remove Gus", "Gus"), ("remove Bob's phone", "Bob")]
)
def test_the_host_removes_a_phone_and_it_cannot_come_back(order, name):
    party = millionaire("Ann", "Bob")
    phones = dict(zip(["Ann", "Bob", "Gus"], party.start("Ann", "Bob", guests=["Gus"]), strict=True))
    code = party.invited.code
    party.type(f"host, {order}")
    assert "removed" in until(lambda: phones[name].closed).reason
    for hello in {"secret": phones[name].secret}, {"code": code}:
        again = party.knock(**hello)
        assert until(lambda: again.closed).code == switchboard.REFUSED  # noqa: B023
    assert party.view.notes == ({"Bob": "walked away"} if order == "drop Bob" else {})
    assert party.join("Hal").seat["name"] == "Hal"


def test_the_join_event_comes_before_the_first_ask_and_its_address_lets_a_phone_in():
    command = [*VOICEHOST, "play", "millionaire", "--player", "Ann", "--text", "--json", "--phones"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        join = next(event for event in map(json.loads, game.stdout) if event["event"] in ("join", "ask"))
        url = urlsplit(join["url"])
        assert (url.netloc, url.query) == (join["address"], f"code={join['code']}")
        phone = Handset(url.port, code=join["code"])
        phone.send(name="Ann", plays=True)
        assert next(event for event in map(json.loads, game.stdout) if event["event"] == "phones")[
            "names"
        ] == ["Ann"]
        game.communicate()
    assert game.returncode == 0


def test_plain_resume_lets_the_phones_in_again():
    played = voicehost(
        "play", "--player", "Ann", "--text", "--json", "--phones", typed="ready\nevery question\n"
    )
    (before,), (after,) = (
        events(done.stdout, "join") for done in (played, voicehost("resume", "--text", "--json"))
    )
    assert after["code"] == before["code"]


def test_a_player_who_cannot_be_dropped_keeps_their_phone():
    party = fortunes({"Reds": ["Ann"], "Blues": ["Eve"]})
    party.start("Ann")
    party.type("host, drop Ann")
    assert "has to stay" in party.said
    assert party.phones.roster.named("Ann")


def test_a_guest_does_not_inherit_the_seat_of_a_player_who_takes_their_name():
    party = millionaire("Ann", "Bob")
    ann, guest = party.start("Ann", guests=["Gus"])
    code = party.invited.code
    party.type("host, change Ann to Gus")
    assert until(lambda: guest.closed)
    back = party.knock(code=code)  # they have done no wrong
    back.send(name="Big Gus", plays=False)
    assert until(lambda: back.seat)["side"] is None
    until(lambda: ann.seat["side"] == "Gus")


def test_nine_players_need_phones():
    done = voicehost("play", "--text", "--player", ",".join("ABCDEFGHI"))
    assert (done.returncode, "or 30 with --phones" in done.stderr) == (2, True)
