"""Family Fortunes: five rounds, each team's big points, and the winner."""

from dataclasses import dataclass

from voicehost.cues import Checkpoint, Options, Play, Result, Roll
from voicehost.games.fortunes.big_points import big_points
from voicehost.games.fortunes.rounds import play_round, sudden_death
from voicehost.games.fortunes.studio import Studio, Team

MULTIPLIERS = (1, 1, 1, 2, 2)


@dataclass
class Fortunes(Studio):
    def needs(self) -> dict[str, int]:
        return {"survey": len(MULTIPLIERS) + sum(5 if len(team.players) > 1 else 10 for team in self.teams)}

    def play(self) -> Play[Result]:
        while self.rounds_played < len(MULTIPLIERS):
            yield Checkpoint(self.state())
            yield from play_round(self, self.rounds_played + 1, MULTIPLIERS[self.rounds_played])
            self.rounds_played += 1
        while waiting := [team for team in self.teams if team.swept is None]:
            yield Checkpoint(self.state())
            yield from big_points(self, (yield from self._trailing(waiting)))
        if self.appeals:
            yield from self.ask("result", self.teams[0], Options(("ready",)))
        winner = yield from self._winner()
        self.winners = (winner.name,)
        yield self.say("winner", "win", team=winner.name, players=winner.players)
        return Result(self.scores, self.winners)

    def _trailing(self, teams: list[Team]) -> Play[Team]:
        if len(teams) == 2 and teams[0].score == teams[1].score:
            team: Team = teams[(yield Roll(2)) - 1]
            yield self.say("coin_toss", team=team.name)
            return team
        return min(teams, key=lambda team: team.score)

    def _winner(self) -> Play[Team]:
        self.clear("The result")
        yield self.say("final_scores", scores=self.scores)
        swept = [team for team in self.teams if team.swept]
        if len(swept) == 1:
            yield self.say("swept", team=swept[0].name)
            return swept[0]
        if swept:
            yield self.say("both_swept")
        if self.teams[0].score == self.teams[1].score:
            return (yield from sudden_death(self))
        return max(self.teams, key=lambda team: team.score)
