import io
import json
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.hearing.two_microphones import record, takes, word
from voicehost.cli import main
from voicehost.samples import RATE, resample

CHECKS = ["ann.wav", "bob.wav"]


@pytest.fixture(autouse=True)
def _recordings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    race = record((1, word(1, "banana"), 0.5), (0, word(0, "orange"), 0.7))
    files = dict(zip(CHECKS, takes(), strict=True)) | {"quiet.wav": record(), "empty.wav": race[:0]}
    files |= {"mono.wav": race[:, 0], "huge.wav": race * 1e30, "nan.wav": race * np.nan}
    for name, audio in files.items():
        soundfile.write(name, audio, RATE, "FLOAT")
    soundfile.write("race.flac", resample(race, RATE, 44100), 44100)
    Path("notes.txt").write_text("not sound")


def line(audio, checks=CHECKS):
    return json.dumps({"audio": audio, "sound_check": checks}).encode()


@pytest.fixture
def buzz(monkeypatch, capsys):
    def buzz(*lines):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
        return main(["buzz"]), [json.loads(reply) for reply in capsys.readouterr().out.splitlines()]

    return buzz


def test_each_line_is_answered(buzz):
    status, (race, quiet, empty) = buzz(line("race.flac"), b"", line("quiet.wav"), line("empty.wav"))
    assert (status, race["first"], quiet["first"], empty["first"]) == (0, 1, None, None)
    assert 0.47 < race["at"] < race["decided"] < 0.75


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        (b"{", "not JSON"),
        (b"\xff\xff\xff", "not JSON"),
        (b"[" * 50_000, "not JSON"),
        (b"x" * 200_000, "longer than the limit"),
        (b"[]", "should name a recording"),
        (line(3), "should name a recording"),
        (line("race.flac", CHECKS[:1]), "two sound checks"),
        (line("missing.wav"), "no recording at missing.wav"),
        (line("n" * 5000), "nnn"),
        (line("notes.txt"), "not a WAV"),
        (line("race.flac", ["mono.wav", "bob.wav"]), "mono.wav should have two channels"),
        (line("huge.wav"), "too large"),
        (line("nan.wav"), "not numbers"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_gets_an_error_and_the_rest_go_on(buzz, bad, complaint):
    status, (error, race) = buzz(bad, line("race.flac"))
    assert (status, race["first"]) == (1, 1)
    assert error["error"].startswith("Line 1: ")
    assert complaint in error["error"]


def test_people_get_a_sentence(capsys):
    assert main(["buzz", "race.flac", "--sound-check", *CHECKS]) == 0
    assert capsys.readouterr().out.startswith("Player 2 spoke first, 0.")


def test_people_are_told_of_a_poor_or_missing_sound_check(capsys):
    main(["buzz", "race.flac", "--sound-check", "ann.wav", "ann.wav"])
    assert "do not show player 1 on the left" in capsys.readouterr().out
    assert main(["buzz", "race.flac"]) == 1
    assert "--sound-check" in capsys.readouterr().err
