"""The players round the table, and what they may all see."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from voicehost.cards import Card, Quiz
from voicehost.cues import Seat
from voicehost.games.game import Game, Lineup
from voicehost.games.millionaire.ladder import LADDER, Player
from voicehost.games.millionaire.question import Question, deck
from voicehost.games.millionaire.view import MillionaireView


@dataclass
class Table(Game):
    name = "millionaire"
    title = "I Will Become a Millionaire"
    nickname = "Millionaire"
    team_names = ("",)
    most_players, most_with_phones = 8, 30
    moves = ("choice",)
    house_rules = {  # noqa: RUF012
        "hints": ("every question", "once a game"),
        "answering": ("in turn", "secret", "together"),
        "playing_along": ("no playing along", "playing along"),
    }
    with_phones = {"answering": "secret"}  # noqa: RUF012
    has_childrens_questions = True

    players: list[Player]
    hints: str
    answering: str
    asked: int = 0
    playing_along: bool = False
    children_done: bool = False  # with their question for this rung

    def __post_init__(self) -> None:
        self.question: Question | None = None
        self.winners: tuple[str, ...] | None = None

    @classmethod
    def new(cls, lineup: Lineup, rules: Mapping[str, str]) -> Self:
        players = [Player(name, number % 2) for number, name in enumerate(lineup[""])]
        return cls(players, rules["hints"], rules["answering"], 0, rules["playing_along"] == "playing along")

    @classmethod
    def restored(cls, state: Mapping[str, Any]) -> Self:
        return cls(**{**state, "players": [Player(**player) for player in state["players"]]})

    def state(self) -> dict[str, Any]:
        players = [player.state() for player in self.players]
        state = {"players": players, "hints": self.hints, "answering": self.answering, "asked": self.asked}
        extras = {"playing_along": self.playing_along, "children_done": self.children_done}
        return state | {name: value for name, value in extras.items() if value}

    def give_childrens_questions(self, names: Collection[str]) -> None:
        for player in self.players:
            player.child = player.name in names

    @staticmethod
    def deck_of(card: Card) -> str | None:
        return deck(card.level) if isinstance(card, Quiz) else None

    @classmethod
    def offers(cls, lineup: Lineup, microphones: int) -> Mapping[str, tuple[str, ...]]:
        offers = {"hints": cls.house_rules["hints"]}
        if len(lineup[""]) > 1:
            offers["answering"] = cls.house_rules["answering"][: None if microphones == 2 else -1]
        return offers

    def seats(self) -> tuple[Seat, ...]:
        return tuple(Seat(player=player.name, bench=player.name) for player in self.players[:2])

    def everyone(self) -> tuple[Seat, ...]:
        return tuple(Seat(player=player.name) for player in self.players)

    @property
    def crowded(self) -> bool:
        """Then the host counts players where it would name them."""
        return len(self.players) > self.most_players

    @property
    def playing(self) -> list[Player]:
        return [player for player in self.players if not player.left]

    @property
    def onlookers(self) -> list[Player]:
        """Those who are playing along."""
        out = [player for player in self.players if player.left and not player.automatic]
        return [player for player in out if self.playing_along and not player.sits_out]

    @property
    def left_to_the_computer(self) -> bool:
        return bool(self.playing) and all(player.automatic for player in self.playing)

    @property
    def scores(self) -> dict[str, int]:
        return {player.name: player.winnings for player in self.players}

    def view(self) -> MillionaireView:
        notes = {player.name: player.left for player in self.players if player.left}
        shown = MillionaireView(self.title, scores=self.scores, notes=notes)
        if self.winners is not None:
            return replace(shown, winners=self.winners)
        stake = LADDER[self.asked]
        spent = tuple((player.name, (*player.hints_used,)) for player in self.playing if player.hints_used)
        shown = replace(shown, title=f"Question {self.asked + 1}, for {stake:,}", stake=stake, spent=spent)
        if not (question := self.question):
            return shown
        shown = replace(shown, question=question.text, options=question.options)
        if question.revealed:
            return replace(shown, right=question.right)
        return replace(shown, notes=dict.fromkeys(question.locked, "locked in") | notes)
