"""`voicehost check`."""

import argparse

from voicehost.cli import hosting
from voicehost.cues import Ask, Options, Seat, say
from voicehost.host import mishaps

WORD = "banana"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    hosting.add_arguments(parser, typed=False)


def run(args: argparse.Namespace) -> int:
    """Succeeds if the host can hear, and with two microphones can tell them apart."""
    with hosting.host(args, checking=True) as host:
        if host.stage.mics == 1:
            host.say(say("lobby.check.one"))
        mishaps.sound_check(host, (Seat(player="Player 1", side=0), Seat(player="Player 2", side=1)))
        reply = host.ask(Ask("check", (say("lobby.check.words", word=WORD),), Options((WORD,), free=True)))
        host.say(say("lobby.check.good" if reply.option else "lobby.check.poor", heard=reply.heard))
        return 0 if reply.option and (host.checked or host.stage.mics == 1) else 1
    return 1
