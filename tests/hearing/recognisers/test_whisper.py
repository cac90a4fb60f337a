"""The real Whisper model, on synthetic voices."""

import os
import subprocess
import sys

import numpy as np
import psutil
import pytest

from tests.hearing.recognisers.ctranslate2_folder import ctranslate2_folder
from tests.hearing.recordings import chatter, hiss, knocks, turn, words
from tests.links import link, link_folder
from voicehost.cards import Answer
from voicehost.cli.recognisers import recogniser
from voicehost.english import gist, plain
from voicehost.hearing import ANY_NAME
from voicehost.hearing.recognisers.hypotheses import Hypothesis, finished
from voicehost.hearing.recognisers.log_mel import log_mel
from voicehost.hearing.recognisers.whisper_model import WhisperModel
from voicehost.hearing.recognisers.whisper_weights import converted
from voicehost.hearing.recognisers.whisper_window import WINDOW
from voicehost.judge import Judge
from voicehost.models import model
from voicehost.problems import Problem
from voicehost.samples import RATE

CARD = ["Banana", "Coffee/Tea", "Telephone (mobile)", "Car", "host, repeat", "host, undo"]


@pytest.fixture(scope="module")
def hear():
    return recogniser(None, None, lambda *_: None)().recognise


@pytest.fixture(scope="module")
def base_en():
    return WhisperModel(converted(model("whisper-base-en").fetch()))


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        ("Banana.", "Banana"),
        ("Coffee.", "Coffee/Tea"),
        ("Telephone.", "Telephone (mobile)"),
        ("Host, repeat.", "host, repeat"),
        ("Host, undo.", "host, undo"),
    ],
)
def test_an_expected_phrase_comes_back_as_written(hear, said, heard):
    assert hear(turn(said), CARD) == heard


@pytest.mark.parametrize("said", ["Elephant.", "Cartoon.", "Repeat.", "Banana bread.", "Our answer is"])
def test_other_words_are_not_pulled_onto_the_card(hear, said):
    assert plain(hear(turn(said), CARD)) == plain(said)


@pytest.mark.parametrize("answer", ["bed", "feet", "phone", "bedtime"])
def test_an_answer_counts_though_its_lead_in_runs_into_it(hear, answer):
    assert Judge().verdict(hear(turn(f"I'll say {answer}."), [answer]), [Answer(answer)], "").answer == 0


@pytest.mark.parametrize("names", ["Oonagh, Tadhg and Ruth", "Jack, David and Ruth"])
def test_a_list_of_names_is_heard_to_its_end(hear, names):
    assert hear(turn(f"Millionaire, with me, {names}."), ["Millionaire", ANY_NAME]).endswith("Ruth")


def test_in_the_lobby_what_follows_an_expected_phrase_is_kept(hear):
    assert hear(turn("Family Fortunes, just me."), ["Family Fortunes", ANY_NAME]).lower().endswith("just me")


def test_a_reading_that_breaks_off_gives_way_to_a_whole_one():
    broken, whole = Hypothesis("My name is", -3), Hypothesis("My name is Joe.", -4)
    assert (finished([broken, whole]), finished([broken])) == ([whole], [broken])


def test_noise_is_no_name(hear):
    assert [hear(noise, ["yes", ANY_NAME]) for noise in (hiss(2, 0.05), knocks(), chatter(3))] == [""] * 3


def test_a_homophone_takes_the_cards_spelling(hear):
    assert hear(turn("Flower."), ["Flour"]) == "Flour"
    assert hear(turn("Our answer is flower."), ["Flour"]) == "Our answer is Flour"


@pytest.mark.parametrize("lead_in", ["", "Our answer is "])
def test_the_card_rescues_a_word_that_is_otherwise_misheard(hear, lead_in):
    speech = turn(f"{lead_in}kohlrabi.")
    assert "kohlrabi" not in plain(hear(speech, CARD))
    assert hear(speech, [*CARD, "Kohlrabi"]) == f"{lead_in}Kohlrabi"


def test_a_long_turn_is_heard_to_its_end(hear):
    thinking = "Well, my grandmother always took one to the beach, and so did all of her friends."
    speech = np.concatenate([turn(thinking, after=2), turn("Our answer is a banana.")])
    heard = hear(speech, CARD)
    assert "grandmother" in heard
    assert plain(gist(heard)) == "a banana"


def test_the_near_voice_is_heard_through_chatter(hear):
    speech = turn("Elephant.", before=2, after=2)
    assert hear(speech + 0.12 * chatter(len(speech) / RATE), CARD) == "Elephant"


def test_a_faint_microphone_with_an_offset_is_heard(hear):
    assert hear(0.01 * turn("Banana.") + 0.2, CARD) == "Banana"


@pytest.mark.parametrize(
    "sound",
    [
        pytest.param(lambda: hiss(0), id="nothing"),
        pytest.param(lambda: hiss(1, 0), id="silence"),
        pytest.param(lambda: hiss(1, 0.1), id="hiss"),
        pytest.param(lambda: words("Banana.")[:100], id="a click"),
        pytest.param(lambda: chatter(2), id="chatter"),
        pytest.param(lambda: turn("Ha ha ha ha!"), id="laughter"),
        knocks,
    ],
)
def test_noise_is_no_words(hear, sound):
    assert hear(sound(), CARD) == ""


def test_odd_answers_are_only_text(hear):
    odd = ["", "???", "()", "<|endoftext|>", "Elephants <|en|>", "象", "elephant " * 500]
    assert hear(turn("Elephant."), odd) == "Elephant"


def test_turns_of_many_lengths_do_not_pile_up_in_memory(base_en):
    resident = []
    for length in range(60):
        base_en.hear(hiss(1.6 - length / 100))
        resident.append(psutil.Process().memory_info().rss / 1e6)
    assert min(resident[-10:]) - max(resident[:10]) < 15  # megabytes


def test_stand_ins_for_the_silence_give_the_scores_of_the_whole_window(base_en, monkeypatch):
    speech, texts = turn("A pencil case."), ["A pencil case", "A pencil", "A suitcase"]
    short = base_en.hear(speech).score(texts)
    monkeypatch.setattr(base_en, "_stand_ins", np.arange(WINDOW))
    assert short == pytest.approx(base_en.hear(speech).score(texts), abs=0.2, rel=0.2)


@pytest.mark.parametrize("said", ["Spaghetti.", "Tomato.", "Pencil case."])
def test_a_short_answer_is_read_once(base_en, said):
    assert base_en.hear(turn(said)).read()[0].text == said


def test_texts_score_the_same_together_as_apart(base_en):
    speech, texts = turn("A banana."), ["A banana", "A bandana", "A banana split", "Bread"]
    apart = [base_en.hear(speech).score([text])[0] for text in texts]
    assert base_en.hear(speech).score(texts) == pytest.approx(apart, abs=0.2)
    assert apart[0] == max(apart)


def test_a_tone_lands_in_its_mel_band():
    tone = np.sin(2 * np.pi * 1000 * np.arange(RATE) / RATE).astype(np.float32)
    bands = log_mel(tone, 80)
    assert bands.shape == (80, 100)
    assert bands[:, 50].argmax() == 26  # 15 mels, of 45.2 that are shared among 81 steps
    assert np.ptp(bands) == pytest.approx(2)


@pytest.fixture
def published(tmp_path):
    """The published files in a folder of the test's own."""
    for file in model("whisper-base").fetch().glob("*.*"):
        link(file, tmp_path / file.name)
    return tmp_path


def test_without_the_english_only_model_the_recogniser_says_so_and_still_hears(tmp_path, monkeypatch):
    for name in ("whisper-base", "silero"):
        link_folder(model(name).fetch(), tmp_path / name)
    speech, warnings = turn("Banana."), []
    (tmp_path / ".downloads").touch()  # so that nothing can be saved
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path))
    assert recogniser(None, None, lambda *_: None, warnings.append)().recognise(speech, CARD) == "Banana"
    recogniser(None, "base", lambda *_: None, warnings.append)
    (warning,) = warnings
    assert "could not save the English-only Whisper recogniser" in warning


def test_a_folder_of_published_weights_is_converted_once(published):
    whisper = recogniser(None, str(published), lambda *_: None)()
    assert whisper.recognise(turn("Banana."), CARD) == "Banana"
    [inside] = published.glob("*/")
    (published / "model.safetensors").unlink()
    assert converted(published) == inside


def test_a_ctranslate2_model_is_heard_too(tmp_path):
    folder = ctranslate2_folder(model("whisper-base-en").fetch(), tmp_path)
    assert recogniser(None, str(folder), lambda *_: None)().recognise(turn("Elephant."), CARD) == "Elephant"


def test_damaged_weights_are_reported_and_leave_nothing_behind(published):
    (published / "model.safetensors").unlink()
    (published / "model.safetensors").write_bytes(b"not weights")
    with pytest.raises(Problem, match="could not convert the Whisper model"):
        converted(published)
    assert not list(published.glob("*/"))


def test_a_damaged_conversion_is_reported(published):
    (published / "onnx-int8").mkdir()
    with pytest.raises(Problem, match="is damaged"):
        WhisperModel(converted(published))


def test_a_damaged_ctranslate2_model_is_reported(published):
    (published / "model.safetensors").unlink()
    (published / "model.bin").write_bytes(b"\x06\0\0\0")
    with pytest.raises(Problem, match="is damaged"):
        converted(published)


def test_the_child_that_converts_leaves_the_keyboard_alone(published, tmp_path):
    greedy = tmp_path / "greedy"
    greedy.mkdir()
    (greedy / "safetensors.py").write_text("import sys; sys.exit(f'it read {sys.stdin.read()!r}')")
    parent = (
        "import sys, pathlib, voicehost.hearing.recognisers.whisper_weights as w\n"
        "w.converted(pathlib.Path(sys.argv[1]))"
    )
    done = subprocess.run(
        [sys.executable, "-c", parent, published],
        input="Reds: apple",
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": str(greedy)},
    )
    assert "it read ''" in done.stderr
