"""The main loop: a block of the room at a time, on the room's clock, live or simulated."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from voicehost.events import Levels
from voicehost.hearing.ears import Ears
from voicehost.hearing.events import Buzzed, Expecting, Utterance
from voicehost.host.stage import (
    Chosen,
    Faults,
    Finding,
    Heard,
    Item,
    Listening,
    Quit,
    Silence,
    Sound,
    TimeUp,
    Words,
)
from voicehost.loop.keyboard import Keyboard
from voicehost.loop.performer import Performer
from voicehost.problems import Fault, Trouble
from voicehost.room import Room
from voicehost.samples import BLOCK, RATE

LAST_SECONDS = 5
SECOND_VOICE = RATE  # how long one player's answer waits for another to start, when both were asked
METER_EVERY = 5 * BLOCK
WARM_UP = 2 * RATE  # for the first sound from a microphone that has been plugged in again
RING_OUT = RATE // 4  # for the last sound to leave the device's buffer


class SpokenStage:
    """Without `ears` the host still speaks, and the players type."""

    def __init__(
        self,
        room: Room,
        performer: Performer,
        ears: Ears | None,
        keyboard: Keyboard | None,
        remember: Callable[[Sequence[str]], bool] = lambda names: False,
    ) -> None:
        """`remember` is given the sound check's microphones, and says whether they are new ones."""
        self._remember = remember
        self.ears, self._room, self._performer, self._keyboard = ears, room, performer, keyboard
        self.elapsed = 0.0
        self._now = 0
        self._listening: Listening | None = None
        self._expecting: Expecting | None = None
        self._opened: int | None = None  # when the tone ended
        self._early = self._dead_heat = False
        self._utterances: list[Utterance] = []
        self._faults: frozenset[Fault] = frozenset()
        self._excused: dict[int | None, int] = {}  # until when each microphone may be silent

    @property
    def mics(self) -> int:
        return min(self._room.mics, 2) if self.ears else 0

    def perform(self, item: Item) -> None:
        self._performer.add(item)

    def interrupt(self, keep: bool) -> list[Item]:
        return self._performer.stop(keep)

    def learn(self, side: int) -> tuple[Finding, ...]:
        advice = self.ears.learn(side) if self.ears else ()
        if not self.ears or not self.ears.checked:
            return advice
        if had_a_choice := self._room.mics > 2:
            self._room.keep(self.ears.drop_spares())
        names = self._room.names[:: -1 if self.ears.side_of(0) else 1]
        return (Chosen(names), *advice) if self._remember(names) or had_a_choice else advice

    def forget(self) -> None:
        if self.ears:
            self._room.listen_to_all()
            self.ears.forget(self._room.mics)

    def finish(self) -> None:
        self._expect(Expecting(open=False))
        end = self._now
        while self._now < end or not self._performer.idle:
            end = end if self._performer.idle else self._now + RING_OUT
            self._step()

    def listen(self, listening: Listening) -> Heard:
        if listening is not self._listening:
            self._begin(listening)
        elif listening.expecting.race:
            self._expecting = None  # the buzz came to nothing, so the buzzer is armed again
        while True:
            self._follow(listening)
            for news in self._step():
                self._note(news)
            self._count(listening)
            if (
                heard := self._typed(listening)
                or self._spoken(listening)
                or self._trouble()
                or self._waited(listening)
            ):
                return heard

    def _begin(self, listening: Listening) -> None:
        self._listening, self._opened, self.elapsed = listening, None, 0.0
        self._early = self._dead_heat = False
        self._utterances.clear()
        for item in listening.prompt:
            self._performer.add(item, prompt=True)
        # No clock starts, and no buzz counts, before a late loudspeaker has given the tone.
        self._performer.add(Sound("speak"), prompt=True, lingers=self.ears.lag if self.ears else 0)
        for said in listening.likely:
            self._performer.render(said, urgent=False)
        if self._keyboard:
            self._keyboard.keys, self._keyboard.secret = listening.keys, listening.asked.secret

    def _follow(self, listening: Listening) -> None:
        """Opens the microphones when the tone has ended."""
        self._performer.advance(self._now)
        if self._opened is None and self._performer.idle:
            self._opened = self._now
            self._performer.show(listening.asked)
        race = listening.expecting.race and self._may_buzz(listening)
        self._expect(replace(listening.expecting, open=self._opened is not None, race=race))

    def _may_buzz(self, listening: Listening) -> bool:
        return self._opened is not None or (listening.early_buzz and self._performer.prompting)

    def _expect(self, expecting: Expecting) -> None:
        if self.ears and expecting != self._expecting:
            self.ears.expect(expecting)
        self._expecting = expecting

    def _step(self) -> list[Buzzed | Utterance]:
        self._performer.advance(self._now)
        if self._performer.idle and not self._busy:
            self._room.rest()
        block = self._room.read()
        self._now = block.at + BLOCK
        if not self.ears:
            return []
        news = self.ears.hear(block)
        if self._performer.speech:
            self._performer.speech.hold(self.ears.busy)
        if self._now % METER_EVERY < BLOCK:
            self._performer.show(Levels(self.ears.levels))
        return news

    def _note(self, news: Buzzed | Utterance) -> None:
        if isinstance(news, Utterance):
            self._utterances.append(news)
            return
        self._dead_heat = news.dead_heat
        if self._opened is None:
            self._early = True
            self._performer.stop(keep=False)

    def _count(self, listening: Listening) -> None:
        seconds = listening.asked.seconds
        if seconds is None or (
            self._opened is None and not (listening.running and self._performer.prompting)
        ):
            return
        before, self.elapsed = math.ceil(seconds - self.elapsed), self.elapsed + BLOCK / RATE
        if 0 < math.ceil(seconds - self.elapsed) < min(before, LAST_SECONDS + 1):
            self._performer.sound("tick")

    def _typed(self, listening: Listening) -> Words | None:
        if not self._keyboard:
            return None
        if not self.ears and self._opened is None and not self._keyboard.at_terminal:
            return None  # piped lines are replies, not interruptions
        line = self._keyboard.line()
        if line is None and self._keyboard.ended and not self.ears:
            raise Quit
        if line is None or (line in listening.keys.values() and not self._may_buzz(listening)):
            return None
        return Words(line, typed=True, during=None if self._opened else "prompt")

    def _spoken(self, listening: Listening) -> Words | None:
        if not self._utterances:
            return None
        both = self._opened is not None and (self._dead_heat or listening.expecting.together)
        if (
            both
            and len(self._utterances) == 1
            and (self._busy or self._now - self._utterances[0].ended < SECOND_VOICE)
        ):
            return None
        self._utterances.sort(key=lambda utterance: utterance.began)
        first = self._utterances.pop(0)
        rival = self._words(self._utterances.pop(0)) if both and self._utterances else None
        hosts_delay = (self._now - first.ended) / RATE
        self.elapsed = max(0.0, self.elapsed - hosts_delay)
        return replace(self._words(first), rival=rival)

    def _words(self, utterance: Utterance) -> Words:
        words = Words(utterance.text, side=utterance.side, timings=utterance.timings)
        if self._opened is None and not self._performer.prompting:
            return replace(words, during="talk")
        if self._opened is None or self._early or utterance.ended <= self._opened:
            return replace(words, during="prompt")
        return words

    @property
    def _busy(self) -> bool:
        return bool(self.ears and self.ears.busy)

    def _trouble(self) -> Faults | None:
        faults = self._room.faults
        if self.ears:
            side_of = self.ears.side_of
            faults = frozenset(replace(f, mic=None if f.mic is None else side_of(f.mic)) for f in faults)
            # An unplugged microphone is silent too, and one complaint is enough.
            self._excused |= {f.mic: self._now + WARM_UP for f in faults if f.trouble is Trouble.UNPLUGGED}
            excused = {
                Fault(Trouble.SILENT, mic) for mic, until in self._excused.items() if self._now < until
            }
            faults |= self.ears.faults - excused
        if self._opened is None and not any(fault.trouble.stops_play for fault in faults ^ self._faults):
            # The host talks on. Lasting trouble waits for the tone, and sound that was lost held no answer.
            self._faults |= faults & {Fault(Trouble.OVERFLOW)}
            return None
        if faults == self._faults:
            return None
        self._faults = faults
        return Faults(faults)

    def _waited(self, listening: Listening) -> TimeUp | Silence | None:
        if self._busy or self._utterances:  # an answer begun in time counts
            return None
        if listening.asked.seconds is not None and self.elapsed >= listening.asked.seconds:
            return TimeUp()
        if (
            self._opened is not None
            and listening.patience
            and self._now - self._opened >= listening.patience * RATE
        ):
            return Silence()
        return None
