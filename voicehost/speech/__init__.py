"""From text to sound: the voices, and the sound effects. It knows nothing of games or devices."""

from typing import Protocol

from voicehost.samples import Samples


class Voice(Protocol):
    name: str  # voices with the same name sound the same, and share what they have rendered

    def render(self, sentence: str, speed: float) -> Samples:
        """One speakable sentence, mono at `PLAY_RATE`, with no silence at either end.

        It may be called from two threads at once.
        """
