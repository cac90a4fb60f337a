from types import SimpleNamespace

import numpy as np
import pytest
from rapidfuzz import fuzz, utils

from voicehost.hearing.recognisers.whisper import Whisper
from voicehost.hearing.recognisers.whisper_weights import converted
from voicehost.models import model
from voicehost.problems import Problem
from voicehost.samples import PLAY_RATE, RATE, resample
from voicehost.speech import system, system_child
from voicehost.speech.piper import PiperVoice
from voicehost.speech.shaping import FRAME, LOUDNESS, shaped
from voicehost.speech.system import SystemVoice

QUESTION = "What is the largest animal in the ocean?"
VOICES = {
    "host": PiperVoice("piper-john"),
    "friend": PiperVoice("piper-ljspeech"),
    "system": SystemVoice(),
    "second": SystemVoice(second=True),
}


def tone(hertz, seconds):
    return np.sin(2 * np.pi * hertz * np.arange(seconds * PLAY_RATE) / PLAY_RATE).astype(np.float32)


@pytest.mark.parametrize("name", VOICES)
def test_speech_starts_at_once_at_the_standard_loudness(name):
    speech = VOICES[name].render("Banana.", 1.0)
    assert (speech.dtype, speech.ndim) == (np.float32, 1)
    assert 0.3 < len(speech) / PLAY_RATE < 1.2
    levels = speech[: len(speech) // FRAME * FRAME].reshape(-1, FRAME).std(axis=1)
    assert min(levels[:4].max(), levels[-4:].max()) > 0.005 * levels.max()
    assert np.sqrt(np.mean(levels[levels > 0.1 * levels.max()] ** 2)) == pytest.approx(LOUDNESS, rel=0.25)
    assert np.abs(speech).max() < 1
    assert len(VOICES[name].render("", 1.0)) == 0


@pytest.mark.parametrize("name", ["host", "system"])
def test_a_speed_is_really_that_much_faster(name):
    ordinary = len(VOICES[name].render(QUESTION, 1.0))
    for speed in (0.5, 1.5, 2.5):
        assert ordinary / len(VOICES[name].render(QUESTION, speed)) == pytest.approx(speed, rel=0.2)


def test_the_host_is_understood_at_any_pace():
    whisper = Whisper(converted(model("whisper-base").folder))
    for speed in (0.5, 1.0, 2.0):
        speech = np.pad(resample(VOICES["host"].render(QUESTION, speed), PLAY_RATE, RATE), RATE // 4)
        assert fuzz.ratio(whisper.recognise(speech, []), QUESTION, processor=utils.default_process) > 75


@pytest.mark.parametrize(
    ("name", "sentence", "phonemes"),
    [
        ("host", "A fork can walk.", "ɐ fˈʊək kan wˈɔːk."),
        ("host", "250,000.", "tˈuː hˈʌndɹəd and fˈɪfti θˈaʊzˌand."),
        ("friend", "500 forks.", "fˈaɪv hˈʌndɹɪd fˈɔːks."),
    ],
)
def test_what_a_voice_would_swallow_is_spelt_out_for_it(name, sentence, phonemes):
    voice = VOICES[name]
    assert voice.phonemes(sentence) == phonemes


@pytest.mark.parametrize("speed", [0.5, 1.3, 2.5])
def test_stretching_keeps_the_pitch_and_stays_smooth(speed):
    stretched = shaped(tone(130, 2), speed)
    assert len(stretched) / PLAY_RATE == pytest.approx(2 / speed, abs=0.01)
    power = np.abs(np.fft.rfft(stretched)) ** 2
    near = np.abs(np.fft.rfftfreq(len(stretched), 1 / PLAY_RATE) - 130) < 5
    assert power[near].sum() / power.sum() > 0.95


def test_silence_is_trimmed_from_the_ends_only():
    gap = np.zeros(PLAY_RATE, np.float32)
    sound = np.concatenate([gap, tone(200, 1), gap, tone(200, 1), gap]) / 100
    assert len(shaped(sound)) / PLAY_RATE == pytest.approx(3, abs=0.07)
    assert len(shaped(gap)) == len(shaped(gap[:5])) == 0


def test_the_friends_system_voice_is_not_the_hosts():
    first, second = (VOICES[name].render("Hello.", 1.0)[:5000] for name in ("system", "second"))
    assert abs(np.corrcoef(first, second)[0, 1]) < 0.5


@pytest.mark.parametrize(
    "fault",
    ["import time; time.sleep(60)", "raise SystemExit(1)", "import sys; open(sys.argv[2], 'w').write('?')"],
)
def test_a_system_voice_that_hangs_dies_or_records_nothing_is_a_problem(tmp_path, monkeypatch, fault):
    monkeypatch.setattr(system, "TIME_LIMIT", 0.5)
    monkeypatch.setattr(system, "CHILD", tmp_path / "child.py")
    system.CHILD.write_text(fault)
    with pytest.raises(Problem, match="own voice is not working"):
        SystemVoice().render("Hello.", 1.0)


def test_a_sentence_that_the_system_voice_loses_is_tried_again(tmp_path, monkeypatch):
    (flaky := tmp_path / "child.py").write_text(
        "import pathlib, runpy\n"
        "tried = pathlib.Path(__file__).with_name('tried')\n"
        f"runpy.run_path({str(system.CHILD)!r}, run_name='__main__') if tried.exists() else tried.touch()"
    )
    monkeypatch.setattr(system, "CHILD", flaky)
    assert len(SystemVoice().render("Hello.", 1.0))


@pytest.mark.parametrize(
    ("own", "second", "chosen"),
    [("Alex", False, "Alex"), ("Alex", True, "Daniel"), ("Amélie", False, "Daniel")],
)
def test_other_systems_keep_the_users_own_voice_if_it_is_english(own, second, chosen):
    installed = {"Amélie": "fr_CA", "Bubbles": "en_US", "Alex": "en_US", "Daniel": "en_GB"}
    voices = [SimpleNamespace(id=name, name=name, languages=[code]) for name, code in installed.items()]
    properties = {"voice": own, "voices": voices}
    engine = SimpleNamespace(
        driver_name="nsss", getProperty=properties.get, setProperty=properties.__setitem__
    )
    system_child.choose(engine, second)
    assert properties["voice"] == chosen
