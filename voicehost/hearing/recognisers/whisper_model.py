"""What a sound might say to Whisper, and how well given words fit it. It makes no decisions.

Scores are natural logarithms of probabilities.
"""

import json
import os
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import tokenizers

from voicehost import onnx
from voicehost.hearing.recognisers.hypotheses import Hypothesis
from voicehost.hearing.recognisers.whisper_window import HISS, shortened
from voicehost.problems import Problem
from voicehost.samples import RATE, Samples

Tokens = tuple[int, ...]

BEAM = 5
READINGS = 3
HOPELESS = 4.0  # a reading so far behind the best is dropped, which leaves only one for clear speech
TOKENS_A_SECOND = 7  # faster than anyone talks; it stops a transcript that goes round in circles
# Given as the text so far, so that Whisper expects the talk of a game and writes even one word as a sentence,
# with a capital and a full stop. The card's answers must not go here: Whisper would hear them in anything.
# No real answer follows a lead-in, because Whisper may copy it for a player who pauses there.
STYLE = (
    " Kettle. Duck. Host. Um. Our answer is probably. I'll say. Socks. Bus. Rain. Milk. Ten. Park. Fish. Run."
)
NAMES_STYLE = (
    " Me and Pat against Leela and Colin. Rosie and Theo. My name is Fay. It's Jan, not Jen. Yes."
    " With me, Nana, Luke and Kofi. Change Ron to R-O-Y."
)
STYLE_PENALTY = 1.0  # taken from the score of those words, which Whisper falls back on when it is unsure
MULTILINGUAL = 51865  # tokens, at least


def useful_threads() -> int:
    """Little else runs while a player waits for a verdict, so the recogniser may have every core."""
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return int(asked) if asked.isdecimal() else min(4, os.cpu_count() or 1)


class WhisperModel:
    def __init__(self, folder: Path) -> None:
        try:
            about = json.loads((folder / "about.json").read_bytes())
            self._encoder = onnx.session(folder / "encoder.onnx", useful_threads(), eager=True)
            self.decoder = onnx.session(folder / "decoder.onnx", useful_threads(), eager=True)
            self.embeddings = np.load(folder / "embeddings.npy", mmap_mode="r")  # few rows are ever read
            self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # the libraries' errors have no other base in common
            raise Problem(f"The Whisper model in {folder} is damaged. Delete that folder.") from error
        task = "<|en|><|transcribe|>" if len(self.embeddings) >= MULTILINGUAL else ""
        self.task = self.tokens(f"<|startoftranscript|>{task}<|notimestamps|>")
        self.end, self.previous = self.tokens("<|endoftext|><|startofprev|>")
        self.no_speech = self.previous + 1  # its name differs between models
        self.wordless = np.array([token for token in about["suppressed"] if token < self.end])  # "(" or "♪"
        self._tokenizer.encode_special_tokens = True  # from here on, their names are only text
        self._stand_ins, self._bands = np.array(about["stand_ins"], np.int64), about["bands"]
        self.prior = lru_cache(maxsize=1024)(self._prior)

    def hear(self, sound: Samples, style: str = STYLE) -> "Hearing":
        window = shortened(sound, self._stand_ins, self._bands)
        return Hearing(self, self._encoder.run(None, window), window["weights"], style, len(sound) / RATE)

    def _prior(self, text: str) -> float:
        """The text's score when there is nothing to hear: how much Whisper expects it in any case."""
        return copy(self._nothing).score([text])[0]

    @cached_property
    def _nothing(self) -> "Hearing":
        return self.hear(HISS)

    def tokens(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def text(self, tokens: Tokens) -> str:
        return str(self._tokenizer.decode(tokens)).strip()


class Hearing:
    """One sound, and a tree of the transcripts that have been tried against it. No branch is run twice."""

    def __init__(
        self, model: WhisperModel, heard: list[Samples], weights: Samples, style: str, seconds: float
    ) -> None:
        self._model, self._style, self._seconds = model, style, seconds
        self._sound = {f"heard{number}": part for number, part in enumerate(heard)} | {"weights": weights}
        self._said = [part[:, :0] for part in heard]
        self._rows: dict[Tokens, int] = {}  # of each prefix's last token, in `_said`
        self._next: dict[Tokens, Samples] = {}  # the scores of the tokens that may follow it
        self._start = ((model.previous, *model.tokens(style)) if style else ()) + model.task
        opening = self._start[: len(self._start) - len(model.task) + 1]
        self._grow([opening, self._start])
        self.no_speech = float(np.exp(self._next[opening][model.no_speech]))
        self.wordless = float(np.exp(self._next[self._start][model.wordless]).sum())

    def read(self) -> list[Hypothesis]:
        """The likeliest transcripts, by a beam search."""
        growing, ended = {self._start: 0.0}, dict[Tokens, float]()
        for _ in range(4 + round(TOKENS_A_SECOND * self._seconds)):
            self._grow(growing)
            steps = {
                (*prefix, token): score + float(self._next[prefix][token])
                for prefix, score in growing.items()
                for token in self._likeliest(prefix)
            }
            least = max([*steps.values(), *ended.values()]) - HOPELESS
            best = [each for each in sorted(steps, key=steps.__getitem__)[-BEAM:] if steps[each] > least]
            ended |= {each[:-1]: steps[each] for each in best if each[-1] == self._model.end}
            growing = {each: steps[each] for each in best if each[-1] != self._model.end}
            if not growing or sum(score > max(growing.values()) for score in ended.values()) >= READINGS:
                break
        found = ended or growing
        texts = ((self._model.text(each[len(self._start) :]), score) for each, score in found.items())
        styled = self._style.split()
        readings = [Hypothesis(text, score - STYLE_PENALTY * (text in styled)) for text, score in texts]
        return sorted(readings, key=lambda reading: -reading.score)

    def score(self, texts: Sequence[str]) -> list[float]:
        """Each text as a whole sentence. Without its full stop, "car" would fit "carpet" perfectly."""
        sentences = [f" {text[:1].upper()}{text[1:].rstrip('.,!?')}." for text in texts]
        paths = [self._start + self._model.tokens(sentence) for sentence in sentences]
        steps = [[(path[:at], path[at]) for at in range(len(self._start), len(path))] for path in paths]
        self._grow(prefix for path in steps for prefix, _ in path)
        return [sum(float(self._next[prefix][token]) for prefix, token in path) for path in steps]

    def _likeliest(self, prefix: Tokens) -> list[int]:
        scores = self._next[prefix][: self._model.end + (prefix != self._start)].copy()
        scores[self._model.wordless] = -np.inf
        return [int(token) for token in np.argpartition(scores, -BEAM)[-BEAM:]]

    def _grow(self, prefixes: Iterable[Tokens]) -> None:
        """Finds what may follow each, in one pass of the decoder."""
        wanted = [prefix for prefix in dict.fromkeys(prefixes) if prefix not in self._next]
        if not wanted:
            return
        old = len(self._rows)
        self._rows = self._rows.copy()  # nothing is changed in place, so a shallow copy of a hearing will do
        for prefix in wanted:
            for length in range(1, len(prefix) + 1):
                self._rows.setdefault(prefix[:length], len(self._rows))
        new = list(self._rows)[old:]
        mask = np.full((len(new), len(self._rows)), -np.inf, np.float32)
        for row, prefix in zip(mask, new, strict=True):  # a token sees only its own branch
            row[[self._rows[prefix[:length]] for length in range(1, len(prefix) + 1)]] = 0
        inputs = self._sound | {f"said{number}": part for number, part in enumerate(self._said)}
        inputs |= {
            "tokens": np.asarray(self._model.embeddings[[prefix[-1] for prefix in new]], np.float32),
            "places": np.array([len(prefix) - 1 for prefix in new], np.int64),
            "wanted": np.array([self._rows[prefix] - old for prefix in wanted], np.int64),
            "mask": mask,
        }
        scores, *self._said = self._model.decoder.run(None, inputs)
        self._next = self._next | dict(zip(wanted, scores, strict=True))
