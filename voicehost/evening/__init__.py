"""From the greeting to the last rematch. It brings the host, the games, the packs and the saves together."""

from dataclasses import replace

from voicehost.cues import say
from voicehost.evening import dealing, lobby, saved
from voicehost.evening.playing import play
from voicehost.host import Host
from voicehost.saves import history
from voicehost.saves.history import Group


def one_game(host: Host, group: Group, in_order: bool = False) -> None:
    """Asks only for what the group lacks, and plays once."""
    host.say(say("lobby.welcome"))
    _check_history(host)
    play(host, lobby.set_up(host, replace(group), in_order))


def resume(host: Host) -> None:
    _check_history(host)
    play(host, saved.reopen(host, saved.latest()), resumed=True)


def whole_evening(host: Host, wishes: Group, in_order: bool = False) -> None:
    """`wishes` are what the command line has chosen already."""
    dealing.packs_of(wishes)  # a bad pack is better heard of before the names than after
    host.say(say("lobby.welcome"))
    _check_history(host)
    if playthrough := saved.offer(host):
        group = history.load().group or replace(wishes)
        play(host, playthrough, resumed=True)
    else:
        group = lobby.same_again(host, replace(wishes))
        play(host, lobby.set_up(host, group, in_order))
    while (
        next_up := host.choose("rematch", say("lobby.what_next"), "finish", "rematch", "new game")
    ) != "finish":
        group = group if next_up == "rematch" else replace(wishes)
        _check_history(host)
        play(host, lobby.set_up(host, group, in_order))
    host.say(say("lobby.goodbye"))


def _check_history(host: Host) -> None:
    if problem := history.check():
        host.report(problem)
