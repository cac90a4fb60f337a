"""From the microphones' samples to who said what. It knows nothing of games."""

from collections.abc import Sequence
from typing import Protocol

from voicehost.samples import Samples

# Expected wherever players may be named. Like anything in brackets, it is no phrase to listen for.
ANY_NAME = "[a name]"
# Expected once the host has asked again. Words that only sound like a phrase are then taken as heard.
SAID_AGAIN = "[said again]"


class Recogniser(Protocol):
    def recognise(self, speech: Samples, expected: Sequence[str]) -> str:
        """The words in one turn's mono recording, or "" for noise and for what is too unclear to judge.

        `expected` phrases get the benefit of the doubt, but anything may be said.
        """

    def overhear(self, speech: Samples, expected: Sequence[str]) -> None:
        """The turn so far, which a streaming recogniser can start on. Each call extends the last."""
