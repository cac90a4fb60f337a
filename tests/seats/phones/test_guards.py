"""What the server refuses. After each refusal the game must go on as if nothing had happened."""

import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.seats.phones.party import dial, fortunes, millionaire, until
from voicehost.english.aloud import speakable
from voicehost.problems import Problem
from voicehost.seats.phones import roster, switchboard
from voicehost.seats.phones.roster import GUESSES, MOST_PHONES, Roster
from voicehost.web.site import MOST_FROM_ONE_DEVICE


@pytest.fixture
def party(capfd):
    party = millionaire("Ann", "Bob")
    (ann,) = party.start("Ann")
    yield party
    ann.tap("banana")
    until(lambda: party.view.notes == {"Ann": "locked in"})
    assert capfd.readouterr().err == ""


def test_nothing_listens_until_it_is_asked_for():
    party = fortunes(wanted=None)
    party.type("host, microphones", "host, phoned", "host, fones")
    assert not party.phones.is_open
    party.type("host, use our phones")
    assert party.join("Ann").offer(how="buzz")


def test_guesses_at_the_code_are_slowed_and_learn_nothing(party):
    for _ in range(GUESSES[0]):
        guess = party.knock(code="guess")
        assert "isn't the code" in until(lambda: guess.closed).reason  # noqa: B023
        assert guess.messages == []
    right = party.knock()
    assert "too many tries" in until(lambda: right.closed).reason


def test_one_devices_guesses_do_not_lock_out_another():
    names = Roster()
    for _ in range(GUESSES[0]):
        with pytest.raises(Problem, match="isn't the code"):
            names.check("", "one")
    names.check(names.code, "another")


def test_other_hosts_and_origins_are_refused(party):
    with closing(HTTPConnection("127.0.0.1", party.port, timeout=30)) as connection:
        connection.request("GET", "/", headers={"Host": f"elsewhere.invalid:{party.port}"})
        assert connection.getresponse().status == 403
    with pytest.raises(InvalidStatus, match="403"), dial(party.port, origin="http://elsewhere.invalid"):
        pass


def test_a_message_that_is_too_long_or_makes_no_sense_ends_only_that_connection(party):
    bob = party.join("Bob")
    odd = ["", "[" * 1000, "null", '{"press": 1, "at": NaN}', '{"press": 1, "at": 1e999}', '{"choose": "A"}']
    odd += [b"\xff", '{"pong": 0, "at": "x"}', '{"type": 1, "text": "%s"}' % ("x" * 101), "x" * 1025]
    for message in odd:
        with dial(party.port) as line:
            line.send(f'{{"secret": "{bob.secret}"}}')
            line.send(message)
            with pytest.raises(ConnectionClosed) as closed:
                list(iter(line.recv, None))
        assert closed.value.rcvd.code in (switchboard.MISBEHAVED, 1009), message


def test_a_flood_is_cut_off(party, monkeypatch):
    monkeypatch.setattr(switchboard, "MESSAGES", (40, 100))
    guest = party.join("Gus", plays=False)
    with pytest.raises(ConnectionClosed):
        until(lambda: guest.send(command="pause"))
    assert until(lambda: guest.closed).code == switchboard.MISBEHAVED
    assert "Paused" not in party.said


def test_a_phone_cannot_use_anothers_offer_or_a_button_that_it_lacks(party):
    guest = party.join("Gus", plays=False)
    mine, anns = guest.offer()["number"], party.phones.roster.named("Ann").offer.number
    for message in (
        {"choose": anns, "button": 0},
        {"choose": mine, "button": 4},
        {"choose": mine, "button": -1},
    ):
        guest.send(**message)
    guest.send(type=mine, text="host, quit")
    guest.tap("candle")
    guest.reads("Your vote: candle")
    assert party.view.notes == {}


def test_idle_connections_past_the_limit_are_dropped(party):
    with ExitStack() as stack:
        *_, last = (
            stack.enter_context(socket.create_connection(("127.0.0.1", party.port), timeout=8))
            for _ in range(MOST_FROM_ONE_DEVICE + 1)
        )
        assert last.recv(1) == b""


def test_there_is_room_for_only_so_many():
    names = Roster()
    for number in range(MOST_PHONES):
        names.join(f"Guest {number}", False, ())
    with pytest.raises(Problem, match="room for only"):
        names.join("Late", False, ())


@pytest.mark.parametrize(
    "name", ["", "  ", "🙂", "x" * (roster.LONGEST_NAME + 1), "Ann\x1b[2J", "pixel", "Shit"]
)
def test_a_name_that_will_not_do_is_refused(name):
    with pytest.raises(Problem, match="name"):
        Roster().join(name, True, ())


def test_a_real_name_that_the_filter_refuses_can_be_taken_once_the_host_has_it():
    with pytest.raises(Problem, match="add it at the computer"):
        Roster().join("Dick", True, ())
    assert Roster().join("dick", True, ["Dick"])[0].name == "Dick"


def test_names_and_the_address_are_said_as_words():
    party = millionaire("Ann")
    party.start("[[h@]] {amount}")
    party.says("Welcome, [[H@]] {Amount}.")
    assert "[" not in speakable(party.said)
    assert speakable("192.168.1.9:8800") == "1 9 2, dot 1 6 8, dot 1, dot 9, colon 8 8 0 0"
