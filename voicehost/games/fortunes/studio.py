"""The teams, the board, and how a player is asked. The rounds and big points are played here."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from voicehost.cards import Card, Survey
from voicehost.cues import MOVES, Appeal, Ask, Draw, Guess, Options, Play, Reply, Say, Seat
from voicehost.games.fortunes import view
from voicehost.games.fortunes.board import Board, Column
from voicehost.games.game import Game, Lineup, Skipped

FEWEST_ANSWERS, MOST_ANSWERS = 3, 5
PROMPTS_WITH_THE_QUESTION = ("race", "big_points", "passed", "steal")


@dataclass
class Team:
    name: str
    side: int
    players: list[str]  # the first is next at the buzzer
    up: str  # whose turn it is
    score: int = 0
    swept: bool | None = None  # whether it hit the top answers in big points; None until it has played

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.up, self.side)

    @property
    def bench(self) -> Seat:
        """The team as a whole."""
        return Seat(self.name, side=self.side)

    @property
    def next_up(self) -> str:
        return self.players[(self.players.index(self.up) + 1) % len(self.players)]

    def rotate(self) -> None:
        self.players.append(self.players.pop(0))


@dataclass
class Studio(Game):
    name = "fortunes"
    title = "Family Fortunes"
    team_names = ("Reds", "Blues")
    most_players = 12
    has_buzzers = True
    house_rules = {"long_cards": ("top five", "all answers")}  # noqa: RUF012

    teams: list[Team]
    long_cards: str
    rounds_played: int = 0

    def __post_init__(self) -> None:
        self.clear(self.title)
        self.appeals: list[Appeal] = []
        self.winners: tuple[str, ...] | None = None

    @classmethod
    def new(cls, lineup: Lineup, rules: Mapping[str, str]) -> Self:
        teams = [
            Team(name, side, [*players], players[0]) for side, (name, players) in enumerate(lineup.items())
        ]
        return cls(teams, rules["long_cards"])

    @classmethod
    def restored(cls, state: Mapping[str, Any]) -> Self:
        return cls(**{**state, "teams": [Team(**team) for team in state["teams"]]})

    @staticmethod
    def deck_of(card: Card) -> str | None:
        return "survey" if isinstance(card, Survey) and len(card.answers) >= FEWEST_ANSWERS else None

    def seats(self) -> tuple[Seat, ...]:
        return tuple(team.bench for team in self.teams)

    @property
    def scores(self) -> dict[str, int]:
        return {team.name: team.score for team in self.teams}

    def other(self, team: Team) -> Team:
        return self.teams[1 - team.side]

    def clear(self, heading: str) -> None:
        self.heading = heading
        self.board: Board | None = None
        self.columns: list[Column] = []
        self.buzzed: str | None = None
        self.absent: str | None = None  # the second big points player, while the first one plays

    def draw(self, multiplier: int = 1) -> Play[Board]:
        card: Survey = yield Draw("survey")
        size = len(card.answers) if self.long_cards == "all answers" else min(len(card.answers), MOST_ANSWERS)
        return Board(card, size, multiplier)

    def view(self) -> view.FortunesView:
        board = self.board
        question = board.card.question if board and board.asked else ""
        shown = view.FortunesView(self.heading, question, self.scores, {}, self.winners, buzzed=self.buzzed)
        if self.columns:
            columns = (view.Column(c.player, tuple(map(c.slot, range(len(c.boards))))) for c in self.columns)
            return replace(shown, columns=tuple(columns), pot=sum(c.total for c in self.columns))
        if board:
            slots = tuple(map(board.slot, range(board.size)))
            return replace(shown, slots=slots, crosses=board.crosses, pot=board.total)
        return shown

    def ask(
        self,
        kind: str,
        team: Team,
        expects: Guess | Options,
        line: str | None = None,
        **manner: Any,
    ) -> Play[Reply]:
        """Asks whoever is up, again if the players change first."""
        while True:
            ask = self._ask(kind, team, expects, line or kind)
            rival = self.other(team).seat if line == "race" else None
            reply: Reply = yield replace(ask, rival=rival, **manner)
            if reply.request == "skip":
                raise Skipped
            if not reply.request:
                self.appeals = []
                return reply
            yield self._change_players(reply)

    def _ask(self, kind: str, team: Team, expects: Guess | Options, line: str) -> Ask:
        question = self.board.card.question if self.board else None
        names = {"team": team.name, "player": team.up, "partner": team.next_up, "rival": self.other(team).up}
        second_player = any(column.withdrawn for column in self.columns)
        requests = {"add"} if kind in ("ready", "big_points") else {"add", "drop"}  # a pair must stay a pair
        requests |= set() if self.columns else {"swap"}
        requests |= {"skip"} if self.board and not second_player else set()
        return Ask(
            kind,
            (self.say(f"ask.{line}", question=question, **names),),
            expects,
            team.bench if kind == "steal" else team.seat if kind in MOVES else Seat(team.name, team.up),
            question=question,
            discreet=second_player,
            absent=self.absent,
            asides=self._asides(line),
            requests=frozenset(requests),
            players=tuple(Seat(t.name, name, t.side) for t in self.teams for name in t.players),
            appeals=tuple(reversed(self.appeals)),
        )

    def _asides(self, line: str) -> dict[str, tuple[Say, ...]]:
        score = self.aside("score_is", scores=self.scores)
        board = tuple(self._describe_board())
        if self.board and line == "race":
            board = (
                self.aside(
                    "face_off", first=self.teams[0].up, second=self.teams[1].up, answers=self.board.size
                ),
            )
        question: tuple[Say, ...] = ()
        if self.board and line not in PROMPTS_WITH_THE_QUESTION:
            question = (self.aside("question", question=self.board.card.question),)
        return {
            "rules": (self.aside("rules"),),
            "score": (score,),
            "board": board or (score,),
            "repeat": question,
            "recap": (self.say("heading", heading=self.heading), score, *board, *question),
        }

    def _describe_board(self) -> list[Say]:
        if self.columns:
            return list(map(self._describe_column, self.columns))
        if not self.board:
            return []
        shown = self.view()
        lines = [
            self.aside("board.slot", place=place, answer=slot.text, points=slot.points)
            for place, slot in enumerate(shown.slots, 1)
            if slot.text
        ]
        lines.append(
            self.aside("board.left", left=len(self.board.hidden), crosses=shown.crosses, points=shown.pot)
        )
        return lines + ([self.aside("board.misses", misses=self.board.misses)] if self.board.misses else [])

    def _describe_column(self, column: Column) -> Say:
        if column.withdrawn:
            return self.aside(
                "board.withdrawn", player=column.player, points=column.total, tops=len(column.tops)
            )
        answers = [reply.heard for reply in column.replies.values()]
        return self.aside("board.column" if answers else "board.empty", player=column.player, answers=answers)

    def _change_players(self, reply: Reply) -> Say:
        team, player = self.teams[reply.side or 0], reply.heard
        if reply.request == "swap":
            team.up = player
            return self.say("swapped", player=player, team=team.name)
        if reply.request == "add":
            if len(team.players) == self.most_players:
                return self.say("team_full", team=team.name)
            team.players.append(player)
            return self.say("added", player=player, team=team.name)
        if team.players == [player]:
            return self.say("last_player", player=player, team=team.name)
        if team.up == player:
            team.up = team.next_up
        team.players.remove(player)
        return self.say("dropped", player=player, team=team.name)
