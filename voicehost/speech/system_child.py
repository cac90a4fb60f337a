"""The process that `SystemVoice` starts: `first|second FILE` records the sentence on standard input."""

import sys
import threading
from typing import Any

WORDS_A_MINUTE = 175  # about the pace of Piper's voices
# macOS lists joke voices among its real ones, so these clear ones are tried before the rest.
CLEAR = ("daniel", "samantha", "karen", "moira", "hazel", "george", "david", "zira")


def choose(engine: Any, second: bool) -> None:
    """Keeps the user's own voice if it is English."""
    current = engine.getProperty("voice")
    if engine.driver_name == "espeak":
        engine.setProperty("voice", "en+f3" if second else "en")
        return
    english = [v for v in engine.getProperty("voices") if any(str(x).startswith("en") for x in v.languages)]
    english.sort(key=lambda v: (v.id != current, not any(name in v.name.lower() for name in CLEAR)))
    if english:
        engine.setProperty("voice", english[second % len(english)].id)


def record(sentence: str, second: bool, file: str) -> None:
    import pyttsx3

    engine = pyttsx3.init()
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    choose(engine, second)
    engine.setProperty("rate", WORDS_A_MINUTE)
    engine.save_to_file(sentence, file)
    engine.runAndWait()
    if engine.driver_name == "espeak":
        finished.wait()  # its driver can return while another thread is still writing the file


if __name__ == "__main__":
    record(sys.stdin.buffer.read().decode(), sys.argv[1] == "second", sys.argv[2])
