"""People's names, which a recogniser likes to write as ordinary words: "Grand" for Gran."""

from functools import cache

from voicehost import paths
from voicehost.english import wordnet
from voicehost.english.grammar import KIN
from voicehost.english.pronunciation import likeness
from voicehost.english.spelling import plain

LONGEST_NAME = 30  # characters, of a player or a team
ALIKE = 0.75  # in sound
AT_A_TABLE = 0.15  # added for Mum, Gran and the like, who are far commoner there than any one name


def can_be_a_name(text: str) -> bool:
    return bool(plain(text)) and text.isprintable() and len(text) <= LONGEST_NAME


def name_heard_as(word: str) -> str:
    """A word that is no ordinary one is left alone, since it may be a name that is not on the list."""
    ordinary = len(word) == 1 or any(map(wordnet.senses, wordnet.bases(word.lower())))
    if " " in word or word.title() in _common() or not ordinary:
        return word
    nearest = max(_common(), key=lambda name: likeness(word, name) + AT_A_TABLE * (name.lower() in KIN))
    return nearest if likeness(word, nearest) >= ALIKE else word


@cache
def _common() -> list[str]:
    _, *lines = (paths.CONTENT / "english" / "names.txt").read_text(encoding="utf-8").splitlines()
    return [*sorted(map(str.title, KIN)), *" ".join(lines).split()]
