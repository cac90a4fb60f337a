"""Recognition by Whisper."""

from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np
import tokenizers

from voicehost.hearing.spectrogram import log_mel
from voicehost.hearing.trim import levelled, near_voice
from voicehost.judge import plain, sounds_alike
from voicehost.samples import RATE, Samples


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        self._tokenizer = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def recognise(self, speech: Samples, expected: Sequence[str]) -> str:
        if not (span := near_voice(speech)):
            return ""
        sound = levelled(speech[span][-25 * RATE :])
        sound = np.pad(sound, (0, max(4 * RATE, 8 * RATE - len(sound))))
        features = ctranslate2.StorageView.from_array(log_mel(sound, 80)[None])
        start = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]
        result = self._model.generate(features, [start], beam_size=3, max_length=80, length_penalty=0)[0]
        heard = str(self._tokenizer.decode(result.sequences_ids[0])).strip()
        same = [phrase for phrase in expected if plain(phrase) == plain(heard)]
        return next(iter(same or [phrase for phrase in expected if sounds_alike(phrase, heard)]), heard)

    def overhear(self, speech: Samples, expected: Sequence[str]) -> None:
        """Whisper needs the whole turn."""
