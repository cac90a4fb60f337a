"""Reads the bundled extract of WordNet, whose format is given in scripts/make_wordnet.py."""

from functools import lru_cache
from typing import NamedTuple

from voicehost.english.tables import look_up

ANY_KIND = "nvar"  # noun, verb, adjective or adverb: the letters that the names of senses start with
# A kind of word, an ending, and what replaces the ending in the base form.
_ENDINGS = [
    (kind, *ending.split(">"))
    for kind, endings in {
        "n": "s> ses>s xes>x zes>z ches>ch shes>sh oes>o men>man ies>y",
        "v": "s> ies>y es> ed>e ed> ing>e ing>",
        "a": "er> est> er>e est>e",
    }.items()
    for ending in endings.split()
]


class Sense(NamedTuple):
    parents: list[str]
    related: list[str]
    opposites: list[str]
    definition: list[str]


@lru_cache(maxsize=8192)  # one word has dozens, with their ancestors
def sense(name: str) -> Sense:
    entry = look_up("wordnet", f"#{name}") or "\t\t\t"
    return Sense(*map(str.split, entry.split("\t")))


@lru_cache(maxsize=1024)
def senses(phrase: str) -> dict[str, float]:
    """The senses of exactly this spelling, each with how usual it is, up to 1."""
    return {entry[:-2]: int(entry[-1]) / 9 for entry in look_up("wordnet", phrase).split()}


@lru_cache(maxsize=1024)
def bases(word: str) -> dict[str, str]:
    """The word and what it may be an inflection of, each with the kinds of word that it would then be."""
    found = [(entry[0], entry[2:]) for entry in look_up("wordnet", f"~{word}").split()]
    for kind, ending, replacement in _ENDINGS:
        base = word.removesuffix(ending) + replacement
        # A bed is not the past of "be", nor a seed of "see", nor a boss the plural of "bos".
        plausible = (len(base) > 2 or base in ("go", "do", "tv")) and not word.endswith(("eed", "ss"))
        if word.endswith(ending) and plausible and _inflects(base, kind, ending, word):
            found.append((kind, base))
    kinds = {base: "".join(kind for kind, other in found if other == base) for _, base in found}
    return kinds | {word: ANY_KIND}


def _inflects(base: str, kind: str, ending: str, word: str) -> bool:
    def exists(spelling: str) -> bool:
        return any(name[0] == kind for name in senses(spelling))

    if kind == "a" and any(name[0] == "n" and usual == 1 for name, usual in senses(word).items()):
        return False  # a number is not more numb
    # "Staring" comes from "stare": "star" would have doubled its last letter.
    doubles = ending in ("ed", "ing") and base + ending == word and base[-2] in "aeiou" and exists(base + "e")
    return exists(base) and not doubles
