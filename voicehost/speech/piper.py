"""Piper's neural voices."""

import json
import re
import threading
from typing import TYPE_CHECKING

import numpy as np

from voicehost import onnx
from voicehost.models import model
from voicehost.plain_paths import short_ascii
from voicehost.problems import Problem
from voicehost.samples import PLAY_RATE, Samples, resample
from voicehost.speech.shaping import SILENCE, shaped

if TYPE_CHECKING:
    import piper

THREADS = 2
# Piper's length scale stretches only part of a sentence: each sound keeps a least length of its own.
STRETCHY = 0.77
# Outside these scales Piper swallows or drawls its sounds, so the recording is stretched the rest of the way.
SHORTEST, LONGEST = 0.7, 1.5
VARIETY = 0.4  # of sound and of timing: Piper's own, about twice this, garbles more lone words
# The phonemiser runs a number's words together, and a voice hurries through so long a word.
HUNDREDS = {"hˈʌndɹɪdən": "hˈʌndɹɪd and", r"(?<=\S)hˈʌndɹɪd": " hˈʌndɹɪd"}
# John swallows the weak syllables of the very numbers that Millionaire is about.
JOHNS_NUMBERS = {"θˈaʊzənd": "θˈaʊzˌand", "hˈʌndɹɪd": "hˈʌndɹəd", "ˈɪliən": "ˈɪlˌiːən"}
# He is American but learnt from British phonemes, so he drops the r of "fork" and "cork", with rude results.
JOHNS_LOST_R = r"(?i)\b\w*ou?r[kt]\w*"


class PiperVoice:
    def __init__(self, model_name: str) -> None:
        self.name = model_name
        self._loading = threading.Lock()
        self._engine: piper.PiperVoice | None = None

    def render(self, sentence: str, speed: float) -> Samples:
        import piper

        engine, phonemes = self._loaded(), self.phonemes(sentence)
        if not phonemes:
            return SILENCE
        scale = min(max(1 + (1 / speed - 1) / STRETCHY, SHORTEST), LONGEST)
        remaining = round(speed * (1 + (scale - 1) * STRETCHY), 2)
        style = piper.SynthesisConfig(length_scale=scale, noise_scale=VARIETY, noise_w_scale=VARIETY)
        speech = np.asarray(engine.phoneme_ids_to_audio(engine.phonemes_to_ids(list(phonemes)), style))
        return shaped(resample(speech, engine.config.sample_rate, PLAY_RATE), remaining)

    def phonemes(self, sentence: str) -> str:
        def phonemes(text: str) -> str:
            return " ".join("".join(part) for part in self._loaded().phonemize(text))

        mends = HUNDREDS
        if self.name == "piper-john":
            lost = map(phonemes, re.findall(JOHNS_LOST_R, sentence))
            like_tour = {re.escape(word): word.replace("ɔː", "ʊə") for word in lost}
            mends = HUNDREDS | JOHNS_NUMBERS | like_tour
        said = phonemes(sentence)
        for wrong, right in mends.items():
            said = re.sub(wrong, right, said)
        return said

    def _loaded(self) -> "piper.PiperVoice":
        with self._loading:
            self._engine = self._engine or self._load()
            return self._engine

    def _load(self) -> "piper.PiperVoice":
        import piper
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        voice = model(self.name)
        if not voice.present:
            raise Problem(f"I have not downloaded {voice.title} yet.")
        weights = voice.folder / next(file.name for file in voice.files if file.name.endswith(".onnx"))
        try:
            session = onnx.session(weights, THREADS, frugal=True)  # or it keeps the longest sentence's memory
            config = piper.PiperConfig.from_dict(json.loads(weights.with_suffix(".onnx.json").read_bytes()))
        except Exception as error:  # onnxruntime's errors have no other base in common
            raise Problem(
                f"I could not load {voice.title}. To mend it, run: voicehost models get."
            ) from error
        return piper.PiperVoice(session, config, espeak_data_dir=short_ascii(ESPEAK_DATA_DIR))
