"""Sends every bundled question and answer through the host's voice and back through the recogniser.

uv run python -m benchmarks.pronunciation [KEPT.jsonl]

The recogniser is not told what to expect. What comes back sounding different is printed with the voice's
phonemes, which show whether the voice or the recogniser is at fault. It takes an hour or so. With a file
to keep results in, only what is now said differently is tried again.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from rapidfuzz.distance import Levenshtein

from voicehost import packs
from voicehost.cards import Card, Quiz
from voicehost.english import likeness
from voicehost.english.aloud import respelled, speakable
from voicehost.english.spelling import words
from voicehost.hearing.recognisers.hypotheses import finished
from voicehost.hearing.recognisers.whisper_model import WhisperModel
from voicehost.hearing.recognisers.whisper_weights import converted
from voicehost.models import model
from voicehost.samples import PLAY_RATE, RATE, resample
from voicehost.speech.piper import PiperVoice

SAME = 0.8  # likeness in sound


def texts(card: Card) -> Iterator[str]:
    """A card's answers go together, as a recogniser makes little of a lone word."""
    yield card.question
    answers = (card.answer, *card.wrong) if isinstance(card, Quiz) else [each.text for each in card.answers]
    yield ", ".join(answers) + "."


def differences(written: str, heard: str) -> Iterator[tuple[str, str]]:
    ours, theirs = words(speakable(written)), words(speakable(heard))
    start = their_start = 0
    for block in Levenshtein.opcodes(ours, theirs).as_matching_blocks():
        said, taken = " ".join(ours[start : block.a]), " ".join(theirs[their_start : block.b])
        if said and (not taken or likeness(said, taken) < SAME):
            yield said, taken
        start, their_start = block.a + block.size, block.b + block.size


def main(kept: Path) -> None:
    voice, ears = PiperVoice("piper-john"), WhisperModel(converted(model("whisper-base-en").folder))
    heard = dict(map(json.loads, kept.read_text().splitlines())) if kept.exists() else {}
    total = wrong = 0
    for card in packs.bundled().cards:
        for text in texts(card):
            sentence = speakable(respelled(text, dict(card.pronunciations)))
            if (phonemes := voice.phonemes(sentence)) not in heard:
                sound = np.pad(resample(voice.render(sentence, 1), PLAY_RATE, RATE), RATE // 5)
                readings = finished(ears.hear(sound, style="").read())
                heard[phonemes] = max(readings, key=lambda reading: reading.confidence).text
                with kept.open("a") as file:
                    print(json.dumps([phonemes, heard[phonemes]]), file=file)
            total += len(words(speakable(text)))
            for said, taken in differences(text, heard[phonemes]):
                wrong += len(said.split())
                print(f"{said} -> {taken} | {text} | {phonemes}", flush=True)
    print(f"{total - wrong:,} of {total:,} words came back ({100 - 100 * wrong / total:.1f}%)")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]) if sys.argv[1:] else Path(folder, "kept.jsonl"))
