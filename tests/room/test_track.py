"""Devices with clocks of their own, in simulated time."""

import numpy as np
import pytest

from voicehost.room.track import Packet, Track
from voicehost.samples import BLOCK, RATE


def captured(sound, seconds, rate, ppm=0, block=BLOCK, dropped=(0, 0), stalled=(0, 0), jitter=0.002):
    """The track, and what it gives block by block, of a sound that is a function of the true time."""
    random, track, size = np.random.default_rng(abs(ppm)), Track(rate, 1), rate * block // RATE
    taken = sent = 0
    arrived, blocks = 0.0, []
    for when in np.arange(0, seconds, block / RATE):
        while not track.covers(when, block):
            times = np.arange(taken, taken + size) / (rate * (1 + ppm / 1e6))
            taken += size
            late = stalled[1] if stalled[0] < times[-1] < stalled[1] else 0
            arrived = max(arrived, late, times[-1] + 1 / rate + random.exponential(jitter))
            if not dropped[0] < times[-1] < dropped[1]:
                track.add(Packet(arrived, sent, sound(times).astype(np.float32)[:, None]))
                sent += size
        blocks.append(track.take(when, block)[:, 0])
    return track, np.concatenate(blocks)


def ticks(times):
    """A millisecond's pulse in the middle of each second."""
    return np.maximum(0, 1 - np.abs(times % 1 - 0.5) * 1000)


def errors(audio):
    """Milliseconds by which each tick is late."""
    return (audio.reshape(-1, RATE).argmax(axis=1) / RATE - 0.5) * 1000


def test_devices_that_drift_200_ppm_each_way_stay_together_for_half_an_hour():
    fast, slow = (errors(captured(ticks, 1800, 8000, ppm, 5 * BLOCK)[1]) for ppm in (200, -200))
    assert np.abs(fast - slow).max() < 6  # left alone, they would end 720 ms apart
    assert np.abs(fast - slow)[60:].max() < 4


def test_jitter_alone_never_moves_the_timing():
    assert np.ptp(errors(captured(ticks, 60, 16000, jitter=0.004)[1])[1:]) < 0.1


@pytest.mark.parametrize("rate", [16000, 22050, 44100, 48000, 96000])
def test_a_tone_comes_through_clean_at_any_rate(rate):
    audio = captured(lambda times: np.sin(2 * np.pi * 5000 * times), 1, rate, jitter=0)[1]
    assert np.abs(audio - np.sin(2 * np.pi * 5000 * np.arange(RATE) / RATE))[BLOCK:].max() < 0.01


def test_what_is_too_high_for_the_room_does_not_fold_down_into_it():
    audio = captured(lambda times: np.sin(2 * np.pi * 11000 * times), 1, 48000, jitter=0)[1]
    assert np.abs(audio[BLOCK:]).max() < 0.003


def test_packets_that_are_held_up_lose_nothing():
    track, audio = captured(ticks, 6, 16000, stalled=(2.1, 2.9))
    assert track.clock.lost == 0
    assert np.abs(errors(audio)).max() < 1


def test_dropped_samples_are_counted_and_the_timing_recovers():
    track, audio = captured(ticks, 8, 16000, dropped=(2.61, 2.91))
    assert track.clock.lost == pytest.approx(0.3, abs=0.005)
    assert np.abs(errors(audio)[4:]).max() < 1


def test_a_few_dropped_samples_are_not_taken_for_drift():
    late = errors(captured(ticks, 40, 16000, block=BLOCK // 2, dropped=(14.7, 14.71))[1])
    assert np.ptp(late[25:]) < 0.3
    assert abs(late[-1]) < 1
