"""Writing cards to a file that reads back the same."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from voicehost import disk
from voicehost.cards import Card, Quiz, Survey, to_data
from voicehost.packs.formats import delimited, xlsx
from voicehost.packs.text import join_list
from voicehost.problems import Problem

Cells = Sequence[str | int]


def as_json(cards: Sequence[Card], ascii_only: bool = False) -> str:
    """A card a line, which is easy to edit and to compare."""
    return "[\n" + ",\n".join(json.dumps(to_data(card), ensure_ascii=ascii_only) for card in cards) + "\n]\n"


def card_a_row(cards: Sequence[Card]) -> list[Cells]:
    """Only the columns that some card uses."""
    rows = [dict(_cells(card)) for card in cards]
    used = {name for row in rows for name, cell in row.items() if cell != ""}
    longest = max((len(card.answers) for card in cards if isinstance(card, Survey)), default=0)
    if longest == 1:  # one answer column would read back as an answer a row
        longest, used = 2, used | {"Answer 2"}
    slots = [
        f"{name} {rank + 1}" for rank in range(longest) for name in ("Answer", "Points", "Aliases", "Bonus")
    ]
    quiz = ["Right answer", "Wrong 1", "Wrong 2", "Wrong 3", "Level", "Rung", "Position"]
    every = ["Question", *slots, "Near misses", "Surveyed", *quiz, "Tags", "Pronunciations"]
    header = [name for name in every if name in used]
    return [header, *([row.get(name, "") for name in header] for row in rows)]


def _cells(card: Card) -> Iterator[tuple[str, str | int]]:
    yield "Question", card.question
    yield "Tags", join_list(card.tags)
    yield "Pronunciations", join_list(tuple(map(" = ".join, card.pronunciations)))
    if isinstance(card, Quiz):
        yield from ((f"Wrong {rank}", text) for rank, text in enumerate(card.wrong, 1))
        yield "Right answer", card.answer
        yield "Level", card.level
        yield "Rung", card.rung or ""
        yield "Position", "" if card.position is None else card.position
        return
    yield "Near misses", join_list(card.near_misses)
    yield "Surveyed", card.surveyed or ""
    for rank, answer in enumerate(card.answers, 1):
        yield f"Answer {rank}", answer.text
        yield f"Points {rank}", answer.points
        yield f"Aliases {rank}", join_list(answer.aliases)
        yield f"Bonus {rank}", answer.bonus or ""


def answer_a_row(cards: Sequence[Card]) -> list[Cells]:
    """Surveys only, in the easier layout in which to move a wording from one answer to another."""
    rows: list[Cells] = [
        (card.question, answer.text, answer.points, join_list(answer.aliases), card.surveyed)
        for card in cards
        if isinstance(card, Survey)
        for answer in card.answers
    ]
    return [("Question", "Answer", "Points", "Aliases", "Surveyed"), *rows]


def write(path: Path, cards: Sequence[Card], rows: Sequence[Cells]) -> None:
    """The rows if the file's name is a spreadsheet's, and the cards if it is JSON's."""
    try:
        match path.suffix.lower():
            case ".json":
                disk.write(path, as_json(cards).encode())
            case ".csv":
                disk.write(path, delimited.write(rows, ","))
            case ".tsv":
                disk.write(path, delimited.write(rows, "\t"))
            case ".xlsx":
                disk.write(path, xlsx.write(rows))
            case _:
                endings = ".xlsx, .csv, .tsv or .json"
                raise Problem(f"I cannot tell what to write to {path}. End its name with {endings}.")
    except OSError as error:
        raise Problem(f"I could not write {path}: {error.strerror}.") from error
