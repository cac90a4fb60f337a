"""Run inside the virtual sound card: plays the product by voice, and prints its events.

The arguments are JSON with the `replies` and a command to run `under`, then the product's own.
A reply is [side, words] or a card command.
"""

import json
import subprocess
import sys
import tempfile
from contextlib import contextmanager

import numpy as np
import soundfile

from tests.cli.process import VOICEHOST
from tests.hearing.stage import voice
from voicehost.samples import RATE


def say(side, words):
    near = 0.4 * np.pad(voice(side, words), RATE // 3)
    mics = np.column_stack([near, 0.25 * np.roll(near, 64)][:: -1 if side else 1])
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        soundfile.write(file.name, mics, RATE)
        subprocess.run(["card", "say", file.name], check=True)


@contextmanager
def hiss():
    """Real microphones are never quite silent."""
    with tempfile.NamedTemporaryFile(suffix=".wav") as file:
        soundfile.write(file.name, np.random.default_rng(0).normal(0, 0.0005, (400 * RATE, 2)), RATE)
        air = subprocess.Popen(["card", "say", file.name], stdout=subprocess.DEVNULL)
        yield
        air.terminate()


def main(replies, under, arguments):
    for reply in replies:
        if not isinstance(reply, str):
            voice(*reply)
    with hiss():
        command = [*under, *VOICEHOST, *arguments, "--json"]
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as host:
            reply = kind = None
            for line in host.stdout:
                print(line, end="")
                if (event := json.loads(line))["event"] != "ask":
                    continue
                if not event["again"] or event["kind"] != kind or isinstance(reply, str):
                    reply, kind = replies.pop(0) if replies else None, event["kind"]
                if reply is None:
                    host.terminate()
                elif isinstance(reply, str):
                    subprocess.run(["card", *reply.split()], check=True)
                else:
                    say(*reply)
    return host.returncode


if __name__ == "__main__":
    sys.exit(main(**json.loads(sys.argv[1]), arguments=sys.argv[2:]))
