"""The language itself, shared by the judge, the host, the voice, hearing and packs.

It knows nothing of games, cards or audio, needs no downloaded model, and is quick to import.
What players say comes in through `carriers`, which finds the answer among the talk, and `spelling`, which
gives it one written form. What the host says goes out through `grammar` and `aloud`.
"""

from voicehost.english.carriers import gist, is_laughter
from voicehost.english.grammar import counted, listed
from voicehost.english.pronunciation import likeness, sounds_alike
from voicehost.english.spelling import plain, spelled, unspelled, without_article

__all__ = [
    "counted",
    "gist",
    "is_laughter",
    "likeness",
    "listed",
    "plain",
    "sounds_alike",
    "spelled",
    "unspelled",
    "without_article",
]
