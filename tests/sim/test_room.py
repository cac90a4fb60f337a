import numpy as np
import pytest

from voicehost.problems import Fault, Trouble
from voicehost.samples import BLOCK, PLAY_RATE, RATE
from voicehost.sim.room import ONLOOKER, PARTY, SimulatedRoom

BURST = np.random.default_rng(0).normal(0, 0.2, RATE // 2).astype(np.float32)


def record(room, seconds):
    return np.concatenate([room.read().mics for _ in range(round(seconds * RATE / BLOCK))])


def arrivals(mics):
    return [int(np.correlate(column, BURST, "valid").argmax()) for column in mics.T]


@pytest.mark.parametrize("side", [0, 1])
def test_a_player_reaches_their_own_microphone_first_and_loudest(side):
    room = SimulatedRoom()
    room.speak(side, BURST, delay=0.1)
    assert not room.quiet
    mics = record(room, 1)
    assert room.quiet
    assert room.now == RATE
    assert 2 < mics[:, side].std() / mics[:, 1 - side].std() < 6
    assert RATE // 10 < arrivals(mics)[side] < arrivals(mics)[1 - side] < RATE // 9


def test_an_onlooker_is_faint_on_both():
    room = SimulatedRoom()
    room.speak(ONLOOKER, BURST)
    assert (record(room, 0.5).std(axis=0) < 0.1 * BURST.std()).all()


def test_the_loudspeaker_is_heard_late_until_it_is_hushed():
    room = SimulatedRoom(lag=0.2)
    room.play(np.tile(BURST, 9))
    assert record(room, 0.2).std() < 0.001
    assert (record(room, 0.2).std(axis=0) > 0.01).all()
    assert room.read().played.any()
    room.hush()
    assert not room.read().played.any()
    assert record(room, 1)[RATE // 2 :].std() < 0.001


def test_an_unplugged_microphone_gives_zeros_and_a_fault():
    room = SimulatedRoom()
    room.unplug(1)
    assert room.faults == {Fault(Trouble.UNPLUGGED, 1)}
    assert record(room, 0.1).any(axis=0).tolist() == [True, False]
    room.plug(1)
    assert not room.faults
    assert record(room, 0.1).any(axis=0).all()


def test_a_listener_hears_players_and_host_in_time():
    blocks = []
    room = SimulatedRoom(1, on_sound=blocks.append)
    room.play(BURST)
    room.speak(1, BURST, delay=2)
    assert record(room, 3).shape == (3 * RATE, 1)
    seconds = np.concatenate(blocks).reshape(3, PLAY_RATE)
    assert (seconds.std(axis=1) > 0.01).tolist() == [True, False, True]


def test_a_party_is_noisy_and_a_seed_repeats_it():
    party = record(SimulatedRoom(noise=PARTY, seed=3), 1)
    assert party.std() > 5 * record(SimulatedRoom(), 1).std()
    assert (party == record(SimulatedRoom(noise=PARTY, seed=3), 1)).all()
