"""The dry wipe board: a card in play, and what is known of it."""

from dataclasses import dataclass, field

from voicehost.cards import Answer, Survey
from voicehost.cues import Guess, Reply
from voicehost.games.fortunes.view import Slot


@dataclass
class Board:
    card: Survey
    size: int  # answers past this many were trimmed from the card
    multiplier: int = 1
    asked: bool = False
    found: list[int] = field(default_factory=list)
    read_out: list[int] = field(default_factory=list)
    said: list[Reply] = field(default_factory=list)
    crosses: int = 0
    goes: int = 0

    @property
    def hidden(self) -> dict[int, Answer]:
        return {n: answer for n, answer in enumerate(self.card.answers[: self.size]) if n not in self.found}

    @property
    def total(self) -> int:
        return sum(map(self.points, self.found))

    @property
    def misses(self) -> tuple[str, ...]:
        return tuple(reply.heard for reply in self.said if reply.answer is None or reply.upheld)

    @property
    def guess(self) -> Guess:
        card, found = self.card, tuple(self.found)
        return Guess(card.answers, self.misses, near_misses=card.near_misses, found=found, goes=self.goes)

    def points(self, answer: int | None) -> int:
        return 0 if answer is None else self.card.answers[answer].points * self.multiplier

    def is_top(self, answer: int | None) -> bool:
        return answer is not None and self.points(answer) == self.points(0)

    def is_repeat(self, reply: Reply) -> bool:
        given = [earlier.answer for earlier in self.said if not earlier.upheld]
        return not reply.upheld and (reply.repeat or (reply.answer is not None and reply.answer in given))

    def is_trimmed(self, reply: Reply) -> bool:
        return reply.answer is not None and reply.answer >= self.size

    def slot(self, answer: int) -> Slot:
        if answer not in self.found + self.read_out:
            return Slot()
        text = self.card.answers[answer].text
        return Slot(text, self.points(answer), self.is_top(answer), missed=answer in self.read_out)


@dataclass
class Column:
    """One player's go at big points: an answer to each board, scored one at a time afterwards."""

    player: str
    boards: list[Board]
    replies: dict[int, Reply] = field(default_factory=dict)
    scored: int = 0
    withdrawn: bool = False  # the second player is in the room

    def answer(self, number: int) -> int | None:
        return self.replies.get(number, Reply()).answer

    @property
    def total(self) -> int:
        return sum(self.boards[n].points(self.answer(n)) for n in range(self.scored))

    @property
    def tops(self) -> set[int]:
        return {n for n in range(self.scored) if self.boards[n].is_top(self.answer(n))}

    def slot(self, number: int) -> Slot:
        if self.withdrawn:
            return Slot()
        text = self.replies.get(number, Reply()).heard or None
        if number >= self.scored:
            return Slot(text)
        return Slot(text or "No answer", self.boards[number].points(self.answer(number)), number in self.tops)
