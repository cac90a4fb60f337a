"""Welcomes newcomers. It asks for what the plan still lacks, takes whatever is offered, and reads it back."""

from dataclasses import replace

from voicehost.cues import Ask, Context, Options, Reply, Request, Say, Seat, say
from voicehost.english import plain
from voicehost.evening import dealing, lineup
from voicehost.evening.plan import ME, Plan, Side
from voicehost.evening.wishes import BETWEEN_NAMES, name_in, sides_in, wishes_in
from voicehost.games import GAMES
from voicehost.games.game import Game
from voicehost.host import Host, options, phrases, players
from voicehost.host.lines import script
from voicehost.host.outcome import NewGame, Renamed

BACK = "go back"
NUMBERED = "number"
START = Options(("start", "rules", "sounds"), extras=("options", "list", "no", BACK), free=True, naming=True)


class Welcome:
    def __init__(self, host: Host, plan: Plan) -> None:
        self.host, self.plan = host, plan
        self._earlier: list[Plan] = []
        self._read_back = False

    def settle(self) -> Plan:
        """Until the players say start, and have been seated."""
        self.host.unseat()
        while True:
            try:
                if self._step():
                    self.host.seat(self._game.seats())
                    return self.plan
            except Renamed as name:
                self._rename(name.old, name.new)
            except NewGame:
                self._change(Plan(packs=self.plan.packs))

    def _step(self) -> bool:
        plan = self.plan
        self.host.players = tuple(
            Seat(side.team or None, name)
            for side in (plan.teams if plan.game else plan.sides)
            for name in side.players
            if name != ME
        )
        if not plan.game:
            self._which_game()
        elif ME in plan.players:
            self._who_is_speaking()
        elif empty := [number for number, side in enumerate(plan.teams) if not side.players]:
            self._who_is_in(empty[0])
        else:
            return self._ready()
        return False

    def _which_game(self) -> None:
        games = {game.title: game.name for game in GAMES.values()}
        prompt = say("lobby.which_game" if self.plan.sides else "lobby.game_and_players")
        choices = Options(tuple(games), extras=(BACK,), free=True, slow=True, naming=True)
        if not (reply := self._ask("game", choices, prompt)):
            return
        if reply.option:
            self._choose(games[reply.option])
        elif not self._take(reply):
            self.host.say(say("lobby.not_followed", "already"))

    def _who_is_in(self, number: int) -> None:
        plan, team = self.plan, self.plan.teams[number].team
        line = "lobby.who_is_in" if team else "lobby.who_is_playing"
        prompt = say("lobby.who_else_is_in" if number and self.host.stage.mics == 2 else line, team=team)
        choices = Options(
            ("two players",), extras=("one player", "spell", BACK), free=True, slow=True, naming=True
        )
        if not (reply := self._ask("players", choices, prompt)):
            return
        if reply.option == "spell":
            names = self.host.run(lineup.one_by_one(plan.kind, plan.players))
            self._change(plan.with_side(number, Side("", names)))
        elif not self._take(replace(reply, heard=reply.option or reply.heard), number):
            self.host.say(say("lobby.how_many", most=plan.kind.most_players))

    def _who_is_speaking(self) -> None:
        choices = Options((NUMBERED,), extras=(BACK,), free=True, naming=True)
        if reply := self._ask("name", choices, say("lobby.your_name")):
            number = self.plan.players.index(ME) + 1
            name = f"Player {number}" if reply.option else name_in(reply.heard, reply.aloud)
            if not name:
                self.host.say(say("host.not_a_name", most=players.LONGEST_NAME))
            else:
                self._change(self.plan.renamed(ME, name))

    def _ready(self) -> bool:
        prompt = [say("lobby.ready")] if self._read_back else [*self._summary(), say("lobby.start")]
        self._read_back = True
        reply = self._ask("start", START, *prompt)
        if not reply or (not reply.option and self._amend(reply)):
            return False
        chosen = (
            reply
            if reply.option
            else options.decided(reply.heard, START) or options.loosely(reply.heard, START)
        )
        match chosen and chosen.option:
            case "start":
                return True
            case "go back":
                self._go_back()
            case str(wish) if wish != "no":
                self.host.say(*self._about(wish))
            case _ if not reply.option and players.is_about_a_name(reply.heard, self.plan.players):
                self.host.run(players.rename(reply.heard, self.host.players, reply.aloud))
            case "no":
                self.host.run(players.rename("", self.host.players, reply.aloud))
            case _:
                self.host.say(say("lobby.not_followed", "already"))
        return False

    def _ask(self, kind: str, choices: Options, *prompt: Say) -> Reply | None:
        """None if the players have done something else instead."""
        changes = {"add", "drop"} if kind == "start" else set()
        asides = {wish: tuple(self._about(wish)) for wish in ("rules", "options") if kind == "start"}
        context = Context(asides, frozenset({"undo", *changes}), players=self.host.players)
        match self.host.consult(Ask(kind, prompt, choices, context=context)):
            case Request("undo") | Reply(option="go back"):
                self._go_back()
            case Request() as request:
                self._add_or_drop(request)
            case reply:
                return reply
        return None

    def _take(self, reply: Reply, side: int | None = None) -> bool:
        """Whatever a sentence settles. A list of names is for the `side` that was asked, or is everyone."""
        wishes = wishes_in(reply.heard, dealing.pack_names(self.plan.game))
        plan = replace(
            self.plan, game=wishes.game or self.plan.game, rules={**self.plan.rules, **wishes.rules}
        )
        plan = replace(plan, packs=(wishes.pack,)) if wishes.pack else plan
        sides = sides_in(wishes.rest, reply.aloud, 1 if side is None else len(plan.players) + 1)
        if len(sides) > 1:
            with_teams = next(game.name for game in GAMES.values() if len(game.team_names) > 1)
            plan = replace(plan, game=plan.game or with_teams, sides=tuple(sides))
        elif sides and side is not None and plan.game == self.plan.game:
            plan = plan.with_side(side, sides[0])
        elif sides and (plan.game or len(sides[0].players) > 1):  # one word is likelier a misheard game
            plan = plan.with_everyone(sides[0].players, sides[0].team)
        if not (wishes.game or wishes.pack or wishes.rules) and plan == self.plan:
            return False
        if self._change(plan) and reply.aloud and sides and plan.game:
            self._introduce(side if len(sides) == 1 else None)
        return True

    def _introduce(self, asked: int | None) -> None:
        """Whoever has just spoken for a bench has done its sound check.

        Whoever lists everybody is taken to be the first. If that is wrong, the other's hello will show it.
        """
        teams = self.plan.teams
        others = teams[1].players if len(teams) > 1 else self.plan.players[1:]
        if len(teams) > 1 and asked is not None:
            self.host.introduced(asked)
        elif ME not in others:
            self.host.introduced(0)

    def _amend(self, reply: Reply) -> bool:
        """Whether the words change anything that was read back."""
        plan, text = self.plan, reply.heard
        if (command := phrases.naming(text)) and command.name in ("add", "drop"):
            ask = Ask("start", (), Options(), context=Context(players=self.host.players))
            if request := self.host.run(players.request(ask, replace(command, typed=not reply.aloud))):
                self._add_or_drop(request)
            return True
        wishes = wishes_in(text, dealing.pack_names(plan.game))
        if wishes.game or wishes.pack or wishes.rules:
            return self._take(reply)
        old, new = players.correction(text, [*plan.players, *filter(None, plan.lineup)], reply.aloud)
        if old and new and new != old and not options.decided(new, START):
            raise Renamed(old, new)
        a_new_list = BETWEEN_NAMES.search(text) and not (new or options.decided(text, START))
        return bool(
            a_new_list and sum(len(side.players) for side in sides_in(text, reply.aloud)) > 1
        ) and self._take(reply)

    def _rename(self, old: str, new: str) -> None:
        """Only that name is read back."""
        read_back = self._read_back
        if self._change(self.plan.renamed(old, new)):
            self.host.say(say("host.renamed", "heard", old=old, new=new))
            self._read_back = read_back

    def _choose(self, game: str) -> None:
        plan = replace(self.plan, game=game)
        self._change(plan.with_everyone(plan.players) if len(plan.sides) == 1 else plan)

    def _add_or_drop(self, request: Request) -> None:
        if request.name == "drop":
            self._change(self.plan.renamed(request.player, ""))
        else:
            side = self.plan.teams[request.team or 0]
            self._change(self.plan.with_side(request.team or 0, Side("", (*side.players, request.player))))

    def _change(self, plan: Plan) -> bool:
        teams = plan.teams if plan.game else ()
        names = [plain(name) for name in (*plan.players, *(side.team for side in teams)) if name]
        if len(set(names)) < len(names):
            self.host.say(say("lobby.same_names"))
            return False
        if any(len(side.players) > plan.kind.most_players for side in teams):
            self.host.say(say("lobby.how_many", most=plan.kind.most_players))
            return False
        if self.plan.game not in (None, plan.game):
            self.host.unseat()
        self._earlier.append(self.plan)
        self.plan, self._read_back = plan, False
        return True

    def _go_back(self) -> None:
        if not self._earlier:
            self.host.say(say("host.cannot_undo"))
            return
        self.host.say(say("lobby.back", "undo"))
        self.plan, self._read_back = self._earlier.pop(), False
        if not self.plan.players:
            self.host.unseat()

    @property
    def _game(self) -> Game:
        return self.plan.kind.by_the_book_but(self.plan.lineup, self.plan.rules)

    def _summary(self) -> list[Say]:
        plan = self.plan
        teams = [
            say("lobby.team" if team else "lobby.everyone", team=team, players=names)
            for team, names in plan.teams
        ]
        chosen: list[str | Say] = [
            choice for rule, choice in plan.rules.items() if rule in plan.kind.house_rules
        ]
        chosen += [
            say("lobby.pack", pack=name)
            for name, pack in dealing.pack_names(plan.game).items()
            if pack in plan.packs
        ]
        offer = f"{plan.game}.offer"
        return [
            say("lobby.summary", "heard", game=plan.kind.nickname or plan.kind.title, teams=teams),
            *([say("lobby.chosen", chosen=chosen)] if chosen else []),
            *([say(offer)] if offer in script() and not plan.rules else []),
        ]

    def _about(self, wish: str) -> list[Say]:
        game, packs = self._game, list(dealing.pack_names(self.plan.game))
        if wish == "rules":
            return [say(f"{game.name}.rules")]
        if wish == "list":
            return [say("lobby.packs", packs=packs)]
        if wish == "sounds":  # each one, then what it means
            names = {f"side_{side}": seat.name for side, seat in enumerate(game.seats())}
            lines = [line for line in script() if line.startswith(f"{game.name}.sounds.")]
            return [say("lobby.tour"), *(say(line, line.rpartition(".")[2], **names) for line in lines)]
        offers = game.offers(self.plan.lineup, self.host.stage.mics)
        house = [say(f"{game.name}.house.{rule}", options=choices) for rule, choices in offers.items()]
        examples = sorted(packs[1:], key=lambda name: name != "children")[:2]
        return [say("lobby.options", examples=examples), *house, say("lobby.changes")]
