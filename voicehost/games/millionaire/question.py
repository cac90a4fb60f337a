"""A card in play: its options in order, and the answers lying face down."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import permutations
from math import factorial

from voicehost.cards import Quiz
from voicehost.cues import LETTERS, Draw, Play, Roll, T
from voicehost.games.game import CHILDRENS


@dataclass
class Question:
    text: str
    options: tuple[str, ...]
    right: int
    level: int
    spared: int  # the wrong option that 50:50 leaves, the same for everyone
    locked: dict[str, int] = field(default_factory=dict)
    along: dict[str, int] = field(default_factory=dict)  # from those who are only playing along
    unseen: set[str] = field(default_factory=set)  # whose answers nobody else has seen, or ever will
    slipped_away: list[str] = field(default_factory=list)  # who walked, in a crowd, and are told of together
    revealed: bool = False

    def lettered(self, only: Collection[int] = range(len(LETTERS))) -> dict[str, str]:
        return {LETTERS[number]: self.options[number] for number in sorted(only)}


def deck(level: int, for_children: bool = False) -> str:
    return f"{CHILDRENS if for_children else ''}level {level}"


def draw(level: int, for_children: bool) -> Play[Question]:
    card: Quiz = yield Draw(deck(level, for_children))
    if card.position is None:
        right, options = (yield Roll(len(LETTERS))) - 1, (yield from shuffled(card.wrong))
    else:
        right, options = card.position, list(card.wrong)
    options.insert(right, card.answer)
    spared, *_ = yield from shuffled([number for number in range(len(options)) if number != right])
    return Question(card.question, tuple(options), right, level, spared)


def shuffled(things: Collection[T]) -> Play[list[T]]:
    roll: int = yield Roll(factorial(len(things)))
    return list(list(permutations(things))[roll - 1])
