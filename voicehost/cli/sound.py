"""Moves a host from the keyboard to the room: opens the devices, fetches the models, and picks the voices."""

import argparse
from collections.abc import Sequence
from contextlib import ExitStack, closing

from voicehost.cli.recognisers import recogniser
from voicehost.cues import say
from voicehost.hearing.ears import Ears
from voicehost.host import Host, Quit
from voicehost.models import Progress, models
from voicehost.problems import Problem
from voicehost.room.live import LiveRoom
from voicehost.saves import microphones
from voicehost.seats.keyboard import Keyboard
from voicehost.seats.microphones import Microphones
from voicehost.settings import Settings
from voicehost.speech import Voice
from voicehost.speech.piper import PiperVoice
from voicehost.speech.renderer import Speech
from voicehost.speech.system import SystemVoice
from voicehost.stage.sound_loop import SoundLoop

PIPER = {"host": "piper-john", "friend": "piper-ljspeech"}
WORTH_A_COMMENTARY = 100e6  # bytes


def speech(settings: Settings) -> Speech:
    """The system's voice stands in for a Piper voice that is missing or fails."""
    system = SystemVoice()
    voices: dict[str, Voice] = {"host": system, "friend": SystemVoice(second=True)}
    if settings.voice == "piper":
        voices |= {speaker: PiperVoice(name) for speaker, name in PIPER.items() if models()[name].present}
    return Speech(voices, system)


def fetch(names: Sequence[str], progress: Progress) -> None:
    for name in names:
        models()[name].fetch(progress)


def engine(args: argparse.Namespace, settings: Settings) -> tuple[str | None, str | None]:
    """The recogniser and its model. With only a folder given, the folder says which engine it is for."""
    return None if args.model and not args.engine else settings.engine, settings.model or None


def connect(
    host: Host, args: argparse.Namespace, keyboard: Keyboard, stack: ExitStack, checking: bool
) -> None:
    """Gets as far as it can: a host that cannot hear may still speak, and offers typed play."""
    settings = host.settings
    room, problem = _room(args, stack)
    if room:
        host.stage.performer = loop = SoundLoop(room, None, host.stage.performer.screens, settings, live=True)
        _give_voice(loop, settings, stack)
        if not problem:
            try:
                ears = stack.enter_context(closing(_ears(host, loop, args, stack)))
            except Problem as failure:
                problem = failure
            else:
                host.stage.kinds.append(Microphones(ears, loop, None if args.mic else microphones.remember))
                keyboard.alone = False
        stack.enter_context(loop.understudy())
        for lacking in room.problems:
            host.report(lacking)
        if checking and not problem:
            host.say(say("lobby.check.devices", count=room.mics, names=room.names))
    if problem and checking:
        raise problem
    if problem:
        host.report(problem)
        if not _wants_to_type(host):
            raise Problem("Then mend that, and start me again. For typed play, add --text.")


def _room(args: argparse.Namespace, stack: ExitStack) -> tuple[LiveRoom | None, Problem | None]:
    try:
        return stack.enter_context(LiveRoom(args.mic, args.speaker, microphones.load())), None
    except Problem as problem:
        try:
            return stack.enter_context(LiveRoom.speaker_only(args.speaker)), problem
        except Problem:
            return None, problem


def _give_voice(loop: SoundLoop, settings: Settings, stack: ExitStack) -> None:
    if not settings.screen_reader:
        loop.speech = stack.enter_context(closing(speech(settings)))


def _ears(host: Host, loop: SoundLoop, args: argparse.Namespace, stack: ExitStack) -> Ears:
    settings, told = host.settings, dict[str, int]()

    def progress(title: str, done: int, total: int) -> None:
        quarters = 4 * done // total if total > WORTH_A_COMMENTARY else 0
        if title not in told:
            host.say(say("lobby.downloading", title=title, megabytes=round(total / 1e6)))
        elif told[title] < quarters:
            host.say(say("lobby.downloaded", share=25 * quarters))
        told[title] = quarters
        host.stage.finish()

    piper = settings.voice == "piper" and not settings.screen_reader
    try:  # the host is better with these, but can play without
        fetch([*(PIPER.values() if piper else ()), "minilm", "entailment"], progress)
    except Problem as problem:
        host.report(problem)
    if told:
        _give_voice(loop, settings, stack)
    return Ears(recogniser(*engine(args, settings), progress, host.report), loop.room.mics, live=True)


def _wants_to_type(host: Host) -> bool:
    try:
        return host.confirm("type_instead", say("lobby.type_instead"))
    except Quit:
        return False
