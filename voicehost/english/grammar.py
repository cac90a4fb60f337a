"""The small words that hold a phrase together, and how lists and counts are worded.

The sets are in the plain form of `spelling.plain`.
"""

import re
from collections.abc import Sequence


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = _set("a an the")
DETERMINERS = ARTICLES | _set("some my your his her its our their ones")
PREPOSITIONS = _set("of in on at to for with from by into about under behind over near around")
# No answer ends with one of these.
DANGLING = ARTICLES | _set("of to no and or but with for my our your their is")
# Too common to tell one option from another.
SMALL_WORDS = ARTICLES | _set("of in on to and it is i one")
# These add nothing to what a phrase names.
FILLERS = PREPOSITIONS | _set(
    "and or i you he she we they it them me him is are was were be being been im youre theyre theres this "
    "that too very really just so any all own someone somebody someones something things thing stuff enough "
    "oclock when would yourself"
)
NAME_NOTHING = FILLERS | DETERMINERS | _set("how why what who where")
MURMURS = ARTICLES | _set("my well okay ok yeah oh like wait what huh")
# Said alone, these are the start of something.
OPENERS = _set("well so now right look listen but and then oh ooh okay ok actually anyway honestly")
# What a family calls its members, in place of a name or before one.
KIN = _set(
    "mum mummy mom mommy mam dad daddy gran granny grandma nan nana nanny grandad granddad grandpa auntie "
    "aunty aunt uncle"
)
# These turn a thing into its absence: "no sugar".
NEGATIVES = _set("no not never non without dont doesnt didnt cant cannot wont isnt arent wasnt couldnt lack")
# A refusal, in words as they were said: "don't undo". "No" is left out, since "no, undo" asks for it.
NEGATION = re.compile(r"\b(?:not|never|dont|cant|isnt|wont)\b|n['’]t\b", re.I)


def listed(words: Sequence[str], joiner: str = "and") -> str:
    """As in "Ann, Bob and Cy"."""
    if len(words) > 1:
        return f"{', '.join(words[:-1])} {joiner} {words[-1]}"
    return "".join(words) or "none"


def counted(number: int, one: str, several: str = "", zero: str = "0") -> str:
    """The number with the noun that agrees: "1 cross", "1,200 points"."""
    noun = one if number == 1 else several or f"{one}s"
    return f"{number:,} {noun}" if number else f"{zero} {noun}"
