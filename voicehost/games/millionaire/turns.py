"""Everyone's go at one question: hints, walking away and locking in."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from voicehost.cues import (
    ANYONE,
    LETTERS,
    YES_OR_NO,
    AllAtOnce,
    Ask,
    Clock,
    Context,
    Options,
    Play,
    Replies,
    Reply,
    Request,
    Say,
    Seat,
    say,
)
from voicehost.games.game import Skipped
from voicehost.games.millionaire import hints
from voicehost.games.millionaire.hints import AUDIENCE, FIFTY_FIFTY, HINTS
from voicehost.games.millionaire.ladder import Player
from voicehost.games.millionaire.question import Question
from voicehost.games.millionaire.table import Table

READY = Options(("ready",))
WALK_AWAY, SIT_OUT = "walk away", "pass"
CALL_SECONDS = 60
REQUESTS = frozenset({"skip", "swap", "add", "drop", "play_along", "stop_playing_along"})


class Turns:
    def __init__(self, table: Table, question: Question, for_children: bool) -> None:
        self.table, self.question = table, question
        self.say, self.aside = table.say, table.aside
        self.for_children = for_children
        playing = [player for player in table.playing if player.child == for_children]
        first = table.asked % (len(playing) or 1)  # a different player first each time
        self.to_answer = playing[first:] + playing[:first]
        self.onlookers = [player for player in table.players if player.left and player.child == for_children]
        self.waiting: dict[str, str] = {}  # the hint that each wants, in the order they asked
        self.told: dict[str, dict[str, Say]] = defaultdict(dict)
        self.ears_covered: list[str] = []
        self.called: set[str] = set()
        self.alongside: Player | None = None  # was asked at the last tone too
        self.face_down: dict[Seat, Reply] = {}  # what was said at it, until it is confirmed

    def take(self) -> Play[None]:
        """Those who are playing along go last, so that they help nobody."""
        yield from self.go_round()
        while waiting := [player for player in self.onlookers if player in self.table.onlookers]:
            yield from self.play_along(waiting[0])
            yield from self.go_round()  # somebody may have joined

    def go_round(self) -> Play[None]:
        while self.to_answer:
            if self.ears_covered:
                yield self.say("uncover_ears", players=self.ears_covered)
                self.ears_covered = []
            free = [player for player in self.to_answer if player.name not in self.waiting]
            waiting = [player for name in self.waiting for player in self.to_answer if player.name == name]
            servable = [player for player in waiting if not self.outsiders(player, self.waiting[player.name])]
            if self.alongside in free:
                yield from self.turn(self.alongside)
            elif free and not servable:
                yield from self.turn(free[0])
            else:
                player = (servable or waiting)[0]
                yield from self.serve(player)
                yield from self.turn(player)

    def turn(self, player: Player) -> Play[None]:
        self.alongside = None
        if self.table.answering == "together" and player.name not in self.called:
            fresh = [other for other in self.to_answer if other.name not in self.called]
            self.alongside = next((other for other in fresh if other.side != player.side), None)
        self.called |= {player.name, (self.alongside or player).name}
        if player.right < self.table.asked:
            yield self.say("own_stake", player=player.name, amount=player.playing_for)
        reply = self.face_down.pop(self.seat(player), None) or (yield from self.choice(player))
        if isinstance(reply, Request):
            yield self.request(reply)
            return
        player.automatic |= reply.automatic
        if reply.answer is not None:
            secret = reply.automatic or (self.table.answering == "secret" and not reply.aloud)
            yield from self.lock_in(player, reply, secret)
        elif reply.option == WALK_AWAY:
            yield from self.walk_away(player)
        elif reply.option in player.hints_used:
            yield self.say("hint_spent", "already", hint=reply.option)
        elif reply.option:
            self.waiting[player.name] = reply.option
            if self.outsiders(player, reply.option):
                yield self.say("hint_waits", "heard", player=player.name, hint=reply.option)

    def play_along(self, player: Player) -> Play[None]:
        """Nothing is at stake, so there are no hints and no final answer."""
        ask = self.ask(
            "choice",
            player,
            Options(lettered=self.question.options, extras=(SIT_OUT, WALK_AWAY, *HINTS)),
            "along",
        )
        context = replace(ask.context, requests=REQUESTS, contested=frozenset(["skip"]))
        reply: Reply | Request = yield replace(ask, context=context)
        if isinstance(reply, Request):
            yield self.request(reply)
            return
        if reply.option in HINTS:
            yield self.say("no_hints_along", "already")
            return
        self.onlookers.remove(player)
        if reply.answer is not None:
            self.question.along[player.name] = reply.answer
            option = self.question.options[reply.answer]
            yield self.say("along_noted", "heard", letter=LETTERS[reply.answer], option=option)

    def offer_to_play_along(self) -> Play[None]:
        """No person will be asked anything more, so this is also their last chance of an undo."""
        ask = self.ask("play_along", self.table.playing[0], Options(("no", "yes")), "play_along")
        context = replace(ask.context, requests=frozenset({"play_along", "drop"}))
        reply: Reply | Request = yield replace(ask, who=ANYONE, question=None, context=context)
        if isinstance(reply, Request):
            yield self.request(reply)
        else:
            self.table.playing_along = reply.option == "yes"

    def choice(self, player: Player) -> Play[Reply | Request]:
        rival, secret = self.alongside, self.table.answering == "secret"
        line = "together" if rival else "secret" if secret else "choice"
        options = Options(lettered=self.question.options, extras=(WALK_AWAY, *HINTS))
        ask = self.ask("choice", player, options, line, rival=rival and rival.name)
        who = AllAtOnce((ask.seat, self.seat(rival)), else_only_first=True) if rival else ask.seat
        begun = self.question.locked or any(self.told.values())
        context = replace(ask.context, requests=REQUESTS, contested=frozenset(["skip"] if begun else []))
        ask = replace(ask, who=who, manner="secret" if secret else "plain", context=context)
        reply: Reply | Replies | Request = yield ask
        if not isinstance(reply, Replies):
            return reply
        self.face_down = dict(reply.by_seat)
        return self.face_down.pop(ask.seat)

    def lock_in(self, player: Player, reply: Reply, secret: bool) -> Play[None]:
        """The answer is read back and confirmed, unless the player has just called it final."""
        options, answer = replace(YES_OR_NO, lettered=self.question.options), None
        while reply.answer is not None and reply.answer != answer:
            answer = reply.answer
            values = {} if secret else {"letter": LETTERS[answer], "option": self.question.options[answer]}
            if reply.final:
                break
            line, sound = ("final_secret", "click") if secret else ("final_answer", "heard")
            line = "final_together" if self.table.answering == "together" else line
            ask = self.ask("final_answer", player, options, line, sound, **values)
            reply = yield replace(ask, manner="secret") if secret else ask
            if reply.option == "no":
                return
        assert answer is not None
        self.question.locked[player.name] = answer
        self.leave_queue(player)
        yield self.say("locked_on" if reply.final and values else "locked", "lock", **values)

    def walk_away(self, player: Player) -> Play[None]:
        reply: Reply = yield self.ask(
            "walk_away", player, YES_OR_NO, "walk_away", "heard", **self.stakes(player)
        )
        if reply.option == "yes":
            yield self.retire(player)

    def retire(self, player: Player) -> Say:
        player.left = "walked away"
        self.leave_queue(player)
        return self.say("walked", "lock", player=player.name, amount=player.winnings)

    def drop(self, player: Player) -> Say:
        player.sits_out = self.table.playing_along
        return self.retire(player)

    def leave_queue(self, player: Player) -> None:
        self.to_answer = [other for other in self.to_answer if other is not player]
        self.waiting.pop(player.name, None)

    def outsiders(self, player: Player, hint: str) -> list[str]:
        """Who is still to answer, and would learn something that they have not asked for."""
        told = {hint} | ({FIFTY_FIFTY} & self.told[player.name].keys())  # other hints show what 50:50 left
        return [o.name for o in self.to_answer if not told <= {*self.told[o.name], self.waiting.get(o.name)}]

    def serve(self, player: Player) -> Play[None]:
        hint, question = self.waiting[player.name], self.question
        way: str | None = None
        if hint == hints.FRIEND:
            reply: Reply = yield self.ask(
                "friend", player, Options(("studio friend", "real call"), extras=("never mind",)), "friend"
            )
            way = reply.option
        outsiders = self.outsiders(player, hint)
        del self.waiting[player.name]
        if way == "never mind":
            return
        if outsiders:
            self.ears_covered = outsiders
            yield self.ask("ready", player, READY, "cover_ears", players=outsiders)
        player.hints_used.append(hint)
        halved = FIFTY_FIFTY in self.told[player.name]
        wrong = [question.spared] if halved else [n for n in range(len(LETTERS)) if n != question.right]
        yield self.table.reveal("hint_for", player=player.name, hint=hint)
        if way == "real call":
            advice = yield from self.call(player)
        elif hint == FIFTY_FIFTY:
            advice = hints.fifty_fifty(question)
        else:
            advice = yield from (hints.audience if hint == AUDIENCE else hints.friend)(question, wrong)
        self.told[player.name][hint] = advice
        yield advice

    def call(self, player: Player) -> Play[Say]:
        yield replace(self.ask("ready", player, READY, "dial"), manner="elsewhere")
        ask = self.ask("call", player, Options(("host, done",)), "call", clock=CALL_SECONDS)
        reply: Reply = yield replace(ask, manner="elsewhere", clock=Clock(CALL_SECONDS))
        return self.say("call_over", "time_up" if reply.time_up else "heard")

    def request(self, request: Request) -> Say:
        table, name = self.table, request.player
        if request.name == "skip":
            raise Skipped
        if request.name in ("play_along", "stop_playing_along"):
            table.playing_along = request.name == "play_along"
            return self.say(request.name)
        if request.name == "add":
            if len(table.players) == table.most_players:
                return self.say("table_full")
            newcomer = Player(name, len(table.players) % 2, child=all(each.child for each in table.players))
            table.players.append(newcomer)
            if newcomer.child != self.for_children:
                return self.say("added_next", player=name)
            self.to_answer.append(newcomer)
            return self.say("added", player=name)
        player = next(player for player in table.players if player.name == name)
        if request.name == "drop" and player in table.onlookers:
            player.sits_out = True
            return self.say("stops_playing_along", player=name)
        between_questions = self.question.revealed or player.child != self.for_children
        if request.name == "drop" and player in table.playing and between_questions:
            return self.drop(player)
        if player not in self.to_answer:  # once locked in, it is too late to walk away
            return self.say("finished_already", player=name)
        if request.name == "drop":
            return self.drop(player)
        self.waiting.pop(name, None)
        self.to_answer.sort(key=lambda other: other is not player)
        return self.say("swapped", player=name)

    def seat(self, player: Player) -> Seat:
        together = self.table.answering == "together"
        return Seat(player=player.name, bench=self.table.seats()[player.side].bench if together else None)

    def ask(
        self, kind: str, player: Player, expects: Options, line: str, sound: str | None = None, **values: Any
    ) -> Ask:
        prompt = self.say(f"ask.{line}", sound, player=player.name, **values)
        players = tuple(Seat(player=each.name) for each in self.table.players)
        context = Context(self.asides(player), players=players, discreet=self.table.answering == "secret")
        return Ask(kind, (prompt,), expects, self.seat(player), self.question.text, context=context)

    def stakes(self, player: Player) -> dict[str, Any]:
        return {"amount": player.winnings, "safe": player.protected, "next": player.playing_for}

    def asides(self, player: Player) -> dict[str, tuple[Say, ...]]:
        question = self.question
        advice = tuple(
            said for hint, said in self.told[player.name].items() if not self.outsiders(player, hint)
        )
        advice = tuple(replace(said, sound=None) for said in advice if said.private)
        whole = self.aside("question", question=question.text, options=question.lettered())
        standings = self.aside(
            "standings", scores=self.table.scores, playing=[p.name for p in self.table.playing]
        )
        left = [hint for hint in HINTS if hint not in player.hints_used and not player.left]
        heading = self.say("heading", heading=self.table.view().title)
        asides = {
            "rules": (self.aside("rules"),),
            "repeat": (whole, *advice),
            "board": (whole, *advice),
            "options": (self.aside("options", options=question.lettered()), *advice),
            "score": (standings,),
            "hints": (self.aside("hints_left" if left else "no_hints", hints=left), *advice),
            "stake": (self.aside("nothing_at_stake" if player.left else "stake", **self.stakes(player)),),
            "recap": (standings, heading, whole, *advice),
            "undone": (heading,),
        }
        for letter, option in question.lettered().items():
            asides[f"repeat_{letter.lower()}"] = (say("host.option", letter=letter, option=option),)
            asides[f"spell_{letter.lower()}"] = (say("host.spelled", letter=letter, option=option),)
        return asides
