"""What a journal's entries mean: the cards, the dice, the replies and the checkpoints. See docs/saves.md."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple, Self

from voicehost.cards import Card, Survey, from_data, to_data
from voicehost.cues import Reply, Request
from voicehost.problems import Problem
from voicehost.saves import steps
from voicehost.saves.history import Alias
from voicehost.saves.journal import Entry, Journal
from voicehost.saves.steps import Step

FORMAT = 1
NAMES = ("name", "players", "up")  # where a game's state keeps them


class Upheld(NamedTuple):
    """A challenge that was won once play had moved on."""

    after: int  # so many replies
    number: int
    miss: Reply | Request


class Opponent(NamedTuple):
    """The computer's player. From its seed it makes the same moves again, after an undo or a resume."""

    level: str
    seed: int


class Record:
    """Cards and rolls are never taken back, so a game that is replayed after an undo meets the same ones."""

    def __init__(self, journal: Journal, header: Entry) -> None:
        self.journal = journal
        self.game: str = header["game"]
        self.hand = {deck: [from_data(card) for card in cards] for deck, cards in header["hand"].items()}
        computer = header.get("computer")
        self.opponent = Opponent(computer["level"], computer["seed"]) if computer else None
        self.rolls: dict[int, list[int]] = defaultdict(list)  # by the die's sides
        self.steps: list[Step] = []
        self.upheld: list[Upheld] = []
        self.phones: Entry | None = None  # what they need to get their seats back
        self.checkpoints = {0: {"state": header["state"], "used": {}}}  # by how many replies came before

    @classmethod
    def begin(
        cls,
        game: str,
        state: dict[str, Any],
        hand: Mapping[str, Sequence[Card]],
        opponent: Opponent | None = None,
    ) -> Self:
        cards = {deck: [to_data(card) for card in cards] for deck, cards in hand.items()}
        header = {"format": FORMAT, "game": game, "state": state, "hand": cards}
        if opponent:
            header["computer"] = {"level": opponent.level, "seed": opponent.seed}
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
    def cards(self) -> list[Card]:
        return [card for deck in self.hand.values() for card in deck]

    @property
    def aliases(self) -> Counter[Alias]:
        """What the challenges that still stand have won."""
        cards = {card.question: card for card in self.cards}
        won = Counter[Alias]()
        for step in self.steps:
            match cards.get(step.prompt[-1] or ""), step.reply:
                case Survey() as card, Reply(heard, int(answer)) if step.counted:
                    won[Alias(card.question, card.answers[answer].text, heard)] += 1
        return won

    def add_roll(self, sides: int, face: int) -> None:
        self._write({"roll": face, "sides": sides})

    def add_step(self, step: Step, carried: bool) -> None:
        marks = {name: True for name, mark in [("carried", carried), ("along", step.along)] if mark}
        self._write({"reply": steps.to_data(step, len(self.steps)), "to": step.prompt, **marks})

    def add_checkpoint(self, after: int, point: Entry) -> None:
        self._write({"checkpoint": point, "after": after})

    def note_phones(self, phones: Entry) -> None:
        if phones != self.phones:
            self._write({"phones": phones})

    def undo(self, number: int) -> None:
        """Cancels that reply and all after it."""
        self._write({"undo": number})

    def amend(self, number: int, reply: Reply | Request, keep_later: bool) -> None:
        amended = replace(self.steps[number], reply=reply)
        self._write({"amend": steps.to_data(amended, number), "keep_later": keep_later})

    def rename(self, old: str, new: str) -> None:
        self._write({"rename": old, "as": new})

    def _write(self, entry: Entry) -> None:
        self.journal.append(entry)
        self._apply(entry)

    def _apply(self, entry: Entry) -> None:
        match entry:
            case {"roll": face, "sides": sides}:
                self.rolls[sides].append(face)
            case {"reply": data, "to": prompt}:
                step = steps.from_data(data, prompt)
                self.steps.append(replace(step, along="along" in entry, carried="carried" in entry))
            case {"checkpoint": point, "after": after}:
                self.checkpoints[after] = point
            case {"phones": phones}:
                self.phones = phones
            case {"undo": number}:
                del self.steps[number:]
                self._forget_checkpoints(number)
            case {"amend": data, "keep_later": keep_later}:
                self._amend(data.get("number", 0), data, keep_later)
            case {"rename": old, "as": new}:
                self.steps = [step.renamed(old, new) for step in self.steps]
                self.checkpoints = {n: _renamed(point, old, new) for n, point in self.checkpoints.items()}

    def _amend(self, number: int, data: Entry, keep_later: bool) -> None:
        before = self.steps[number]
        if keep_later and "upheld" in data:
            self.upheld.append(Upheld(len(self.steps), number, before.reply))
        elif keep_later:
            self.upheld.pop()
        else:
            del self.steps[number + 1 :]
        amended = steps.from_data(data, before.prompt)
        self.steps[number] = replace(amended, along=before.along, counted="answer" in data)
        self._forget_checkpoints(number)

    def _forget_checkpoints(self, beyond: int) -> None:
        self.checkpoints = {after: point for after, point in self.checkpoints.items() if after <= beyond}


def phones_in(journal: Journal) -> Entry | None:
    """Without opening its game. Any trouble with the file is reported when that is done."""
    with suppress(OSError):
        return next((entry["phones"] for entry in reversed(journal.read()) if "phones" in entry), None)
    return None


def _renamed(data: Any, old: str, new: str, is_name: bool = False) -> Any:
    if isinstance(data, dict):
        return {key: _renamed(value, old, new, key in NAMES) for key, value in data.items()}
    if isinstance(data, list):
        return [_renamed(each, old, new, is_name) for each in data]
    return new if is_name and data == old else data
