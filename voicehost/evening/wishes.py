"""Takes a sentence apart: "a quick game of Family Fortunes, just me, children's questions"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from voicehost.english import plain
from voicehost.evening.ages import EVERYONE, children_in
from voicehost.evening.sides import ME
from voicehost.games import GAMES
from voicehost.host import phrases
from voicehost.host.phrases import wordings
from voicehost.seats.computer import NAME

LONGEST = 600  # characters, which is room for two dozen names

ALONE = r"^\W*{}\W*$"
ABOUT_CARDS = r"(?:(?:with|using|on) )?(?:the |some )?\b{}\b(?:'s)?(?: (?:questions|cards|pack|ones))"
ABOUT_CARDS += rf"(?: for {EVERYONE})?"
PHONES = re.compile(
    r"\b(?:(?P<refused>no|without|don't (?:want|need|use|have)) |"
    r"(?:(?:and|all|we|we'll|we've|we'd|i|let's|can|like|to|want|have|got|with|on|using|use) )*)"
    r"(?:(?:our|the|their|my|a|some|any) )?(?:(?:mobile |smart ?|cell ?|i)?phones?|mobiles)\b(?! a friend)",
    re.I,
)
JOINING = re.compile(r"\b(?:but with|with(?= [A-Z])|add|(?P<leaving>without|drop)) (?P<name>\w+)")

LEVELS = {
    **dict.fromkeys(("easy", "easier"), "easy"),
    **dict.fromkeys(("normal", "medium"), "normal"),
    **dict.fromkeys(("hard", "harder", "difficult"), "hard"),
}
LEVEL = rf"\b(?:{'|'.join(LEVELS)})\b"
COMPUTER = re.compile(
    r"\b(?:(?P<refused>no|without|drop|remove) |(?:add|(?:play(?:ing)? )?against|versus|vs?\.?|with|and) )?"
    rf"(?:the |an? )?(?:{LEVEL} )?(?P<her>computer|{NAME})\b(?:,? (?:on )?{LEVEL})?"
    rf"|(?:^|(?<=,))\W*(?:make (?:it|her) |on )?(?:a (?:bit|little) )?{LEVEL}(?: level| mode)?"
    r"(?= please|\s*(?:[^\w\s]|$))",
    re.I,
)


@dataclass(frozen=True)
class Wishes:
    game: str | None
    pack: str | None
    rules: dict[str, str]
    rest: str  # what else was said, which may be about players
    computer: bool | None = None  # whether she is wanted, if she was mentioned
    level: str | None = None
    alone: bool = False
    children: Mapping[str, bool] = field(default_factory=dict)  # whether each is one, by the name as heard
    phones: bool = False

    def __bool__(self) -> bool:
        return self != Wishes(None, None, {}, self.rest)


def wishes_in(text: str, packs: Mapping[str, str]) -> Wishes:
    """`packs` gives each pack's name by the way that it is said."""
    text = text[:LONGEST].replace("’", "'")
    games = {wording: game.name for game in GAMES.values() for wording in wordings(game.title)}
    game, text = _take(text, games, r"\b{}\b")
    phones, text = PHONES.search(text), PHONES.sub(",", text)
    children, text = children_in(text)
    spoken = {wording: name for said, name in packs.items() for wording in wordings(said)}
    pack, text = _take(text, spoken, f"{ABOUT_CARDS}|{ALONE}")
    computer, level, text = _computer(text)
    alone, rest = _take(text, dict.fromkeys(phrases.wishes("just me"), ME), r"\b(?:i'm |i am |it's )?{}\b")
    # In "just me and Tom" there is company, but "Ann, on my own" is one player.
    alone = None if alone and re.search(r"\bme,? (?:and|plus|with|against|versus) \w", text, re.I) else alone
    rules, text = _house_rules(rest if alone else text)
    return Wishes(
        game,
        pack,
        rules,
        text,
        computer,
        level,
        bool(alone),
        children,
        bool(phones and not phones["refused"]),
    )


def change_in(text: str, packs: Mapping[str, str]) -> str:
    """What is asked for with a rematch, as the lobby takes it: "add Tom" from "again, but with Tom"."""
    _, rest = _take(text[:LONGEST], dict.fromkeys(wordings("rematch"), ""), r"\b{}\b\W*(?:but\b)?")
    if wishes_in(rest, packs):
        return rest.strip(", ")
    found = JOINING.search(text)
    return f"{'drop' if found['leaving'] else 'add'} {found['name']}" if found else ""


def _computer(text: str) -> tuple[bool | None, str | None, str]:
    if not (found := COMPUTER.search(text)):
        return None, None, text
    level = re.search(LEVEL, found[0].lower())
    wanted = not found["refused"] if found["her"] else None
    return wanted, LEVELS[level[0]] if level else None, f"{text[: found.start()]},{text[found.end() :]}"


def _house_rules(text: str) -> tuple[dict[str, str], str]:
    rules: dict[str, str] = {}
    lengths = {said: length for length in ("a quick game", "a full game") for said in phrases.wishes(length)}
    length, text = _take(text, lengths, r"\b{}(?: of)?\b")
    for game in GAMES.values() if length else ():
        rules |= (
            game.quick
            if length == "a quick game"
            else {rule: game.house_rules[rule][0] for rule in game.quick}
        )
    text = re.sub(r"\bbest of (\w+)(?: rounds)?", r"\1 rounds", text, flags=re.I)
    text = re.sub(r"\b\w+(?= rounds?\b)", lambda count: plain(count[0]), text, flags=re.I)
    for rule, choices in (each for game in GAMES.values() for each in game.house_rules.items()):
        anywhere = {said: choice for choice in choices for said in phrases.wishes(choice)}
        choice, text = _take(text, anywhere, r"\b(?:(?:hints|answer|in) )?{}\b")
        if not choice:  # other wordings, such as "once", count only by themselves
            choice, text = _take(text, {said: each for each in choices for said in wordings(each)}, ALONE)
        rules |= {rule: choice} if choice else {}
    return rules, text


def _take(text: str, meanings: Mapping[str, str], pattern: str) -> tuple[str | None, str]:
    """The meaning of the longest of these wordings that the text has, and the text without it."""
    for wording in sorted(meanings, key=len, reverse=True):
        rest, found = re.subn(pattern.replace("{}", re.escape(wording)), ",", text, count=1, flags=re.I)
        if found:
            return meanings[wording], rest
    return None, text
