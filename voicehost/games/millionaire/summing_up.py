"""What the host says of many players at once. At a crowded table it names a few, and counts any more."""

from collections.abc import Iterator, Mapping, Sequence

from voicehost.cues import Say, say
from voicehost.games.millionaire.ladder import Player
from voicehost.games.millionaire.table import Table

FEW = 4  # names
PLACES = 3  # of the standings


def who(table: Table, names: Sequence[str]) -> Sequence[str | Say]:
    return [say("millionaire.so_many", count=len(names))] if table.crowded and len(names) > FEW else names


def by_winnings(players: Sequence[Player]) -> Iterator[tuple[int, list[str]]]:
    for amount in sorted({player.winnings for player in players}):
        yield amount, [player.name for player in players if player.winnings == amount]


def leaders(table: Table, scores: Mapping[str, int]) -> Mapping[str, int] | Say:
    if not table.crowded:
        return scores
    places = [
        say("millionaire.place", score=best, players=who(table, [n for n in scores if scores[n] == best]))
        for best in sorted(set(scores.values()), reverse=True)[:PLACES]
    ]
    return say("millionaire.places", places=places)


def standings(table: Table) -> Say:
    playing = who(table, [player.name for player in table.playing])
    return table.aside("standings", scores=leaders(table, table.scores), playing=playing)
