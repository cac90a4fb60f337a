"""Takes a sentence apart: "Family Fortunes, me and Tom against Gran and Eve, children's questions"."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from voicehost.english import gist, plain
from voicehost.english.grammar import ARTICLES, FILLERS, KIN, MURMURS, NEGATIVES
from voicehost.evening.plan import ME, Side
from voicehost.games import GAMES
from voicehost.host import players
from voicehost.host.phrases import wordings
from voicehost.judge.intent import intent

LONGEST = 600  # characters, which is room for two dozen names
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
    r"|(?:can|could|shall) we|let's|(?:we|i)(?:'d like| would like| want|'ll|'re going|'re)(?: to)?"
    r"|play|playing|for|do|have|a game of|it's|it'll be|my (?=\w)(?!name))\b\W*)*",
    re.I,
)
SIGN_OFF = re.compile(r"\b(?:(?:are|is) playing|please|thanks|thank you|as well|too|here)\W*$", re.I)
RELATION = re.compile(
    r"^(?:(?:little|big) )?(?:brother|sister|friend|son|daughter|wife|husband|cousin) ", re.I
)
ALONE = r"^\W*{}\W*$"
ABOUT_CARDS = r"(?:(?:with|using|on) )?(?:the |some )?\b{}\b(?:'s)?(?: (?:questions|cards|pack|ones))"


@dataclass(frozen=True)
class Wishes:
    game: str | None
    pack: str | None
    rules: dict[str, str]
    rest: str  # what else was said, which may be about players


def wishes_in(text: str, packs: Mapping[str, str]) -> Wishes:
    """`packs` gives each pack's name by the way that it is said."""
    text = text[:LONGEST].replace("’", "'")
    games = {wording: game.name for game in GAMES.values() for wording in wordings(game.title)}
    game, text = _take(text, games, r"\b{}\b")
    spoken = {wording: name for said, name in packs.items() for wording in wordings(said)}
    pack, text = _take(text, spoken, f"{ABOUT_CARDS}|{ALONE}")
    rules: dict[str, str] = {}
    for rule, choices in (each for game in GAMES.values() for each in game.house_rules.items()):
        choice, text = _take(text, {choice: choice for choice in choices}, r"\b(?:(?:hints|answer|in) )?{}\b")
        if not choice:  # other wordings, such as "once", count only by themselves
            choice, text = _take(text, {said: each for each in choices for said in wordings(each)}, ALONE)
        rules |= {rule: choice} if choice else {}
    return Wishes(game, pack, rules, text)


def sides_in(text: str, aloud: bool, numbered_from: int = 1) -> list[Side]:
    """Nothing if it names nobody, or is only talk."""
    sides: list[Side] = []
    for part in AGAINST.split(text):
        sides.append(_side(part, aloud, numbered_from + sum(len(side.players) for side in sides)))
    return sides if any(side.team or side.players for side in sides) else []


def name_in(text: str, aloud: bool) -> str:
    """Of somebody who is introducing themselves. The name comes last, after any greeting."""
    return next((name for side in sides_in(text, aloud) for name in side.players[-1:] if name != ME), "")


def _take(text: str, meanings: Mapping[str, str], pattern: str) -> tuple[str | None, str]:
    """The meaning of the longest of these wordings that the text has, and the text without it."""
    for wording in sorted(meanings, key=len, reverse=True):
        rest, found = re.subn(pattern.replace("{}", re.escape(wording)), ",", text, count=1, flags=re.I)
        if found:
            return meanings[wording], rest
    return None, text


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
