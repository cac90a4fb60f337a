"""Who is still to answer a question, what each of them knows, and so how each is asked."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from voicehost.cues import LETTERS, AnyOf, Ask, Context, Options, Say, Seat, say
from voicehost.games.millionaire import summing_up
from voicehost.games.millionaire.hints import FIFTY_FIFTY, HINTS
from voicehost.games.millionaire.ladder import Player
from voicehost.games.millionaire.question import Question
from voicehost.games.millionaire.table import Table


class Asking:
    def __init__(self, table: Table, question: Question, for_children: bool) -> None:
        self.table, self.question = table, question
        self.say, self.aside = table.say, table.aside
        self.for_children, self.secret = for_children, table.answering == "secret"
        playing = [player for player in table.playing if player.child == for_children]
        first = table.asked % (len(playing) or 1)  # a different player first each time
        self.to_answer = playing[first:] + playing[:first]
        self.waiting: dict[str, str] = {}  # the hint that each wants, in the order they asked
        self.told: dict[str, dict[str, Say]] = defaultdict(dict)
        self.whispered_to: set[str] = set()  # so their hints are never said aloud

    def outsiders(self, player: Player, hint: str) -> list[str]:
        """Who is still to answer, and would learn something that they have not asked for."""
        told = {hint} | ({FIFTY_FIFTY} & self.told[player.name].keys())  # other hints show what 50:50 left
        return [o.name for o in self.to_answer if not told <= {*self.told[o.name], self.waiting.get(o.name)}]

    def seat(self, player: Player) -> Seat:
        together = self.table.answering == "together"
        return Seat(player=player.name, bench=self.table.seats()[player.side].bench if together else None)

    def ask(
        self, kind: str, player: Player, expects: Options, line: str, sound: str | None = None, **values: Any
    ) -> Ask:
        prompt = self.say(f"ask.{line}", sound, player=player.name, **values)
        context = Context(self.asides(player), players=self.table.everyone(), discreet=self.secret)
        context = self.confiding(context, [player])
        return Ask(kind, (prompt,), expects, self.seat(player), self.question.text, context=context)

    def opened_to(self, ask: Ask, players: Sequence[Player]) -> Ask:
        """In secret, nobody need wait for their turn."""
        if not self.secret:
            return ask
        return replace(
            ask, who=AnyOf(tuple(map(self.seat, players))), context=self.confiding(ask.context, players)
        )

    def confiding(self, context: Context, players: Sequence[Player]) -> Context:
        halved = (player.name for player in players if FIFTY_FIFTY in self.told[player.name])
        gone = tuple(n for n in range(len(LETTERS)) if n not in (self.question.right, self.question.spared))
        secrets = {player.name: self.secrets(player) for player in players}
        return replace(context, secrets=secrets, ruled_out=dict.fromkeys(halved, gone))

    def secrets(self, player: Player) -> tuple[Say, ...]:
        return self.stake(player), *(said for said in self.told[player.name].values() if said.private)

    def stake(self, player: Player) -> Say:
        return self.aside("nothing_at_stake" if player.left else "stake", **self.stakes(player))

    def stakes(self, player: Player) -> dict[str, Any]:
        return {"amount": player.winnings, "safe": player.protected, "next": player.playing_for}

    def asides(self, player: Player) -> dict[str, tuple[Say, ...]]:
        question = self.question
        told = {} if player.name in self.whispered_to else self.told[player.name]
        advice = tuple(said for hint, said in told.items() if not self.outsiders(player, hint))
        advice = tuple(replace(said, sound=None) for said in advice if said.private)
        whole = self.aside("question", question=question.text, options=question.lettered())
        standings = summing_up.standings(self.table)
        left = [hint for hint in HINTS if hint not in player.hints_used and not player.left]
        heading = self.say("heading", heading=self.table.view().title)
        asides = {
            "rules": (self.aside("rules"),),
            "repeat": (whole, *advice),
            "board": (whole, *advice),
            "options": (self.aside("options", options=question.lettered()), *advice),
            "score": (standings,),
            "hints": (self.aside("hints_left" if left else "no_hints", hints=left), *advice),
            "stake": (self.stake(player),),
            "recap": (standings, heading, whole, *advice),
            "undone": (heading,),
        }
        for letter, option in question.lettered().items():
            asides[f"repeat_{letter.lower()}"] = (say("host.option", letter=letter, option=option),)
            asides[f"spell_{letter.lower()}"] = (say("host.spelled", letter=letter, option=option),)
        return asides
