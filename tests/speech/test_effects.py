import itertools
import runpy

import numpy as np
import pytest

from voicehost import paths
from voicehost.samples import PLAY_RATE, read
from voicehost.speech.effects import effect

# fmt: off
LONGEST = {  # seconds: the game waits for these
    "speak": 0.12, "heard": 0.1, "click": 0.05, "buzz_0": 0.3, "buzz_1": 0.3, "dead_heat": 0.5, "right": 0.5,
    "top": 0.8, "cross": 0.6, "miss": 0.4, "already": 0.35, "bonus": 0.7, "tick": 0.05, "time_up": 0.8,
    "reveal": 0.25, "round": 1.0, "steal": 0.8, "theme": 2.2, "win": 2.5, "undo": 0.3, "fault": 0.5,
    "question_1": 1.0, "question_2": 1.3, "question_3": 1.6, "lock": 0.5, "suspense": 1.5, "safe": 1.2,
    "out": 0.9, "fifty": 0.5, "audience": 1.3, "phone": 1.4, "drum_roll": 0.85,
}
# fmt: on


def pitch(name):
    """The middle of the sound's energy, in octaves."""
    power = np.abs(np.fft.rfft(effect(name), 4 * PLAY_RATE)) ** 2
    return np.average(np.log2(1 + np.arange(len(power)) / 4), weights=power)


@pytest.mark.parametrize("name", LONGEST)
def test_an_effect_is_short_starts_at_once_and_ends_cleanly(name):
    sound = effect(name)
    assert (sound.dtype, sound.ndim) == (np.float32, 1)
    assert len(sound) <= LONGEST[name] * PLAY_RATE
    assert 0.05 < np.abs(sound[: PLAY_RATE // 200]).max() <= np.abs(sound).max() < 0.6
    assert np.abs(sound[[0, -1]]).max() < 0.002


def test_the_teams_buzzers_are_octaves_apart():
    assert pitch("buzz_1") - pitch("buzz_0") > 2


def test_verdicts_differ_plainly_in_pitch_or_length():
    for one, other in itertools.combinations(["right", "top", "bonus", "cross", "miss", "already"], 2):
        lengths = abs(np.log2(len(effect(one)) / len(effect(other))))
        assert max(abs(pitch(one) - pitch(other)), lengths) > 0.5, (one, other)


def test_the_tick_keeps_above_and_under_a_players_voice():
    assert 2 ** pitch("tick") > 3000
    assert effect("tick").std() < 0.03


def test_the_files_are_what_the_script_makes(tmp_path):
    runpy.run_path(str(paths.SOUNDS.parent / "scripts" / "make_sounds.py"))["main"](tmp_path)
    assert {file.stem for file in paths.SOUNDS.glob("*.flac")} == set(LONGEST)
    for name in LONGEST:
        assert np.abs(read(tmp_path / f"{name}.flac", PLAY_RATE)[:, 0] - effect(name)).max() < 1e-3
