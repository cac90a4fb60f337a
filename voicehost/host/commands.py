"""What the host does when it is told something. None of it costs a turn or a second of the clock."""

from __future__ import annotations

from typing import TYPE_CHECKING

from voicehost.cues import Ask, Options, Reply, Say, say
from voicehost.host import mishaps, players
from voicehost.host.lines import script
from voicehost.host.outcome import Again, Outcome
from voicehost.host.phrases import Command
from voicehost.host.stage import Item, Quit

if TYPE_CHECKING:
    from voicehost.host.host import Host

NUDGES = {
    "faster": ("speed", 0.25),
    "slower": ("speed", -0.25),
    "louder": ("voice_volume", 0.2),
    "quieter": ("voice_volume", -0.2),
    "sounds_louder": ("effects_volume", 0.2),
    "sounds_quieter": ("effects_volume", -0.2),
}
SWITCHES = {
    "less_talk": ("talk", "less"),
    "more_talk": ("talk", "full"),
    "clocks_off": ("clocks", "off"),
    "clocks_on": ("clocks", "1"),
    "strict": ("strictness", "strict"),
    "normal": ("strictness", "normal"),
    "generous": ("strictness", "generous"),
}
FOR_THE_GAME = ("undo", "challenge", "skip", "swap", "add", "drop")


def obey(host: Host, ask: Ask, command: Command, typed: bool, unsaid: list[Item]) -> Outcome:
    """`unsaid` is what the command interrupted, which is still said unless the game goes back."""
    name = command.name
    if name in ("undo", "skip") and name in ask.requests:
        return Reply(request=name)
    if name in ("carry_on", "pause") and ask.kind in mishaps.WAITS:
        return Reply() if name == "carry_on" else Again()
    _carry_out(host, ask, name, typed)
    host.perform(unsaid)
    if name == "challenge" and name in ask.requests:
        return Reply(request=name)
    return (players.request(host, ask, command) if name in ask.requests else None) or Again()


def _carry_out(host: Host, ask: Ask, name: str, typed: bool) -> None:
    if name in NUDGES or name in SWITCHES or name == "more_time":
        host.say(_adjust(host, name))
    elif name == "pause":
        mishaps.pause(host, say("host.paused"))
    elif name == "quit":
        if typed or host.confirm("quit", say("host.really_quit")):
            raise Quit
    elif name == "sound_check":
        mishaps.sound_check(host, host.seats)  # which may find a second microphone
        if host.stage.mics < 2 or len(host.seats) < 2:
            host.say(say("host.check.not_needed"))
    elif name not in ask.requests:
        host.say(*(ask.asides[name] if name in ask.asides else _tell(host, ask, name)))


def _adjust(host: Host, name: str) -> Say:
    settings = host.settings
    if name in NUDGES:
        setting, by = NUDGES[name]
        changed = settings.nudge(setting, by)
    elif name in SWITCHES:
        setting, changed = SWITCHES[name][0], True
        settings.change(*SWITCHES[name])
    else:
        setting, changed = "clocks", bool(settings.stretch and settings.nudge("clocks", settings.stretch))
    host.keep(setting)
    return say(f"host.set.{name}", times=f"{settings.stretch or 1:g}") if changed else say("host.set.limit")


def _tell(host: Host, ask: Ask, name: str) -> tuple[Say, ...]:
    match name:
        case "repeat" | "carry_on":
            return ()
        case "options" if isinstance(ask.expects, Options):
            return (say("host.which_option", options=ask.expects.names),)
        case "turn":
            return (_whose_turn(ask),)
        case "heard" | "again" if ask.discreet:
            return (say("host.secret"),)
        case "heard":
            return (
                say("host.last_heard" if host.last_heard else "host.nothing_heard", heard=host.last_heard),
            )
        case "again":
            return tuple(cue for cue in host.last_said if not cue.private)
        case "help":
            return _help(host, ask)
        case "commands" | "unknown":
            return (say(f"host.{name}"),)
    if name in FOR_THE_GAME and host.in_play and ask.kind != host.in_play.kind:
        return (say("host.this_first"),)
    return (say(f"host.cannot_{name}" if name in FOR_THE_GAME else "host.not_now"),)


def _whose_turn(ask: Ask) -> Say:
    if ask.rival:
        return say("host.turn_of_both", players=[ask.seat.name, ask.rival.name])
    if ask.seat.team and ask.seat.player:
        return say("host.turn_in_team", player=ask.seat.player, team=ask.seat.team)
    return say("host.turn" if ask.seat.name else "host.turn_of_anyone", player=ask.seat.name)


def _help(host: Host, ask: Ask) -> tuple[Say, ...]:
    topic = f"race_by_{host.buzzers if host.stage.mics else 'typing'}" if ask.race else ask.kind
    if f"help.{topic}" in script() or not isinstance(ask.expects, Options):
        return say(f"help.{topic}", team=ask.seat.team), say("help.commands")
    return say("host.which_option", options=ask.expects.names), say("help.commands")
