"""Commands that only change a setting, or only want to be told something."""

from dataclasses import dataclass

from voicehost.cues import AnyOf, Ask, Options, Say, Seat, say
from voicehost.host.lines import script
from voicehost.host.phrases import Command
from voicehost.settings import Settings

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
ADJUSTMENTS = (*NUDGES, *SWITCHES, "more_time")
FOR_THE_GAME = ("undo", "challenge", "skip", "swap", "add", "drop", "rename", "play_along")
# A phone acts for its own seat. The evening and the settings belong to the room, but typing needs more time.
FROM_A_PHONE = (
    *("undo", "challenge", "skip", "add", "pause", "carry_on", "unknown", "repeat", "again", "recap"),
    *("board", "score", "turn", "heard", "help", "rules", "options", "more_time", "play_along"),
)


@dataclass(frozen=True)
class Known:
    in_play: Ask | None
    last_heard: str
    last_said: tuple[Say, ...]
    race_by: str
    on_phones: bool  # somebody who is being asked has one


def adjust(settings: Settings, name: str) -> tuple[str, Say]:
    """The setting that has been changed, and what to say about it."""
    if name in NUDGES:
        setting, by = NUDGES[name]
        changed = settings.nudge(setting, by)
    elif name in SWITCHES:
        setting, changed = SWITCHES[name][0], True
        settings.change(*SWITCHES[name])
    else:
        setting, changed = "clocks", bool(settings.stretch and settings.nudge("clocks", settings.stretch))
    return setting, say(
        f"host.set.{name}" if changed else "host.set.limit", times=f"{settings.stretch or 1:g}"
    )


def from_a_phone(command: Command, sender: Seat, mover: Seat | None) -> Command:
    """The command itself, or else its refusal. The `mover` gave the last answer."""
    if command.name not in FROM_A_PHONE:
        return Command("not_from_a_phone")
    if command.name == "undo" and mover and not mover.team and mover.name != sender.name:
        return Command("not_your_move")  # it would only give somebody else a second go
    return command


def tell(name: str, ask: Ask, known: Known) -> tuple[Say, ...]:
    if name in ask.context.asides:
        return ask.context.asides[name]
    match name:
        case "repeat" | "carry_on":
            return ()
        case "options" if isinstance(ask.expects, Options):
            return (say("host.which_option", options=ask.expects.names or ask.expects.lettered),)
        case "turn":
            return (_whose_turn(ask),)
        case "heard" | "again" if ask.context.discreet:
            return (say("host.secret"),)
        case "heard":
            return (
                say("host.last_heard" if known.last_heard else "host.nothing_heard", heard=known.last_heard),
            )
        case "again":
            return tuple(cue for cue in known.last_said if not cue.private)
        case "help":
            some_press = ask.race and known.on_phones and known.race_by != "phones"
            phones = [say("phones.buzzers")] if some_press else []
            return _help(ask, known.race_by), *phones, say("help.commands")
    return (say(f"host.{_refusal(name, known)}"),)


def _refusal(name: str, known: Known) -> str:
    if name not in FOR_THE_GAME:
        return name if name in ("commands", "unknown", "not_from_a_phone", "not_your_move") else "not_now"
    possible_later = known.in_play and name in known.in_play.context.requests
    return "this_first" if possible_later else f"cannot_{name}"


def _whose_turn(ask: Ask) -> Say:
    if len(ask.seats) > 1:
        line = "host.turn_of_both" if len(ask.seats) == 2 else "host.turn_of_all"
        return say(line, players=[seat.name for seat in ask.seats])
    if ask.seat.team and ask.seat.player:
        return say("host.turn_in_team", player=ask.seat.player, team=ask.seat.team)
    return say("host.turn" if ask.seat.name else "host.turn_of_anyone", player=ask.seat.name)


def _help(ask: Ask, race_by: str) -> Say:
    if isinstance(ask.who, AnyOf):
        return say("help.by_phone")
    topic = f"race_by_{race_by}" if ask.race else ask.kind
    if f"help.{topic}" in script():
        return say(f"help.{topic}", team=ask.seat.team or ask.seat.name)
    if isinstance(ask.expects, Options):
        return say("host.which_option", options=ask.expects.names or ask.expects.lettered)
    return _whose_turn(ask)
