"""Before a game: which one, who plays, with what cards and house rules, and the sound check."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from voicehost.cues import Ask, Context, Options, Reply, Seat, T, say
from voicehost.evening import dealing, guests, lineup, saved, seating
from voicehost.evening.plan import Plan
from voicehost.evening.welcome import Welcome
from voicehost.evening.wishes import change_in
from voicehost.games import GAMES
from voicehost.games.game import Game
from voicehost.host import Host
from voicehost.host.outcome import Renamed
from voicehost.problems import Problem
from voicehost.saves import history
from voicehost.saves.history import Group, History
from voicehost.saves.playthrough import Playthrough
from voicehost.saves.record import Opponent, Record
from voicehost.seats import computer
from voicehost.seats.computer.mind import LEVELS

LEVELS_ASKED_FOR = ("easy", "easier", "hard", "harder")  # each of which means a rematch


def same_again(host: Host, wishes: Group) -> Group:
    known = history.load().group
    if not known or known.game not in GAMES:
        return wishes
    if lineup.fault(rules := GAMES[known.game], known.lineup, bool(guests.phones(host))):
        return wishes
    if known.computer not in (LEVELS if wishes.computer else (None, *LEVELS)):
        return wishes
    last = replace(known, rules=known.rules | wishes.rules, computer=wishes.computer or known.computer)
    reply = _by_their_names(host, last, lambda: _offer_rematch(host, rules, last))
    if reply.option == "new game":
        return wishes
    for rule in guests.rules(host, rules, len(lineup.people(last))).keys() - wishes.rules.keys():
        last.rules.pop(rule, None)
    if wishes.packs:
        last = replace(last, packs=wishes.packs, layout=wishes.layout)
    try:
        dealing.packs_of(last)
    except Problem as problem:
        host.say(say("lobby.pack_gone", problem=str(problem)))
        last = replace(last, packs=[])
    return rematch(host, last, reply)


def what_next(host: Host) -> Reply:
    choices = Options(("finish", "rematch", "new game"), extras=LEVELS_ASKED_FOR, unlisted=LEVELS_ASKED_FOR)
    return host.ask(Ask("rematch", (say("lobby.what_next"),), choices))


def rematch(host: Host, group: Group, reply: Reply) -> Group:
    """With any change that was asked for in the same breath: "same again, but on hard"."""
    if change := change_in(reply.heard, dealing.pack_names(group.game)):
        Welcome(host, Plan.of(group)).settle(replace(reply, heard=change, option=None)).settle(group)
    return group


def set_up(host: Host, group: Group, in_order: bool) -> Playthrough:
    """Fills in what the group lacks. One whose players are known is asked as little as can be."""
    newcomers = not group.lineup
    if newcomers:
        Welcome(host, Plan.of(group)).settle().settle(group)
    elif guests.phones(host):
        _by_their_names(host, group, lambda: _gather(host, group))
    assert group.game
    rules, regulars = GAMES[group.game], _played_last_time(group)
    game, hand, opponent = _by_their_names(host, group, lambda: _prepare(host, rules, group, in_order))
    host.teaching = not regulars
    if newcomers:  # they have just heard who is playing
        host.say(say("lobby.off_we_go", "theme"))
    elif not regulars or not host.stage.mics:
        host.say(say(f"{game.name}.welcome", "theme", players=group.players, teams=list(group.lineup)))
    if group.computer and not newcomers and not regulars:
        host.say(say("lobby.computer", name=computer.NAME, level=group.computer))
    if host.stage.mics:
        host.say(say("tips.tone"))
    record = Record.begin(game.name, game.state(), hand, opponent)
    playthrough = saved.playthrough(host, record)
    playthrough.notes.add(History.note_group, group, record.journal.path.name)
    return playthrough


def _gather(host: Host, group: Group) -> None:
    assert group.game
    guests.gather(host)
    if names := guests.newcomers(host, [*group.lineup, *group.players]):
        group.lineup = guests.joined_by(host, GAMES[group.game], group.lineup, names)
        if seated := [name for name in names if name in group.players]:
            host.say(say("phones.welcome", players=seated))


def _played_last_time(group: Group) -> bool:
    """Most of them, at this game."""
    last = history.load().group
    people = lineup.people(group)
    known = people & set(last.players if last and last.game == group.game else ())
    return len(known) > len(people) / 2


def _offer_rematch(host: Host, game: type[Game], group: Group) -> Reply:
    """Aloud, the first player is asked by name, so that the reply is half of the sound check."""
    names = [seat.name for seat in host.players]
    prompt = in_full = say("lobby.last_time", game=game.title, players=names)
    if host.stage.mics:
        prompt = say("lobby.same_again", game=game.nickname or game.title, player=names[0])
    two_benches = len(lineup.people(group)) > 1 and not (group.computer and game.has_buzzers)
    if two_benches:
        host.unseat()
    asides = dict.fromkeys(("help", "turn", "recap"), (in_full,))
    choices = Options(("rematch", "new game"), extras=LEVELS_ASKED_FOR, unlisted=LEVELS_ASKED_FOR)
    reply = host.ask(Ask("rematch", (prompt,), choices, context=Context(asides)))
    if reply.aloud and two_benches:
        host.introduced(0)
    return reply


def _prepare(
    host: Host, rules: type[Game], group: Group, in_order: bool
) -> tuple[Game, dealing.Decks, Opponent | None]:
    for_phones = guests.rules(host, rules, len(lineup.people(group)))
    group.rules = _house_rules(host, rules, group, for_phones)
    hand = dealing.hand(host, group, in_order)
    game = dealing.game_of(replace(group, rules={**for_phones, **group.rules}))
    opponent = Opponent(group.computer, host.chance.getrandbits(32)) if group.computer else None
    seating.seat_computer(host, opponent, [card for deck in hand.values() for card in deck])
    seating.set_up(host, game)
    return game, hand, opponent


def _by_their_names(host: Host, group: Group, step: Callable[[], T]) -> T:
    """A step starts again if a name is changed in the middle of it."""
    while True:
        host.players = tuple(
            Seat(team or None, name) for team, names in group.lineup.items() for name in names
        )
        try:
            return step()
        except Renamed as name:
            if group.computer and computer.NAME in (name.old, name.new):
                host.say(say("host.keeps_its_name", name=computer.NAME))
            else:
                group.rename(name.old, name.new)
                host.rename(name.old, name.new)


def _house_rules(host: Host, rules: type[Game], group: Group, settled: Mapping[str, str]) -> dict[str, str]:
    chosen = {
        rule: choice for rule, choice in group.rules.items() if choice in rules.house_rules.get(rule, ())
    }
    for rule, choices in rules.offers(lineup.without_computer(group), host.stage.mics).items():
        if rule not in chosen | dict(settled):
            chosen[rule] = host.choose(rule, say(f"{rules.name}.house.{rule}", options=choices), *choices)
    return chosen
