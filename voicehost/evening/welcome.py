"""Welcomes newcomers. It asks for what the plan still lacks, takes whatever is offered, and reads it back."""

from dataclasses import replace

from voicehost.cues import Ask, Context, Options, Reply, Request, Say, Seat, say
from voicehost.english import plain
from voicehost.english.names import LONGEST_NAME
from voicehost.evening import dealing, guests, lineup, read_back
from voicehost.evening.plan import Plan
from voicehost.evening.sides import BETWEEN_NAMES, ME, Side, name_in, sides_in
from voicehost.evening.wishes import wishes_in
from voicehost.games import GAMES
from voicehost.host import Host, options, phrases, players
from voicehost.host.outcome import NewGame, Renamed
from voicehost.seats import computer
from voicehost.seats.computer.mind import LEVELS

BACK = "go back"
NUMBERED = "number"
ALONG = {"play_along": "playing along", "stop_playing_along": "no playing along"}  # commands, as wishes
SPOKEN = ("options", "list", "no")  # which lead only to more words, so a phone has no button for them
START = Options(("start", "rules", "sounds"), extras=(*SPOKEN, BACK), unlisted=SPOKEN, free=True, naming=True)


class Welcome:
    def __init__(self, host: Host, plan: Plan) -> None:
        self.host, self.plan = host, plan
        self._earlier: list[Plan] = []
        self._read_back = False

    def settle(self, change: Reply | None = None) -> Plan:
        """Until the players say start, and have been seated. They may have asked for a change already."""
        self.host.unseat()
        while True:
            try:
                asked_for, change = change, None
                if self._step(asked_for):
                    # She is seated once there are cards for her to see, and phones may spare a sound check.
                    if not (self.plan.opponent or self.plan.phones):
                        self.host.seat(self.plan.as_game().seats())
                    return self.plan
            except Renamed as name:
                self._rename(name.old, name.new)
            except NewGame:
                self._change(Plan(packs=self.plan.packs))

    def _step(self, change: Reply | None) -> bool:
        if self.plan.phones and not guests.phones(self.host):
            guests.invite(self.host)
        plan = self.plan = replace(self.plan, phones=bool(guests.phones(self.host)))
        self.host.players = tuple(
            Seat(side.team or None, name)
            for side in (plan.teams if plan.game else plan.sides)
            for name in side.players
            if name != ME
        ) + ((Seat(player=computer.NAME),) if plan.game and plan.opponent else ())
        if change:
            self._amend(change)
        elif not plan.game:
            self._which_game()
        elif ME in plan.players:
            self._who_is_speaking()
        elif self._gather():
            pass
        elif empty := [number for number, side in enumerate(plan.teams) if not side.players]:
            self._who_is_in(empty[0])
        else:
            return self._ready() and not self._gather()
        return False

    def _gather(self) -> bool:
        """Whether anybody new has joined by phone."""
        guests.gather(self.host)
        plan = self.plan = replace(self.plan, phones=bool(guests.phones(self.host)))
        if not (names := guests.newcomers(self.host, [*plan.lineup, *plan.players])):
            return False
        teams = guests.joined_by(self.host, plan.kind, dict(plan.teams), names)
        for number, members in enumerate(teams.values()):
            plan = plan.with_side(number, Side("", tuple(members)))
        if seated := self._change(plan):
            self._earlier.pop()  # it is no step to go back to
        return seated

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
        if number:
            line = "lobby.who_else_is_in" if self.host.stage.mics == 2 else "lobby.who_is_against"
        prompt = say("lobby.who_is_playing" if plan.opponent else line, team=team)
        rival = ["the computer"] if number and plan.phones else []  # in words, it needs no option
        extras = ("one player", *rival, "spell", BACK)
        choices = Options(
            ("two players",), extras=extras, unlisted=("spell",), free=True, slow=True, naming=True
        )
        if not (reply := self._ask("players", choices, prompt)) or (reply.option and self._gather()):
            return
        if reply.option == "spell":
            names = self.host.run(lineup.one_by_one(plan.kind, plan.players))
            self._change(plan.with_side(number, Side("", names)))
            return
        # After more names than one, or from the other microphone, "just me" is a team of one.
        lone = not plan.players or (len(plan.players) == 1 and self.host.stage.mics < 2)
        if number and phrases.means(reply.heard, "no rival"):
            reply = replace(reply, heard="the computer")
        elif not (team and lone and wishes_in(reply.heard, {}).alone):
            reply = replace(reply, heard=reply.option or reply.heard)
        if not self._take(reply, number):
            self.host.say(say("lobby.how_many", most=plan.most_players))

    def _who_is_speaking(self) -> None:
        choices = Options((NUMBERED,), extras=(BACK,), free=True, naming=True)
        if reply := self._ask("name", choices, say("lobby.your_name")):
            number = self.plan.players.index(ME) + 1
            name = f"Player {number}" if reply.option else name_in(reply.heard, reply.aloud)
            if not name:
                self.host.say(say("host.not_a_name", most=LONGEST_NAME))
            else:
                self._change(self.plan.renamed(ME, name))

    def _ready(self) -> bool:
        prompt = (
            [say("lobby.ready")] if self._read_back else [*read_back.summary(self.plan), say("lobby.start")]
        )
        self._read_back = True
        wishes = ("a quick game", *(LEVELS if self.plan.opponent else ["the computer"]))  # to listen out for
        reply = self._ask("start", replace(START, extras=(*START.extras, *wishes)), *prompt)
        if not reply or (reply.option in (None, *wishes) and self._amend(reply)):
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
                self.host.say(*read_back.about(wish, self.plan, self.host.stage.mics))
            case _ if not reply.option and players.is_about_a_name(reply.heard, self.plan.players):
                self.host.run(players.rename(reply.heard, self.host.players, reply.aloud))
            case "no":
                self.host.run(players.rename("", self.host.players, reply.aloud))
            case _:
                self.host.say(say("lobby.not_followed", "already"))
        return False

    def _ask(self, kind: str, choices: Options, *prompt: Say) -> Reply | None:
        """None if the players have done something else instead."""
        changes = {"add", "drop", *ALONG} if kind == "start" else set()
        topics = ("rules", "options") if kind == "start" else ()
        asides = {topic: tuple(read_back.about(topic, self.plan, self.host.stage.mics)) for topic in topics}
        context = Context(asides, frozenset({"undo", *changes}), players=self.host.players)
        match self.host.consult(Ask(kind, prompt, choices, context=context)):
            case Request("undo") | Reply(option="go back"):
                self._go_back()
            case Request(name) if name in ALONG:
                self._take(Reply(ALONG[name], aloud=False))
            case Request() as request:
                self._add_or_drop(request)
            case reply:
                return reply
        return None

    def _take(self, reply: Reply, side: int | None = None) -> bool:
        """Whatever a sentence settles. A list of names is for the `side` that was asked, or is everyone."""
        wishes = wishes_in(reply.heard, dealing.pack_names(self.plan.game))
        plan = self.plan.granting(wishes)
        sides = sides_in(wishes.rest, reply.aloud, 1 if side is None else len(plan.players) + 1)
        if wishes.children and side is None and self.plan.players:
            sides = []  # it only says more about them
        elif wishes.alone and not sides and len(plan.players) != 1:
            sides = [Side("", (ME,))]
        if len(sides) > 1:
            with_teams = next(game.name for game in GAMES.values() if len(game.team_names) > 1)
            plan = replace(
                plan, game=plan.game or with_teams, sides=tuple(sides), computer=False, alone=False
            )
        elif sides and side is not None and plan.game == self.plan.game:
            plan = plan.with_side(side, sides[0])
        elif sides and (plan.game or wishes or sides[0].players[1:]):  # one word is likelier a misheard game
            plan = plan.with_everyone(sides[0].players, sides[0].team)
        plan = plan.with_children(wishes.children)
        if not replace(wishes, children={}) and plan == self.plan:
            return False
        if wishes.level and plan.game and not plan.opponent:
            self.host.say(say("lobby.levels_are_hers"))
        if self._change(plan) and reply.aloud and sides and plan.game and not plan.opponent:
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
        wishes = wishes_in(text, dealing.pack_names(plan.game))
        old, new = players.correction(text, [*plan.players, *filter(None, plan.lineup)], reply.aloud)
        if wishes.computer is not None and not (old and new and new != old):
            return self._take(reply)
        if (command := phrases.naming(wishes.rest.strip(", "))) and command.name in ("add", "drop"):
            ask = Ask("start", (), Options(), context=Context(players=self.host.players))
            if request := self.host.run(players.request(ask, replace(command, typed=not reply.aloud))):
                self._add_or_drop(request)
                self.plan = self.plan.granting(wishes).with_children(wishes.children)
            return True
        if wishes and wishes.computer is None and self._take(reply):
            return True
        if old and new and new != old and not options.decided(new, START):
            raise Renamed(old, new)
        a_new_list = BETWEEN_NAMES.search(text) and not (new or options.decided(text, START))
        return bool(
            a_new_list and sum(len(side.players) for side in sides_in(text, reply.aloud)) > 1
        ) and self._take(reply)

    def _rename(self, old: str, new: str) -> None:
        """Only that name is read back."""
        if self.plan.game and self.plan.opponent and old == computer.NAME:
            self.host.say(say("host.keeps_its_name", name=old))
            return
        heard_it = self._read_back
        if self._change(self.plan.renamed(old, new)):
            self.host.rename(old, new)
            self.host.say(say("host.renamed", "heard", old=old, new=new))
            self._read_back = heard_it

    def _choose(self, game: str) -> None:
        plan = replace(self.plan, game=game)
        self._change(plan.with_everyone(plan.players) if len(plan.sides) == 1 else plan)

    def _add_or_drop(self, request: Request) -> None:
        if request.name == "drop" and request.player not in self.plan.players:
            self._change(replace(self.plan, computer=False, alone=False))
        elif request.name == "drop":
            self._change(self.plan.renamed(request.player, ""))
            guests.remove(self.host, request.player)
        else:
            side = self.plan.teams[request.team or 0]
            self._change(self.plan.with_side(request.team or 0, Side("", (*side.players, request.player))))

    def _change(self, plan: Plan) -> bool:
        teams = plan.lineup if plan.game else {"": plan.players}
        names = [plain(name) for members in teams.values() for name in members]
        names += [plain(team) for team, members in teams.items() if team and members != [team]]
        if len(set(names)) < len(names) or (plan.game and len(teams) < len(plan.kind.team_names)):
            self.host.say(say("lobby.same_names"))
            return False
        if plan.game and any(len(members) > plan.most_players for members in teams.values()):
            self.host.say(say("lobby.how_many", most=plan.most_players))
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
        later, self.plan, self._read_back = self.plan, self._earlier.pop(), False
        renamed = [(a, b) for a, b in zip(later.players, self.plan.players, strict=False) if a != b]
        if len(renamed) == 1 and len(later.players) == len(self.plan.players):
            self.host.rename(*renamed[0])
        if not self.plan.players:
            self.host.unseat()
