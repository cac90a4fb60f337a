"""Reads a guess as a reply to the question, and considers whether an answer follows from it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from voicehost.judge.deberta import WIDTH, Deberta, Floats
from voicehost.judge.pieces import END, START, Pieces
from voicehost.models import model
from voicehost.problems import Problem

# Of twelve. The last three narrow what the model knows to its three labels, which say much less.
LAYERS = 9
READING = 3 * WIDTH  # numbers in a reading
QUESTION_TOKENS, PHRASE_TOKENS = 32, 12  # with the rest of the two sentences, within the encoder's limit
MOST_LETTERS = 200  # enough to fill those


class EntailmentModel:
    def __init__(self, folder: Path) -> None:
        try:
            self._pieces = Pieces(folder / "tokenizer.json")
            self._encoder = Deberta(folder / "model.safetensors", LAYERS)
        except (OSError, ValueError, KeyError) as error:
            raise Problem(
                "I could not load the judge's entailment model. To mend it, run: voicehost models get."
            ) from error
        self._tokens = lru_cache(maxsize=256)(lambda text: self._pieces.numbers(text[:MOST_LETTERS]))

    def readings(self, question: str, pairs: Sequence[tuple[str, str]]) -> Floats:
        """For each guess and answer, the model's mean state at the guess, the answer and the hypothesis.

        The premise is "Name a pet. My answer is poodle." The hypothesis is "My answer is dog."
        """
        opening, stop = self._tokens("My answer is"), [*self._tokens("is.")[1:], END]
        asked = [START, *self._tokens(question)[:QUESTION_TOKENS], *opening]
        texts, spans = [], []
        for pair in pairs:
            said, answer = (self._tokens(phrase)[:PHRASE_TOKENS] for phrase in pair)
            premise = [*asked, *said, *stop]
            texts.append([*premise, *opening, *answer, *stop])
            start, end = len(premise), len(texts[-1])
            answer_at = start + len(opening)
            spans.append([(len(asked), start - len(stop)), (answer_at, end - len(stop)), (start, end)])
        return np.array(
            [
                np.concatenate([states[start:end].mean(axis=0) for start, end in parts])
                for states, parts in zip(self._encoder.states(texts), spans, strict=True)
            ]
        )


load = cache(EntailmentModel)


def if_present() -> EntailmentModel | None:
    entailment = model("entailment")
    return load(entailment.folder) if entailment.present else None
