"""The two kinds of card, and their plain-data form."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Answer:
    text: str
    points: int = 0
    aliases: tuple[str, ...] = ()
    bonus: int = 0


@dataclass(frozen=True)
class Survey:
    """A Family Fortunes card, with its answers best first."""

    question: str
    answers: tuple[Answer, ...]
    tags: tuple[str, ...] = ()
    surveyed: int = 0  # how many people were really asked; 0 where that is not known


@dataclass(frozen=True)
class Quiz:
    """A Millionaire card."""

    question: str
    answer: str
    wrong: tuple[str, ...]
    level: int
    tags: tuple[str, ...] = ()
    position: int | None = None  # the answer's place among the options, where their order matters


Card = Survey | Quiz


def to_data(card: Card | Answer) -> dict[str, Any]:
    """The card as a JSON pack holds it, without the optional fields that are empty."""
    data = {name: list(value) if isinstance(value, tuple) else value for name, value in vars(card).items()}
    if isinstance(card, Survey):
        data["answers"] = [to_data(answer) for answer in card.answers]
    blank = {"aliases": [], "bonus": 0, "tags": [], "surveyed": 0, "position": None}
    return {name: value for name, value in data.items() if (name, value) not in blank.items()}


def from_data(data: dict[str, Any]) -> Card:
    """The reverse of `to_data`, for data that this program wrote. `packs` reads other people's."""
    if "answers" in data:
        answers = [Answer(**_frozen(answer)) for answer in data["answers"]]
        return Survey(**_frozen(data | {"answers": answers}))
    return Quiz(**_frozen(data))


def _frozen(data: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in data.items()}
