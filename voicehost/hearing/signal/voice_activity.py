"""How likely a sound is to be speech, by Silero's model. It knows nothing of turns or speakers."""

import functools
from typing import Any

import numpy as np

from voicehost import onnx
from voicehost.models import model
from voicehost.samples import RATE, Samples

FRAME = 512  # the model gives one probability for each 32 ms
_CONTEXT = 64  # and wants to see the end of the frame before
_BATCH = 16 * FRAME  # many frames at once cost far less than one at a time
# Over a minute or two, the model's memory of a room dulls it to short words. So it forgets, in each lull.
_LULL, _CALM = RATE, 0.3
_BLANK = np.zeros((1, 1, 128), np.float32)


class VoiceActivity:
    """Follows one mono stream."""

    def __init__(self) -> None:
        self._model = _model()
        self._unheard: Samples = np.zeros(_CONTEXT, np.float32)
        self._hidden = self._cell = _BLANK  # the LSTM's state
        self._latest = 0.0
        self._calm_for = 0  # samples

    def feed(self, samples: Samples) -> float:
        """The probability of speech in the latest whole frame."""
        if self._calm_for >= _LULL:
            self._hidden, self._cell, self._calm_for = _BLANK, _BLANK, 0
        probabilities = self.frames(samples)
        self._calm_for = 0 if (probabilities > _CALM).any() else self._calm_for + FRAME * len(probabilities)
        return self._latest

    def overhear(self, samples: Samples) -> None:
        """Like `feed`, for sound that matters only as the background to what follows."""
        if len(self._unheard) < _BATCH:
            self._unheard = np.concatenate([self._unheard, samples])
        else:
            self.feed(samples)

    def frames(self, samples: Samples) -> Samples:
        """The probability of speech in each frame that these samples complete."""
        sound = np.concatenate([self._unheard, samples], dtype=np.float32)
        count = (len(sound) - _CONTEXT) // FRAME
        self._unheard = sound[count * FRAME :]
        if not count:
            return np.zeros(0, np.float32)
        frames = np.lib.stride_tricks.sliding_window_view(sound, _CONTEXT + FRAME)[::FRAME]
        inputs = {"input": frames.copy(), "h": self._hidden, "c": self._cell}
        probabilities, self._hidden, self._cell = self._model.run(None, inputs)
        self._latest = probabilities.item(-1)
        return np.asarray(probabilities, np.float32).ravel()


@functools.cache
def _model() -> Any:
    detector = model("silero")
    return onnx.session(detector.fetch() / detector.files[0].name)
