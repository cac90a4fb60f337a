"""Taking a name, and working out whom "swap", "add", "drop" and "rename" are about."""

import re
from collections.abc import Callable, Collection, Sequence

from rapidfuzz import fuzz

from voicehost.cues import Ask, Dialogue, Options, Reply, Request, Say, Seat, choose, confirm, say
from voicehost.english import gist, likeness, plain, unspelled
from voicehost.english.names import LONGEST_NAME, name_heard_as
from voicehost.host import options
from voicehost.host.outcome import Renamed
from voicehost.host.phrases import Command

CANCEL = "never mind"
INTRODUCTION = re.compile(
    r"^\W*(?:(?:um|er|hi|hello)\W+)*(?:my name(?: is|'s)|i am|i'm|it's|we are|we're|we have|this is)\s+", re.I
)
CORRECTIONS = [
    re.compile(rf"\W*(?:(?:no|nope|sorry|actually|oh|um|please|can you)\W+)*{pattern}(?:, please)?\W*", re.I)
    for pattern in [
        r"(?:change|rename|replace|correct) (?P<old>.+?)(?:'s name)? (?:to|as|with) (?P<new>.+?)",
        r"(?:it's )?not (?P<old>[^,.]+?)(?:[,.]| it's| but)\W*(?P<new>.+?)",
        r"(?:(?:i said|call me) )?(?P<new>.+?)\W+not (?P<old>.+?)",
        r"(?P<old>.+?)(?:'s name is| should be| is (?:called|spelled|spelt|really|actually)) (?P<new>.+?)",
        r"(?:change|rename|correct) (?!my |a )(?P<old>.+?)(?:'s name)?",
        r"(?P<old>.+?) is wrong",
        r"(?:call me|i said|change my name to|i'm called|it's spelled|it's spelt) (?P<new>.+?)",
        r"(?P<new>(?:my name is |my name's |it's |i'm )?(?:\w+|(?:\w\W+)+\w))",
    ]
]
SAID_AS = re.compile(
    r"(?:pronounce |^say |^)(.+?) (?:as|like|(?:is |are )?pronounced(?: as| like)?) (.+)", re.I
)
MISHEARD = 0.6  # the likeness of a name to the one that was taken for it


def as_name(text: str, aloud: bool = False) -> str:
    """ "Ann" from "I'm ann." and from "A, N, N"; nothing if that cannot be a name."""
    said = INTRODUCTION.sub("", text)
    text = unspelled(said, fewest=2)
    words = "".join(c if c.isprintable() and c not in ":," else " " for c in text).split()
    name = " ".join(words).strip(".!? ")
    if plain(name) in ("", "yes", "no", "me") or len(name) > LONGEST_NAME:
        return ""
    if aloud and name.isupper():  # letters, which a recogniser may write in bunches: "PRI YA"
        name = name.replace(" ", "").lower()
    name = name.title() if name.islower() else name
    spelled = text != said or (said.isupper() and len(said) > 1)  # a recogniser may run the letters together
    return name_heard_as(name) if aloud and not spelled else name


def take_name(
    prompt: Say, taken: Collection[str], ways_out: tuple[str, ...], given: Reply | None = None
) -> Dialogue[str]:
    """A new name, confirmed if it was spoken, or else one of the ways out."""
    while True:
        choices = Options(ways_out, free=True, slow=True, naming=True)
        reply: Reply = given or (yield Ask("name", (prompt,), choices))
        if reply.option:
            return reply.option
        name, given = as_name(reply.heard, reply.aloud), None
        if not name or plain(name) in map(plain, taken):
            yield say("host.name_taken" if name else "host.not_a_name", name=name, most=LONGEST_NAME)
        elif not reply.aloud or (yield from confirm("confirm", say("host.name_right", name=name))):
            return name
        else:
            prompt = say("host.spell_name")


def request(
    ask: Ask, command: Command, automatic: Callable[[Seat], bool] = lambda seat: False
) -> Dialogue[Request | None]:
    """None if the players think better of it. Nobody can join the team of an `automatic` seat."""
    everyone = ask.context.players
    teams = list(dict.fromkeys(seat.team for seat in everyone if seat.team))
    if command.name == "add":
        closed = {seat.team for seat in everyone if automatic(seat)}
        return (yield from _add(command, teams, closed, [seat.name for seat in everyone]))
    if command.name not in ("swap", "drop"):
        return Request(command.name)
    anyone = command.name == "drop" or ask.race
    team_of = {seat.name: seat.team for seat in everyone if anyone or seat.team == ask.seat.team}
    prompt = say(f"host.{command.name}_whom", players=list(team_of))
    if not (name := (yield from which(prompt, tuple(team_of), command.about))):
        return None
    team = team_of[name]
    return Request(command.name, name, teams.index(team) if team else None)


def correction(text: str, names: Sequence[str], aloud: bool = False) -> tuple[str | None, str | None]:
    """The wrong name and the right one, as far as the words tell: "it's Ann, not Dan"."""
    found = next(filter(None, (pattern.fullmatch(text.replace("’", "'")) for pattern in CORRECTIONS)), None)
    parts = found.groupdict() if found else {}
    new = as_name(parts.get("new", ""), aloud) or None
    wrong = parts.get("old")
    return nearest_name(wrong, names) if wrong else _nearest(new or "", names, likeness), new


def is_about_a_name(text: str, names: Sequence[str]) -> bool:
    old, new = correction(text, names)
    return bool(
        old or (new and plain(new) != plain(text))
    )  # a lone word that is like no name may be anything


def rename(words: str, everyone: Sequence[Seat], aloud: bool = False) -> Dialogue[None]:
    """Raises `Renamed`, unless the players think better of it."""
    names = [seat.name for seat in everyone]
    taken = list(dict.fromkeys([*names, *(seat.team for seat in everyone if seat.team)]))
    old, new = correction(words, taken, aloud)
    if not (old := old or (yield from _wrong_name(names))):
        return
    given, others = Reply(new, aloud=aloud) if new and new != old else None, set(taken) - {old}
    prompt = say("host.sounds_the_same" if aloud and new == old else "host.rename_to", player=old)
    new = yield from take_name(prompt, others, (CANCEL,), given)
    if new not in (CANCEL, old):
        raise Renamed(old, new)


def pronunciation(words: str, names: list[str], aloud: bool) -> Dialogue[tuple[str, str] | None]:
    """A name and how it sounds, from "pronounce Siobhan as Shivawn" or else by asking."""
    found = SAID_AS.search(words)
    whose, said = (found[1], found[2]) if found else ("", "")
    name = names[0] if len(names) == 1 else nearest_name(whose, names) or (yield from _wrong_name(names))
    if not name:
        return None
    prompt = say("host.pronounce_how", player=name)
    while True:
        if not said:
            reply: Reply = yield Ask("name", (prompt,), Options((CANCEL,), free=True, slow=True, naming=True))
            if reply.option:
                return None
            said, aloud = reply.heard, reply.aloud
        sound, said = as_name(said), ""
        if sound and (not aloud or (yield from confirm("confirm", say("host.name_right", name=sound)))):
            return name, sound
        prompt = say("host.pronounce_by_spelling")


def _wrong_name(names: list[str]) -> Dialogue[str | None]:
    """A name that was misheard once is misheard again, so the last resort needs only a yes or a no."""
    choices = Options((*names, CANCEL), free=True, naming=True)
    reply: Reply = yield Ask("who", (say("host.rename_whom", players=names),), choices)
    if reply.option:
        return reply.option if reply.option in names else None
    said = gist(reply.heard)
    if chosen := options.loosely(said, Options(tuple(names))):
        return chosen.option
    if (place := options.place_in(said)) is not None and place < len(names):
        return names[place]
    for name in sorted(names, key=lambda name: -_closeness(said, name)):
        answer = yield from choose("confirm", say("host.rename_this", player=name), "yes", "no", CANCEL)
        if answer != "no":
            return name if answer == "yes" else None
    return None


def nearest_name(said: str, names: Sequence[str]) -> str | None:
    return _nearest(said, names, _closeness)


def _nearest(said: str, names: Sequence[str], measure: Callable[[str, str], float]) -> str | None:
    alike = {name: measure(said, name) for name in names}
    name = max(alike, key=alike.__getitem__, default=None)
    return name if name and alike[name] >= MISHEARD else None


def _closeness(said: str, name: str) -> float:
    """By spelling too, since the sound of a name that no dictionary has is only a guess."""
    return max(likeness(said, name), fuzz.ratio(plain(said), plain(name)) / 100) + (said == name)


def _add(
    command: Command, teams: list[str], closed: set[str | None], players: list[str]
) -> Dialogue[Request | None]:
    name, *where = re.split(r"\s+(?:to|for|on)\s+(?:the\s+)?", command.about, maxsplit=1, flags=re.I)
    name = re.sub(r"\W+(?:who|she|he)(?:'s| is) .*", "", name, flags=re.I)
    given = Reply(name, aloud=not command.typed) if name else None
    if command.by:  # a phone can add only itself
        name, where = command.by.name, []
    else:
        name = yield from take_name(say("host.add_whom"), teams + players, (CANCEL,), given)
    if name in (CANCEL, *teams, *players):
        return None
    if not teams:
        return Request("add", name)
    open_ = tuple(team for team in teams if team not in closed)
    team = yield from which(
        say("host.add_where", teams=open_), open_, "".join(where) if open_[1:] else open_[0]
    )
    return Request("add", name, teams.index(team)) if team else None


def which(prompt: Say, names: tuple[str, ...], given: str) -> Dialogue[str | None]:
    choices = Options(names)
    if given and (reply := options.plainly(given, choices) or options.loosely(given, choices)):
        return reply.option
    name = yield from choose("who", prompt, *names, CANCEL)
    return name if name in names else None
