"""Written English, rewritten as a person would read it aloud."""

import re


def speakable(text: str) -> str:
    return re.sub(r"[\[\]<>]", " ", re.sub(r"£([\d,]*\d)", r"\1 pounds", text))


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])\s+", text.strip()) if part]


def stumbles(text: str) -> list[str]:
    """The parts of the text that the voice will say badly."""
    return re.findall(r"[^\x00-\u024f\u2010-\u2027]+", speakable(text))
