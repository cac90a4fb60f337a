"""`voicehost judge`, and the choice of recogniser."""

import io
import json
import subprocess
import sys
from unittest.mock import Mock

import numpy as np
import pytest
import soundfile

from tests.hearing.recordings import hiss, turn
from voicehost.cli import main
from voicehost.cli.recognisers import recogniser
from voicehost.host.guessing import Guessing
from voicehost.problems import Problem
from voicehost.samples import RATE, resample

CARD = {
    "question": "Name a fruit.",
    "answers": [{"text": "Apple", "points": 9}, {"text": "Plantain", "points": 50, "aliases": ["banana"]}],
}
GOOD = CARD | {"said": "apples"}


@pytest.fixture
def judge(monkeypatch, capsys):
    def judge(*cases):
        lines = b"\n".join(case if isinstance(case, bytes) else json.dumps(case).encode() for case in cases)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
        status = main(["judge"])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return judge


def outcomes(replies):
    return [(reply["verdict"], reply["answer"], reply["heard"]) for reply in replies]


def test_each_line_gets_a_verdict_by_the_answers_as_given(judge):
    quiz = {"question": "Which is a planet?", "answer": "Mars", "wrong": ["Io", "Sirius"], "said": "sirius"}
    status, replies = judge(
        *(CARD | {"said": said} for said in ("a banana", "bicycle", "um", "")), b" ", quiz
    )
    assert status == 0
    assert outcomes(replies) == [
        ("match", 1, "a banana"),
        ("miss", None, "bicycle"),
        ("ask", None, "um"),
        ("ask", None, ""),
        ("match", 2, "sirius"),
    ]
    assert all(isinstance(reply["ms"], int) for reply in replies)


def test_near_misses_reach_the_host_as_in_a_game(judge, monkeypatch):
    spy = Mock(wraps=Guessing)
    monkeypatch.setattr("voicehost.cli.judge.Guessing", spy)
    assert judge(GOOD | {"near_misses": ["pineapple"]}, GOOD | {"near_misses": None})[0] == 0
    assert [call.args[2].near_misses for call in spy.call_args_list] == [("pineapple",), ()]


def test_recordings_are_heard_at_any_rate_and_on_either_channel(judge, tmp_path):
    speech = resample(turn("Banana."), RATE, 44_100)
    soundfile.write(tmp_path / "said.flac", np.column_stack([0 * speech, speech]), 44_100)
    soundfile.write(tmp_path / "hiss.wav", hiss(1), RATE)
    soundfile.write(tmp_path / "empty.wav", hiss(0), RATE)
    _, replies = judge(
        *(CARD | {"audio": str(tmp_path / name)} for name in ("said.flac", "hiss.wav", "empty.wav"))
    )
    assert outcomes(replies) == [("match", 1, "banana"), ("ask", None, ""), ("ask", None, "")]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        (b"apple", "not JSON"),
        (b"\xff\xfe\xfd", "not JSON"),
        pytest.param(b"[" * 50_000, "not JSON", id="nested"),
        pytest.param(b"x" * 300_000, "longer than the limit", id="long"),
        pytest.param(b" " * 300_000 + b"x", "longer than the limit", id="padded"),
        ([], "no list of answers"),
        (CARD, 'either "said"'),
        (CARD | {"said": 3}, 'either "said"'),
        (GOOD | {"audio": "a.wav"}, 'either "said"'),
        (GOOD | {"question": 3}, "should be text"),
        (GOOD | {"answers": []}, "no answers"),
        (GOOD | {"answers": [{"points": 3}]}, "Answer 1 has no text"),
        (GOOD | {"answers": [{"text": "Fig", "aliases": "date"}]}, "aliases of answer 1"),
        (GOOD | {"answers": ["Fig"] * 501}, "limit of 500"),
        (GOOD | {"near_misses": "pear"}, '"near_misses" should be a list'),
        (GOOD | {"near_misses": ["pear", 3]}, '"near_misses" should be a list'),
        (GOOD | {"near_misses": ["pear"] * 498}, "limit of 500"),
        (CARD | {"audio": "nowhere.wav"}, "no recording at"),
        (CARD | {"audio": "a\0b"}, "no recording at"),
        (CARD | {"audio": "a" * 5000}, "no recording at" if sys.platform == "win32" else "could not read"),
        (CARD | {"audio": __file__}, "not a WAV"),
    ],
)
def test_a_bad_line_gets_an_error_and_the_rest_go_on(judge, line, why):
    status, (bad, good) = judge(line, GOOD)
    assert status == 1
    assert bad["error"].startswith("Line 1: ")
    assert why in bad["error"]
    assert good["verdict"] == "match"


@pytest.mark.parametrize(
    ("sound", "why"),
    [(hiss(31), "limit of 30 seconds"), (hiss(1) * np.nan, "not numbers")],
    ids=["long", "nan"],
)
def test_an_unusable_recording_is_refused(judge, tmp_path, sound, why):
    soundfile.write(tmp_path / "said.wav", sound, RATE, "FLOAT")
    assert why in judge(CARD | {"audio": str(tmp_path / "said.wav")})[1][0]["error"]


def test_typed_lines_load_no_speech_model():
    check = "import sys\nfrom voicehost.cli import main\nmain(['judge'])\n"
    check += "print({'voicehost.hearing.recognisers.whisper', 'vosk'} & {*sys.modules})"
    done = subprocess.run(
        [sys.executable, "-c", check], input=json.dumps(GOOD), capture_output=True, text=True
    )
    reply, loaded = done.stdout.splitlines()
    assert (json.loads(reply)["verdict"], loaded) == ("match", "set()")


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["couch"], "That counts as Sofa."),
        (["bicycle"], "That is not on the card."),
        (["um"], "The host would ask for more, or let it pass as talk."),
        (["chair", "--strictness", "strict"], "That is not on the card."),
        (["chair", "--strictness", "generous"], "That counts as Sofa."),
    ],
)
def test_one_answer_is_judged_in_words(capsys, arguments, told):
    assert main(["judge", *arguments, "--answers", "Dog", "Sofa"]) == 0
    assert capsys.readouterr().out == f"{told}\n"


def test_one_recording_is_judged_in_words(capsys, tmp_path):
    soundfile.write(tmp_path / "said.wav", turn("Elephant."), RATE)
    assert main(["judge", "--audio", str(tmp_path / "said.wav"), "--answers", "Sofa"]) == 0
    assert capsys.readouterr().out == "I heard: Elephant\nThat is not on the card.\n"


@pytest.mark.parametrize("arguments", [["couch"], ["--answers", "Sofa"]])
def test_half_a_case_is_refused_with_an_example(capsys, arguments):
    assert main(["judge", *arguments]) == 1
    assert "voicehost judge couch --answers" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("engine", "model", "why"),
    [
        (None, "huge", "no model at 'huge'"),
        (None, "", "no model at ''"),
        ("vosk", "tiny", "size of Whisper"),
        ("vosk", ".", "not a Vosk model"),
        ("whisper", ".", "not a Whisper model"),
        ("sphinx", None, "no recogniser called sphinx"),
    ],
)
def test_a_wrong_choice_of_recogniser_is_explained(engine, model, why):
    with pytest.raises(Problem, match=why):
        recogniser(engine, model, lambda *_: None)
