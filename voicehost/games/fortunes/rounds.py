"""One round: the face-off, play or pass, three crosses and the steal."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from voicehost.cues import Appeal, Options, Play, Replies, Reply, Say, Seat, say
from voicehost.games.fortunes.board import Board
from voicehost.games.fortunes.studio import Studio
from voicehost.games.fortunes.team import Team
from voicehost.games.game import Skipped

ATTEMPTS = CROSSES = 3
PLAY_OR_PASS = Options(("play", "pass"))


def play_round(studio: Studio, number: int, multiplier: int) -> Play[None]:
    studio.clear(f"Round {number}" + (": double points" if multiplier > 1 else ""))
    yield studio.say("double_round" if multiplier > 1 else "round", "round", number=number)
    before, last = studio.scores, number == studio.rounds and not studio.big_points
    if last and number > 1:
        yield from studio.commentary.last_round()
    winner = yield from _first_to_finish(studio, multiplier, sudden=False)
    if last:  # the final scores follow, and there will be no more to ask about
        return
    yield studio.say("scores", scores=studio.scores)
    yield from studio.commentary.round_over(winner, before)
    yield say("tips.asking")


def sudden_death(studio: Studio) -> Play[Team]:
    studio.clear("Sudden death", rule="Scores are level: the higher answer wins")
    yield studio.say("sudden_death", "round")
    return (yield from _first_to_finish(studio, 1, sudden=True))


def _first_to_finish(studio: Studio, multiplier: int, sudden: bool) -> Play[Team]:
    """Deals cards until one is neither skipped nor too hard for the face-off."""
    while True:
        contest = Round(studio, (yield from studio.draw(multiplier)), sudden)
        try:
            if winner := (yield from contest.play()):
                return winner
        except Skipped:
            studio.clear(studio.heading, studio.rule)
            yield studio.say("skipped")


class Round:
    def __init__(self, studio: Studio, board: Board, sudden: bool) -> None:
        self.studio, self.board, self.sudden = studio, board, sudden
        self.say = studio.say
        self.misses: list[Appeal] = []
        self.upheld: set[int] = set()
        self.snatched: dict[Seat, set[int]] = defaultdict(set)  # by a steal, or by the computer
        studio.board, studio.buzzed = board, None

    def play(self) -> Play[Team | None]:
        """Returns the team that won the card, or None if nobody scored in the face-off."""
        team = yield from self.face_off()
        for each in self.studio.teams:
            each.rotate()
        if team is None:
            yield self.say("scoreless")
        elif self.sudden:
            if self.snatched and self.studio.appeals:
                yield from self.studio.last_call()
            return team
        else:
            team = yield from self.fill_the_board((yield from self.play_or_pass(team)))
            team.score += self.board.total
            yield self.say("round_won", team=team.name, points=self.board.total)
        yield from self.read_out()
        return team

    def face_off(self) -> Play[Team | None]:
        teams, board = self.studio.teams, self.board
        for team in teams:
            team.up = team.players[0]
        self.studio.facing_off = True
        yield self.say("face_off", first=teams[0].up, second=teams[1].up, answers=board.size)
        if board.card.surveyed:
            yield self.say("surveyed", people=board.card.surveyed)
        board.asked = True
        buzz: Replies = yield from self.ask("face_off", teams[self.studio.rounds_played % 2], "race")
        quickest, *_ = buzz.by_seat
        first, second = teams if quickest == teams[0].seat else teams[::-1]
        given = dict(buzz.by_seat)
        self.studio.buzzed = first.name
        if buzz.dead_heat:
            yield self.say("dead_heat", "dead_heat", player=first.up)
        else:
            yield self.say("buzzed", f"buzz_{first.side}", player=first.up)
        for attempt in range(ATTEMPTS):
            heat = buzz.dead_heat and not attempt
            mine = yield from self.go("face_off", first, given=given.pop(quickest, None))
            if board.is_top(mine) and not heat:
                return first
            if heat or (buzz.early and not attempt):
                yield self.say(
                    "and_you" if heat else "whole_question", player=second.up, question=board.card.question
                )
            line = "face_off" if mine is None else "beat_that"
            theirs = yield from self.go("face_off", second, line, given.pop(second.seat, None), heat)
            if mine is not None or theirs is not None:
                return second if mine is None or board.points(theirs) > board.points(mine) else first
        return None

    def play_or_pass(self, team: Team) -> Play[Team]:
        reply = yield from self.studio.ask("play_or_pass", team, PLAY_OR_PASS, manner=team.manner)
        playing = team if reply.option == "play" else self.studio.other(team)
        self.studio.buzzed, self.studio.facing_off = None, False
        yield self.say("playing", "heard", team=playing.name, left=len(self.board.hidden))
        return playing

    def fill_the_board(self, team: Team) -> Play[Team]:
        """Returns the team that gets the points."""
        board, other = self.board, self.studio.other(team)
        while board.hidden and board.crosses < CROSSES:
            team.up = team.next_up
            yield from self.go("answer", team, "last_life" if board.crosses == CROSSES - 1 else "answer")
        if not board.hidden:
            yield self.say("board_full", "top")
            return team
        yield self.say(
            "chance_to_steal", "steal", team=other.name, points=board.total, left=len(board.hidden)
        )
        yield from self.studio.commentary.steal(other, board.total)
        stolen = (yield from self.go("steal", other)) is not None
        yield self.say("stolen" if stolen else "kept")
        return other if stolen else team

    def ask(self, kind: str, team: Team, line: str) -> Play[Any]:
        guess = replace(self.board.guess, likely=self.likely(kind))
        manner = team.manner if kind == "steal" else "plain"
        return (yield from self.studio.ask(kind, team, guess, line, manner=manner))

    def likely(self, kind: str) -> tuple[Say, ...]:
        """The verdicts that may follow, as far as they can be known without the player's words."""
        hidden = self.board.hidden.items()
        crosses = self.say(f"crosses.{self.board.crosses + 1}") if kind == "answer" else ""
        return (
            *(self.right(number, answer.text) for number, answer in hidden),
            self.say("miss", heard="", crosses=crosses),
            *(self.right(number, alias) for number, answer in hidden for alias in answer.aliases[:1]),
        )

    def go(
        self, kind: str, team: Team, line: str = "", given: Reply | None = None, dead_heat: bool = False
    ) -> Play[int | None]:
        """One player's go, with its free retries. Returns the answer that it put on the board."""
        board, steal, warned, appeals = self.board, kind == "steal", False, self.studio.appeals
        reply: Reply = given or (yield from self.ask(kind, team, line))
        self.studio.moved_on(reply)
        board.goes += 1
        while (repeat := board.is_repeat(reply)) or board.is_trimmed(reply):
            if repeat and dead_heat:
                yield self.say("same_answer", "already", heard=reply.heard)
                return None
            if repeat and warned:
                yield self.miss(kind, "said_twice", reply)
                return None
            warned |= repeat
            board.said += [] if repeat else [reply]
            yield self.say("already_said" if repeat else "trimmed", "already", heard=reply.heard)
            self.studio.appeals = appeals if steal else []  # the third cross still stands to be challenged
            reply = yield from self.ask(kind, team, "steal_again" if steal else "another")
        board.said += [reply] if reply.heard else []
        if steal and reply.heard:
            yield self.studio.flourish("suspense", "drum_roll")
        if reply.answer is not None and (steal or not reply.upheld):
            if steal or reply.automatic:
                self.snatched[team.bench].add(reply.answer)
            yield from self.hit(team, reply.answer, reply.heard)
            yield from self.studio.commentary.hit(kind, team.up, board, reply.automatic)
            return reply.answer
        yield self.miss(kind, "miss" if reply.heard else "too_slow" if reply.time_up else "no_answer", reply)
        yield from self.missed(team, reply)
        return None

    def missed(self, team: Team, reply: Reply) -> Play[None]:
        board = self.board
        if reply.answer is not None:  # the round went on without it, so its points go straight to the team
            self.upheld.add(reply.answer)
            team.score += board.points(reply.answer) + board.card.answers[reply.answer].bonus
        elif reply.heard and not reply.automatic:
            opponent = self.studio.other(team).bench
            self.misses.append(
                Appeal(reply, team.bench, opponent, board.card.question, board.hidden, fresh=True)
            )
            self.studio.appeals = self.misses[-1:]
            yield say("tips.mistakes")

    def hit(self, team: Team, number: int, heard: str) -> Play[None]:
        self.board.found.append(number)
        yield self.right(number, heard)
        if (bonus := self.board.card.answers[number].bonus) and not self.sudden:
            team.score += bonus
            yield self.say("bonus", "bonus", team=team.name, points=bonus)

    def right(self, number: int, heard: str) -> Say:
        top, answer = self.board.is_top(number), self.board.card.answers[number].text
        line, sound = ("top", "top") if top else ("right", "right")
        return self.studio.reveal(line, sound, heard_as=(heard, answer), points=self.board.points(number))

    def miss(self, kind: str, line: str, reply: Reply) -> Say:
        self.board.crosses += kind == "answer"
        count = self.say(f"crosses.{self.board.crosses}") if kind == "answer" else ""
        sound = "time_up" if reply.time_up else "miss" if kind == "face_off" else "cross"
        return self.say(line, sound, heard=reply.heard, crosses=count)

    def read_out(self) -> Play[None]:
        board = self.board
        if board.hidden:
            yield self.say("nobody_found")
        for number, answer in reversed(board.hidden.items()):
            board.read_out.append(number)
            yield self.studio.reveal("missed", "reveal", answer=answer.text, points=board.points(number))
        self.studio.appeals = [appeal for appeal in map(self.late_appeal, self.misses) if appeal.answers]

    def late_appeal(self, miss: Appeal) -> Appeal:
        """A miss may have been the very answer that the other team then snatched."""
        claimable = {*self.board.hidden, *self.snatched[miss.opponent]} - self.upheld
        answers = {number: answer for number, answer in miss.answers.items() if number in claimable}
        return replace(miss, answers=answers, read_out=True, fresh=False)
