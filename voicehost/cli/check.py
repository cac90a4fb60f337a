"""`voicehost check`."""

import argparse

from voicehost.cli import hosting
from voicehost.cues import Ask, Options, Seat, say

WORD = "banana"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    hosting.add_arguments(parser, typed=False)


def run(args: argparse.Namespace) -> int:
    """Succeeds if the host can hear, and with two microphones can tell them apart."""
    with hosting.host(args, checking=True) as host:
        if host.stage.mics == 1:
            host.say(say("lobby.check.one"))
        host.seat(tuple(Seat(player=name, bench=name) for name in ("Player 1", "Player 2")))
        reply = host.ask(Ask("check", (say("lobby.check.words", word=WORD),), Options((WORD,), free=True)))
        host.say(say("lobby.check.good" if reply.option else "lobby.check.poor", heard=reply.heard))
        return 0 if reply.option and (host.checked or host.stage.mics == 1) else 1
    return 1
