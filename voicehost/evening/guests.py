"""Phones, as the evening sees them: inviting them, finding their players a place, and showing one out."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from operator import attrgetter

from voicehost.cues import Say, say
from voicehost.english import plain
from voicehost.events import Invited
from voicehost.games.game import Game, Lineup
from voicehost.host import Host, players
from voicehost.host.phrases import Command
from voicehost.problems import Problem
from voicehost.saves.journal import Entry, Journal
from voicehost.saves.record import Record, phones_in
from voicehost.seats import computer
from voicehost.seats.phones import Phones
from voicehost.seats.phones.phone import Phone
from voicehost.web.addresses import LOOPBACK


def take_up(host: Host) -> None:
    if _kind(host):
        host.duties = {
            **host.duties,
            "phones": lambda _: invite(host),
            "drop_phone": partial(_remove_whose, host),
        }


def invite_if_wanted(host: Host, unfinished: Journal | None = None) -> None:
    """The phones of an `unfinished` game will be calling already, and one that is refused stops trying."""
    if (kind := _kind(host)) and kind.wanted:
        invite(host, phones_in(unfinished) if unfinished else None)


def invite_back(host: Host, record: Record) -> None:
    """A game that was played with phones is resumed with them."""
    kind, saved = _kind(host), record.phones
    if kind and not kind.is_open and (kind.wanted if kind.wanted is not None else saved):
        invite(host, saved)
    elif kind and kind.is_open and saved:
        kind.roster.restore(saved["seats"])


def forget_absent(host: Host) -> None:
    """Or the phones of a game that was abandoned would keep its players' names."""
    if kind := _kind(host):
        for phone in filter(attrgetter("away"), kind.roster):
            kind.roster.remove(phone)


def invite(host: Host, saved: Entry | None = None) -> None:
    if not (kind := _kind(host)):
        return
    try:
        invited = kind.open(saved)
    except Problem as problem:
        host.report(problem)
        return
    kind.save()
    host.say(Say("phones.invitation", {"address": invited.address}, private=True), _code(invited))
    if invited.address.startswith(f"{LOOPBACK}:"):
        host.say(say("phones.no_network"))


def phones(host: Host) -> Phones | None:
    """If they may join."""
    return kind if (kind := _kind(host)) and kind.is_open else None


def rules(host: Host, game: type[Game], people: int) -> Mapping[str, str]:
    """What phones settle, unless the players have. It is not remembered: next time there may be none."""
    return game.with_phones if phones(host) and people > 1 else {}


def gather(host: Host) -> None:
    """Waits for them, once in an evening."""
    if (kind := phones(host)) and not kind.gathered:
        host.choose("phones", say("phones.gather"), "ready")
        kind.gathered = True


def newcomers(host: Host, known: Collection[str]) -> list[str]:
    """Those who have asked on their phones to play. After a game, one whose phone is away may have left."""
    taken, here = set(map(plain, known)), (each for each in _roster(host) if not (each.greeted and each.away))
    return [phone.name for phone in here if phone.plays and plain(phone.name) not in taken]


def joined_by(host: Host, game: type[Game], lineup: Lineup, names: list[str]) -> dict[str, list[str]]:
    """Each joins the smallest team."""
    teams = {team: list(members) for team, members in lineup.items()}
    turned_away: list[str] = []
    for name in names:
        team = min((teams[team] for team in teams if team != computer.NAME), key=len)
        (team if len(team) < game.most(phones=True) else turned_away).append(name)
    if turned_away:
        host.say(say("phones.no_room", players=turned_away))
    for phone in _roster(host):
        phone.plays &= phone.name not in turned_away
    return teams


@contextmanager
def kept_in(host: Host, record: Record) -> Iterator[None]:
    """So that each phone has its seat again after a resume."""
    if not (kind := _kind(host)):
        yield
        return
    before, kind.keep, kind.gathered = kind.keep, record.note_phones, kind.is_open
    kind.save()
    for phone in kind.roster:
        phone.greeted = True
    try:
        yield
    finally:
        kind.keep = before


def greet(host: Host) -> None:
    """A phone that takes a seat in the middle of a game is announced, in case the seat is not its own."""
    strangers = [phone for phone in _roster(host) if not phone.greeted]
    for phone in strangers:
        phone.greeted = True
    names, teams = {seat.player for seat in host.players}, {seat.team for seat in host.players}
    for phone in _roster(host):
        # In the next game, a guest who has joined in plays on, and a team's phone is nobody.
        phone.plays = phone.name in names or (phone.plays and phone.name not in teams)
    if seated := [phone.name for phone in strangers if phone.name in names | teams]:
        host.say(say("phones.seated", players=seated))


def remove(host: Host, name: str) -> None:
    if (kind := phones(host)) and (phone := kind.roster.named(name)):
        kind.roster.shut_out(phone)
        host.say(say("phones.removed", player=phone.name), _code(kind.open()))
        kind.save()


def _remove_whose(host: Host, command: Command) -> None:
    if not (names := tuple(phone.name for phone in _roster(host))):
        host.say(say("phones.none"))
    elif name := host.run(players.which(say("phones.remove_whose", players=names), names, command.about)):
        remove(host, name)


def _kind(host: Host) -> Phones | None:
    return next((kind for kind in host.stage.kinds if isinstance(kind, Phones)), None)


def _roster(host: Host) -> list[Phone]:
    return list(kind.roster) if (kind := _kind(host)) else []


def _code(invited: Invited) -> Say:
    """Digit by digit, and kept out of the captions, which the whole network may see."""
    return Say("phones.code", {"code": " ".join(invited.code)}, private=True)
