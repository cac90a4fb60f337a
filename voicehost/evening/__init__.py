"""From the greeting to the last rematch. It brings the host, the games, the packs and the saves together."""

from collections.abc import Callable
from dataclasses import replace

from voicehost.cues import say
from voicehost.evening import dealing, guests, lobby, records, saved
from voicehost.evening.playing import play
from voicehost.host import Host
from voicehost.host.outcome import NewGame
from voicehost.saves import history
from voicehost.saves.history import Group


def one_game(host: Host, group: Group, in_order: bool = False) -> None:
    """Asks only for what the group lacks, and plays once."""
    _greet(host)
    guests.invite_if_wanted(host)
    _to_a_result(host, group, in_order, lambda: _new(host, replace(group), in_order))


def resume(host: Host) -> None:
    _check_history(host)
    records.take_up(host)
    guests.take_up(host)
    _to_a_result(host, Group(), False, lambda: play(host, saved.reopen(host, saved.latest()), resumed=True))


def whole_evening(host: Host, wishes: Group, in_order: bool = False) -> None:
    """`wishes` are what the command line has chosen already."""
    dealing.packs_of(wishes)  # a bad pack is better heard of before the names than after
    group = replace(wishes)

    def first() -> None:
        nonlocal group
        if playthrough := saved.offer(host):
            play(host, playthrough, resumed=True)
        else:
            _new(host, group := lobby.same_again(host, group), in_order)

    def another() -> bool:
        nonlocal group
        if (reply := lobby.what_next(host)).option == "finish":
            return False
        host.clear_the_board()
        _check_history(host)
        last = history.load().group or group  # which has any names that were changed in play
        group = replace(wishes) if reply.option == "new game" else lobby.rematch(host, last, reply)
        _new(host, group, in_order)
        return True

    _greet(host)
    _to_a_result(host, wishes, in_order, first)
    while _to_a_result(host, wishes, in_order, another):
        pass
    host.say(say("lobby.goodbye"))


def _to_a_result(host: Host, wishes: Group, in_order: bool, game: Callable[[], object]) -> object:
    """Plays the game, or else the new one that the players ask for in its place."""
    try:
        return game()
    except NewGame:
        host.clear_the_board()
        afresh = replace(wishes, game=None, lineup={}, children=[])
        return _to_a_result(host, wishes, in_order, lambda: _new(host, afresh, in_order))


def _new(host: Host, group: Group, in_order: bool) -> object:
    return play(host, lobby.set_up(host, group, in_order))


def _greet(host: Host) -> None:
    """Whoever is listening is taught each command when it is first of use."""
    host.say(say("lobby.hello" if host.stage.mics else "lobby.welcome"))
    _check_history(host)
    records.take_up(host)
    guests.take_up(host)


def _check_history(host: Host) -> None:
    if problem := history.check():
        host.report(problem)
