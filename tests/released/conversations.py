"""The typed play whose output is pinned, on cards of our own."""

import json
import os
from pathlib import Path

from tests.cli.process import TEAMS
from tests.released.probes import FIXTURES, events, run

SURVEYS, QUIZZES = FIXTURES / "surveys.json", FIXTURES / "quizzes.json"
MISSES = ["volcano", "algebra", "democracy", "Portugal"]
RIGHT, WRONG, WALK = ["banana", "yes"], ["guitar", "yes"], ["walk away", "yes"]

FIVE_ROUNDS = [
    *["Reds: guitar", "banana", "play", "candle", "host, board", "candle", "blanket", "suitcase"],
    *["host, skip", "Blues: volcano", "candle", "pass", "guitar", "host, undo", *MISSES[1:], "banana"],
    *["Reds: banana", "play", *MISSES, "host, challenge", "algebra", "candle", "yes"],
    *["host, add Cy", "Reds", "Blues: banana", "", "play", "violin", "host, challenge", "yes", *MISSES],
    *["host, score", "Reds: banana", "pass", *MISSES[:3], "guitar"],
]
BIG_POINTS = [
    *["ready", "banana", "pass", "volcano", "guitar", "candle", "banana"],
    *["ready", "banana", "guitar", "candle", "banana", "banana", "banana"],
    *["solo", *["guitar"] * 5, "ready", *["banana"] * 4, "volcano", "ready"],
]
THREE_CLIMB = [
    *RIGHT * 3,
    *["fifty fifty", *RIGHT * 3],
    *["ask the audience", *RIGHT * 2, "B", "no", *RIGHT],
    *["phone a friend", *RIGHT * 2, "studio friend", *RIGHT],
    *["host, skip", *RIGHT, "host, undo", *RIGHT * 3],
    *[*WRONG, *WALK, *RIGHT * 10],
]


def play(game, pack, *more):
    return ["play", game, "--pack", str(pack), "--in-order", *more]


GAMES = {
    "fortunes": (play("fortunes", SURVEYS, *TEAMS, "--strictness", "strict"), FIVE_ROUNDS + BIG_POINTS),
    "millionaire": (
        play(
            "millionaire",
            QUIZZES,
            "--player",
            "Ann,Bob,Zoë",
            "--hints",
            "every-question",
            "--answering",
            "in-turn",
        ),
        THREE_CLIMB,
    ),
    "millionaire-secret": (
        play(
            "millionaire", QUIZZES, "--player", "Ann,Bob", "--hints", "once-a-game", "--answering", "secret"
        ),
        [*RIGHT * 2, *WRONG, *WALK],
    ),
}


def furnish():
    """Fills an empty home with two packs, settings, a history and an unfinished game."""
    run("pack", "add", str(SURVEYS), "--name", "shelves")
    run("pack", "add", str(QUIZZES), "--name", "cupboards")
    for setting in ("speed", "1.25"), ("clocks", "off"), ("early_buzz", "true"), ("strictness", "strict"):
        run("settings", *setting)
    challenged = ["Reds: banana", "play", *MISSES, "host, challenge", "algebra", "candle", "yes"]
    events(*play("fortunes", "shelves", *TEAMS, "--long-cards", "all-answers"), typed=challenged)


def visit():
    """What somebody who comes back to that home is told."""
    settings = [line.partition(":")[0] for line in run("settings").splitlines()[:-1]]
    return {
        "settings": dict(line.split(" is ", 1) for line in settings),
        "packs": [json.loads(run("pack", "show", name, "--json")) for name in ("shelves", "cupboards")],
        "evenings": [
            events(typed=["yes", "Blues: guitar"]),  # carrying on
            events("--in-order", typed=["no", "yes", "Reds: algebra"]),  # the same players, and their alias
            events(typed=["no", "yes"]),  # cards that they have not played
        ],
    }


def files():
    """The text of all that the home holds, by its place there."""
    home = Path(os.environ["VOICEHOST_HOME"])
    kept = [file for file in sorted(home.rglob("*")) if file.is_file() and file.suffix != ".lock"]
    return {file.relative_to(home).as_posix(): file.read_text("utf-8") for file in kept}


def outline(events):
    """The events without the host's wording or its number of lines, which are no part of the format."""
    kept, board = [], None
    for event in events:
        if event["event"] == "board":
            before, board = board, event
            if before and before | {"spent": []} == event | {"spent": []}:
                continue  # nothing that the release showed has changed
        if event["event"] in ("ask", "verdict", "board", "over"):
            if event["event"] == "over" and kept[-1]["event"] == "say":
                kept.pop()  # whether there is more to say once the board shows the winner
            kept.append(event)
        elif event["event"] == "say":
            wordless = event | {"text": bool(event["text"])}
            if kept[-1:] != [wordless]:
                kept.append(wordless)
    return kept
