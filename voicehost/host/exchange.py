"""One ask, from its prompt to its final reply: who may speak, the clock, silence and interruptions."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from voicehost.cues import LETTERS, MOVES, Ask, Clock, Guess, Options, Reply, Seat, say
from voicehost.events import Asked, Judged, Said
from voicehost.hearing.events import Expecting
from voicehost.host import commands, mishaps, phrases, seats
from voicehost.host.outcome import Again, Outcome
from voicehost.host.stage import Faults, Heard, Listening, Silence, TimeUp, Words
from voicehost.host.understanding import Understanding

if TYPE_CHECKING:
    from voicehost.host.host import Host

AFTER_A_BUZZ = Clock(5)
LAST_CHANCE = 3  # seconds: being asked again at the bell must not cost the answer
BUZZER_KEYS = "10"  # the two ends of the number row
# Seconds of silence before each reminder. After the last, ten minutes in all, the game pauses.
PATIENCE, PATIENCE_TO_THINK = (20, 60, 520), (30, 90, 480)


class Exchange:
    def __init__(self, host: Host, ask: Ask) -> None:
        self.host, self.ask = host, ask
        self.understanding = Understanding(host.judge, ask)
        self.seconds = 0.0  # taken off the clock, in its own unstretched time
        self._before = 0.0  # of that, before the latest prompt
        self.silences = 0
        self.strayed = False  # someone spoke, but at the wrong microphone
        self.buzz = Reply()
        if ask.race and host.buzzers == "turns":
            first = say("host.goes_first", player=ask.seat.name)
            self.ask = replace(ask, rival=None, prompt=(first, *ask.prompt))
            self.buzz = Reply(side=ask.seat.side)
        elif ask.rival and not ask.race and not host.two_sides:
            self.ask = replace(ask, rival=None, prompt=(say("host.your_go", player=ask.seat.name),))

    def reply(self, again: bool) -> Reply:
        outcome: Outcome = None
        if self.ask.spoken_already and self.host.overheard:
            outcome, self.host.overheard = self._answer(self.host.overheard), None
        while not isinstance(outcome, Reply):
            listening = self._listening(outcome, again or outcome is not None)
            clock = self.ask.clock
            while (outcome := self._consider(self.host.stage.listen(listening), clock)) is None:
                pass
        if outcome.request:
            return outcome
        buzz = self.buzz
        return replace(
            outcome,
            seconds=round(self.seconds, 2),
            side=buzz.side,
            dead_heat=buzz.dead_heat,
            early=buzz.early,
        )

    def _listening(self, retry: Again | None, again: bool) -> Listening:
        host, ask = self.host, self.ask
        self._before, seconds = self.seconds, None
        if ask.clock and host.stretch:
            seconds = max(ask.clock.seconds - self.seconds, LAST_CHANCE if again else 0) * host.stretch
        seat = Seat() if ask.race else ask.seat
        options = (ask.expects.names or ask.expects.lettered) if isinstance(ask.expects, Options) else ()
        by_voice = ask.race and host.buzzers == "voice"
        return Listening(
            prompt=tuple(host.items((retry and retry.prompt) or ask.prompt)),
            asked=Asked(ask.kind, seat.team, seat.player, ask.question, options, again, seconds, ask.secret),
            expecting=Expecting(
                self.understanding.expected(),
                phrases.spoken_commands(),
                race=by_voice,
                together=bool(ask.rival) and not ask.race,
                patient=self.understanding.patient,
            ),
            patience=None if seconds is not None or ask.kind in mishaps.WAITS else self._patience(),
            running=bool(ask.clock and ask.clock.running and not again),
            early_buzz=ask.race and host.settings.early_buzz,
            keys=self._keys(),
            likely=tuple(Said(host.lines.peek(cue, host.settings.talk == "less")) for cue in ask.likely),
        )

    def _keys(self) -> dict[str, str]:
        if self.ask.race and self.host.stage.mics:
            return {BUZZER_KEYS[seat.side or 0]: f"{seat.team}: buzz" for seat in seats.asked(self.ask)}
        return {str(n): f"letter {letter}" for n, letter in enumerate(LETTERS, 1) if self.ask.secret}

    def _patience(self) -> int:
        thinking = self.ask.conferring or isinstance(self.ask.expects, Options)
        return (PATIENCE_TO_THINK if thinking else PATIENCE)[self.silences]

    def _consider(self, heard: Heard, clock: Clock | None) -> Outcome:
        if clock:
            self.seconds = self._before + self.host.stage.elapsed / (self.host.stretch or 1)
        match heard:
            case TimeUp():
                self.host.interrupt(keep=False)
                return Reply(time_up=True)
            case Silence():
                return self._remind()
            case Faults(faults):
                return mishaps.attend(self.host, self.ask, faults)
            case Words():
                return self._words(heard)

    def _remind(self) -> Outcome:
        self.silences = (self.silences + 1) % len(PATIENCE)
        if not self.silences:
            mishaps.pause(self.host, say("host.gone_quiet"))
        elif self.strayed:
            self.host.say(say("host.other_microphone", team=self.ask.seat.team or self.ask.seat.name))
        else:
            question = self.ask.asides.get("repeat", ()) if isinstance(self.ask.expects, Guess) else ()
            self.host.say(say("host.reminder"), *question)
        return Again()

    def _words(self, words: Words) -> Outcome:
        text, speaker = (
            seats.signed(words.text, self.ask) if words.typed else (words.text, self._at(words.side))
        )
        words = replace(words, text=text)
        if command := self.understanding.command(words):
            unsaid = self.host.interrupt(keep=True)
            self._judged(words)
            return commands.obey(self.host, self.ask, command, words.typed, unsaid)
        if words.typed:
            return self._typed(words, speaker)
        if words.during == "talk":
            return None
        if self.ask.race:
            in_time = self.host.buzzers == "voice" and (self.host.settings.early_buzz or not words.during)
            return self._buzzed(words, speaker) if speaker and in_time else None
        if self.ask.rival:
            return self._together(words)
        if not speaker:
            self.strayed |= bool(words.text)
            return None
        return None if words.during and not self.understanding.is_plain(words.text) else self._answer(words)

    def _at(self, side: int | None) -> Seat | None:
        """Whom the host is asking at that microphone."""
        if not self.host.two_sides or self.ask.seat.side is None or (side is None and not self.ask.race):
            return self.ask.seat
        return next((seat for seat in seats.asked(self.ask) if seat.side == side), None)

    def _typed(self, words: Words, speaker: Seat | None) -> Outcome:
        if speaker == self.ask.seat and not self.ask.race and words.text.strip():
            return self._answer(words)
        if speaker and self.ask.race:
            return self._buzzed(words, speaker)
        self.host.interrupt(keep=False)  # an empty line only skips the talk
        if not words.text.strip():
            return Again()
        if self.ask.race:
            teams = [seat.team for seat in seats.asked(self.ask)]
            return Again((say("host.who_buzzed", teams=teams, team=teams[0]),))
        return Again((say("host.not_your_turn", player=self.ask.seat.name),))

    def _buzzed(self, words: Words, seat: Seat) -> Outcome:
        """From here on it is no race: the question is this player's, however often they are asked again."""
        self.buzz = Reply(side=seat.side, dead_heat=bool(words.rival), early=bool(words.during))
        asides = {**self.ask.asides, "repeat": self.ask.prompt}
        your_go = say("host.your_go", player=seat.name)
        self.ask = replace(self.ask, seat=seat, rival=None, prompt=(your_go,), asides=asides)
        self.host.overheard = words.rival
        only_a_buzz = phrases.means(words.text, "buzz") or phrases.means(words.text, "got one")
        if not only_a_buzz or self.understanding.is_on_the_card(words.text):
            return self._answer(words)
        self.host.interrupt(keep=False)
        self._judged(words)
        self.ask = replace(self.ask, clock=AFTER_A_BUZZ)
        return Again((replace(your_go, sound=f"buzz_{seat.side}"),))

    def _together(self, words: Words) -> Outcome:
        if words.during:
            return None
        seat, both = self.ask.seat, [words, *([words.rival] if words.rival else [])]
        self.ask = replace(self.ask, rival=None, prompt=(say("host.your_go", player=seat.name),))
        self.host.overheard = next((each for each in both if each.side != seat.side), None)
        return self._answer(next((each for each in both if each.side == seat.side), Words("")))

    def _answer(self, words: Words) -> Outcome:
        outcome = self.understanding.of(words, self.ask.seat)
        if outcome is None:
            return None
        self.host.interrupt(keep=False)
        self._judged(words)
        if self.ask.kind in MOVES and words.text:
            self.host.last_heard = words.text
        if isinstance(outcome, Reply) and outcome.request == "swap":
            return commands.obey(self.host, self.ask, phrases.Command("swap"), words.typed, [])
        return outcome

    def _judged(self, words: Words) -> None:
        self.host.stage.perform(Judged("" if self.ask.secret else words.text, words.typed, words.timings))
