"""I Will Become a Millionaire: fifteen questions, and the richest player wins."""

from dataclasses import dataclass

from voicehost.cues import LETTERS, Checkpoint, Play, Result, say
from voicehost.games.game import Skipped
from voicehost.games.millionaire.ladder import LADDER, LEVELS, PER_LEVEL, PROTECTED, Player
from voicehost.games.millionaire.question import Question, deck, draw
from voicehost.games.millionaire.summing_up import by_winnings, leaders, who
from voicehost.games.millionaire.table import Table
from voicehost.games.millionaire.turns import Turns

MILESTONES = {100: "first_answer", 8_000: "halfway", 500_000: "one_away"}


@dataclass
class Millionaire(Table):
    def needs(self) -> dict[str, int]:
        kinds = sorted({player.child for player in self.players})
        return {deck(level, for_children): PER_LEVEL for for_children in kinds for level in LEVELS}

    def play(self) -> Play[Result]:
        while self.playing and self.asked < len(LADDER):
            yield Checkpoint(self.state())
            for_children = not self.children_done and self._taking_part(children=True)
            try:
                yield from self._round(for_children)
                self.children_done = for_children and self._taking_part(children=False)
                self.asked += not self.children_done
            except Skipped:
                self.question = None
                yield self.say("skipped")
            if self.hints == "every question":
                for player in self.players:
                    player.hints_used = []
        yield from self._result()
        assert self.winners is not None
        return Result(self.scores, self.winners, contest=self.nickname)

    def _taking_part(self, children: bool) -> bool:
        return any(player.child == children for player in self.playing + self.onlookers)

    def _result(self) -> Play[None]:
        best, *others = sorted(self.scores.values(), reverse=True)
        self.question = None
        self.winners = tuple(name for name, won in self.scores.items() if won and won == best)
        if others:
            yield self.say("final_standings", scores=leaders(self, self.scores))
        line = "millionaire" if best == LADDER[-1] else "shared_win" if len(self.winners) > 1 else "winner"
        yield self.say(
            line if best else "no_winner", "win" if best else None, players=self.winners, amount=best
        )
        if others and others[0] and LADDER.index(best) - LADDER.index(others[0]) == 1:
            yield self.flourish("close_finish")
        if side_scores := {player.name: player.along for player in self.players if player.along}:
            yield self.aside("side_scores", scores=leaders(self, side_scores))

    def _round(self, for_children: bool) -> Play[None]:
        level = self.asked // PER_LEVEL + 1
        self.question = None
        if not self.children_done:
            yield from self._introduce(level)
        if self._taking_part(children=not for_children):
            theirs = [each.name for each in self.playing + self.onlookers if each.child == for_children]
            yield self.say("question_for", players=theirs)
        question = self.question = yield from draw(level, for_children)
        yield self.say("question", question=question.text, options=question.lettered())
        yield say("tips.walking" if self.asked >= PER_LEVEL else "tips.hints")
        playing, unattended = self.playing, self.left_to_the_computer
        turns = Turns(self, question, for_children)
        yield from turns.take()
        if question.slipped_away:
            yield self.say("many_walked", players=who(self, question.slipped_away))
        yield from self._reveal(question, level)
        if not self.playing or self.asked == len(LADDER) - 1:
            return
        knocked_out = any(player.left == "out" and not player.automatic for player in playing)
        if self.left_to_the_computer and not (unattended or self.playing_along):
            yield from turns.offer_to_play_along()
        elif knocked_out and not self.playing_along:
            yield say("tips.playing_along")

    def _introduce(self, level: int) -> Play[None]:
        if not self.asked and self.answering == "together" and len(self.players) > 1:
            first, second = ([player.name for player in self.players if player.side == n] for n in (0, 1))
            yield self.say("microphones", first=first, second=second)
        amount = LADDER[self.asked]
        line = "last_question" if amount == LADDER[-1] else f"question_{level}"
        yield self.say(line, f"question_{level}", number=self.asked + 1, amount=amount)
        if amount in PROTECTED:
            yield self.flourish("safety_net")

    def _reveal(self, question: Question, level: int) -> Play[None]:
        if question.locked and level > 1:
            yield self.flourish("suspense", "suspense" if level == LEVELS[-1] else "drum_roll")
        question.revealed = True
        answering = [player for player in self.playing if player.name in question.locked]
        right = [player for player in answering if question.locked[player.name] == question.right]
        sound = "right" if right else "reveal"
        yield self.reveal(
            "answer", sound, letter=LETTERS[question.right], answer=question.options[question.right]
        )
        for player in right:
            player.right += 1
        for amount, names in by_winnings(right):
            yield from self._congratulate(names, amount)
        yield from self._knock_out([player for player in answering if player not in right], question)
        yield from self._credit_onlookers(question)
        if len(right) < len(answering) and len(self.playing) == 1 and self.asked < len(LADDER) - 1:
            yield self.flourish("last_one_in", player=self.playing[0].name)

    def _knock_out(self, wrong: list[Player], question: Question) -> Play[None]:
        unseen = [player for player in wrong if player.name in question.unseen]
        for player in unseen:
            player.left = "out"
        for amount, names in by_winnings(unseen):
            yield self.say("out_unseen", "out", players=who(self, names), amount=amount)
        for player in wrong:
            if not player.left:
                player.left = "out"
                said = question.options[question.locked[player.name]]
                yield self.say("out", "out", player=player.name, said=said, amount=player.winnings)

    def _credit_onlookers(self, question: Question) -> Play[None]:
        right = [player for player in self.players if question.along.get(player.name) == question.right]
        for player in right:
            player.along += 1
            if not self.crowded:
                yield self.aside("along_right", player=player.name, count=player.along)
        if right and self.crowded:
            yield self.aside("many_along_right", players=who(self, [player.name for player in right]))

    def _congratulate(self, names: list[str], amount: int) -> Play[None]:
        if len(names) == len(self.players) > 2:
            yield self.say("all_right", amount=amount)
        else:
            yield self.say(
                "right" if names == who(self, names) else "many_right",
                players=who(self, names),
                amount=amount,
            )
        if amount in PROTECTED:
            yield self.say("protected", "safe", amount=amount)
        elif amount in MILESTONES:
            yield self.flourish(MILESTONES[amount])
