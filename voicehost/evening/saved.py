"""Picking up an unfinished game."""

from voicehost.cues import say
from voicehost.evening import guests, seating
from voicehost.games import GAMES
from voicehost.host import Host
from voicehost.problems import Problem
from voicehost.saves import history
from voicehost.saves.journal import Journal, unfinished
from voicehost.saves.playthrough import Playthrough
from voicehost.saves.record import Record


def playthrough(host: Host, record: Record) -> Playthrough:
    rules = GAMES[record.game]
    return Playthrough(record, lambda state: rules.restored(state).play(), rules.moves, host.chance)


def latest() -> Journal:
    journals = unfinished()
    if journal := next((journal for journal in journals if journal.claim()), None):
        return journal
    raise Problem(
        "The saved game is being played in another window." if journals else "There is no game to resume."
    )


def offer(host: Host) -> Playthrough | None:
    """Only the last game begun is offered, so that an abandoned one does not nag for ever."""
    last = history.load()
    journal = next((journal for journal in unfinished() if journal.path.name == last.save), None)
    if not journal or not last.group or last.group.game not in GAMES or not journal.claim():
        guests.invite_if_wanted(host)
        return None
    guests.invite_if_wanted(host, journal)
    if host.confirm("resume", say("lobby.resume", game=GAMES[last.group.game].title)):
        try:
            return reopen(host, journal)
        except Problem as problem:
            host.report(problem)
    journal.release()
    guests.forget_absent(host)
    return None


def reopen(host: Host, journal: Journal) -> Playthrough:
    record = Record.reopen(journal)
    game = playthrough(host, record)
    rules = GAMES[record.game]
    host.say(say("lobby.welcome_back", game=rules.title))
    if journal.damaged_at:
        host.say(say("lobby.damaged", "fault", number=journal.damaged_at, file=journal.kept.name))
    guests.invite_back(host, record)
    seating.seat_computer(host, record.opponent, record.cards)
    seating.set_up(host, rules.restored(record.checkpoints[max(record.checkpoints)]["state"]))
    return game
