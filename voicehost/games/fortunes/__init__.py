"""Family Fortunes: the rounds, each team's big points, and the winner."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from voicehost.cues import Checkpoint, Play, Result, Roll
from voicehost.english.grammar import counted
from voicehost.games.fortunes.big_points import big_points
from voicehost.games.fortunes.rounds import play_round, sudden_death
from voicehost.games.fortunes.studio import PRINTED_ROUNDS, ROUNDS, Studio
from voicehost.games.fortunes.team import Team

DOUBLED = 2 / 5  # of the rounds, as in the printed game


@dataclass
class Fortunes(Studio):
    def needs(self) -> dict[str, int]:
        for_big_points = sum(5 if len(team.players) > 1 else 10 for team in self.teams)
        return {"survey": self.rounds + (for_big_points if self.big_points else 0)}

    def shorter_forms(self) -> Iterator[Mapping[str, str]]:
        """Extra rounds may stand in for big points, unless the players have chosen how many."""
        for rounds in range(1, self.rounds + 1):
            yield {"rounds": counted(rounds, "round")}
        for rounds in ROUNDS if self.rounds == PRINTED_ROUNDS else range(1, self.rounds + 1):
            yield {"rounds": counted(rounds, "round"), "big_points": "no big points"}

    def play(self) -> Play[Result]:
        singles = self.rounds - round(DOUBLED * self.rounds)
        while self.rounds_played < self.rounds:
            yield Checkpoint(self.state())
            yield from play_round(self, self.rounds_played + 1, 1 if self.rounds_played < singles else 2)
            self.rounds_played += 1
        while waiting := [team for team in self.teams if self.big_points and team.swept is None]:
            yield Checkpoint(self.state())
            yield from big_points(self, (yield from self._trailing(waiting)))
        if self.appeals:
            yield from self.last_call()
        winner, self.reason = yield from self._winner()
        self.winners, self.facing_off = (winner.name,), False
        line = "lone_winner" if winner.players == [winner.name] else "winner"
        yield self.say(line, "win", team=winner.name, players=winner.players)
        yield from self.commentary.result(winner)
        teams = {team.name: tuple(team.players) for team in self.teams}
        return Result(self.scores, self.winners, teams, self._contest)

    @property
    def _contest(self) -> str:
        if self.as_printed:
            return self.title
        return f"{self.title}, {counted(self.rounds, 'round')}" + (
            "" if self.big_points else ", no big points"
        )

    def _trailing(self, teams: list[Team]) -> Play[Team]:
        if len(teams) == 2 and teams[0].score == teams[1].score:
            team: Team = teams[(yield Roll(2)) - 1]
            yield self.say("coin_toss", team=team.name)
            return team
        return min(teams, key=lambda team: team.score)

    def _winner(self) -> Play[tuple[Team, str]]:
        """With the reason, unless it is the higher score."""
        self.clear("The result")
        yield self.say("final_scores", scores=self.scores)
        swept = [team for team in self.teams if team.swept]
        if len(swept) == 1:
            yield self.say("swept", team=swept[0].name)
            return swept[0], f"Only {swept[0].name} hit the top answers in big points, and that wins the game"
        if swept:
            yield self.say("both_swept")
        if self.teams[0].score == self.teams[1].score:
            return (yield from sudden_death(self)), "Level on points, and won in a sudden-death face-off"
        return max(self.teams, key=lambda team: team.score), ""
