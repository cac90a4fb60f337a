"""The many ways of saying one thing, from content/phrases.toml."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache

from rapidfuzz import fuzz, process

from voicehost import paths
from voicehost.english import gist, likeness, plain
from voicehost.english.grammar import NEGATION

TO_THE_HOST = re.compile(
    r"\W*(?:(?:hey|hi|ok|okay|oh|um|uh|er|sorry|please)\W+)*host\b\W*(.*)|(.*), host\W*", re.I | re.S
)
POLITENESS = re.compile(r"^(?:(?:please|let'?s|(?:can|could) (?:you|we|I))\W+)+|\W+please\W*$", re.I)
# Recognisers write "our answer is" in several ways, down to "hour and service".
OUR_ANSWER = re.compile(
    r"(?:.*\b(?:(?:h?our|my) answer(?:'s|\W+is)|final answer(?:'s|\W+is|:))"
    r"|\W*(?:(?:h?our|are|r) answer(?:'?s|\W+is)|final answer|h?our and s\w+))(?!\w)\W*(.*)",
    re.I | re.S,
)
NEVER_GUESSED = ("quit", "skip", "swap", "add", "drop")  # "quiet" is one letter from "quit"
NAMING = " ..."  # ends a wording that a name follows
NEAR_ENOUGH = 82  # of 100: a slip of the finger or of the ear, but not another command
MISHEARD = 0.7  # likeness in sound
FOR_THE_RECOGNISER = 2  # wordings of each command; more would slow every turn


@dataclass(frozen=True)
class Command:
    name: str
    about: str = ""  # the words after "add", "drop" or "swap"
    typed: bool = False


@cache
def _phrases() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((paths.CONTENT / "phrases.toml").read_text(encoding="utf-8"))


def wordings(option: str) -> list[str]:
    return [option, *_phrases()["options"].get(option, ())]


def means(text: str, option: str) -> bool:
    return not {plain(text), plain(gist(text))}.isdisjoint(filter(None, map(plain, wordings(option))))


@cache
def commands() -> dict[str, str]:
    """Each wording, in its plain form, and the command that it gives."""
    return {plain(each): name for name, many in _phrases()["commands"].items() for each in many}


@cache
def spoken_commands() -> tuple[str, ...]:
    first_few = (each for many in _phrases()["commands"].values() for each in many[:FOR_THE_RECOGNISER])
    return tuple(f"host, {each.removesuffix(NAMING)}" for each in first_few)


def to_the_host(text: str) -> str | None:
    """The rest of the text, if it begins or ends by calling on the host."""
    return found[1] or found[2] or "" if (found := TO_THE_HOST.fullmatch(text)) else None


def exact_command(words: str) -> Command | None:
    name = commands().get(plain(words)) or commands().get(plain(POLITENESS.sub("", words)))
    return Command(name) if name else None


def command(words: str) -> Command:
    """The command in the words after "host"; "unknown" if there is none."""
    if exact := exact_command(words):
        return exact
    if NEGATION.search(words):
        return Command("unknown")
    said = f" {plain(words)} "
    guessable = {wording: name for wording, name in commands().items() if name not in NEVER_GUESSED}
    if within := [wording for wording in guessable if f" {wording} " in said]:
        # In "wait, I want to undo", it is the last that counts.
        return Command(
            guessable[max(within, key=lambda each: (said.rindex(f" {each} ") + len(each), len(each)))]
        )
    for name, many in _phrases()["commands"].items():
        for lead in (each.removesuffix(NAMING) for each in many if each.endswith(NAMING)):
            if found := re.fullmatch(rf"{lead}\W+(.+?)[\s.!?]*", POLITENESS.sub("", words), re.I):
                return Command(name, found[1])
    near = process.extractOne(said.strip(), list(guessable), scorer=fuzz.ratio, score_cutoff=NEAR_ENOUGH)
    return Command(guessable[near[0]] if near else "unknown")


def misheard_command(text: str) -> Command | None:
    """What the words sound like: "post health" is far likelier to be "host, help" than an answer."""
    first, _, rest = plain(text).partition(" ")
    if not rest or likeness(first, "host") < MISHEARD:
        return None
    alike, name = max((likeness(rest, wording), name) for wording, name in commands().items())
    drastic = name in NEVER_GUESSED or name == "undo"  # there is no redo
    return Command("unknown" if drastic else name) if alike >= MISHEARD else None


def our_answer(text: str) -> str | None:
    """What follows "our answer is", if that was said."""
    return found[1] if (found := OUR_ANSWER.fullmatch(text)) else None
