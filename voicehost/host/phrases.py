"""The many ways of saying one thing, from content/phrases.toml."""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache

from rapidfuzz import fuzz, process

from voicehost import paths
from voicehost.cues import Seat
from voicehost.english import gist, likeness, plain
from voicehost.english.grammar import NEGATION
from voicehost.judge.intent import intent, likeliest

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
PRONOUNCING = re.compile(
    r"pronounc|pronunciation|\b(?:say|saying|said) (?:my|\w+'s) name\b|^say \w+ (?:as|like) ", re.I
)
RENAMING = re.compile(
    r"\b(?:rename|call me|(?:my|his|her|\w+'s) name|(?:is|'m|am|'s) called)\b"
    r"|^\W*(?:it's|i'm) \w+,? not \w+\W*$|^\W*change \w+ to \w",
    re.I,
)
UNPLUGGING = re.compile(
    r"\b(?:remove|drop|disconnect|kick out|forget) "
    r"(?:(?:a |the )?phone(?: (?:of|for|called) (.+))?|(.+?)(?:['’]s?)? phone)\W*$",
    re.I,
)
RECORDS = re.compile(r"\b(?:records?|tally|personal bests?|(?:high|best) scores?)\b", re.I)
CLEARING = re.compile(r"\b(?:clear|reset|wipe|forget|delete|erase)\b", re.I)
# These are never guessed from a likeness: "quiet" is one letter from "quit".
DRASTIC = ("quit", "new_game", "skip", "swap", "add", "drop", "rename", "phones")
CONFIRMED = ("quit", "new_game")  # the host asks first, if it has guessed at these
# These need no "host". "Be quiet" and "hurry up" are left out, since they are usually said to a child.
HARMLESS = (
    *("repeat", "again", "recap", "board", "score", "turn", "heard", "help", "rules"),
    *("louder", "slower", "options", "hints", "stake"),
)
NAMING = " ..."  # ends a wording that a name follows
NEAR_ENOUGH = 82  # of 100: a slip of the finger or of the ear, but not another command
SURE, LIKELY = 0.8, 0.5  # the chance that words are a given command
MISHEARD = 0.7  # likeness in sound
FOR_THE_RECOGNISER = 2  # wordings of each command; more would slow every turn


@dataclass(frozen=True)
class Command:
    name: str
    about: str = ""  # the words that name a player
    typed: bool = False
    guessed: bool = field(default=False, compare=False)  # so it is confirmed, even if it was typed
    bench: str | None = None  # whose microphone it came from, if that is known
    by: Seat | None = None  # whose phone it came from


@cache
def _phrases() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((paths.CONTENT / "phrases.toml").read_text(encoding="utf-8"))


def wordings(option: str) -> list[str]:
    return [option, *_phrases()["options"].get(option, ())]


def wishes(wish: str) -> list[str]:
    return [wish, *_phrases()["wishes"].get(wish, ())]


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


def harmless_request(text: str) -> Command | None:
    """A request that needs no "host"."""
    exact = exact_command(text)
    if exact and " " in plain(text):  # a lone "score" or "board" may well be a guess
        return exact if exact.name in (*HARMLESS, "records") else None
    meant = intent(text)
    name, chance = likeliest({name: meant.commands[name] for name in HARMLESS})
    if name == "repeat" and "questions for" in plain(text):  # it is a wish for other cards
        return None
    return Command(name) if meant.acts["request"] >= LIKELY and chance >= LIKELY / 2 else None


def command(words: str) -> Command:
    """The command in the words after "host"; "unknown" if there is none."""
    if exact := exact_command(words):
        return exact
    if whose := UNPLUGGING.search(words):
        return Command("drop_phone", whose[1] or whose[2] or "")
    if PRONOUNCING.search(words):
        return Command("pronounce", words)
    if RENAMING.search(words):
        return Command("rename", words)
    if RECORDS.search(words):  # the classifier would take these for the score
        return Command("clear_records" if CLEARING.search(words) else "records")
    name, chance = likeliest(intent(words).commands)
    sure = chance >= SURE and name != "unknown"
    if sure and name not in DRASTIC:
        return Command(name)
    if not NEGATION.search(words) and (found := _containing(words) or naming(words)):
        return found
    safe = name in CONFIRMED or name not in (*DRASTIC, "undo", "unknown")
    if sure or (chance >= LIKELY and safe):
        return Command(name, guessed=name in DRASTIC)
    near = process.extractOne(plain(words), list(_guessable()), scorer=fuzz.ratio, score_cutoff=NEAR_ENOUGH)
    return Command(_guessable()[near[0]] if near and not NEGATION.search(words) else "unknown")


def naming(words: str) -> Command | None:
    """A command that a name follows: "add Zoe"."""
    for name, many in _phrases()["commands"].items():
        for lead in (each.removesuffix(NAMING) for each in many if each.endswith(NAMING)):
            if found := re.fullmatch(rf"{lead}\W+(.+?)[\s.!?]*", POLITENESS.sub("", words), re.I):
                return Command(name, found[1])
    return None


def _containing(words: str) -> Command | None:
    """In "wait, I want to undo", it is the last that counts."""
    said = f" {plain(words)} "
    within = [wording for wording in _guessable() if f" {wording} " in said]
    last = max(within, key=lambda each: (said.rindex(f" {each} ") + len(each), len(each)), default=None)
    return Command(_guessable()[last]) if last else None


@cache
def _guessable() -> dict[str, str]:
    return {wording: name for wording, name in commands().items() if name not in DRASTIC}


def misheard_command(text: str) -> Command | None:
    """What the words sound like: "post health" is far likelier to be "host, help" than an answer."""
    first, _, rest = plain(text).partition(" ")
    if not rest or likeness(first, "host") < MISHEARD:
        return None
    alike, name = max((likeness(rest, wording), name) for wording, name in commands().items())
    drastic = name in DRASTIC or name == "undo"  # there is no redo
    return Command("unknown" if drastic else name) if alike >= MISHEARD else None


def our_answer(text: str) -> str | None:
    """What follows "our answer is", if that was said."""
    return found[1] if (found := OUR_ANSWER.fullmatch(text)) else None
