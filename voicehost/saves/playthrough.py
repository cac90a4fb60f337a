"""Runs a game's generator against its record. Playing on, resuming and undoing are all the same replay."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from itertools import takewhile
from random import Random
from typing import Any

from voicehost.cards import Card
from voicehost.cues import Ask, Checkpoint, Draw, Play, Replies, Reply, Request, Result, Roll, Say, Seat, say
from voicehost.problems import Problem
from voicehost.saves.history import Notes
from voicehost.saves.record import Record
from voicehost.saves.steps import Misfit, Step, joined, prompt_of, split
from voicehost.view import View

Rules = Callable[[Mapping[str, Any]], Play[Result]]  # plays on from a checkpoint's state

OF_PLAYERS = ("add", "drop", "swap")  # requests


class Playthrough:
    def __init__(self, record: Record, rules: Rules, moves: Collection[str], chance: Random) -> None:
        self.record, self.moves, self._rules, self._chance = record, moves, rules, chance
        self.notes = Notes()
        self._warned = False
        self._movers: dict[int, Seat] = {}  # who gave each reply
        self.restarted = False  # the round had to begin again
        self.lines: list[Say] = []  # what the game has said since the last reply
        self.drawn: list[Card] = []  # likewise
        self.view: View | None = None  # the latest
        self.next: Ask | Result
        self._replay()

    @property
    def revealed(self) -> bool:
        """Whether an answer or a hint has been given away since the last move."""
        return any(move < self._revealed_after for move in self._moves()[-1:])

    @property
    def mover(self) -> Seat | None:
        """Whose move an undo would take back."""
        return next((self._movers.get(move) for move in self._moves()[-1:]), None)

    def reply(self, given: Reply | Replies | Request, carried: bool = False) -> None:
        """The reply is on disk before there is anything to announce."""
        assert isinstance(self.next, Ask)
        for step in split(self.next, given):
            self.record.add_step(step, carried)
        self._run(self._take_reply(self.next))

    def undo(self) -> Reply | Request | None:
        """Takes back the last move, or a challenge that has been won since, and returns it."""
        steps, upheld, moves = self.record.steps, self.record.upheld, self._moves()
        if not moves:
            return None
        if upheld and upheld[-1].after > moves[-1]:
            taken = steps[upheld[-1].number].reply
            self.amend(taken, upheld[-1].miss, keep_later=True)
            return taken
        taken = steps[moves[-1]].reply
        with self._keeping(("add", "drop"), since=moves[-1] + 1):
            self.record.undo(moves[-1])
        return taken

    def amend(self, given: Reply | Request, amended: Reply | Request, keep_later: bool) -> None:
        steps = self.record.steps
        number = next(n for n, step in enumerate(steps) if step.reply is given)
        # The prompt that is open may be another one afterwards, so nothing that was said to it can stay.
        answered = max(n for n, step in enumerate(steps) if step.request not in OF_PLAYERS) + 1
        with self._keeping(OF_PLAYERS, since=answered if keep_later else number + 1):
            if keep_later and answered < len(steps):
                self.record.undo(answered)
            self.record.amend(number, amended, keep_later)

    def rename(self, old: str, new: str) -> bool:
        """As if it had always been so. False if somebody who has left had that name."""
        if any(isinstance(step.reply, Request) and step.reply.player == new for step in self.record.steps):
            return False
        self.record.rename(old, new)
        self._replay()
        return True

    def save(self) -> None:
        """Tries again whatever is not on disk."""
        self.record.journal.save()
        self.notes.save()

    def warnings(self) -> list[Say]:
        """Says once that the game is not being saved, and once that it is again."""
        failure = self.record.journal.failure
        if bool(failure) == self._warned:
            return []
        self._warned = bool(failure)
        return [say("host.not_saved", "fault", reason=failure) if failure else say("host.saved_again")]

    def _moves(self) -> list[int]:
        """Where each that a person had a part in begins. The computer would only make its own again."""
        moves, first = set(), 0
        for number, step in enumerate(self.record.steps):
            first = first if step.along else number
            if step.kind in self.moves and not (step.carried or step.automatic):
                moves.add(first)
        return sorted(moves)

    @contextmanager
    def _keeping(self, requests: tuple[str, ...], since: int) -> Iterator[None]:
        """Replays the record after a change to it, and then makes these requests again."""
        changes = [step for step in self.record.steps[since:] if step.request in requests]
        yield
        self._replay()
        for change in changes:
            if isinstance(self.next, Ask) and _still_applies(change, self.next):
                lines, drawn = self.lines, self.drawn
                self.reply(change.reply, carried=True)
                self.lines, self.drawn = lines + self.lines, drawn + self.drawn

    def _replay(self) -> None:
        """From as early as the record fits, since a challenge reaches back into the round before."""
        starts = sorted(self.record.checkpoints)
        if not any(map(self._fits_from, starts)):
            self.record.undo(starts[-1])
            self.restarted = True
            if not self._fits_from(starts[-1]):
                raise Problem(f"The saved game {self.record.journal.path} does not fit this version's rules.")

    def _fits_from(self, start: int) -> bool:
        point = self.record.checkpoints[start]
        self._replies, self._used = start, Counter[str](point["used"])
        self.lines, self.drawn, self._revealed_after = [], [], 0  # so many replies
        try:
            self._game = self._rules(deepcopy(point["state"]))
        except (KeyError, TypeError):
            return False
        try:
            self._run(None)
        except Misfit:
            return False
        return True

    def _run(self, given: object) -> None:
        """Goes on to the first ask that has no reply yet, or to the end."""
        while True:
            try:
                cue, given = self._game.send(given), None
            except StopIteration as end:
                self.next = end.value
                return
            match cue:
                case Say():
                    self.lines.append(cue)
                    self.view = cue.view or self.view
                    self._revealed_after = self._replies if cue.reveals else self._revealed_after
                case Draw(deck):
                    cards = self.record.hand[deck]
                    self.drawn.append(given := cards[self._use(deck) % len(cards)])
                case Roll(sides):
                    given = self._roll(sides)
                case Checkpoint(state):
                    self._checkpoint(state)
                case Ask() if self._replies < len(self.record.steps):
                    given = self._take_reply(cue)
                case Ask():
                    self.next = cue
                    return

    def _take_reply(self, ask: Ask) -> Reply | Replies | Request:
        first, *later = self.record.steps[self._replies :]
        steps = [first, *takewhile(lambda step: step.along, later)]
        given = joined(ask, steps)
        self._movers[self._replies] = ask.seats[first.winner or 0]
        self._replies += len(steps)
        self.lines, self.drawn = [], []
        return given

    def _use(self, supply: str) -> int:
        self._used[supply] += 1
        return self._used[supply] - 1

    def _roll(self, sides: int) -> int:
        if (number := self._use(f"die {sides}")) == len(self.record.rolls[sides]):
            self.record.add_roll(sides, self._chance.randint(1, sides))
        return self.record.rolls[sides][number]

    def _checkpoint(self, state: dict[str, Any]) -> None:
        point = {"state": state, "used": dict(self._used)}
        if self._replies not in self.record.checkpoints:
            self.record.add_checkpoint(self._replies, point)
        elif self.record.checkpoints[self._replies] != point:
            raise Misfit


def _still_applies(change: Step, ask: Ask) -> bool:
    """A swap is for one team's turn, but a player comes or goes for good."""
    if change.request == "swap":
        return "swap" in ask.context.requests and change.prompt[:2] == prompt_of(ask, ask.seat)[:2]
    return "add" in ask.context.requests
