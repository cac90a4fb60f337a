"""Before a game starts or resumes: who sits where, and how a race will be decided."""

from voicehost.cues import say
from voicehost.games.game import Game
from voicehost.host import Host


def set_up(host: Host, game: Game) -> None:
    host.seat(game.seats())
    if not game.has_buzzers or not host.stage.mics:
        return
    if host.settings.buzzers == "voice" and not host.checked:
        choice = host.choose("buzzers", say("lobby.one_microphone"), "take turns", "keys")
        host.settings.buzzers = "keys" if choice == "keys" else "voice"  # which falls back on turns
    if host.settings.buzzers == "keys":
        host.say(say("lobby.buzzer_keys", first=game.seats()[0].name, second=game.seats()[1].name))
