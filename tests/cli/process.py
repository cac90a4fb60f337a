"""The product as its own process."""

import json
import subprocess
import sys

VOICEHOST = [sys.executable, "-m", "voicehost"]
TEAMS = ["--team", "Reds:Ann,Bob", "--team", "Blues:Eve,Tom"]


def voicehost(*arguments, typed="", command=VOICEHOST, **how):
    return subprocess.run(
        [*command, *map(str, arguments)], input=typed, capture_output=True, text=True, timeout=400, **how
    )


def events(output, kind):
    return [event for event in map(json.loads, output.splitlines()) if event["event"] == kind]


def guarded(guard):
    """A command that runs the product after some lines of Python."""
    return [sys.executable, "-c", f"{guard}\nfrom voicehost.cli import main\nraise SystemExit(main())"]
