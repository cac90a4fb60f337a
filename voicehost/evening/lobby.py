"""Before a game: which one, who plays, with what cards and house rules, and the sound check."""

from dataclasses import replace

from voicehost.cues import Say, say
from voicehost.evening import dealing, lineup, saved, seating
from voicehost.games import GAMES
from voicehost.games.game import Game
from voicehost.host import Host
from voicehost.host.lines import script
from voicehost.problems import Problem
from voicehost.saves import history
from voicehost.saves.history import Group, History
from voicehost.saves.playthrough import Playthrough
from voicehost.saves.record import Record


def same_again(host: Host, wishes: Group) -> Group:
    last = history.load().group
    if not last or last.game not in GAMES or lineup.fault(GAMES[last.game], last.lineup):
        return wishes
    players = [player for team in last.lineup.values() for player in team]
    prompt = say("lobby.same_again", game=GAMES[last.game].title, players=players)
    if host.choose("rematch", prompt, "rematch", "new game") == "new game":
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
    rules = GAMES[group.game] if group.game else _which_game(host)
    group.game, group.lineup = rules.name, group.lineup or lineup.ask(host, rules)
    group.rules = _house_rules(host, rules, group)
    game = rules.new(
        group.lineup, {rule: group.rules.get(rule, book) for rule, (book, *_) in rules.house_rules.items()}
    )
    if newcomers and not group.packs:
        group.packs = [dealing.which_pack(host, game)]
    hand = dealing.hand(host, game, group, in_order)
    seating.set_up(host, game)
    while (
        newcomers
        and (wish := host.choose("start", say("lobby.start"), "start", "rules", "sounds")) != "start"
    ):
        host.say(*([say(f"{game.name}.rules")] if wish == "rules" else _tour(game)))
    players = [name for team in group.lineup.values() for name in team]
    host.say(say(f"{game.name}.welcome", "theme", players=players, teams=list(group.lineup)))
    if host.stage.mics:
        host.say(say("lobby.tone"))
    record = Record.begin(game.name, game.state(), hand)
    playthrough = saved.playthrough(host, record)
    playthrough.notes.add(History.note_group, group, record.journal.path.name)
    return playthrough


def _which_game(host: Host) -> type[Game]:
    games = {game.title: game for game in GAMES.values()}
    return games[host.choose("game", say("lobby.which_game"), *games)]


def _house_rules(host: Host, rules: type[Game], group: Group) -> dict[str, str]:
    chosen = {
        rule: choice for rule, choice in group.rules.items() if choice in rules.house_rules.get(rule, ())
    }
    for rule, choices in rules.offers(group.lineup, host.stage.mics).items():
        if rule not in chosen:
            chosen[rule] = host.choose(rule, say(f"{rules.name}.house.{rule}", options=choices), *choices)
    return chosen


def _tour(game: Game) -> list[Say]:
    """Each sound, then what it means."""
    names = {f"side_{side}": seat.name for side, seat in enumerate(game.seats())}
    lines = [line for line in script() if line.startswith(f"{game.name}.sounds.")]
    return [say("lobby.tour"), *(say(line, line.rpartition(".")[2], **names) for line in lines)]
