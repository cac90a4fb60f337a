"""The teams, the board, and how a player is asked. The rounds and big points are played here."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from voicehost.cards import Card, Survey
from voicehost.cues import (
    Appeal,
    Ask,
    Context,
    Draw,
    FirstOf,
    Guess,
    Options,
    Play,
    Replies,
    Reply,
    Request,
    Say,
    Seat,
)
from voicehost.english.grammar import counted
from voicehost.games.fortunes import view
from voicehost.games.fortunes.board import Board, Column
from voicehost.games.fortunes.commentary import Commentary
from voicehost.games.fortunes.team import Team
from voicehost.games.game import Game, Lineup, Skipped

FEWEST_ANSWERS, MOST_ANSWERS = 3, 5
PROMPTS_WITH_THE_QUESTION = ("race", "big_points", "passed", "steal")
TO_A_TEAM = ("play_or_pass", "steal")  # prompts that are worded otherwise for a team of one
PRINTED_ROUNDS, ROUNDS = 5, range(1, 11)
LONGEST_MISS = 4  # words: any more were probably chatter, which is not worth reading back


@dataclass
class Studio(Game):
    name = "fortunes"
    title = "Family Fortunes"
    team_names = ("Reds", "Blues")
    most_players = 12
    moves = ("face_off", "play_or_pass", "answer", "steal", "big_points")
    has_buzzers = True
    house_rules = {  # noqa: RUF012
        "long_cards": ("top five", "all answers"),
        "rounds": tuple(
            counted(rounds, "round") for rounds in sorted(ROUNDS, key=lambda each: each != PRINTED_ROUNDS)
        ),
        "big_points": ("big points", "no big points"),
    }
    quick = {"rounds": "3 rounds", "big_points": "no big points"}  # noqa: RUF012

    teams: list[Team]
    long_cards: str
    rounds_played: int = 0
    rounds: int = PRINTED_ROUNDS
    big_points: bool = True

    def __post_init__(self) -> None:
        self.clear(self.title)
        self.appeals: list[Appeal] = []
        self.winners: tuple[str, ...] | None = None
        self.reason = ""
        self.commentary = Commentary(self.teams, self.flourish)

    @classmethod
    def new(cls, lineup: Lineup, rules: Mapping[str, str]) -> Self:
        teams = [
            Team(name, side, [*players], players[0]) for side, (name, players) in enumerate(lineup.items())
        ]
        rounds = int(rules["rounds"].split()[0])
        return cls(teams, rules["long_cards"], 0, rounds, rules["big_points"] == "big points")

    @classmethod
    def restored(cls, state: Mapping[str, Any]) -> Self:
        return cls(**{**state, "teams": [Team(**team) for team in state["teams"]]})

    def state(self) -> dict[str, Any]:
        teams = [team.state() for team in self.teams]
        state = {"teams": teams, "long_cards": self.long_cards, "rounds_played": self.rounds_played}
        return state if self.as_printed else state | {"rounds": self.rounds, "big_points": self.big_points}

    @property
    def as_printed(self) -> bool:
        return self.rounds == PRINTED_ROUNDS and self.big_points

    @staticmethod
    def deck_of(card: Card) -> str | None:
        return "survey" if isinstance(card, Survey) and len(card.answers) >= FEWEST_ANSWERS else None

    def seats(self) -> tuple[Seat, ...]:
        return tuple(team.bench for team in self.teams)

    def everyone(self) -> tuple[Seat, ...]:
        return tuple(Seat(team.name, name) for team in self.teams for name in team.players)

    @property
    def scores(self) -> dict[str, int]:
        return {team.name: team.score for team in self.teams}

    def other(self, team: Team) -> Team:
        return self.teams[1 - team.side]

    def clear(self, heading: str, rule: str = "") -> None:
        self.heading, self.rule = heading, rule
        self.board: Board | None = None
        self.columns: list[Column] = []
        self.facing_off = False
        self.buzzed: str | None = None
        self.absent: str | None = None  # the second big points player, while the first one plays

    def draw(self, multiplier: int = 1) -> Play[Board]:
        card: Survey = yield Draw("survey")
        size = len(card.answers) if self.long_cards == "all answers" else min(len(card.answers), MOST_ANSWERS)
        return Board(card, size, multiplier)

    def view(self) -> view.FortunesView:
        board = self.board
        question = board.card.question if board and board.asked else ""
        facing = tuple(team.up for team in self.teams) if self.facing_off else ()
        shown = view.FortunesView(self.heading, question, self.scores, {}, self.winners, reason=self.reason)
        shown = replace(shown, buzzed=self.buzzed, facing=facing, rule=self.rule, absent=self.absent or "")
        if self.columns:
            columns = (view.Column(c.player, tuple(map(c.slot, range(len(c.boards))))) for c in self.columns)
            return replace(shown, columns=tuple(columns), pot=sum(c.total for c in self.columns))
        if board:
            slots = tuple(map(board.slot, range(board.size)))
            return replace(shown, slots=slots, crosses=board.crosses, pot=board.total)
        return shown

    def ask(self, kind: str, team: Team, expects: Guess | Options, line: str = "", **how: Any) -> Play[Any]:
        """Asks whoever is up, again if the players change first."""
        while isinstance(reply := (yield self._ask(kind, team, expects, line or kind, how)), Request):
            if reply.name == "skip":
                raise Skipped
            yield self._change_players(reply)
        self.moved_on(reply)
        return reply

    def last_call(self) -> Play[None]:
        """For challenges, before the result."""
        yield from self.ask("result", self.teams[0], Options(("ready",)))

    def moved_on(self, reply: Reply | Replies) -> None:
        """A miss can be challenged until a person replies. The computer leaves no time for it."""
        if not reply.automatic:
            self.appeals = []

    def _ask(self, kind: str, team: Team, expects: Guess | Options, line: str, how: dict[str, Any]) -> Ask:
        question = self.board.card.question if self.board else None
        names = {"team": team.name, "player": team.up, "partner": team.next_up, "rival": self.other(team).up}
        alone = len(team.players) == 1 and line in TO_A_TEAM
        prompt = self.say(f"ask.{'lone_' if alone else ''}{line}", question=question, **names)
        who = self._who(kind, team, line)
        return Ask(kind, (prompt,), expects, who, question, context=self._context(kind, line), **how)

    def _who(self, kind: str, team: Team, line: str) -> Seat | FirstOf:
        if line == "race":
            return FirstOf(tuple(each.seat for each in self.teams), lead=team.side)
        if kind == "steal":
            return team.bench
        return team.seat if kind in self.moves else Seat(team.name, team.up)

    def _context(self, kind: str, line: str) -> Context:
        second_player = any(column.withdrawn for column in self.columns)
        allowed = {
            "add": True,
            "drop": kind not in ("ready", "big_points"),  # a pair must stay a pair
            "swap": not self.columns,
            "skip": self.board and not second_player,
        }
        return Context(
            self._asides(line),
            requests=frozenset(request for request in allowed if allowed[request]),
            contested=frozenset(["skip"] if self.board and self.board.found else []),
            players=self.everyone(),
            appeals=tuple(reversed(self.appeals)),
            discreet=second_player,
            absent=self.absent,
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
        so_far = board if line == "race" else self._so_far()
        return {
            "rules": (self.aside("rules"),),
            "score": (score,),
            "board": board or (score,),
            "repeat": question,
            "recap": (self.say("heading", heading=self.heading), score, *so_far, *question),
            "undone": (self._standing(),),
        }

    def _standing(self) -> Say:
        """Where the card stands, in one line."""
        if self.board and not self.columns:
            return self.say("board.standing", left=len(self.board.hidden), crosses=self.board.crosses)
        return self.say("heading", heading=self.heading)

    def _so_far(self) -> tuple[Say, ...]:
        """In the card's words and never the players', which may have been only chatter."""
        if self.columns:
            return tuple(
                self._describe_column(column)
                if column.withdrawn
                else self.aside("board.answered", player=column.player, count=len(column.replies))
                for column in self.columns
            )
        if not (board := self.board):
            return ()
        found = [board.card.answers[number].text for number in sorted(board.found)]
        line = "board.so_far" if found else "board.standing"
        return (self.aside(line, found=found, left=len(board.hidden), crosses=board.crosses),)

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
        misses = [miss for miss in self.board.misses if len(miss.split()) <= LONGEST_MISS]
        return lines + ([self.aside("board.misses", misses=misses)] if misses else [])

    def _describe_column(self, column: Column) -> Say:
        if column.withdrawn:
            return self.aside(
                "board.withdrawn", player=column.player, points=column.total, tops=len(column.tops)
            )
        answers = [reply.heard for reply in column.replies.values()]
        return self.aside("board.column" if answers else "board.empty", player=column.player, answers=answers)

    def _change_players(self, request: Request) -> Say:
        team, player = self.teams[request.team or 0], request.player
        if request.name == "swap":
            team.up = player
            return self.say("swapped", player=player, team=team.name)
        if request.name == "add":
            if len(team.players) == self.most_players:
                return self.refuse("team_full", team=team.name)
            team.players.append(player)
            return self.say("added", player=player, team=team.name)
        if team.players == [player]:
            return self.refuse(
                "lone_player" if player == team.name else "last_player", player=player, team=team.name
            )
        if team.up == player:
            team.up = team.next_up
        team.players.remove(player)
        return self.say("dropped", player=player, team=team.name)
