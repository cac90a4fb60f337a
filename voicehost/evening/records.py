"""What the host remembers of the players, and says of it: bests, wins, and how their names sound."""

import re
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from voicehost.cues import Result, Say, Seat, say
from voicehost.host import Host, players
from voicehost.host.phrases import Command
from voicehost.saves import history
from voicehost.saves.history import History, Notes
from voicehost.saves.playthrough import Playthrough
from voicehost.saves.records import Finish, Records

NAMELESS = re.compile(r"Player \d+")  # somebody else next time
MOST_READ = 5  # places in a table of bests


def take_up(host: Host) -> None:
    host.stage.performer.pronunciations |= history.load().pronunciations
    duties = {"records": _tell, "clear_records": _clear, "pronounce": _pronounce}
    host.duties = {name: partial(duty, host) for name, duty in duties.items()}


def note(host: Host, game: Playthrough, result: Result) -> None:
    teams = {name: result.teams.get(name, (name,)) for name in result.scores}
    scores = {
        player: score
        for team, score in result.scores.items()
        for player in teams[team]
        if not NAMELESS.fullmatch(player) and not host.stage.automatic(Seat(player=player))
    }
    winners = tuple(player for team in result.winners for player in teams[team])
    finish = Finish(
        game.record.journal.path.name, time.time(), result.contest or game.record.game, scores, winners
    )
    records = history.load().records
    news = list(_bests(finish, records))
    records.note(finish)
    game.notes.add(History.note_result, finish)
    host.say(*news, *([_tally(records)] if records.wins else []))


def told(records: Records, names: list[str] | None = None) -> list[Say]:
    """Given `names`, only their own bests."""
    bests = {
        contest: {name: best for name in names if (best := records.best(contest, name))} if names else scores
        for contest, scores in records.bests.items()
    }
    lines = [
        say("records.bests", contest=contest, bests=_ranked(scores)[:MOST_READ])
        for contest, scores in bests.items()
        if scores
    ]
    if not lines and not records.tally(time.time()):
        return [say("records.none")]
    return [_tally(records), *(lines or [say("records.no_bests")])]


def _bests(finish: Finish, records: Records) -> Iterator[Say]:
    before = {player: records.best(finish.contest, player) for player in finish.scores}
    beaten = [player for player, score in finish.scores.items() if score > before[player] > 0]
    if beaten:
        yield say(
            "records.new_bests" if beaten[1:] else "records.new_best",
            players=beaten,
            before=before[beaten[0]],
        )
    if new := [player for player, score in finish.scores.items() if score and not before[player]]:
        yield say("records.first_best", players=new)
    if len(before) == 1 and not beaten and (best := max(before.values())):
        yield say("records.to_beat", best=best)


def _tally(records: Records) -> Say:
    wins = records.tally(time.time())
    return say("records.tally", wins=_ranked(wins)) if wins else say("records.no_wins")


def _ranked(counts: Mapping[str, int]) -> list[Say]:
    """Those who are level are named together, as a team usually is."""
    holders = defaultdict(list)
    for name, count in counts.items():
        holders[count].append(name)
    return [
        say("records.holders", players=holders[count], count=count) for count in sorted(holders, reverse=True)
    ]


def _tell(host: Host, command: Command) -> None:
    host.say(*told(history.load().records, [seat.name for seat in host.players]))


def _clear(host: Host, command: Command) -> None:
    if host.confirm("confirm", say("records.really_clear")) and _remember(host, History.forget_records):
        host.say(say("records.cleared"))


def _pronounce(host: Host, command: Command) -> None:
    names = [seat.name for seat in host.players]
    if not names:
        host.say(say("host.cannot_rename"))
    elif given := host.run(players.pronunciation(command.about, names, aloud=not command.typed)):
        name, sound = given
        host.stage.performer.pronunciations[name] = sound
        if _remember(host, History.note_pronunciation, name, sound):
            host.say(say("host.pronounced", player=name))


def _remember(host: Host, change: Callable[..., None], *arguments: Any) -> bool:
    notes = Notes()
    notes.add(change, *arguments)
    if notes.failure:
        host.report(notes.failure)
    return not notes.failure
