"""Who pressed first, on a clock that the test sets."""

from random import Random

import pytest

from voicehost.cues import Seat
from voicehost.events import Asked
from voicehost.hearing.events import Expecting
from voicehost.seats.phones.buzzers import Buzzers
from voicehost.seats.phones.offers import Offer
from voicehost.seats.phones.phone import Phone, Sent
from voicehost.seats.phones.timing import LONGEST_DELAY, PINGS, Timing
from voicehost.stage.floor import Floor, Listening

ANN, EVE = Seat("Reds", "Ann"), Seat("Blues", "Eve")
TONE, SKEW = 100, 31  # by the host's clock; and by how much a phone's is behind


def timed(delay, jitter=lambda: 0):
    timing = Timing()
    for sent in range(PINGS):
        there = sent + delay + jitter()
        timing.note(sent, there - SKEW, there + delay + jitter())
    return timing


class Race:
    def __init__(self, **delays):
        listening = Listening((), Asked("face_off"), Expecting(), (ANN, EVE), race="phones")
        self.floor = Floor(listening, (), 90, 0, TONE, prompted=95, opened=TONE)
        self.buzzers, self.phones = Buzzers(self.floor), {}
        for seat in ANN, EVE:
            offer = Offer("buzz", seat, "face_off", "")
            self.phones[seat] = Phone(
                seat.name, "", True, timed(delays[seat.name]), float("inf"), offer=offer
            )

    def press(self, seat, says, arrives):
        timing = self.phones[seat].timing
        claimed = timing.claimed(says - SKEW, arrives)
        self.buzzers.press(
            Sent(self.phones[seat], "press", at=timing.allowed(claimed, arrives), claimed=claimed), seat
        )
        return self.at(arrives)

    def at(self, now):
        self.floor.now = now
        self.begun = self.buzzers.follow(self.phones.values())
        buzz = self.buzzers.take()
        return buzz and buzz.seats


def test_a_slow_phones_earlier_press_wins():
    race = Race(Ann=0.2, Eve=0.01)
    assert race.press(EVE, says=101.05, arrives=101.06) is None
    assert race.press(ANN, says=101, arrives=101.2) == (ANN,)


def test_a_lone_press_waits_only_as_long_as_a_rivals_could_take():
    race = Race(Ann=0.02, Eve=0.02)
    assert race.press(EVE, says=101, arrives=101.02) is None
    assert race.at(101.14) == (EVE,)


def test_a_voice_or_a_key_waits_for_a_press_that_may_be_on_its_way():
    race = Race(Ann=0.05, Eve=0.01)
    race.at(101)
    assert (race.buzzers.undecided, race.begun) == (True, pytest.approx(100.85))


@pytest.mark.parametrize(("delay", "arrives"), [(0.01, 101.12), (5, 101.02 + LONGEST_DELAY)])
def test_a_phone_cannot_claim_more_than_its_allowance(delay, arrives):
    race = Race(Ann=delay, Eve=0.01)
    race.press(EVE, says=100.99, arrives=101)
    assert race.press(ANN, says=100.01, arrives=arrives) == (EVE,)


@pytest.mark.parametrize("arrives", [99.99, 100.1, 103])
def test_a_press_before_the_tone_does_not_count_however_late_it_comes(arrives):
    race = Race(Ann=0.01, Eve=0.01)
    assert race.press(ANN, says=99.98, arrives=arrives) is race.at(104) is None
    race.press(ANN, says=104, arrives=104.01)
    assert race.at(105) == (ANN,)


def test_no_press_is_too_soon_where_the_buzzer_is_shown_at_the_tone():
    race = Race(Ann=0.01, Eve=0.01)
    race.floor.prompted = TONE  # as in typed play
    race.press(ANN, says=99.99, arrives=100.01)
    assert race.at(101) == (ANN,)


def test_drumming_on_the_buzzer_loses_to_waiting_for_the_tone():
    race = Race(Ann=0.01, Eve=0.01)
    for moment in 99.65, 99.85, 100.05, 100.25:
        assert race.press(ANN, says=moment, arrives=moment + 0.01) is None
    assert "Too soon" in race.phones[ANN].notice
    race.press(EVE, says=100.3, arrives=100.31)
    assert (race.at(100.5), race.phones[ANN].notice) == ((EVE,), "")


def test_presses_that_cannot_be_told_apart_are_a_dead_heat():
    race = Race(Ann=0.1, Eve=0.01)
    race.press(EVE, says=101.004, arrives=101.014)
    assert race.press(ANN, says=101, arrives=101.1) == (ANN, EVE)


def test_jitter_averages_out():
    chance = Random(0)
    errors = [timed(0.1, lambda: chance.gauss(0, 0.02)).claimed(50 - SKEW, 99) - 50 for _ in range(200)]
    assert max(map(abs, errors)) < 0.025
