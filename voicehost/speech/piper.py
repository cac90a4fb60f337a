"""Piper's neural voices."""

import json
import threading
from typing import TYPE_CHECKING

import numpy as np

from voicehost.models import model
from voicehost.problems import Problem
from voicehost.samples import PLAY_RATE, Samples, resample
from voicehost.speech.shaping import SILENCE, shaped

if TYPE_CHECKING:
    import piper

THREADS = 2


class PiperVoice:
    def __init__(self, model_name: str) -> None:
        self.name = model_name
        self._loading = threading.Lock()
        self._engine: piper.PiperVoice | None = None

    def render(self, sentence: str, speed: float) -> Samples:
        with self._loading:
            engine = self._engine = self._engine or self._load()
        parts = [chunk.audio_float_array for chunk in engine.synthesize(sentence)]
        return shaped(
            resample(np.concatenate([SILENCE, *parts]), engine.config.sample_rate, PLAY_RATE), speed
        )

    def _load(self) -> "piper.PiperVoice":
        import onnxruntime
        import piper

        voice = model(self.name)
        if not voice.present:
            raise Problem(f"I have not downloaded {voice.title} yet.")
        weights = next(voice.folder.glob("*.onnx"))
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = THREADS
        # Spinning threads would take the recogniser's cores.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # An arena would keep the longest sentence's working memory for ever.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        return piper.PiperVoice(
            onnxruntime.InferenceSession(str(weights), options, providers=["CPUExecutionProvider"]),
            piper.PiperConfig.from_dict(json.loads(weights.with_suffix(".onnx.json").read_bytes())),
        )
