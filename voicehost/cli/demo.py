"""`voicehost demo`: simulated players and room, with the real buzzer, recogniser, judge and host."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random

import soundfile

from voicehost import disk, evening, packs, paths
from voicehost.cli import hosting, house_rules, sound
from voicehost.cli.models import printed_progress
from voicehost.cli.recognisers import recogniser
from voicehost.cli.settings import settings_for
from voicehost.games import GAMES
from voicehost.hearing.ears import Ears
from voicehost.host import Host
from voicehost.problems import Problem
from voicehost.room.live import LiveRoom
from voicehost.samples import PLAY_RATE, Samples
from voicehost.saves.history import Group
from voicehost.seats.microphones import Microphones
from voicehost.sim.cast import Cast
from voicehost.sim.chatty import Chatty
from voicehost.sim.playback import Playback
from voicehost.sim.players import Players
from voicehost.sim.room import PARTY, QUIET, SimulatedRoom
from voicehost.speech.piper import PiperVoice
from voicehost.speech.renderer import Speech
from voicehost.stage.sound_loop import SoundLoop
from voicehost.stage.stage import Stage

LINEUPS = {
    "fortunes": {"Reds": ["Ann", "Kim"], "Blues": ["Tom", "Joe"]},
    "millionaire": {"": ["Ann", "Tom"]},
}
SIDES = {"fortunes": {"Reds": 0, "Blues": 1}, "millionaire": {"Ann": 0, "Tom": 1}}
VOICES = {"0": "piper-ljspeech", "1": "piper-john"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=GAMES, default="fortunes", help="default: %(default)s")
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FILE.wav",
        help="save the recording, at full speed, instead of playing it",
    )
    parser.add_argument("--seed", type=int, help="the same seed deals the same cards")
    parser.add_argument("--party", action="store_true", help="play in a noisy room")
    parser.add_argument("--chatty", action="store_true", help="the players think aloud, confer and interrupt")
    parser.add_argument("--speaker", metavar="NAME", help="part of the loudspeaker's name")
    house_rules.add_arguments(parser)
    hosting.add_screen_arguments(parser)
    hosting.add_setting_arguments(parser)


def run(args: argparse.Namespace) -> int:
    settings, problems = settings_for(args)
    for problem in problems:
        print(problem, file=sys.stderr)
    with ExitStack() as stack:
        on_sound = stack.enter_context(_recording(args.out) if args.out else _loudspeaker(args.speaker))
        screens, board = hosting.screens_for(args, settings, stack)
        if board:
            print(f"The board is at {board.address}", file=sys.stderr)
        sound.fetch([*VOICES.values(), "minilm", "entailment"], printed_progress())
        load = recogniser(*sound.engine(args, settings), printed_progress())
        stack.enter_context(_a_home_of_its_own())

        chance = Random(args.seed)
        room = SimulatedRoom(
            noise=PARTY if args.party else QUIET, seed=chance.getrandbits(32), on_sound=on_sound
        )
        players = (Chatty if args.chatty else Players)(packs.bundled().cards, chance)
        voices = stack.enter_context(
            closing(Speech({side: PiperVoice(name) for side, name in VOICES.items()}, None))
        )
        cast = Cast(room, voices, players.reply, SIDES[args.game], chance, screens, players.heckle)
        speech = stack.enter_context(closing(sound.speech(settings)))
        loop = SoundLoop(room, speech, [*screens, players, cast], settings, live=False)
        ears = stack.enter_context(closing(Ears(load, room.mics, live=False)))
        host = Host(Stage(loop, [Microphones(ears, loop)]), settings, chance, keep=lambda *_: None)
        evening.one_game(host, Group(args.game, LINEUPS[args.game], rules=house_rules.chosen(args)))
    if args.out:
        print(f"The recording is in {args.out}.", file=sys.stderr)
    return 0


@contextmanager
def _loudspeaker(name: str | None) -> Iterator[Callable[[Samples], None]]:
    with ExitStack() as stack:
        try:
            room = stack.enter_context(LiveRoom.speaker_only(name))
        except Problem as problem:
            raise Problem(f"{problem} To save the demo instead, add --out demo.wav.") from problem
        yield Playback(room)


@contextmanager
def _recording(path: Path) -> Iterator[Callable[[Samples], None]]:
    try:
        with (
            disk.replacing(path) as file,
            soundfile.SoundFile(file, "w", PLAY_RATE, 1, "PCM_16", format="WAV") as wav,
        ):
            yield lambda samples: wav.write(samples.clip(-1, 1))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise Problem(f"I cannot write {path}: {error.strerror}.") from error


@contextmanager
def _a_home_of_its_own() -> Iterator[None]:
    """The demo leaves no save, and uses up none of the family's cards."""
    before = dict(os.environ)
    with paths.scratch() as home:
        os.environ["VOICEHOST_HOME"] = home
        try:
            yield
        finally:
            del os.environ["VOICEHOST_HOME"]
            os.environ.update(before)
