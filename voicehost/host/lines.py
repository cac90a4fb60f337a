"""The host's script, from content/lines: which wording comes next, and how values read aloud."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from random import Random
from string import Formatter
from typing import Any

from voicehost import paths
from voicehost.cues import Say, say
from voicehost.english import counted, listed, plain, sounds_alike, spelled
from voicehost.english.pronunciation import homophones
from voicehost.english.spelling import bare
from voicehost.english.wordnet import bases

FLOURISH = re.compile(r"<([^>]*)>")
OPENING_FLOURISH = re.compile(r"(?:^|(?<=[.?!] ))<[^>]*>([a-z])")
MOST_NAMES = 12  # a whole team; any more are counted
STOPS = (".", "?", "!", "…")


@cache
def script() -> dict[str, list[str]]:
    """Every line's wordings, by a key such as "fortunes.ask.steal"."""
    files = (paths.CONTENT / "lines").glob("*.toml")
    return dict(_flattened({file.stem: tomllib.loads(file.read_text(encoding="utf-8")) for file in files}))


def _flattened(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, [value] if isinstance(value, str) else value


class Lines:
    def __init__(self, chance: Random) -> None:
        # Wordings take turns, so none comes twice running; where they start differs from night to night.
        self._turn: dict[str, int] = defaultdict(lambda: chance.randrange(60))
        self._spent: set[str] = set()  # flourishes

    def new_game(self) -> None:
        """No flourish comes twice in a game."""
        self._spent.clear()

    def take(self, cue: Say, brief: bool) -> str:
        text = self.peek(cue, brief)
        self._spent.update(() if brief else FLOURISH.findall(self._wording(cue)))
        self._turn[cue.line] += 1
        return text

    def peek(self, cue: Say, brief: bool = False) -> str:
        wording = self._wording(cue)
        plainly = brief or not self._spent.isdisjoint(FLOURISH.findall(wording))
        wording = _without_flourishes(wording) if plainly else FLOURISH.sub(r"\1", wording)
        text = ""
        for literal, name, form, _ in Formatter().parse(wording):
            text += literal.removeprefix(".") if text.endswith(STOPS) else literal
            if name:
                value = cue.values[name]
                if name == "players" and len(value) > MOST_NAMES:
                    value = [*value[:3], say("host.others", count=len(value) - 3)]
                value = self._worded(value, form or "")
                text += value[:1].upper() + value[1:] if f".{text}".rstrip().endswith(STOPS) else value
        return " ".join(text.split())

    def _wording(self, cue: Say) -> str:
        wordings = script()[cue.line]
        return wordings[self._turn[cue.line] % len(wordings)]

    def _worded(self, value: Any, form: str) -> str:
        match value, form:
            case Say(), _:
                return self.peek(value)
            case (heard, answer), "heard_as":
                return _one_for_both(heard, answer) or self.peek(
                    say("host.heard_as", heard=heard, answer=answer)
                )
            case dict(), "lettered":
                return " ".join(self._option(letter, value) for letter in value)
            case dict(), _:
                return ". ".join(f"{name}, {score:,}" for name, score in value.items())
            case list() | tuple(), "sentences":
                return " ".join(self._worded(each, "") for each in value)
            case list() | tuple(), _:
                return listed([self._worded(each, "") for each in value], form or "and")
            case int(), "":
                return f"{value:,}"
            case int(), _:
                one, several = form.split("|")
                return counted(value, one, several, zero="no")
            case _, "spelled":
                return spelled(value)
        return str(value)

    def _option(self, letter: str, options: Mapping[str, str]) -> str:
        muddling = any(sounds_alike(options[letter], options[other]) for other in options if other != letter)
        return self.peek(
            say("host.spelled" if muddling else "host.option", letter=letter, option=options[letter])
        )


def _one_for_both(heard: str, answer: str) -> str | None:
    """Whichever says all that the other does, since "Keys. That's car keys" sounds like a stammer."""
    if _covers(answer, heard) or homophones(heard, answer):
        return answer
    return heard if _covers(heard, answer) else None


def _covers(text: str, part: str) -> bool:
    ours, theirs = bare(plain(text)).split(), bare(plain(part)).split()
    forms = {base for word in ours for base in bases(word)}
    return "".join(ours) == "".join(theirs) or all(not forms.isdisjoint(bases(word)) for word in theirs)


def _without_flourishes(wording: str) -> str:
    return FLOURISH.sub("", OPENING_FLOURISH.sub(lambda opening: opening[1].upper(), wording))
