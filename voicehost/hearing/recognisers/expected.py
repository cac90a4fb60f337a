"""The phrases that a prompt expects: how they would be said, and where a transcript may have misheard one."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product

from voicehost.english import gist, likeness, plain
from voicehost.hearing.recognisers.hypotheses import Hypothesis

LONGEST_PHRASE = 120  # characters; nobody says a longer one word for word
EXTRA_WORDS = (-1, 0, 1, 2)  # a mishearing may join words or split them
SHORTLIST = 3  # each costs a fifth as much to score as the sound did to hear
UNLIKE = 0.2  # a phrase that sounds less like the words than this is not worth scoring
SURE, ALIKE = -1.0, 0.55  # against a reading that scores so well, only a phrase so like it stands a chance
UNHEARD_WORD = 0.15  # off a phrase's likeness, or a hundred commands would crowd out the answers by chance

_UNSPOKEN = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|, ")
_SLASH = re.compile(r"(?<!\d)/|/(?!\d)")  # but not a fraction's


@dataclass(frozen=True)
class Rewording:
    """A transcript with a stretch of it taken to be an expected phrase."""

    before: str
    replaced: str
    after: str
    phrase: str
    likeness: float

    @property
    def text(self) -> str:
        pause = self.replaced[len(self.replaced.rstrip(",.!?")) :] if self.after else ""
        return f"{self.before} {self.phrase}{pause} {self.after}".strip()

    @property
    def as_transcribed(self) -> str:
        """With a capital only where the recogniser wrote one, because it scores the other spelling lower."""
        capital = self.replaced[:1].isupper() or self.phrase.isupper()
        first = self.phrase[0].upper() if capital else self.phrase[0].lower()
        return replace(self, phrase=first + self.phrase[1:]).text


def spoken_forms(expected: Sequence[str]) -> dict[str, str]:
    """Each way to say a phrase, and the phrase as written: "Coffee" and "Tea" both give "Coffee/Tea"."""
    usable = [phrase for phrase in expected if len(phrase) <= LONGEST_PHRASE]
    parts = {form: phrase for phrase in reversed(usable) for form in _forms(phrase)}
    return parts | {phrase: phrase for phrase in usable if phrase in parts}


@lru_cache(maxsize=1024)
def _forms(phrase: str) -> list[str]:
    forms = (" ".join(part.split()) for part in _SLASH.split(_UNSPOKEN.sub(" ", phrase)))
    return [form for form in forms if plain(form)]


def same(heard: str, phrases: Collection[str]) -> str | None:
    """The phrase that has these words or, failing that, these sounds."""
    words = plain(heard)
    spelt = (phrase for phrase in phrases if plain(phrase) == words)
    sounded = (phrase for phrase in phrases if likeness(heard, phrase) == 1)
    return next(spelt, None) or next(sounded, None)


def shortlist(readings: Sequence[Hypothesis], phrases: Collection[str]) -> list[Rewording]:
    """The few changes to the best reading that are worth checking against the sound."""
    best = readings[0]
    options = rewordings(best.text, phrases)
    if best.is_short:
        options += [
            Rewording("", reading.text, "", phrase, likeness(reading.text, phrase))
            for reading, phrase in product(readings, phrases)
        ]
    # A runner-up of "phone a friend" speaks for that phrase, and not for "friend" after misheard words.
    whole = [option.phrase.casefold() for option in options if option.likeness == 1 and not option.before]
    options = [
        option
        for option in options
        if not (option.before and any(phrase.endswith(f" {option.phrase.casefold()}") for phrase in whole))
    ]
    least = ALIKE if best.score > SURE else UNLIKE
    chosen: dict[str, Rewording] = {}
    for option in sorted(options, key=_promise, reverse=True):
        if _promise(option) < least or len(chosen) == SHORTLIST:
            break
        if plain(option.text) != plain(best.text):
            chosen.setdefault(plain(option.text), option)
    return list(chosen.values())


def _promise(option: Rewording) -> float:
    return option.likeness - UNHEARD_WORD * max(0, len(option.phrase.split()) - len(option.replaced.split()))


def rewordings(heard: str, phrases: Iterable[str]) -> list[Rewording]:
    """Each phrase in place of the words that sound most like it, the most alike first."""
    words = heard.split()
    ends = _ends(words)
    found = []
    for phrase in phrases:
        length = len(phrase.split())
        options = []
        for end in ends:
            for start in sorted({max(0, end - length - extra) for extra in EXTRA_WORDS} - {end}):
                before, replaced, after = map(" ".join, (words[:start], words[start:end], words[end:]))
                options.append(Rewording(before, replaced, after, phrase, likeness(replaced, phrase)))
        if options:
            found.append(max(options, key=lambda option: option.likeness))
    return sorted(found, key=lambda option: -option.likeness)


def nearest_likeness(phrase: str, readings: Sequence[Hypothesis]) -> float:
    """A runner-up has often kept the sounds that the best reading bent into a commoner word."""
    return max(option.likeness for reading in readings for option in rewordings(reading.text, [phrase]))


def _ends(words: list[str]) -> list[int]:
    """Where an answer may end: with the last word, or before a sign-off such as "I think"."""
    last = plain(" ".join(gist(" ".join(words)).split()[-1:]))
    places = [place for place, word in enumerate(words, 1) if plain(word) == last]
    return sorted({len(words), *places[-1:]})
