"""Taking a name, and working out whom "swap", "add" and "drop" are about."""

import re
from collections.abc import Collection

from voicehost.cues import Ask, Dialogue, Options, Reply, Request, Say, choose, confirm, say
from voicehost.english import plain, unspelled
from voicehost.host import options
from voicehost.host.phrases import Command

LONGEST_NAME = 30  # characters
CANCEL = "never mind"
INTRODUCTION = re.compile(
    r"^\W*(?:(?:um|er|hi|hello)\W+)*(?:my name(?: is|'s)|i am|i'm|it's|we are|we're|we have|this is)\s+", re.I
)


def as_name(text: str) -> str:
    """ "Ann" from "I'm ann." and from "A, N, N"; nothing if that cannot be a name."""
    text = unspelled(INTRODUCTION.sub("", text), fewest=2)
    words = "".join(c if c.isprintable() and c not in ":," else " " for c in text).split()
    name = " ".join(words).strip(".!? ")
    if plain(name) in ("", "yes", "no") or len(name) > LONGEST_NAME:
        return ""
    return name.title() if name.islower() else name


def take_name(
    prompt: Say, taken: Collection[str], ways_out: tuple[str, ...], given: Reply | None = None
) -> Dialogue[str]:
    """A new name, confirmed if it was spoken, or else one of the ways out."""
    while True:
        reply: Reply = given or (yield Ask("name", (prompt,), Options(ways_out, free=True)))
        if reply.option:
            return reply.option
        name, given = as_name(reply.heard), None
        if not name or plain(name) in map(plain, taken):
            yield say("host.name_taken" if name else "host.not_a_name", name=name, most=LONGEST_NAME)
        elif not reply.aloud or (yield from confirm("confirm", say("host.name_right", name=name))):
            return name
        else:
            prompt = say("host.spell_name")


def request(ask: Ask, command: Command) -> Dialogue[Request | None]:
    """None if the players think better of it."""
    everyone = ask.context.players
    teams = list(dict.fromkeys(seat.team for seat in everyone if seat.team))
    if command.name == "add":
        return (yield from _add(command, teams, [seat.name for seat in everyone]))
    if command.name not in ("swap", "drop"):
        return Request(command.name)
    anyone = command.name == "drop" or ask.race
    team_of = {seat.name: seat.team for seat in everyone if anyone or seat.team == ask.seat.team}
    prompt = say(f"host.{command.name}_whom", players=list(team_of))
    if not (name := (yield from _which(prompt, tuple(team_of), command.about))):
        return None
    team = team_of[name]
    return Request(command.name, name, teams.index(team) if team else None)


def _add(command: Command, teams: list[str], players: list[str]) -> Dialogue[Request | None]:
    name, *where = re.split(r"\s+(?:to|for|on)\s+(?:the\s+)?", command.about, maxsplit=1, flags=re.I)
    given = Reply(name, aloud=not command.typed) if name else None
    name = yield from take_name(say("host.add_whom"), teams + players, (CANCEL,), given)
    if name == CANCEL:
        return None
    if not teams:
        return Request("add", name)
    team = yield from _which(say("host.add_where", teams=teams), tuple(teams), "".join(where))
    return Request("add", name, teams.index(team)) if team else None


def _which(prompt: Say, names: tuple[str, ...], given: str) -> Dialogue[str | None]:
    choices = Options(names)
    if given and (reply := options.plainly(given, choices) or options.loosely(given, choices)):
        return reply.option
    name = yield from choose("who", prompt, *names, CANCEL)
    return name if name in names else None
