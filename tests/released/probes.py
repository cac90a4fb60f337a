"""Ways to watch the product from outside. `record.py` uses them on the release, and the tests today."""

import argparse
import gzip
import importlib
import inspect
import io
import json
import os
import re
import subprocess
from contextlib import closing, redirect_stdout, suppress
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from unittest.mock import patch

from websockets.sync.client import connect

from tests.cli.process import guarded, voicehost
from tests.table import resumed
from voicehost import cli
from voicehost.events import Asked, Judged, Levels, Said, Shown
from voicehost.screens.board import Board
from voicehost.screens.json_lines import JsonLines

FIXTURES = Path(__file__).parent / "fixtures"
# Every draw gives its first choice, so it does not matter in what order the product makes them.
NO_CHANCE = guarded("import random; random.Random._randbelow = lambda self, n: 0")
BY_NAME = ("scores", "notes", "lineup")  # their keys are people, so one more is no added field
ROUTES = ["/", "/?contrast=high", "/index.html", "/icon.svg", "/nowhere"]


def fixture(name):
    return json.loads(gzip.decompress((FIXTURES / f"{name}.json.gz").read_bytes()))


def as_released(now, released):
    """`now` without the fields that have been added since, ready to compare."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {
            name: value if name in BY_NAME else as_released(value, released[name])
            for name, value in now.items()
            if name in released
        }
    if isinstance(now, list) and isinstance(released, list):
        return [*map(as_released, now, released), *now[len(released) :]]
    return now


# Saves


def resume(journal, mics=0):
    """A table at the game that these lines of a journal hold."""
    save = Path(os.environ["VOICEHOST_HOME"], "saves", "released.jsonl")
    save.parent.mkdir(parents=True, exist_ok=True)
    save.write_bytes("".join(journal).encode())
    table = resumed(mics=mics)
    return carry_on(table.sound_check() if mics else table)


def carry_on(table):
    """The host may first send a player out of the room, which is its own prompt and not the game's."""
    return table.type("ready") if not table.over and table.turn == ("ready", None, None) else table


def standing(table):
    """What is being asked, or the result, and the board: as `--json` prints them."""
    with redirect_stdout(io.StringIO()) as printed:
        JsonLines().show(table.over or table.ask)
        JsonLines().show(Shown(table.view))
    return [json.loads(line) for line in printed.getvalue().splitlines()]


# The command line


def run(*arguments):
    """What a command prints. It must succeed."""
    with redirect_stdout(io.StringIO()) as printed:
        assert cli.main(arguments) == 0
    return printed.getvalue()


def events(*arguments, typed):
    lines = "".join(f"{line}\n" for line in typed)
    done = voicehost(*arguments, "--text", "--json", typed=lines, command=NO_CHANCE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def watched(arguments, typed):
    """A typed game's events, the message that a browser gets at each prompt, and the board's routes."""
    command = [*NO_CHANCE, *arguments, "--text", "--json", "--board", "--board-port", "0"]
    seen, lines, port = {"events": [], "messages": []}, iter(typed), None
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        for line in game.stdout:
            if address := re.search(r"localhost:(\d+)", line):
                port = int(address[1])
                seen["routes"] = {route: _fetch(port, route) for route in ROUTES}
            seen["events"].append(event := json.loads(line.replace(f":{port}", ":PORT")))
            if event["event"] == "ask":
                seen["messages"].append(_message_at(port, event))
                print(next(lines, "host, quit"), file=game.stdin, flush=True)
    assert game.returncode == 0
    return seen


def flags():
    """Each command's arguments, by command and then by flag or place."""
    found = {}
    for name in cli.COMMANDS:
        stopped = patch.object(argparse.ArgumentParser, "parse_args", autospec=True, side_effect=SystemExit)
        with stopped as parse, suppress(SystemExit):
            cli.main([name])
        found |= _arguments("voicehost", parse.call_args.args[0], only=name)
    return found


def _arguments(command, parser, only=None):
    found = {command: {}}
    places = count(1)
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name in [only] if only else action.choices:
                found |= _arguments(f"{command} {name}", action.choices[name])
            continue
        for flag in action.option_strings or [f"argument {next(places)}"]:
            found[command][flag] = {
                "values": action.nargs,
                "repeatable": isinstance(action, argparse._AppendAction),
                "required": action.required,
                "choices": action.choices and sorted(action.choices),
            }
    return found


# The board


def spoken_messages():
    """What only spoken play sends: levels, a running clock, and the words heard with the clock stopped."""
    happenings = [
        Levels((0.123, 1.0)),
        Said("I think it's B.", "friend"),
        Said("A hint.", private=True),
        Asked("big_points", "Reds", "Ann", "Name a fruit.", seconds=45),
        Judged("banana"),
    ]
    messages = []
    with Board(0) as board:
        for event in happenings:
            board.show(event)
            with _browser(board.address.rpartition(":")[2]) as browser:
                messages.append(message := json.loads(browser.recv(60)))
            if message["clock"]:
                message["clock"]["left"] = 0 < message["clock"]["left"] <= 45
    return messages


def _browser(port):
    return connect(f"ws://127.0.0.1:{port}/live", proxy=None)


def _message_at(port, ask):
    """The board is told of a prompt just after it is printed."""
    with _browser(port) as browser:
        while True:
            message = json.loads(browser.recv(60))
            if message["turn"] and message["turn"]["kind"] == ask["kind"]:
                return message


def _fetch(port, route):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", route)
        response = connection.getresponse()
        return [response.status, response.headers.get_content_type()]


# Python


def public(name):
    """What a dotted name such as voicehost.judge.Judge.judge stands for."""
    _, package, *attributes = name.split(".")
    thing = importlib.import_module(f"voicehost.{package}")
    for attribute in attributes:
        thing = getattr(thing, attribute)
    return thing


def parameters(function):
    return [
        {"name": each.name, "kind": each.kind.name, "optional": each.default is not each.empty}
        for each in inspect.signature(function).parameters.values()
    ]
