"""Whisper on CTranslate2: what a sound might say, and how well given words fit it. It makes no decisions.

Scores are natural logarithms of probabilities.
"""

import os
from pathlib import Path

import ctranslate2
import numpy as np
import tokenizers

from voicehost.hearing.recognisers.hypotheses import Hypothesis
from voicehost.hearing.recognisers.log_mel import log_mel
from voicehost.hearing.recognisers.trim import levelled
from voicehost.problems import Problem
from voicehost.samples import RATE, Samples

# Whisper was trained on 30 s windows. A shorter one is far quicker, but with less silence than this after
# the words it begins to repeat them.
PADDING, LONGEST = 5 * RATE, 30 * RATE
BEAM = 5
READINGS = 3  # the search ends when this many are finished; the rest are mostly echoes, and slow to finish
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


def useful_threads() -> int:
    """Little else runs while a player waits for a verdict, so the recogniser may have every core."""
    if "OMP_NUM_THREADS" in os.environ:
        return 0  # CTranslate2 then obeys the variable
    # With these 8-bit instructions each step is so short that sharing it out costs more than it saves.
    if "AVX512_ICL" in np.show_config("dicts")["SIMD Extensions"].get("found", ()):
        return 1
    return min(4, os.cpu_count() or 1)


class WhisperModel:
    def __init__(self, folder: Path, threads: int = 1) -> None:
        # Otherwise oneDNN keeps most of a megabyte for each length of turn that it has ever met.
        os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "4")
        try:
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
            self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
        except (RuntimeError, ValueError, OSError, MemoryError) as error:
            raise Problem(f"The Whisper model in {folder} is damaged. Delete that folder.") from error
        task = "<|en|><|transcribe|>" if self._model.is_multilingual else ""
        bare = self._tokens(f"<|startoftranscript|>{task}<|notimestamps|>")
        styled = {style: self._tokens(f"<|startofprev|>{style}") + bare for style in (STYLE, NAMES_STYLE)}
        self._starts = {"": bare, **styled}
        self._tokenizer.encode_special_tokens = True  # from here on, their names are only text
        self._hiss = self._run_encoder(np.random.default_rng(0).normal(0, 0.05, RATE).astype(np.float32))
        self._priors: dict[str, float] = {}

    def encode(self, sound: Samples) -> Samples:
        """The encoder's output for a sound, for `read` and `score`."""
        return self._run_encoder(np.pad(levelled(sound[-LONGEST:]), (0, PADDING))[:LONGEST])

    def read(self, encoded: Samples, seconds: float, style: str = STYLE) -> tuple[list[Hypothesis], float]:
        """The likeliest transcripts, and the probability that there is no speech at all."""
        start, steps = self._starts[style], 4 + round(TOKENS_A_SECOND * seconds)
        [result] = self._model.generate(
            ctranslate2.StorageView.from_array(encoded),
            [start],
            beam_size=BEAM,
            num_hypotheses=READINGS,
            length_penalty=0,
            max_length=max(2 * steps, len(start) + steps),  # it uses at most half, less the prompt
            return_scores=True,
            return_no_speech_prob=True,
        )
        texts = (self._tokenizer.decode(tokens).strip() for tokens in result.sequences_ids)
        readings = [
            Hypothesis(text, score - STYLE_PENALTY * (text in style.split()))
            for text, score in zip(texts, result.scores, strict=True)
        ]
        return readings, result.no_speech_prob

    def score(self, encoded: Samples, texts: list[str], style: str = STYLE) -> list[float]:
        """Each text as a whole sentence. Without its full stop, "car" would fit "carpet" perfectly."""
        if not texts:
            return []
        sentences = [self._tokens(f" {text[:1].upper()}{text[1:].rstrip('.,!?')}.") for text in texts]
        batch = ctranslate2.StorageView.from_array(np.repeat(encoded, len(texts), axis=0))
        start = self._starts[style][:-1]  # `align` adds the last token itself
        # Only the probabilities are wanted from the alignment, so it is given next to no frames to align.
        results = self._model.align(batch, start, sentences, num_frames=2, median_filter_width=1)
        return [float(np.log(np.maximum(result.text_token_probs, 1e-30)).sum()) for result in results]

    def prior(self, text: str) -> float:
        """The text's score when there is nothing to hear: how much Whisper expects it in any case."""
        if text not in self._priors:
            [self._priors[text]] = self.score(self._hiss, [text])
        return self._priors[text]

    def _run_encoder(self, sound: Samples) -> Samples:
        features = ctranslate2.StorageView.from_array(log_mel(sound, self._model.n_mels)[None])
        return np.array(self._model.encode(features))

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)
