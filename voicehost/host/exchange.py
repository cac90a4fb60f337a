"""What every ask goes through until it is settled: the prompt, the clock, silence and interruptions."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

from voicehost.cues import ANYONE, AnyOf, Ask, Clock, Guess, Options, Reply, Request, say
from voicehost.english.rude import polite
from voicehost.events import Asked, Judged, Said
from voicehost.hearing.events import Expecting
from voicehost.host import phrases
from voicehost.host.announcer import Announcer
from voicehost.host.choosing import Choosing
from voicehost.host.guessing import Guessing
from voicehost.host.mishaps import WAITS
from voicehost.host.outcome import Again, Outcome, Talk
from voicehost.host.phrases import Command
from voicehost.host.understanding import Understanding
from voicehost.stage.floor import JUMP, Listening
from voicehost.stage.heard import Buzz, Faults, Heard, Lull, Move, Silence, Tap, TimeUp, Words

LAST_CHANCE = 3  # seconds: being asked again at the bell must not cost the answer
LAST_CHANCES = 2  # or mumbling would buy all the time in the world
NUDGE = 3  # seconds that whoever answered too soon is given to say it again
# Seconds of silence before each reminder. After the last, ten minutes in all, the game pauses.
PATIENCE, PATIENCE_TO_THINK = (20, 60, 520), (30, 90, 480)


@dataclass(frozen=True)
class Desk:
    """All of the host that an exchange may use."""

    announcer: Announcer
    attend: Callable[[Ask, Command | Faults | Silence], Outcome]
    note: Callable[[Ask, str], None]  # the words that it has taken for a reply


class Exchange(ABC):
    def __init__(self, desk: Desk, ask: Ask, seconds: float = 0) -> None:
        self.desk, self.announcer, self.ask = desk, desk.announcer, ask
        self.understanding: Understanding
        if isinstance(ask.expects, Guess):
            judge = self.announcer.judge
            judge.prepare(ask.expects.answers, ask.question or "", near_misses=ask.expects.near_misses)
            self.understanding = Guessing(judge, ask, ask.expects)
        else:
            self.understanding = Choosing(ask, ask.expects)
        self.seconds = seconds  # taken off the clock, in its own unstretched time
        self.lull = inf
        self._extra = 0.0  # seconds that last chances have added to the clock
        self._silences = self._last_chances = 0
        self._nudged = self._strayed = False

    @abstractmethod
    def hear(self, heard: Words | Buzz | TimeUp) -> Outcome:
        """What to make of something that is no command, and did not begin before the prompt."""

    def settle(self, again: bool, outcome: Outcome = None) -> Reply | Request:
        stage = self.announcer.stage
        while not isinstance(outcome, Reply | Request):
            listening = self.listening(outcome or Again(), again or outcome is not None)
            before, outcome, self.lull = self.seconds, None, inf
            while outcome is None:
                heard = stage.listen(listening, self.lull)
                self.seconds = before + stage.elapsed / (self.announcer.stretch or 1)
                outcome = self.consider(heard)
        return outcome

    def listening(self, retry: Again, again: bool) -> Listening:
        announcer, ask, seconds = self.announcer, self.ask, None
        if ask.clock and announcer.stretch:
            seconds = self._time_left(ask.clock, asked_again=again and not retry.nudge) * announcer.stretch
        options = (ask.expects.names or ask.expects.lettered) if isinstance(ask.expects, Options) else ()
        likely = ask.expects.likely if isinstance(ask.expects, Guess) else ()
        people = (seat for seat in ask.seats if not announcer.stage.automatic(seat))
        seat, secret = ANYONE if ask.race else next(people, ask.seat), ask.manner == "secret"
        expected, patient = self.understanding.expected(), self.understanding.patient
        several = tuple(each.name for each in ask.seats) if ask.seats[1:] else ()
        return Listening(
            prompt=tuple(announcer.items(retry.prompt or ask.prompt)),
            asked=Asked(
                ask.kind, seat.team, seat.player, ask.question, options, again, seconds, secret, several
            ),
            expecting=Expecting(expected, phrases.spoken_commands(), patient=patient),
            seats=ask.seats,
            players=ask.context.players,
            patience=inf if seconds is not None or ask.kind in WAITS else self._patience(),
            running=bool(ask.clock and (retry.nudge or (ask.clock.running and not again))),
            likely=tuple(
                Said(announcer.lines.peek(cue, announcer.settings.talk == "less")) for cue in likely
            ),
            ask=ask,
            stretch=announcer.stretch,
            secrets={
                name: tuple(map(announcer.lines.peek, cues)) for name, cues in ask.context.secrets.items()
            },
        )

    def _time_left(self, clock: Clock, asked_again: bool) -> float:
        left = clock.seconds + self._extra - self.seconds
        if asked_again and left < LAST_CHANCE and self._last_chances < LAST_CHANCES:
            self._last_chances, self._extra = self._last_chances + 1, self._extra + LAST_CHANCE - left
            return LAST_CHANCE
        return max(left, 0)

    def too_soon(self) -> None:
        """A guess over the prompt is never judged, or guessing would be free. A player who waits is told."""
        if isinstance(self.ask.expects, Guess) and self.ask.manner != "conferring" and not self._nudged:
            self.lull = NUDGE

    def lulled(self) -> Outcome:
        self._nudged = True
        return Again((say("host.after_the_tone"),))

    def judged(self, text: str, typed: bool, timings: dict[str, int] | None = None) -> None:
        shown = "" if self.ask.manner == "secret" else text
        self.announcer.stage.performer.show(Judged(shown, typed, timings or {}))

    def consider(self, heard: Heard) -> Outcome:
        filtering = self.announcer.settings.family_filter
        if filtering and isinstance(heard, Words) and (heard.by or not heard.typed):
            # Sworn or misheard, they must not be repeated. If nothing is left, the host asks again.
            names = (seat.name for seat in self.ask.context.players)
            heard = replace(heard, text=polite(heard.text, (*self.understanding.expected(), *names)))
        match heard:
            case Faults():
                return self.desk.attend(self.ask, heard)
            case Silence():
                return self._remind(heard)
            case Lull():
                return self.lulled()
            case Move() | Tap():
                return self.hear(heard)
            case Words() if command := self.understanding.command(heard):
                self.judged(heard.text, heard.typed, heard.timings)
                command = replace(command, typed=heard.typed, bench=heard.bench, by=heard.by)
                return self.desk.attend(self.ask, command)
            case Words(during="talk", ran_on=True) if heard.text and self.ask.seats == (heard.seat,):
                self.too_soon()  # they may end in an answer, which its speaker thinks has been given
                return None
            case Words(during="talk") | Buzz(during="talk"):
                return None
            case Words(typed=True, by=None) if not heard.seat or not (heard.text or self.ask.race):
                return self._mistyped(heard)
            case Words(seat=None):
                self._strayed |= bool(heard.text) and len(self.ask.seats) == 1
                return None
        return self.hear(heard)

    def _mistyped(self, words: Words) -> Again:
        self.announcer.interrupt(keep=False)
        if not words.text:  # an empty line only skips the talk
            return Again()
        if self.ask.race:
            teams = [seat.team or seat.name for seat in self.ask.seats]
            return Again((say("host.who_buzzed", teams=teams, team=teams[0]),))
        line = "phones.go_first" if isinstance(self.ask.who, AnyOf) else "host.not_your_turn"
        return Again((say(line, player=self.ask.seat.name),))

    def _patience(self) -> int:
        thinking = self.ask.manner != "plain" or isinstance(self.ask.expects, Options)
        return (PATIENCE_TO_THINK if thinking else PATIENCE)[self._silences]

    def _remind(self, silence: Silence) -> Outcome:
        ask = self.ask
        self._silences = (self._silences + 1) % len(PATIENCE)
        if not self._silences:
            return self.desk.attend(ask, silence)
        if isinstance(ask.who, AnyOf):
            self.announcer.say(say("phones.waiting", players=[seat.name for seat in ask.seats]))
        elif self._strayed:
            self.announcer.say(say("host.other_microphone", team=ask.seat.team or ask.seat.name))
        else:
            question = ask.context.asides.get("repeat", ()) if isinstance(ask.expects, Guess) else ()
            self.announcer.say(say("host.reminder"), *question)
        return Again()


class OneSeat(Exchange):
    held_from = inf
    _talked_until: float | None = None  # since the latest prompt

    def reply(self, again: bool, said: Words | TimeUp | None = None) -> Reply | Request:
        """`said` is what the seat has said already, when it was asked with others."""
        settled = self.settle(again, self._judge(said) if said else None)
        if isinstance(settled, Request):
            return settled
        if isinstance(self.ask.expects, Options) and self.ask.expects.polled == (settled.option or ""):
            settled = replace(settled, votes=self.announcer.stage.votes)
        return replace(settled, seconds=round(self.seconds, 2))

    def listening(self, retry: Again, again: bool) -> Listening:
        held_from = self._talked_until if retry.nudge and self._talked_until else self.held_from
        self.held_from, self._talked_until = inf, None
        return replace(super().listening(retry, again), held_from=held_from)

    def lulled(self) -> Outcome:
        return super().lulled() if self._talked_until is None else self.understanding.nudge()

    def hear(self, heard: Words | Buzz | TimeUp) -> Outcome:
        if isinstance(heard, TimeUp):
            return self._judge(heard)
        if isinstance(heard, Buzz) or heard.seat != self.ask.seat:
            return None
        if heard.during and not heard.typed and not self.understanding.may_interrupt(heard.text):
            self.too_soon()
            return None
        return self._judge(heard)

    def _judge(self, heard: Words | TimeUp) -> Outcome:
        if isinstance(heard, Move):
            self.announcer.say(heard.line)
            return heard.reply
        if isinstance(heard, Tap):
            if not self.ask.context.discreet:  # or the others would lose what the host is saying to them
                self.announcer.interrupt(keep=False)
            self.judged(heard.text, typed=True)
            return heard.reply
        outcome = Reply(time_up=True) if isinstance(heard, TimeUp) else self.understanding.of(heard)
        if isinstance(heard, Words):
            self._talked_until = heard.ended + JUMP
        if isinstance(outcome, Talk):
            self.lull = outcome.silence
        if outcome is None or isinstance(outcome, Talk):
            return None
        self.announcer.interrupt(keep=False)
        if isinstance(heard, Words):
            self.judged(heard.text, heard.typed, heard.timings)
        if isinstance(heard, Words) and not (isinstance(outcome, Again) and outcome.nudge):
            self.desk.note(self.ask, heard.text)
        return self.desk.attend(self.ask, outcome) if isinstance(outcome, Command) else outcome
