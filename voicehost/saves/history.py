"""What the host remembers between games: the last group, the cards played, and the challenges won."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from voicehost import paths
from voicehost.cards import Card, Survey
from voicehost.saves.files import read_text, write_text

FORMAT = 1


@dataclass
class Group:
    """Who plays what. Whatever is still empty is asked for in the lobby."""

    game: str | None = None
    lineup: dict[str, list[str]] = field(default_factory=dict)
    packs: list[str] = field(default_factory=list)
    layout: str | None = None
    rules: dict[str, str] = field(default_factory=dict)


@dataclass
class History:
    group: Group | None = None
    save: str | None = None  # the name of that group's saved game
    played: list[str] = field(default_factory=list)  # questions, the longest ago first
    aliases: dict[str, dict[str, list[str]]] = field(default_factory=dict)  # by question, then answer

    def with_aliases(self, card: Card) -> Card:
        if not isinstance(card, Survey) or not (won := self.aliases.get(card.question)):
            return card
        answers = (replace(each, aliases=(*each.aliases, *won.get(each.text, ()))) for each in card.answers)
        return replace(card, answers=tuple(answers))


def _path() -> Path:
    return paths.home() / "history.json"


def load() -> History:
    """A file that cannot be understood is set aside, since the game matters more."""
    try:
        return _parsed(json.loads(read_text(_path()) or "{}"))
    except OSError:
        return History()
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        with suppress(OSError):
            _path().replace(_path().with_suffix(".damaged"))
        return History()


def _parsed(data: dict[str, Any]) -> History:
    group = None
    if last := data.get("group"):
        lineup = {team: list(map(str, players)) for team, players in last["lineup"].items()}
        packs = list(map(str, last["packs"]))
        group = Group(str(last["game"]), lineup, packs, last["layout"], dict(last["rules"]))
    aliases = {
        question: {answer: list(map(str, words)) for answer, words in won.items()}
        for question, won in data.get("aliases", {}).items()
    }
    return History(group, data.get("save"), list(map(str, data.get("played", ()))), aliases)


def _keep(history: History) -> None:
    with suppress(OSError):  # the journal is in the same folder, and gives the warning
        write_text(_path(), json.dumps({"format": FORMAT, **asdict(history)}, indent=1, ensure_ascii=False))


def note_group(group: Group, save: str) -> None:
    _keep(replace(load(), group=group, save=save))


def note_played(cards: Iterable[Card]) -> None:
    if questions := [card.question for card in cards]:
        history = load()
        _keep(replace(history, played=[old for old in history.played if old not in questions] + questions))


def note_alias(question: str, answer: str, alias: str) -> None:
    history = load()
    history.aliases.setdefault(question, {}).setdefault(answer, []).append(alias)
    _keep(history)


def forget_alias(question: str, alias: str) -> None:
    history = load()
    for aliases in history.aliases.get(question, {}).values():
        if alias in aliases:
            aliases.remove(alias)
            _keep(history)
