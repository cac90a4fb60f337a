import json

import numpy as np
import pytest

from tests.cli.process import TEAMS, voicehost
from tests.table import pack_of, surveys
from voicehost.cards import Answer
from voicehost.judge import Judge, Verdict, entailment
from voicehost.judge.pieces import Pieces
from voicehost.models import model
from voicehost.problems import Problem


@pytest.fixture
def reader():
    return entailment.load(model("entailment").fetch())


@pytest.fixture
def only_minilm(tmp_path, monkeypatch):
    folder = tmp_path / "models" / "minilm"
    folder.mkdir(parents=True)
    for file in model("minilm").files:
        (folder / file.name).write_bytes((model("minilm").fetch() / file.name).read_bytes())
    monkeypatch.setenv("VOICEHOST_MODELS", str(folder.parent))


def test_it_reads_as_the_publishers_own_code_does(reader):
    """The numbers are from transformers 5.27 on PyTorch."""
    reading = reader.readings("Name a pet.", [("poodle", "dog")]).reshape(3, -1)
    wanted = [[0.218, 0.072, -0.128], [-0.229, -0.364, -0.082], [-0.081, 0.136, 0.078]]
    assert reading[:, :3] == pytest.approx(np.array(wanted), abs=0.002)


def test_a_reading_does_not_depend_on_the_others_in_its_batch(reader):
    question, pair = "Name a pet. " * 50, ("poodle", "dog")
    together = reader.readings(question, [pair, ("very " * 99, "ஃ🙂\ud800" * 99)])
    assert together[0] == pytest.approx(reader.readings(question, [pair])[0], abs=1e-4)
    assert np.isfinite(together).all()


def test_words_are_split_into_their_likeliest_pieces(tmp_path):
    pieces = [("[PAD]", 0), ("[CLS]", 0), ("[SEP]", 0), ("[UNK]", 0), ("▁pan", -2), ("cake", -2)]
    pieces += [("▁panc", -1), ("ake", -9), ("▁", -1)]
    (tmp_path / "tokenizer.json").write_text(json.dumps({"model": {"vocab": pieces}}))
    assert Pieces(tmp_path / "tokenizer.json").numbers(" pancake  ☃") == [4, 5, 8, 3]


def test_a_damaged_model_is_reported(tmp_path):
    (tmp_path / "tokenizer.json").write_bytes(bytes(100))
    with pytest.raises(Problem, match="voicehost models get"):
        entailment.EntailmentModel(tmp_path)


def test_only_close_calls_are_read(judge, reader, monkeypatch):
    read, readings = [], reader.readings
    monkeypatch.setattr(reader, "readings", lambda *given: read.append(given[1]) or readings(*given))
    answers, question = [Answer("Traffic"), Answer("Overslept")], "Why might you be late for work?"
    for said in ("traffic", "um, oversleeping", "a banana"):
        judge.verdict(said, answers, question)
    assert read == []
    judge.verdict("roadworks", answers, question)
    assert read[0][0] == ("roadworks", "traffic")


@pytest.mark.usefixtures("only_minilm")
def test_without_it_the_judge_still_weighs_meanings():
    answers, question = [Answer("Dog"), Answer("Goldfish")], "Name a pet."
    assert Judge().verdict("a poodle", answers, question) == Verdict("match", 0)
    assert Judge().verdict("a cat", answers, question) == Verdict("miss")


@pytest.mark.usefixtures("only_minilm")
def test_without_it_the_host_says_so_and_plays_on():
    done = voicehost(
        "play", "fortunes", *TEAMS, "--pack", pack_of(surveys()), "--text", typed="Reds: bananas\n"
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.count("entailment model is missing") == 1
    assert "The game is saved" in done.stdout
