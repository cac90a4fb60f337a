"""Question packs: the bundled cards, and other people's files."""

import json
from dataclasses import dataclass
from pathlib import Path

from voicehost import paths
from voicehost.cards import Card, from_data
from voicehost.problems import Problem

LAYOUTS = ("points", "ranked", "answer-a-row", "quiz")


@dataclass(frozen=True)
class Pack:
    name: str
    cards: tuple[Card, ...]
    notes: tuple[str, ...] = ()
    skipped: tuple[str, ...] = ()


def load(source: str | Path, layout: str | None = None) -> Pack:
    if Path(source).is_file():
        return Pack(Path(source).stem, _cards(Path(source)))
    if source == "bundled":
        return bundled()
    if str(source) in available():
        return available()[str(source)]
    raise Problem(f"There is no file or pack called {source}.")


def bundled() -> Pack:
    files = sorted((paths.CONTENT / "packs").rglob("*.json"))
    return Pack("bundled", tuple(card for file in files for card in _cards(file)))


def available() -> dict[str, Pack]:
    cards = bundled().cards
    tags = sorted({tag for card in cards for tag in card.tags})
    return {tag: Pack(tag, tuple(card for card in cards if tag in card.tags)) for tag in tags}


def family_friendly(card: Card) -> bool:
    return "sex" not in card.question.lower().split()


def _cards(file: Path) -> tuple[Card, ...]:
    data = json.loads(file.read_bytes())
    return tuple(map(from_data, data["cards"] if isinstance(data, dict) else data))
