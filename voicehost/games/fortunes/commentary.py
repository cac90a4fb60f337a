"""What is worth remarking on. It has no say in the rules, and is never saved: a replay rebuilds it."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import takewhile

from voicehost.cues import Say
from voicehost.games.fortunes.board import Board
from voicehost.games.fortunes.team import Team

STREAK = 3
CLOSE = 0.1  # of the leader's score
FAR = 80  # points: about one board


class Commentary:
    """One remark at a time at most, so that play stays quick."""

    def __init__(self, teams: list[Team], remark: Callable[..., Say]) -> None:
        self._teams, self._remark = teams, remark
        self._scorers: set[str] = set()
        self._run = self._crosses = 0  # hits in a row, and the crosses at the last of them
        self._round_winners: list[str] = []
        self._furthest_behind: Counter[str] = Counter()

    def hit(self, kind: str, player: str, board: Board, automatic: bool) -> Iterator[Say]:
        if kind == "steal":  # the team's answer, which has a fanfare of its own
            return
        first = player not in self._scorers and not automatic
        self._scorers.add(player)
        unbroken = self._run if board.crosses == self._crosses else 0
        self._run, self._crosses = unbroken + 1 if kind == "answer" else 0, board.crosses
        if first:
            yield self._remark("first_answer", player=player)
        elif self._run == STREAK and board.hidden:
            yield self._remark("streak")
        elif kind == "answer" and len(board.hidden) == 1:
            yield self._remark("one_left")

    def steal(self, team: Team, points: int) -> Iterator[Say]:
        """The stealing answer's own points are still a secret, so this counts only the board's."""
        lead = self._lead(team)
        if not self._round_winners:  # whoever takes the first board leads
            return
        if lead <= 0 <= lead + points:
            yield self._remark("steal_for_the_lead")
        elif 0 < lead < points:
            yield self._remark("steal_to_stay_ahead")
        elif lead < 0:
            yield self._remark("steal_to_close", points=-lead - points)

    def round_over(self, winner: Team, before: dict[str, int]) -> Iterator[Say]:
        self._round_winners.append(winner.name)
        for team in self._teams:
            self._furthest_behind[team.name] = max(self._furthest_behind[team.name], -self._lead(team))
        lead, trailed = self._lead(winner), before[winner.name] < max(before.values())
        run = len(list(takewhile(winner.name.__eq__, reversed(self._round_winners))))
        if trailed and lead > 0:
            far = self._furthest_behind[winner.name] >= FAR
            yield self._remark("comeback" if far else "new_leader", team=winner.name)
        elif run >= STREAK:
            yield self._remark("winning_run", team=winner.name, rounds=run)
        elif self._is_close():
            yield self._remark("close", points=abs(lead))

    def last_round(self) -> Iterator[Say]:
        trailing = min(self._teams, key=self._lead)
        if behind := -self._lead(trailing):
            yield self._remark("last_round", team=trailing.name, points=behind + 1)

    def target(self, team: Team, so_far: int) -> Iterator[Say]:
        """In big points."""
        needed = 1 - self._lead(team) - so_far
        self._furthest_behind[team.name] = max(self._furthest_behind[team.name], needed - 1)
        rival = self._teams[1 - team.side]
        last = rival.swept is not None
        if rival.swept:
            yield self._remark("needs_the_tops", team=team.name)
        elif needed > 0:
            yield self._remark("needs_to_win" if last else "needs", team=team.name, points=needed)
        elif so_far and self._lead(team) <= 0:
            yield self._remark("enough")

    def result(self, winner: Team) -> Iterator[Say]:
        lead, behind = self._lead(winner), self._furthest_behind[winner.name]
        if lead > 0 and self._is_close():
            yield self._remark("close_finish", points=lead)
        elif behind >= 2 * FAR:
            yield self._remark("won_from_behind", points=behind)

    def _is_close(self) -> bool:
        low, high = sorted(team.score for team in self._teams)
        return 0 < high - low <= CLOSE * high

    def _lead(self, team: Team) -> int:
        return team.score - self._teams[1 - team.side].score
