"""Run inside the virtual sound card: one voice plays plain `voicehost`, and kills it at the first buzz."""

import json
import os
import signal
import subprocess
from itertools import cycle

from tests.cli.at_the_card import hiss, say
from tests.cli.process import VOICEHOST

LOBBY = {
    "game": "Family Fortunes, just me.",
    "players": "Just me.",
    "name": "My name is Peter.",
    "resume": "Yes, please.",
    "rematch": "Finish.",
}
GUESSES = ["A volcano.", "A submarine.", "A helicopter.", "An elephant.", "A telephone.", "A banana."]


def play(guesses, kill):
    command, summary = [*VOICEHOST, "--json"], ""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes, start_new_session=True) as host:
        for line in host.stdout:
            print(line, end="", flush=True)
            event = json.loads(line)
            summary += event.get("text", "")
            if kill and event.get("buzzed"):
                os.killpg(host.pid, signal.SIGKILL)
                return
            if event["event"] != "ask":
                continue
            if event["kind"] == "start" and "1 round and no big points" not in summary:
                say(0, "One round, and no big points.")
            elif event["options"]:
                say(0, LOBBY.get(event["kind"], event["options"][0]))
            else:
                say(0, next(guesses))


if __name__ == "__main__":
    subprocess.run(["card", "unplug", "mic_b"], check=True)
    with hiss():
        guesses = cycle(GUESSES)
        play(guesses, kill=True)
        play(guesses, kill=False)
