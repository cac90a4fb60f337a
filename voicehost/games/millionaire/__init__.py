"""I Will Become a Millionaire: fifteen questions, and the richest player wins."""

from dataclasses import dataclass

from voicehost.cues import LETTERS, Checkpoint, Play, Result, say
from voicehost.games.game import Skipped
from voicehost.games.millionaire.ladder import LADDER, LEVELS, PER_LEVEL, PROTECTED, Player
from voicehost.games.millionaire.question import Question, draw
from voicehost.games.millionaire.table import Table
from voicehost.games.millionaire.turns import Turns


@dataclass
class Millionaire(Table):
    def needs(self) -> dict[str, int]:
        return {f"level {level}": PER_LEVEL for level in LEVELS}

    def play(self) -> Play[Result]:
        while self.playing and self.asked < len(LADDER):
            yield Checkpoint(self.state())
            try:
                yield from self._round()
                self.asked += 1
            except Skipped:
                self.question = None
                yield self.say("skipped")
            if self.hints == "every question":
                for player in self.players:
                    player.hints_used = []
        best = max(self.scores.values())
        self.question = None
        self.winners = tuple(name for name, won in self.scores.items() if won and won == best)
        if len(self.players) > 1:
            yield self.say("final_standings", scores=self.scores)
        line = "millionaire" if best == LADDER[-1] else "shared_win" if len(self.winners) > 1 else "winner"
        yield self.say(
            line if best else "no_winner", "win" if best else None, players=self.winners, amount=best
        )
        return Result(self.scores, self.winners)

    def _round(self) -> Play[None]:
        level = self.asked // PER_LEVEL + 1
        self.question = None
        if not self.asked and self.answering == "together" and len(self.players) > 1:
            first, second = ([player.name for player in self.players if player.side == n] for n in (0, 1))
            yield self.say("microphones", first=first, second=second)
        line = "last_question" if self.asked == len(LADDER) - 1 else f"question_{level}"
        yield self.say(line, f"question_{level}", number=self.asked + 1, amount=LADDER[self.asked])
        question = self.question = yield from draw(level)
        yield self.say("question", question=question.text, options=question.lettered())
        yield say("tips.walking" if self.asked >= PER_LEVEL else "tips.hints")
        yield from Turns(self, question).take()
        yield from self._reveal(question, level)

    def _reveal(self, question: Question, level: int) -> Play[None]:
        if question.locked and level > 1:
            yield self.say("suspense", "suspense" if level == LEVELS[-1] else None)
        question.revealed = True
        answering = [player for player in self.playing if player.name in question.locked]
        right = [player for player in answering if question.locked[player.name] == question.right]
        sound = "right" if right else "reveal"
        yield self.reveal(
            "answer", sound, letter=LETTERS[question.right], answer=question.options[question.right]
        )
        for player in right:
            player.right += 1
        for amount in sorted({player.winnings for player in right}):
            yield from self._congratulate([player for player in right if player.winnings == amount], amount)
        for player in answering:
            if player not in right:
                player.left = "out"
                said = question.options[question.locked[player.name]]
                yield self.say("out", "out", player=player.name, said=said, amount=player.winnings)

    def _congratulate(self, players: list[Player], amount: int) -> Play[None]:
        names = [player.name for player in players]
        yield self.say(
            "all_right" if len(names) == len(self.players) > 2 else "right", players=names, amount=amount
        )
        if amount in PROTECTED:
            yield self.say("protected", "safe", amount=amount)
