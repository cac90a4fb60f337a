"""Taking a name, and working out whom "swap", "add" and "drop" are about."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from voicehost.cues import Ask, Options, Reply, Say, Seat, say
from voicehost.english import plain, unspelled
from voicehost.host import options, phrases

if TYPE_CHECKING:
    from voicehost.host.host import Host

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
    host: Host, prompt: Say, taken: Collection[str], ways_out: tuple[str, ...], given: str = ""
) -> str:
    """A new name, confirmed if it was spoken, or else one of the ways out."""
    while True:
        reply = Reply(given) if given else host.ask(Ask("name", (prompt,), Options(ways_out, free=True)))
        if reply.option:
            return reply.option
        name, given = as_name(reply.heard), ""
        if not name or plain(name) in map(plain, taken):
            host.say(say("host.name_taken" if name else "host.not_a_name", name=name, most=LONGEST_NAME))
        elif reply.typed or not host.stage.mics or host.confirm("confirm", say("host.name_right", name=name)):
            return name
        else:
            prompt = say("host.spell_name")


def request(host: Host, ask: Ask, command: phrases.Command) -> Reply | None:
    if command.name == "add":
        return _add(host, ask, command.about)
    seats = [seat for seat in ask.players if command.name == "drop" or ask.race or seat.team == ask.seat.team]
    by_name = {seat.name: seat for seat in seats}
    seat = _which(host, say(f"host.{command.name}_whom", players=list(by_name)), by_name, command.about)
    return Reply(seat.name, side=seat.side, request=command.name) if seat else None


def _add(host: Host, ask: Ask, about: str) -> Reply | None:
    teams = {seat.team: seat for seat in ask.players if seat.team}
    name, *team = re.split(r"\s+(?:to|for|on)\s+(?:the\s+)?", about, maxsplit=1, flags=re.I)
    taken: Sequence[str] = [*teams, *(seat.name for seat in ask.players)]
    if (name := take_name(host, say("host.add_whom"), taken, (CANCEL,), name)) == CANCEL:
        return None
    seat = _which(host, say("host.add_where", teams=list(teams)), teams, "".join(team)) if teams else Seat()
    return Reply(name, side=seat.side, request="add") if seat else None


def _which(host: Host, prompt: Say, seats: dict[str, Seat], given: str) -> Seat | None:
    choices = Options(tuple(seats))
    if given and (reply := options.plainly(given, choices) or options.loosely(given, choices)):
        return seats[reply.option or ""]
    return seats.get(host.choose("who", prompt, *seats, CANCEL))
