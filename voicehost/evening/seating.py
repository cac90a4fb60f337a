"""Before a game starts or resumes: who sits where, and how a race will be decided."""

from collections.abc import Sequence

from voicehost import packs
from voicehost.cards import Card
from voicehost.cues import say
from voicehost.games.game import Game
from voicehost.host import Host
from voicehost.saves.record import Opponent
from voicehost.seats.computer import Computer
from voicehost.seats.computer.mind import Mind
from voicehost.seats.computer.wrong_answers import WrongAnswers


def seat_computer(host: Host, opponent: Opponent | None, hand: Sequence[Card] = ()) -> None:
    """In place of the last game's. She goes first, so that no microphone is set up for her."""
    kinds = [kind for kind in host.stage.kinds if not isinstance(kind, Computer)]
    if opponent:
        mind = Mind(opponent.level, opponent.seed, hand, WrongAnswers(host.judge, packs.bundled().cards))
        kinds.insert(0, Computer(mind))
    host.stage.kinds = kinds


def set_up(host: Host, game: Game) -> None:
    people = [seat for seat in game.everyone() if not host.stage.automatic(seat)]
    on_phones = list(map(host.stage.reaches, people))
    host.seat(game.seats(), shared=all(on_phones))  # then nobody's microphone need be told from another's
    if game.has_buzzers and any(on_phones) and host.settings.buzzers != "turns":
        by_voice = host.stage.mics and host.settings.buzzers == "voice" and not all(on_phones)
        host.say(say("phones.buzzers"), *([say("phones.no_buzzer")] if by_voice else []))
        return
    if not game.has_buzzers or not host.stage.mics:
        return
    if host.settings.buzzers == "voice" and not host.checked:
        choice = host.choose("buzzers", say("lobby.one_microphone"), "take turns", "keys")
        host.settings.buzzers = "keys" if choice == "keys" else "voice"  # which falls back on turns
    if host.settings.buzzers == "keys":
        first, second = game.seats()
        line = "lobby.buzzer_key" if host.stage.automatic(second) else "lobby.buzzer_keys"
        host.say(say(line, first=first.name, second=second.name))
