"""The host, and all that it carries from one question to the next. Nothing else changes any of it."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from voicehost import cues
from voicehost.cues import ANYONE, AllAtOnce, AnyOf, Ask, Dialogue, Replies, Reply, Request, Say, Seat, T, say
from voicehost.english import plain
from voicehost.host import challenge, commands, mishaps, players, several
from voicehost.host.announcer import Announcer
from voicehost.host.exchange import Desk, OneSeat
from voicehost.host.outcome import Again, NewGame, Outcome
from voicehost.host.phrases import Command
from voicehost.problems import Fault, Problem, Trouble
from voicehost.settings import Settings
from voicehost.stage.floor import Buzzers
from voicehost.stage.heard import Faults, Quit, Silence
from voicehost.stage.stage import Stage

ANY_TIME = ("board", "score", "rules", "recap", "stake")


class Host(Announcer):
    def __init__(
        self, stage: Stage, settings: Settings, chance: Random, keep: Callable[[Settings, str], None]
    ) -> None:
        super().__init__(stage, settings, chance)
        self.seats: tuple[Seat, ...] = ()  # one for each bench
        self.players: tuple[Seat, ...] = ()  # everyone, by name
        self.faults: frozenset[Fault] = frozenset()
        self.replugged = False  # a microphone has been, since the sound check
        self.in_play: Ask | None = None  # what the game is waiting for
        self.last_heard = ""
        self.last_said: tuple[Say, ...] = ()
        self.duties: Mapping[str, Callable[[Command], None]] = {}  # commands about what outlasts a game
        self._moves: Collection[str] = ()
        self._keep, self._desk = keep, Desk(self, self._attend, self._note)

    @property
    def checked(self) -> bool:
        """Whether it can tell who is replying."""
        return self.stage.tells_apart(self.seats)

    two_sides = checked  # its released name

    @property
    def buzzers(self) -> Buzzers:
        """How a race is decided, given the setting and the seats that there are."""
        if not self.stage.mics or self.settings.buzzers == "keys":
            return "keys"
        if self.settings.buzzers == "turns":
            return "turns"
        if self.checked:
            return "voice"
        racing = self.in_play.seats if self.in_play and self.in_play.race else self.seats
        voices = self.stage.voices(racing)  # whatever is heard can belong to only one of them
        return "turns" if voices[1:] or voices == racing else "voice" if voices else "phones"

    def seat(self, seats: tuple[Seat, ...], afresh: bool = False, shared: bool = False) -> None:
        """Each kind of seat in turn takes those that it can, unless all are `shared`."""
        self.seats, self.replugged = seats, False
        seats = () if shared else seats
        for kind in self.stage.kinds:
            self.run(kind.set_up(seats, afresh))
            seats = tuple(seat for seat in seats if not kind.places(seat))

    def unseat(self) -> None:
        """New players are about to introduce themselves."""
        for kind in self.stage.kinds:
            kind.unseat()

    def introduced(self, bench: int) -> None:
        """The last words were that bench's own, which spares it its part of the sound check."""
        for kind in self.stage.kinds:
            kind.introduce(bench)

    def rename(self, old: str, new: str) -> None:
        self.seats = tuple(seat.renamed(old, new) for seat in self.seats)
        for kind in self.stage.kinds:
            kind.rename(old, new)

    @contextmanager
    def playing(self, moves: Collection[str]) -> Iterator[None]:
        self._moves = moves
        try:
            yield
        finally:
            self.in_play, self._moves, self.players = None, (), ()

    def announce(self, warnings: list[Say], lines: list[Say]) -> None:
        self.last_said = tuple(lines)
        self.say(*warnings, *lines)

    def put(self, ask: Ask, again: bool = False) -> Reply | Replies | Request:
        """One of the game's questions."""
        earlier, self.in_play, self.players = self.in_play, ask, ask.context.players
        if isinstance(ask.who, AnyOf):
            return several.any_of(self._desk, ask, again, earlier)
        if ask.race:
            return several.first_of(self._desk, ask, self._race_by, again)
        if isinstance(ask.who, AllAtOnce):
            return several.all_at_once(self._desk, ask, ask.who, again)
        return OneSeat(self._desk, ask).reply(again)

    def ask(self, ask: Ask, again: bool = False) -> Reply:
        """A question of the host's own, which may come in the middle of the game's."""
        game = self.in_play.context if self.in_play else cues.Context()
        asides = {name: lines for name, lines in game.asides.items() if name in ANY_TIME}
        context = cues.Context({**asides, **ask.context.asides}, players=self.players, discreet=game.discreet)
        reply = self.consult(replace(ask, context=context), again)
        assert isinstance(reply, Reply), "it allows no requests"
        return reply

    def consult(self, ask: Ask, again: bool = False) -> Reply | Request:
        """One that brings its own context."""
        return OneSeat(self._desk, ask).reply(again)

    def run(self, dialogue: Dialogue[T]) -> T:
        reply: Reply | None = None
        while True:
            try:
                cue, reply = dialogue.send(reply), None
            except StopIteration as end:
                result: T = end.value
                return result
            if isinstance(cue, Ask):
                reply = self.ask(cue)
            else:
                self.say(cue)

    def choose(self, kind: str, prompt: Say, *names: str, seat: Seat = ANYONE) -> str:
        return self.run(cues.choose(kind, prompt, *names, seat=seat))

    def confirm(self, kind: str, prompt: Say, seat: Seat = ANYONE) -> bool:
        return self.run(cues.confirm(kind, prompt, seat))

    def keep(self, setting: str) -> None:
        try:
            self._keep(self.settings, setting)
        except Problem as problem:
            self.report(problem)

    def _race_by(self) -> Buzzers:
        return self.buzzers if self.stage.mics else "typing"

    def _note(self, ask: Ask, words: str) -> None:
        if ask.kind in self._moves and words:
            self.last_heard = words

    def _attend(self, ask: Ask, interruption: Command | Faults | Silence) -> Outcome:
        if isinstance(interruption, Command):
            return self._obey(ask, interruption)
        if isinstance(interruption, Faults):
            return self._cope(ask, interruption.faults)
        self.run(mishaps.pause(say("host.gone_quiet")))
        return Again()

    def _obey(self, ask: Ask, command: Command) -> Outcome:
        """No command costs a turn. What it interrupted is still said, unless the game goes back."""
        command, unsaid = self._as_allowed(ask, command), self.interrupt(keep=True)
        name, for_the_game = command.name, command.name in ask.context.requests
        takes_back = for_the_game and name in ("undo", "skip")
        needs_consent = takes_back or (command.by and name == "more_time")
        if needs_consent and not self.run(challenge.consent(command, self._opponents(ask, command))):
            self.perform(unsaid)
            return Again()
        if takes_back:
            return Request(name)
        if ask.kind in mishaps.WAITS and name in ("carry_on", "pause"):
            return Reply() if name == "carry_on" else Again()
        if not for_the_game:
            self._carry_out(ask, command)
        self.perform(unsaid)
        return (for_the_game and self.run(players.request(ask, command, self.stage.automatic))) or Again()

    def _as_allowed(self, ask: Ask, command: Command) -> Command:
        if command.by:
            return commands.from_a_phone(command, command.by, ask.context.mover)
        guest = command.about and plain(command.about) not in {plain(seat.name) for seat in self.players}
        if command.name == "drop" and guest and self.stage.reaches(Seat(player=command.about)):
            return replace(command, name="drop_phone")
        return command

    def _opponents(self, ask: Ask, command: Command) -> list[Seat]:
        """Whoever must agree. If it came from between the microphones, that may be either side."""
        if command.by:
            return challenge.rival(command.by, command.name, ask, self.seats, self.stage.automatic)
        if command.typed or command.name not in ask.context.contested:  # the keyboard is the referee's
            return []
        if automatic := [seat for seat in self.seats if self.stage.automatic(seat)]:
            return automatic
        if self.checked:
            return [seat for seat in self.seats if seat.bench != command.bench]
        return [ANYONE] if len(self.seats) > 1 else []

    def _carry_out(self, ask: Ask, command: Command) -> None:
        certain = command.typed and not command.guessed
        if command.name in commands.ADJUSTMENTS:
            setting, done = commands.adjust(self.settings, command.name)
            self.keep(setting)
            self.say(done)
        elif command.name == "pause":
            self.run(mishaps.pause(say("host.paused")))
        elif command.name == "quit":
            if certain or self.confirm("quit", say("host.really_quit")):
                raise Quit
        elif command.name == "new_game":
            if certain or not self.in_play or self.confirm("confirm", say("host.really_new_game")):
                raise NewGame
        elif command.name == "rename" and self.players:
            self.run(players.rename(command.about, self.players, aloud=not command.typed))
        elif command.name in self.duties:
            self.duties[command.name](command)
        elif command.name == "sound_check":
            self.seat(self.seats, afresh=True)  # which may find a second microphone
            if self.stage.mics < 2 or len(self.seats) < 2 or any(map(self.stage.automatic, self.seats)):
                self.say(say("host.check.not_needed"))
        else:
            on_phones = any(map(self.stage.reaches, ask.seats))
            known = commands.Known(self.in_play, self.last_heard, self.last_said, self._race_by(), on_phones)
            self.say(*commands.tell(command.name, ask, known))

    def _cope(self, ask: Ask, faults: frozenset[Fault]) -> Outcome:
        """Says what has gone wrong or come right, and waits while play cannot go on."""
        new, self.faults, before = faults - self.faults, faults, self.faults
        mended = mishaps.stopping(before - faults)
        if not mended and not mishaps.stopping(new):
            # The stage has waited for the end of the prompt, so it is not read again.
            return Again(mishaps.notices(new)) if new else None
        self.replugged |= any(fault.trouble is Trouble.UNPLUGGED for fault in mended)
        unsaid = self.interrupt(keep=True)
        self.say(*mishaps.notices(new))
        if mended and not mishaps.stopping(faults):
            self.say(say("host.fault.mended"))
            if self.replugged and ask.kind != "sound_check":
                self.seat(self.seats, afresh=True)  # identical microphones can come back in the other order
            if ask.kind == mishaps.FAULT:
                return Reply()  # what is unsaid is only old news of the fault
        if ask.kind != mishaps.FAULT and mishaps.stopping(new):
            self.ask(mishaps.WAIT_FOR_MENDING)
            for kind in self.stage.kinds:
                kind.do_without()
            self.faults -= {fault for fault in self.faults if fault.trouble is Trouble.LOST_PHONE}
        self.perform(unsaid)
        return Again()
