"""Who is playing, from words such as "me and Tom against Gran and Eve"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from voicehost.english import gist, plain
from voicehost.english.grammar import ARTICLES, FILLERS, KIN, MURMURS, NEGATIVES
from voicehost.host import players
from voicehost.judge.intent import intent

ME = "me"  # whoever is speaking, until they have given a name
TALK = 0.15  # less chance than this that some words offer anything

AGAINST = re.compile(r"\b(?:(?:are |is )?(?:playing )?against|versus|vs?)\b\.?", re.I)
BETWEEN_NAMES = re.compile(r"[,;:&]|\.\s|\b(?:and|plus|with|then)\b", re.I)
SPELLED = re.compile(r"\W*(?:[^\W\d](?:\W+|$)){3,}")
HOW_MANY = re.compile(r"(?:\w+ ){0,2}?(\d{1,3})(?: players?| of us| people)?")
TEAM = re.compile(
    r"\b(team (?!is\b|name\b|called\b|one\b|two\b|of\b|with\b|and\b)\w+)"
    r"|(?:\b(?:we're|we are|team is|team's|name is|call us)(?: called)?|^\W*) ?the ((?:\w+ )?\w+s)\b(?! of)"
    r"|^\W*(reds|blues)\b(?: (?:are|is)\b)?",
    re.I,
)
LEAD_IN = re.compile(
    r"^\W*(?:(?:hi|hello|hey|okay|ok|right|so|well|yes|yeah|no|please|just|only|also|then|there's|we've got"
    r"|(?:can|could|shall) (?:we|i)|let's|(?:we|i)(?:'d like| would like| want|'ll|'re going|'re)(?: to)?"
    r"|play|playing|for|do|have|a game of|it's|it'll be|my (?=\w)(?!name))\b\W*)*",
    re.I,
)
SIGN_OFF = re.compile(r"\b(?:(?:are|is) playing|please|thanks|thank you|as well|too|here)\W*$", re.I)
RELATIONS = r"brother|sister|friend|(?:grand)?(?:son|daughter)|wife|husband|cousin|niece|nephew"
RELATION = re.compile(rf"^(?:(?:little|big) )?(?:{RELATIONS}) ", re.I)


class Side(NamedTuple):
    team: str = ""  # empty for the game's own name for it
    players: tuple[str, ...] = ()


def sides_in(text: str, aloud: bool, numbered_from: int = 1) -> list[Side]:
    """Nothing if it names nobody, or is only talk."""
    sides: list[Side] = []
    for part in AGAINST.split(text):
        sides.append(_side(part, aloud, numbered_from + sum(len(side.players) for side in sides)))
    return sides if any(side.team or side.players for side in sides) else []


def name_in(text: str, aloud: bool) -> str:
    """Of somebody who is introducing themselves. The name comes last, after any greeting."""
    return next((name for side in sides_in(text, aloud) for name in side.players[-1:] if name != ME), "")


def _side(text: str, aloud: bool, numbered_from: int) -> Side:
    team = ""
    if found := TEAM.search(text):
        team, text = found[found.lastindex or 0].title(), f"{text[: found.start()]}, {text[found.end() :]}"
    if count := HOW_MANY.fullmatch(plain(gist(text))):
        return Side(team, tuple(f"Player {numbered_from + number}" for number in range(int(count[1]))))
    if SPELLED.fullmatch(text):
        return Side(team, (players.as_name(text),))
    parts = [_bare(part) for part in BETWEEN_NAMES.split(text)]
    if any(map(_is_talk, parts)):
        return Side(team)
    # A recogniser does not always put commas between names.
    names = [name for part in parts for name in (_apart(part) if aloud else [part])]
    named = (ME if plain(name) in ("me", "myself", "i") else players.as_name(name, aloud) for name in names)
    return Side(team, tuple(filter(None, named)))


def _bare(part: str) -> str:
    part = players.INTRODUCTION.sub("", LEAD_IN.sub("", players.INTRODUCTION.sub("", part.strip())))
    return RELATION.sub("", SIGN_OFF.sub("", part)).strip(" .!?") if gist(part) else ""


def _is_talk(part: str) -> bool:
    words = plain(part).split()
    ordinary = not (FILLERS | MURMURS | NEGATIVES).isdisjoint(set(words) - {"me", "i"})
    return len(words) > 1 and ordinary and (intent(part).guessing < TALK or len(words) > 3)


def _apart(part: str) -> Iterable[str]:
    """Each word is a name, but for "Uncle Bob"."""
    words = [word for word in part.split() if plain(word) not in (FILLERS | ARTICLES) - {"me", "i"}]
    while words:
        titled = len(words) > 1 and plain(words[0]) in KIN and plain(words[1]) not in KIN | {"me"}
        size = 2 if titled and plain(words[0])[0] not in "md" else 1  # "Mum Tom" is two people
        yield " ".join(words[:size])
        words = words[size:]
