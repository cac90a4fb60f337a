"""The computer's own voice, which needs no download.

pyttsx3 can hang, lose a sentence or speak only once, so each sentence gets a process of its own.
"""

import subprocess
import sys
from pathlib import Path

from voicehost import paths
from voicehost.problems import Problem
from voicehost.samples import PLAY_RATE, Samples, read
from voicehost.speech.shaping import SILENCE, shaped

CHILD = Path(__file__).with_name("system_child.py")
TIME_LIMIT = 9  # seconds: both tries fit in the time that `Speech` gives a voice
TRIES = 2


class SystemVoice:
    def __init__(self, second: bool = False) -> None:
        """`second` asks for another of the computer's English voices, if it has one."""
        self._choice = "second" if second else "first"
        self.name = f"system-{self._choice}"

    def render(self, sentence: str, speed: float) -> Samples:
        if not any(character.isalnum() for character in sentence):
            return SILENCE
        for _ in range(TRIES):
            if len(speech := shaped(self._record(sentence), speed)):
                return speech
        advice = " Installing espeak-ng should mend it." if sys.platform == "linux" else ""
        raise Problem(f"The computer's own voice is not working.{advice}")

    def _record(self, sentence: str) -> Samples:
        with paths.scratch() as folder:
            recording = Path(folder, "sentence.aiff" if sys.platform == "darwin" else "sentence.wav")
            command = [sys.executable, "-P", str(CHILD), self._choice, str(recording)]
            try:
                subprocess.run(command, input=sentence.encode(), capture_output=True, timeout=TIME_LIMIT)
                return read(recording, PLAY_RATE)[:, 0]
            except (subprocess.TimeoutExpired, Problem):
                return SILENCE
