"""Records the fixtures from the release: `python tests/released/record.py CHECKOUT`, of commit 3181cc7.

Use the Python of that checkout's own environment. The release is driven through its own `tests/table.py`.
Never record from later code: the fixtures stand for files that people already have, and programs that they
have already written. They are gzipped JSON.
"""

# ruff: noqa: E402

import enum
import gzip
import importlib
import inspect
import json
import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

# The release comes first. Only tests/released is today's.
sys.path[:0] = [str(Path(sys.argv[1]).resolve()), str(Path(__file__).resolve().parents[2])]

from voicehost.host.stage import TimeUp, Words

import voicehost
from tests.cli import process
from tests.released import conversations, probes
from tests.released.conversations import MISSES, RIGHT, WALK, WRONG
from tests.table import fortunes, millionaire, quiz, survey, to_big_points
from voicehost.saves.journal import Journal

CHECKOUT = Path(sys.path[0])
WHICH_CODE = "import voicehost; print(voicehost.__file__); raise SystemExit"
LONG_CARD = {"banana": 40, "guitar": 25, "candle": 15, "blanket": 10, "suitcase": 5, "telephone": 3}
QUIZZES = [*(quiz(number, position=number % 4) for number in range(1, 16)), quiz(16, level=1, tags=["home"])]


def fortunes_typed():
    cards = [survey(1, guitar=10), survey(2), survey(3, LONG_CARD)]
    return fortunes(*cards, strictness="strict").type(*conversations.FIVE_ROUNDS, *conversations.BIG_POINTS)


def fortunes_spoken():
    """Dead heats, an early buzz, a bare buzz, and big points against the clock."""
    table = fortunes(mics=2, early_buzz=True)
    table.speak("guitar", 0, rival=Words("banana", side=1)).type("play", *MISSES)
    table.speak("guitar", 1, rival=Words("guitar", side=0)).type("pass", *MISSES[:3])
    table.speak("our answer is candle", 1)
    table.speak("candle", 0, during="prompt").speak("guitar", 1).type("play", *MISSES)
    table.speak("buzz", 1).send(TimeUp(), after=5).speak("guitar", 0).type("play", *MISSES)
    table.speak("volcano", 0, rival=Words("", side=1)).speak("algebra", 1).speak("candle", 0).type("tennis")
    table.type("play", "gravity", "Portugal", "Saturday", "pass")
    for _ in range(2):
        side = ["Reds", "Blues"].index(table.ask.team)
        table.type("ready")
        for words, seconds in (
            ("banana", 4.5),
            ("pass", 2),
            ("host, skip", 1),
            ("guitar", 7.25),
            ("tennis", 3),
        ):
            table.send(Words(words, side=side), after=seconds)
        table.send(TimeUp(), after=30).type("ready")
        for words in "banana", "guitar", "pass", "candle", "banana", "banana", "candle":
            table.send(Words(words, side=side), after=6)
    return table.type("ready")


def fortunes_sudden_death():
    """Level after five rounds, so a coin is tossed, and level again after big points."""
    table = fortunes(survey(1, {"banana": 80, "guitar": 10, "candle": 5}))
    to_big_points(table, ["Reds", "Blues", "Blues", "Blues", "Reds"])
    table.type(*["ready", *["guitar"] * 5, "ready", *["candle"] * 5] * 2)
    table.type("Reds: volcano", *MISSES[1:], "tennis", "gravity")
    return table.type("Reds: candle", "guitar")


def fortunes_alone():
    """Teams of one, long cards, and challenges that are won and then taken back."""
    teams, rules = {"Reds": ["Ann"], "Blues": ["Eve"]}, {"long_cards": "all answers"}
    table = fortunes(survey(1, LONG_CARD), teams=teams, rules=rules, strictness="strict")
    table.type(
        "Blues: telephone", "pass", "play", "violin", "host, add Di", "Blues", "host, challenge", "yes"
    )
    table.type("volcano", *MISSES)
    table.type("host, challenge", MISSES[3], "candle", "yes", "host, undo", "host, undo", "blanket")
    table.type("host, add Cy", "Reds", "host, swap to Cy", "Reds: guitar")
    table.type("host, undo", "host, drop Cy")
    to_big_points(table, ["Reds"] * 4)
    table.type("ready", *["banana"] * 5, "ready", *["banana"] * 5)
    table.type("ready", *["blanket"] * 5, "ready", *["candle"] * 4, "violin")
    return table.type("host, challenge", "guitar", "yes")


def millionaire_three_in_turn():
    return millionaire("Ann", "Bob", "Zoë", cards=QUIZZES).type(*conversations.THREE_CLIMB)


def millionaire_two_in_turn():
    """Hints once a game, a real call, and a player who joins late."""
    table = millionaire("Ann", "Bob", hints="once a game", mics=1)
    table.type("fifty fifty", "fifty fifty", *RIGHT * 2, "fifty fifty", *RIGHT * 2)
    table.type("phone a friend", *RIGHT, "real call", "ready").send(TimeUp(), after=60).type(*RIGHT)
    table.type("host, add Cy", "yes", "host, swap to Cy", *RIGHT * 3, "walk away", "no", "host, drop Cy")
    return table.type(*RIGHT * 2, *WALK, *WRONG)


def millionaire_secret():
    table = millionaire("Ann", "Bob", answering="secret")
    return table.type(*RIGHT * 2, "guitar", "no", *RIGHT, "host, undo", *RIGHT * 2, *WRONG * 2)


def at_once(table, first, second):
    return table.speak(first, 0, rival=Words(second, side=1))


def millionaire_two_together():
    table = millionaire("Ann", "Bob", answering="together", mics=2)
    at_once(table, "banana", "banana").type("yes", "yes")
    at_once(table, "banana", "guitar").type("no", "yes", *RIGHT, "host, undo", "host, undo", *RIGHT * 2)
    at_once(table, "banana", "").type("yes", *RIGHT)
    at_once(table, "fifty fifty", "banana").type("yes", *RIGHT)
    at_once(table, "ask the audience", "ask the audience").type(*RIGHT * 2)
    return at_once(table, "guitar", "walk away").type("yes", "yes")


def millionaire_five_together():
    table = millionaire("Ann", "Bob", "Cy", "Di", "Ed", answering="together", mics=2)
    plans = [
        {},
        {"Bob": "fifty fifty", "Cy": "phone a friend"},
        {"Di": "guitar"},
        {"Ann": "walk away", "Ed": "ask the audience"},
        {"Bob": "candle"},
        {"Cy": "guitar", "Ed": "walk away"},
    ]
    while not table.over:
        plan = plans[int(table.ask.question.split()[-1].rstrip("?")) - 1]
        if table.ask.kind != "choice":
            table.type(table.ask.options[0])
        elif table.listening.expecting.together:
            pair = (table.host.in_play.seat, table.host.in_play.rival)
            words = {seat.side: plan.pop(seat.name, "banana") for seat in pair}
            at_once(table, words[0], words[1])
        else:
            table.type(plan.pop(table.ask.player, "banana"))
    return table


SAVES = {
    "fortunes-typed": fortunes_typed,
    "fortunes-spoken": fortunes_spoken,
    "fortunes-sudden-death": fortunes_sudden_death,
    "fortunes-alone": fortunes_alone,
    "millionaire-two-in-turn": millionaire_two_in_turn,
    "millionaire-three-in-turn": millionaire_three_in_turn,
    "millionaire-secret": millionaire_secret,
    "millionaire-two-together": millionaire_two_together,
    "millionaire-five-together": millionaire_five_together,
}


@contextmanager
def new_home():
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEHOST_HOME"] = home
        yield Path(home)


def save(play):
    """A whole game's journal, and how the release resumes it when it is cut after each line."""
    with new_home() as home, patch.object(Journal, "discard"):
        table = play()
        assert table.over, table.ask
        (file,) = home.glob("saves/*.jsonl")
        journal = file.read_text().splitlines(keepends=True)
    cuts = [cut(journal[:lines]) for lines in range(1, len(journal) + 1)]
    assert cuts[-1]["resumed"] == probes.standing(table)
    return {"journal": journal, "cuts": list(filter(None, cuts))}


def cut(journal):
    """None if resuming has to roll a die, since the result is then up to chance."""
    with new_home() as home, patch.object(Journal, "discard"):
        table = probes.resume(journal)
        seen = {"lines": len(journal), "resumed": probes.standing(table)}
        if not table.over:
            seen["undone"] = probes.standing(probes.carry_on(table.type("host, undo")))
        table.leave()
        added = (home / "saves/released.jsonl").read_text().splitlines()[len(journal) :]
    if any("roll" in json.loads(line) for line in added):
        return None
    # Typed play has no clocks and no answering together, so only microphones show what is left of those.
    timed = seen["resumed"][0].get("kind") == "big_points" and '"seconds"' in journal[-1]
    if timed or ('"together"' in journal[0] and not table.over):
        with new_home():
            seen["with microphones"] = probes.standing(table := probes.resume(journal, mics=2))
            table.leave()
    return seen


def names():
    """Each name in an `__all__`, and the public members of its classes."""
    found = {}
    for package in "host", "judge", "packs":
        for name in importlib.import_module(f"voicehost.{package}").__all__:
            thing = probes.public(name := f"voicehost.{package}.{name}")
            found[name] = described(thing)
            if inspect.isclass(thing) and package != "host":  # the host's methods were the evening's alone
                for member in vars(thing):
                    if not member.startswith("_"):
                        found[f"{name}.{member}"] = described(getattr(thing, member))
    return found


def described(thing):
    if isinstance(thing, enum.Enum):
        return {"value": thing.value}
    if isinstance(thing, tuple):
        return {"holds": thing}
    with_no_signature = inspect.isclass(thing) and issubclass(thing, (enum.Enum, Exception))
    if with_no_signature or not callable(thing) or thing.__module__ == "typing":
        return {}
    return {"parameters": probes.parameters(thing)}


def write(name, data):
    path = probes.FIXTURES / f"{name}.json.gz"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(json.dumps(data, indent=1).encode(), mtime=0))
    print(f"{name}: {path.stat().st_size} bytes")


def write_cards():
    """Between them they have every field that a card can have."""
    surveys = [survey(1, guitar=10), survey(2), survey(3, LONG_CARD), *map(survey, range(4, 26))]
    surveys[1] |= {"tags": ["home"], "surveyed": 100}
    surveys[1]["answers"][0]["aliases"] = ["plantain", "crème de banane"]
    for path, cards in (conversations.SURVEYS, surveys), (conversations.QUIZZES, QUIZZES):
        path.parent.mkdir(exist_ok=True)
        path.write_text("[\n" + ",\n".join(map(json.dumps, cards)) + "\n]\n")


def main():
    assert Path(voicehost.__file__).is_relative_to(CHECKOUT)
    os.chdir(CHECKOUT)  # where `python -c` looks first
    assert str(CHECKOUT) in process.voicehost(command=process.guarded(WHICH_CODE)).stdout
    write_cards()
    for name, play in SAVES.items():
        write(f"saves/{name}", save(play))
    for name, (arguments, typed) in conversations.GAMES.items():
        with new_home():
            seen = probes.watched(arguments, typed)
        assert seen["events"][-1]["event"] == "over", seen["events"][-3:]
        write(f"games/{name}", seen)
    write("spoken-board", probes.spoken_messages())
    with new_home():
        conversations.furnish()
        write("home", {"files": conversations.files(), "visit": conversations.visit()})
    write("flags", probes.flags())
    write("names", names())


if __name__ == "__main__":
    main()
