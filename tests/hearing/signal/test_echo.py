import numpy as np
import pytest

from tests.hearing.stage import rendered, voice
from voicehost.hearing.signal.echo import EchoCanceller, band_powers
from voicehost.samples import BLOCK, RATE, resample
from voicehost.sim.room import SimulatedRoom
from voicehost.speech.effects import effect

LINES = ("If you miss anything, just say host, repeat.", "We are ready to play.", "Our answer is elephant.")
SECOND = RATE // BLOCK


def hosting(**room):
    """The microphones and the loudspeaker, while the host talks for about ten seconds."""
    room = SimulatedRoom(echo=0.5, **room)
    room.play(np.concatenate([rendered(line) for line in (*LINES, *LINES[::-1])]))
    blocks = [room.read() for _ in range(10 * SECOND)]
    return np.concatenate([block.mics for block in blocks]), np.concatenate(
        [block.played for block in blocks]
    )


def cancelled(mics, played):
    """The clean sound, and in how many blocks some of it would pass for a player's."""
    canceller, blocks, mistaken = EchoCanceller(2), [], 0
    for at in range(0, len(played), BLOCK):
        clean, left = canceller.cancel(mics[at : at + BLOCK], played[at : at + BLOCK])
        blocks.append(clean)
        mistaken += np.maximum(band_powers(clean.T) - left, 0).sum() > 1e-4
    return np.concatenate(blocks), mistaken


def decibels(sound, over):
    return 20 * np.log10(sound.std(axis=0) / over.std(axis=0))


@pytest.mark.parametrize(
    ("lag", "drift"), [(0.0, 0), (0.3, 0), (0.5, 0), (1.0, 0), (0.1, 200e-6), (0.1, -200e-6), (1.0, 200e-6)]
)
def test_the_echo_is_removed_whatever_its_lag_and_the_clocks_drift(lag, drift):
    mics, played = hosting(lag=lag)
    mics = resample(np.pad(mics, ((0, BLOCK), (0, 0))), RATE, RATE * (1 + drift))[: len(played)]
    clean, mistaken = cancelled(mics, played)
    assert (decibels(clean[-2 * RATE :], mics[-2 * RATE :]) < -18).all()
    assert mistaken == 0


def test_a_loudspeaker_whose_lag_changes_is_followed():
    late, prompt = hosting(lag=0.9), hosting(lag=0.1)
    mics, played = (np.concatenate(parts) for parts in zip(late, prompt, strict=True))
    clean, _ = cancelled(mics, played)
    assert (decibels(clean[-2 * RATE :], mics[-2 * RATE :]) < -18).all()


@pytest.mark.parametrize("echo", [0.5, 0])
def test_ticks_music_and_talk_are_not_taken_for_a_late_loudspeaker(echo):
    room, canceller, lags = SimulatedRoom(echo=echo), EchoCanceller(2), set()
    for sound, seconds in [*[("tick", 1)] * 6, ("theme", 5), ("suspense", 3), *[("tick", 1)] * 6]:
        room.play(effect(sound))
        room.speak(0, voice(0, "Orange juice."))
        for _ in range(seconds * SECOND):
            block = room.read()
            canceller.cancel(block.mics, block.played)
            lags.add(canceller.lag)
    assert lags == {0}


def test_a_loudspeaker_turned_up_is_not_taken_for_a_player():
    mics, played = hosting()
    mics[: 7 * RATE] /= 5
    assert cancelled(mics, played)[1] <= 2


def test_a_player_keeps_their_level_on_both_microphones():
    mics, played = hosting()
    words = voice(1, "Orange juice.")
    player, during = np.outer(words, [0.1, 0.4]), slice(8 * RATE, 8 * RATE + len(words))
    mics[during] += player
    clean, _ = cancelled(mics, played)
    assert (np.abs(decibels(clean[during], player)) < 1).all()
    assert decibels(clean[during] - player, player)[1] < -12


def test_with_nothing_playing_the_sound_is_untouched():
    mics = np.random.default_rng(0).normal(0, 0.1, (BLOCK, 2)).astype(np.float32)
    clean, left = EchoCanceller(2).cancel(mics, np.zeros(BLOCK, np.float32))
    assert (clean == mics).all()
    assert not left.any()
