"""The rules, as generators of cues. They know nothing of audio, wall time, files or `random`."""

from voicehost.games.fortunes import Fortunes
from voicehost.games.game import Game
from voicehost.games.millionaire import Millionaire

GAMES: dict[str, type[Game]] = {game.name: game for game in (Fortunes, Millionaire)}
