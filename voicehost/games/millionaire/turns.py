"""Everyone's go at one question: hints, walking away and locking in."""

from collections.abc import Sequence
from dataclasses import replace

from voicehost.cues import (
    ANYONE,
    LETTERS,
    YES_OR_NO,
    AllAtOnce,
    Clock,
    Options,
    Play,
    Replies,
    Reply,
    Request,
    Say,
    Seat,
)
from voicehost.games.game import Skipped
from voicehost.games.millionaire import hints
from voicehost.games.millionaire.asking import Asking
from voicehost.games.millionaire.hints import AUDIENCE, FIFTY_FIFTY, HINTS
from voicehost.games.millionaire.ladder import Player
from voicehost.games.millionaire.question import Question
from voicehost.games.millionaire.table import Table

READY = Options(("ready",))
WALK_AWAY, SIT_OUT = "walk away", "pass"
CALL_SECONDS = 60
REQUESTS = frozenset({"skip", "swap", "add", "drop", "play_along", "stop_playing_along"})


class Turns(Asking):
    def __init__(self, table: Table, question: Question, for_children: bool) -> None:
        super().__init__(table, question, for_children)
        self.onlookers = [player for player in table.players if player.left and player.child == for_children]
        self.votes: tuple[int, ...] = ()  # the guests', when they were last asked for
        self.ears_covered: list[str] = []
        self.called: set[str] = set()
        self.alongside: Player | None = None  # was asked at the last tone too
        self.face_down: dict[Seat, Reply] = {}  # what was said at it, until it is confirmed

    def take(self) -> Play[None]:
        """Those who are playing along go last, so that they help nobody."""
        yield from self.go_round()
        while waiting := [player for player in self.onlookers if player in self.table.onlookers]:
            yield from self.play_along(waiting)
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
                yield from self.turn(*free)
            else:
                player = (servable or waiting)[0]
                yield from self.serve(player)
                yield from self.turn(player)

    def turn(self, player: Player, *others: Player) -> Play[None]:
        self.alongside = None
        if self.table.answering == "together" and player.name not in self.called:
            fresh = [other for other in self.to_answer if other.name not in self.called]
            self.alongside = next((other for other in fresh if other.side != player.side), None)
        if player.right < self.table.asked and not (self.secret and player.name in self.called):
            yield self.say("own_stake", player=player.name, amount=player.playing_for)
        self.called |= {player.name, (self.alongside or player).name}
        reply = self.face_down.pop(self.seat(player), None) or (yield from self.choice(player, others))
        if isinstance(reply, Request):
            yield self.request(reply)
        else:
            yield from self.settle(*self.replier(reply, player))

    def replier(self, given: Reply | Replies, player: Player) -> tuple[Player, Reply]:
        """Whoever replied first. Any others' replies lie face down until it is their turn."""
        if isinstance(given, Reply):
            return player, given
        (seat, reply), *others = given.by_seat.items()
        self.face_down = dict(others)
        return next(each for each in self.table.players if each.name == seat.player), reply

    def settle(self, player: Player, reply: Reply) -> Play[None]:
        player.automatic |= reply.automatic
        self.votes = reply.votes or self.votes
        if reply.answer is not None:
            yield from self.lock_in(
                player, reply, secret=reply.automatic or (self.secret and not reply.aloud)
            )
        elif reply.option == WALK_AWAY:
            yield from self.walk_away(player, reply)
        elif reply.option in player.hints_used:
            yield self.say("hint_spent", "already", hint=reply.option)
        elif reply.option and reply.private:  # it is on their next prompt, so nobody need wait or cover up
            self.whispered_to.add(player.name)
            yield from self.advise(player, reply.option)
            yield self.table.reveal("unsaid", "click")
        elif reply.option:
            self.waiting[player.name] = reply.option
            if self.outsiders(player, reply.option):
                yield self.say("hint_waits", "heard", player=player.name, hint=reply.option)

    def play_along(self, players: list[Player]) -> Play[None]:
        """Nothing is at stake, so there are no hints and no final answer."""
        options = Options(
            lettered=self.question.options, extras=(SIT_OUT, WALK_AWAY, *HINTS), unlisted=(WALK_AWAY, *HINTS)
        )
        ask = self.opened_to(self.ask("choice", players[0], options, "along"), players)
        context = replace(ask.context, requests=REQUESTS, contested=frozenset(["skip"]))
        given: Reply | Replies | Request = yield replace(ask, context=context)
        if isinstance(given, Request):
            yield self.request(given)
            return
        player, reply = self.replier(given, players[0])
        if reply.option in HINTS:
            yield self.say("no_hints_along", "already")
            return
        self.onlookers.remove(player)
        if reply.answer is not None:
            self.question.along[player.name] = reply.answer
            values = {"letter": LETTERS[reply.answer], "option": self.question.options[reply.answer]}
            yield self.say("unsaid", "click") if reply.private else self.say("along_noted", "heard", **values)

    def offer_to_play_along(self) -> Play[None]:
        """No person will be asked anything more, so this is also their last chance of an undo."""
        ask = self.ask("play_along", self.table.playing[0], Options(("no", "yes")), "play_along")
        context = replace(ask.context, requests=frozenset({"play_along", "drop"}))
        reply: Reply | Request = yield replace(ask, who=ANYONE, question=None, context=context)
        if isinstance(reply, Request):
            yield self.request(reply)
        else:
            self.table.playing_along = reply.option == "yes"

    def choice(self, player: Player, others: Sequence[Player]) -> Play[Reply | Replies | Request]:
        rival = self.alongside
        line = "together" if rival else "secret" if self.secret else "choice"
        options = Options(lettered=self.question.options, extras=(WALK_AWAY, *HINTS), polled=AUDIENCE)
        ask = self.ask("choice", player, options, line, rival=rival and rival.name)
        ask = self.opened_to(ask, [player, *others])
        who = AllAtOnce((ask.seat, self.seat(rival)), else_only_first=True) if rival else ask.who
        begun = self.question.locked or any(self.told.values())
        context = replace(ask.context, requests=REQUESTS, contested=frozenset(["skip"] if begun else []))
        given: Reply | Replies | Request = yield replace(
            ask, who=who, manner="secret" if self.secret else "plain", context=context
        )
        return given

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
        if secret and reply.private:
            self.question.unseen.add(player.name)
            yield self.say("unsaid", "click")
        else:
            yield self.say("locked_on" if reply.final and values else "locked", "lock", **values)

    def walk_away(self, player: Player, reply: Reply) -> Play[None]:
        if not reply.final:
            reply = yield self.ask(
                "walk_away", player, YES_OR_NO, "walk_away", "heard", **self.stakes(player)
            )
        if reply.option not in ("yes", WALK_AWAY):
            return
        farewell = self.retire(player)
        if reply.private and self.table.crowded:
            self.question.slipped_away.append(player.name)
            farewell = self.say("unsaid", "click")
        yield farewell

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

    def serve(self, player: Player) -> Play[None]:
        hint = self.waiting[player.name]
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
        if way == "real call":
            player.hints_used.append(hint)
            yield self.table.reveal("hint_for", player=player.name, hint=hint)
            self.told[player.name][hint] = yield from self.call(player)
        else:
            yield from self.advise(player, hint)
            yield self.table.reveal("hint_for", player=player.name, hint=hint)
        yield self.told[player.name][hint]

    def advise(self, player: Player, hint: str) -> Play[None]:
        told = self.told[player.name]
        player.hints_used.append(hint)
        told[hint] = yield from hints.advice(hint, self.question, FIFTY_FIFTY in told, self.votes)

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
            if len(table.players) >= table.most(phones=self.secret):
                return table.refuse("table_full", most=len(table.players))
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
            return table.refuse("finished_already", player=name)
        if request.name == "drop":
            return self.drop(player)
        self.waiting.pop(name, None)
        self.to_answer.sort(key=lambda other: other is not player)
        return self.say("swapped", player=name)
