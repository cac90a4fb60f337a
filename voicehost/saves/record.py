"""What a journal's entries mean: the cards, the dice, the replies and the checkpoints. See docs/saves.md."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import Any, Self

from voicehost.cards import Card, Survey, from_data, to_data
from voicehost.cues import Ask, Reply
from voicehost.problems import Problem
from voicehost.saves.history import Alias
from voicehost.saves.journal import Entry, Journal

FORMAT = 1


@dataclass(frozen=True)
class Step:
    prompt: list[str | None]  # enough of the ask to notice if the rules have changed
    reply: Reply
    carried: bool = False  # a change of players, made again after the game was taken back
    counted: bool = False  # a miss that a challenge has made an answer

    @property
    def kind(self) -> str | None:
        return self.prompt[0]

    @property
    def question(self) -> str:
        return self.prompt[-1] or ""


def prompt_of(ask: Ask) -> list[str | None]:
    return [ask.kind, ask.seat.team, ask.seat.player, ask.question]


class Record:
    """Cards and rolls are never taken back, so a game that is replayed after an undo meets the same ones."""

    def __init__(self, journal: Journal, header: Entry) -> None:
        self.journal = journal
        self.game: str = header["game"]
        self.hand = {deck: [from_data(card) for card in cards] for deck, cards in header["hand"].items()}
        self.rolls: dict[int, list[int]] = defaultdict(list)  # by the die's sides
        self.steps: list[Step] = []
        self.upheld: list[tuple[int, Step]] = []  # late challenges: after how many replies, and the miss
        self.checkpoints: dict[int, Entry] = {
            0: {"state": header["state"], "used": {}}
        }  # by replies before it

    @classmethod
    def begin(cls, game: str, state: dict[str, Any], hand: Mapping[str, Sequence[Card]]) -> Self:
        cards = {deck: [to_data(card) for card in cards] for deck, cards in hand.items()}
        header = {"format": FORMAT, "game": game, "state": state, "hand": cards}
        journal = Journal.new()
        journal.claim()
        journal.append(header)
        return cls(journal, header)

    @classmethod
    def reopen(cls, journal: Journal) -> Self:
        try:
            entries = journal.read()
        except OSError as error:
            raise Problem(f"I cannot read the saved game {journal.path}: {error.strerror}.") from error
        if not entries:
            with suppress(OSError):
                journal.path.replace(journal.kept)  # or it would stand in the way of every older game
            raise Problem(f"The saved game is damaged from its first line. I have kept it as {journal.kept}.")
        header, *rest = entries
        if header["format"] > FORMAT:
            raise Problem(f"The saved game {journal.path} needs a newer version of voicehost.")
        record = cls(journal, header)
        for entry in rest:
            record._apply(entry)
        return record

    @property
    def aliases(self) -> Counter[Alias]:
        """What the challenges that still stand have won."""
        cards = {card.question: card for deck in self.hand.values() for card in deck}
        won = Counter[Alias]()
        for step in self.steps:
            card, answer = cards.get(step.question), step.reply.answer
            if step.counted and isinstance(card, Survey) and answer is not None:
                won[Alias(card.question, card.answers[answer].text, step.reply.heard)] += 1
        return won

    def add_roll(self, sides: int, face: int) -> None:
        self._write({"roll": face, "sides": sides})

    def add_reply(self, ask: Ask, reply: Reply, carried: bool) -> None:
        self._write({"reply": _data(reply), "to": prompt_of(ask)} | ({"carried": True} if carried else {}))

    def add_checkpoint(self, after: int, point: Entry) -> None:
        self._write({"checkpoint": point, "after": after})

    def undo(self, number: int) -> None:
        """Cancels that reply and all after it."""
        self._write({"undo": number})

    def amend(self, reply: Reply, keep_later: bool) -> None:
        self._write({"amend": _data(reply), "keep_later": keep_later})

    def _write(self, entry: Entry) -> None:
        self.journal.append(entry)
        self._apply(entry)

    def _apply(self, entry: Entry) -> None:
        match entry:
            case {"roll": face, "sides": sides}:
                self.rolls[sides].append(face)
            case {"reply": reply, "to": prompt}:
                self.steps.append(Step(prompt, Reply(**reply), carried=entry.get("carried", False)))
            case {"checkpoint": point, "after": after}:
                self.checkpoints[after] = point
            case {"undo": number}:
                del self.steps[number:]
                self._forget_checkpoints(number)
            case {"amend": data, "keep_later": keep_later}:
                reply = Reply(**data)
                if keep_later and reply.upheld:
                    self.upheld.append((len(self.steps), self.steps[reply.number]))
                elif keep_later:
                    self.upheld.pop()
                end = reply.number + 1 if keep_later else None
                prompt = self.steps[reply.number].prompt
                self.steps[reply.number : end] = [Step(prompt, reply, counted=reply.answer is not None)]
                self._forget_checkpoints(reply.number)

    def _forget_checkpoints(self, beyond: int) -> None:
        self.checkpoints = {after: point for after, point in self.checkpoints.items() if after <= beyond}


def _data(reply: Reply) -> Entry:
    blank = asdict(Reply())
    return {name: value for name, value in asdict(reply).items() if value != blank[name]}
