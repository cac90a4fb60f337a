"""Before a game: which one, who plays, with what cards and house rules, and the sound check."""

from collections.abc import Callable
from dataclasses import replace

from voicehost.cues import Ask, Context, Options, Reply, Seat, T, say
from voicehost.evening import dealing, lineup, saved, seating
from voicehost.evening.plan import Plan
from voicehost.evening.welcome import Welcome
from voicehost.games import GAMES
from voicehost.games.game import Game
from voicehost.host import Host
from voicehost.host.outcome import Renamed
from voicehost.problems import Problem
from voicehost.saves import history
from voicehost.saves.history import Group, History
from voicehost.saves.playthrough import Playthrough
from voicehost.saves.record import Record


def same_again(host: Host, wishes: Group) -> Group:
    last = history.load().group
    if not last or last.game not in GAMES or lineup.fault(GAMES[last.game], last.lineup):
        return wishes
    rules = GAMES[last.game]
    if _by_their_names(host, last, lambda: _offer_rematch(host, rules)).option == "new game":
        return wishes
    if wishes.packs:
        return replace(last, packs=wishes.packs, layout=wishes.layout)
    try:
        dealing.packs_of(last)
    except Problem as problem:
        host.say(say("lobby.pack_gone", problem=str(problem)))
        return replace(last, packs=[])
    return last


def set_up(host: Host, group: Group, in_order: bool) -> Playthrough:
    """Fills in what the group lacks. One whose players are known is asked as little as can be."""
    newcomers = not group.lineup
    if newcomers:
        Welcome(host, Plan(group.game, packs=tuple(group.packs), rules=group.rules)).settle().settle(group)
    assert group.game
    rules, regulars = GAMES[group.game], _played_last_time(group)
    game, hand = _by_their_names(host, group, lambda: _prepare(host, rules, group, in_order))
    host.teaching = not regulars
    if newcomers:  # they have just heard who is playing
        host.say(say("lobby.off_we_go", "theme"))
    elif not regulars or not host.stage.mics:
        host.say(say(f"{game.name}.welcome", "theme", players=group.players, teams=list(group.lineup)))
    if host.stage.mics:
        host.say(say("tips.tone"))
    record = Record.begin(game.name, game.state(), hand)
    playthrough = saved.playthrough(host, record)
    playthrough.notes.add(History.note_group, group, record.journal.path.name)
    return playthrough


def _played_last_time(group: Group) -> bool:
    """Most of them, at this game."""
    last = history.load().group
    known = set(group.players) & set(last.players if last and last.game == group.game else ())
    return len(known) > len(group.players) / 2


def _offer_rematch(host: Host, game: type[Game]) -> Reply:
    """Aloud, the first player is asked by name, so that the reply is half of the sound check."""
    names = [seat.name for seat in host.players]
    prompt = in_full = say("lobby.last_time", game=game.title, players=names)
    if host.stage.mics:
        prompt = say("lobby.same_again", game=game.nickname or game.title, player=names[0])
    if len(names) > 1:
        host.unseat()
    asides = dict.fromkeys(("help", "turn", "recap"), (in_full,))
    reply = host.ask(Ask("rematch", (prompt,), Options(("rematch", "new game")), context=Context(asides)))
    if reply.aloud and len(names) > 1:
        host.introduced(0)
    return reply


def _prepare(host: Host, rules: type[Game], group: Group, in_order: bool) -> tuple[Game, dealing.Decks]:
    group.rules = _house_rules(host, rules, group)
    game = rules.by_the_book_but(group.lineup, group.rules)
    hand = dealing.hand(host, game, group, in_order)
    seating.set_up(host, game)
    return game, hand


def _by_their_names(host: Host, group: Group, step: Callable[[], T]) -> T:
    """A step starts again if a name is changed in the middle of it."""
    while True:
        host.players = tuple(
            Seat(team or None, name) for team, names in group.lineup.items() for name in names
        )
        try:
            return step()
        except Renamed as name:
            group.rename(name.old, name.new)


def _house_rules(host: Host, rules: type[Game], group: Group) -> dict[str, str]:
    chosen = {
        rule: choice for rule, choice in group.rules.items() if choice in rules.house_rules.get(rule, ())
    }
    for rule, choices in rules.offers(group.lineup, host.stage.mics).items():
        if rule not in chosen:
            chosen[rule] = host.choose(rule, say(f"{rules.name}.house.{rule}", options=choices), *choices)
    return chosen
