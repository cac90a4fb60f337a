"""What the host remembers between games: the last group, the cards played, challenges, records and names."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple

from voicehost import disk, paths
from voicehost.cards import Card, Survey
from voicehost.disk import write_text
from voicehost.encoding import read_text
from voicehost.english.spelling import bare, plain
from voicehost.problems import Problem
from voicehost.saves.records import Finish, Records

FORMAT = 1


class Damaged(Problem):
    pass


@dataclass
class Group:
    """Who plays what. Whatever is still empty is asked for in the lobby."""

    game: str | None = None
    lineup: dict[str, list[str]] = field(default_factory=dict)
    packs: list[str] = field(default_factory=list)
    layout: str | None = None
    rules: dict[str, str] = field(default_factory=dict)
    computer: str | None = None  # its level, if it is in the line-up
    children: list[str] = field(default_factory=list)  # who get children's questions

    @property
    def players(self) -> list[str]:
        return [name for names in self.lineup.values() for name in names]

    def rename(self, old: str, new: str) -> None:
        self.lineup = {
            new if team == old else team: [new if name == old else name for name in names]
            for team, names in self.lineup.items()
        }
        self.children = [new if name == old else name for name in self.children]


class Alias(NamedTuple):
    """Words that a challenge has made count as an answer."""

    question: str
    answer: str
    words: str


@dataclass
class History:
    group: Group | None = None
    save: str | None = None  # the name of that group's saved game
    played: list[str] = field(default_factory=list)  # questions, the longest ago first
    aliases: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # by question, then answer
    records: Records = field(default_factory=Records)
    pronunciations: dict[str, str] = field(default_factory=dict)  # of players' names

    def with_aliases(self, card: Card) -> Card:
        """Words that the players have ruled in stop being a near miss, whatever the card's author thought."""
        won = self.aliases.get(card.question)
        if not won or not isinstance(card, Survey):
            return card
        answers = (replace(each, aliases=(*each.aliases, *won.get(each.text, ()))) for each in card.answers)
        ruled_in = {_loosely(words) for each in card.answers for words in won.get(each.text, ())}
        near_misses = tuple(text for text in card.near_misses if _loosely(text) not in ruled_in)
        return replace(card, answers=tuple(answers), near_misses=near_misses)

    def note_group(self, group: Group, save: str) -> None:
        self.group, self.save = group, save

    def note_name(self, save: str, old: str, new: str) -> None:
        if self.group and self.save == save:
            self.group.rename(old, new)
        self.records.rename(old, new)

    def note_result(self, finish: Finish) -> None:
        self.records.note(finish)

    def forget_records(self) -> None:
        self.records = Records()

    def note_pronunciation(self, name: str, said: str) -> None:
        self.pronunciations[name] = said

    def note_played(self, cards: Iterable[Card]) -> None:
        questions = [card.question for card in cards]
        self.played = [old for old in self.played if old not in questions] + questions

    def note_alias(self, alias: Alias) -> None:
        self.aliases.setdefault(alias.question, {}).setdefault(alias.answer, []).append(alias.words)

    def forget_alias(self, alias: Alias) -> None:
        """Only once, since another game may have won the same."""
        won = self.aliases.get(alias.question, {}).get(alias.answer, [])
        if alias.words in won:
            won.remove(alias.words)


class Notes:
    """One game's changes to the history. Those that cannot be written yet wait for the next try."""

    def __init__(self) -> None:
        self.failure: str | None = None  # why some are waiting
        self._waiting: list[tuple[Callable[..., None], tuple[Any, ...]]] = []

    def add(self, change: Callable[..., None], *arguments: Any) -> None:
        """`change` is a method of `History`."""
        self._waiting.append((change, arguments))
        self.save()

    def save(self) -> None:
        if not self._waiting:
            return
        try:
            history = _read()  # afresh, since another copy of the program may have changed it
            for change, arguments in self._waiting:
                change(history, *arguments)
            write_text(_path(), json.dumps(_to_data(history), indent=1, ensure_ascii=False))
        except Problem as problem:
            self.failure = str(problem)
        except OSError as error:
            self.failure = f"I cannot write {_path().name}: {error.strerror}."
        else:
            self._waiting, self.failure = [], None


def check() -> Problem | None:
    """What is wrong with the history, if anything. A damaged one is set aside to make way for a new one."""
    try:
        _read()
    except Damaged as damage:
        try:
            kept = _path().replace(disk.damaged_name(_path()))
        except OSError:
            return damage
        return Problem(f"{damage} I've kept the file as {kept.name}, and will start afresh.")
    except Problem as problem:
        return problem
    return None


def load() -> History:
    """Empty if it cannot be read, since the game matters more. `check` says why."""
    try:
        return _read()
    except Problem:
        return History()


def _loosely(text: str) -> str:
    """The same for "a pancake" and "Pancakes"."""
    return bare(plain(text)).removesuffix("s")


def _path() -> Path:
    return paths.home() / "history.json"


def _read() -> History:
    try:
        return _from_data(json.loads(read_text(_path()))) if _path().exists() else History()
    except OSError as error:
        raise Problem(f"I cannot read my history of past games: {error.strerror}.") from error
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise Damaged("My history of past games is damaged.") from error


def _to_data(history: History) -> dict[str, Any]:
    last = history.group
    group = last and {
        "game": last.game,
        "lineup": last.lineup,
        "packs": last.packs,
        "layout": last.layout,
        "rules": last.rules,
        "computer": last.computer,
        "children": last.children,
    }
    return {
        "format": FORMAT,
        "group": group,
        "save": history.save,
        "played": history.played,
        "aliases": history.aliases,
        "records": history.records.to_data(),
        "pronunciations": history.pronunciations,
    }


def _from_data(data: dict[str, Any]) -> History:
    if data.get("format", FORMAT) > FORMAT:
        raise Problem("My history of past games needs a newer version of voicehost, so I'll leave it alone.")
    group = None
    if last := data.get("group"):
        lineup, packs = _lists(last["lineup"]), list(map(str, last["packs"]))
        group = Group(str(last["game"]), lineup, packs, last["layout"], dict(last["rules"]))
        group.computer, group.children = last.get("computer"), list(map(str, last.get("children", ())))
    aliases = {question: _lists(won) for question, won in data.get("aliases", {}).items()}
    played, records = list(map(str, data.get("played", ()))), Records.from_data(data.get("records", {}))
    pronunciations = {name: str(said) for name, said in data.get("pronunciations", {}).items()}
    return History(group, data.get("save"), played, aliases, records, pronunciations)


def _lists(data: dict[str, Any]) -> dict[str, list[str]]:
    return {name: list(map(str, words)) for name, words in data.items()}
