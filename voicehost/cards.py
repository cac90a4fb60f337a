"""The two kinds of card, and their plain-data form."""

from dataclasses import dataclass
from typing import Any

CHILDREN = "children"  # the tag of cards that suit them
RUNGS_A_LEVEL = 5
Pronunciations = tuple[tuple[str, str], ...]  # words as they are written, and respelt as they sound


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
    near_misses: tuple[str, ...] = ()  # tempting guesses that must not count
    pronunciations: Pronunciations = ()


@dataclass(frozen=True)
class Quiz:
    """A Millionaire card."""

    question: str
    answer: str
    wrong: tuple[str, ...]
    level: int
    tags: tuple[str, ...] = ()
    position: int | None = None  # the answer's place among the options, where their order matters
    rung: int | None = None  # the place on the ladder that suits it, from 1 to 15
    pronunciations: Pronunciations = ()


Card = Survey | Quiz


def to_data(card: Card) -> dict[str, Any]:
    """The card as a JSON pack or a save holds it."""
    data: dict[str, Any] = {"question": card.question}
    said = _if_set(pronunciations=dict(card.pronunciations))
    if isinstance(card, Survey):
        data["answers"] = [
            {"text": each.text, "points": each.points, **_if_set(aliases=[*each.aliases], bonus=each.bonus)}
            for each in card.answers
        ]
        data |= _if_set(near_misses=[*card.near_misses], tags=[*card.tags], surveyed=card.surveyed)
        return data | said
    data |= {"answer": card.answer, "wrong": [*card.wrong], "level": card.level}
    data |= _if_set(rung=card.rung, tags=[*card.tags]) | said
    return data if card.position is None else data | {"position": card.position}


def from_data(data: dict[str, Any]) -> Card:
    """The reverse of `to_data`, for data that this program wrote. `packs` reads other people's."""
    question, tags = data["question"], tuple(data.get("tags", ()))
    said = tuple(data.get("pronunciations", {}).items())
    if "answers" not in data:
        wrong, position = tuple(data["wrong"]), data.get("position")
        return Quiz(question, data["answer"], wrong, data["level"], tags, position, data.get("rung"), said)
    answers = tuple(
        Answer(each["text"], each["points"], tuple(each.get("aliases", ())), each.get("bonus", 0))
        for each in data["answers"]
    )
    return Survey(question, answers, tags, data.get("surveyed", 0), tuple(data.get("near_misses", ())), said)


def _if_set(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}
