"""Asks of several seats. First the host finds out who said what, and then it settles each one's reply."""

from collections.abc import Callable
from dataclasses import replace

from voicehost.cues import AllAtOnce, AnyOf, Ask, Clock, Guess, Replies, Reply, Request, Say, Seat, say
from voicehost.host.exchange import Desk, Exchange, OneSeat
from voicehost.host.guessing import Guessing
from voicehost.host.outcome import Again, Outcome
from voicehost.stage.floor import Buzzers, Listening, Sound
from voicehost.stage.heard import Buzz, Heard, TimeUp, Words

AFTER_A_BUZZ = Clock(5)
SECOND_VOICE = 1  # seconds that one player's answer waits for another to start
FEW = 4  # players, who are called on by name
GATHERED = Reply()  # ends the first part, in which nothing is judged


def first_of(desk: Desk, ask: Ask, buzzers: Callable[[], Buzzers], again: bool) -> Replies | Request:
    if buzzers() == "turns":
        prompt = (say("host.goes_first", player=ask.seat.name), *ask.prompt)
        reply = OneSeat(desk, replace(ask, who=ask.seat, prompt=prompt)).reply(again)
        return reply if isinstance(reply, Request) else Replies({ask.seat: reply})
    race = Race(desk, ask, buzzers())
    if isinstance(request := race.settle(again), Request):
        return request
    if not race.winners:  # a seat has lost its place or found one, so this may be no race after all
        return first_of(desk, ask, buzzers, again=True)
    # From here on it is no race: the question is theirs, however often they are asked again.
    # Requests wait, or whoever was slower could have the race run again.
    asides = {**ask.context.asides, "repeat": ask.prompt}
    ask = replace(ask, context=replace(ask.context, asides=asides, requests=frozenset()))
    replies: dict[Seat, Reply] = {}
    for seat in race.winners:
        reply = race.reply_of(_only(ask, seat, others=replies))
        if isinstance(reply, Request):
            return reply
        replies[seat] = reply
        if isinstance(ask.expects, Guess) and reply.heard and reply.answer is None:
            ask = replace(ask, expects=replace(ask.expects, earlier=(*ask.expects.earlier, reply.heard)))
    return Replies(replies, dead_heat=len(replies) > 1, early=race.early)


def all_at_once(desk: Desk, ask: Ask, who: AllAtOnce, again: bool) -> Replies | Request:
    tells_apart = desk.announcer.stage.tells_apart
    replies: dict[Seat, Reply] = {}
    while missing := tuple(seat for seat in who.seats if seat not in replies):
        said: dict[Seat, tuple[Words | TimeUp | None, float]] = {missing[0]: (None, 0)}
        if tells_apart(missing):
            chorus = Chorus(desk, _only(ask, *missing, others=replies) if replies else ask)
            if isinstance(request := chorus.settle(again and not replies), Request):
                return request
            said = {seat: chorus.said[seat] for seat in missing if seat in chorus.said}
        for seat, (words, seconds) in said.items():
            alone = _only(ask, seat, others=replies)
            if not replies and not words and not who.else_only_first:  # they have yet to hear the question
                alone = replace(alone, prompt=(*ask.prompt, *alone.prompt))
            reply = OneSeat(desk, alone, seconds).reply(again and not replies, words)
            if isinstance(reply, Request):
                return reply
            replies[seat] = reply
        if who.else_only_first and who.seats[0] in replies and not tells_apart(who.seats):
            break
    return Replies({seat: replies[seat] for seat in who.seats if seat in replies})


def any_of(desk: Desk, ask: Ask, again: bool, earlier: Ask | None) -> Replies | Request:
    """Those who can reply unseen go first, since the others give their answers away."""
    going_on = bool(earlier and earlier.question == ask.question and {*ask.seats} <= {*earlier.seats})
    seat, words, view = ask.seat, None, ask.prompt[-1].view
    while not words and (private := tuple(filter(desk.announcer.stage.reaches, ask.seats))):
        prompt = replace(_call_on(private), view=view)
        ballot = Ballot(desk, replace(ask, who=AnyOf(private), prompt=(prompt,)), going_on and not again)
        if isinstance(request := ballot.settle(again), Request):
            return request
        words, going_on = ballot.words, False
    if words and words.seat:
        seat, ask = words.seat, _only(ask, words.seat, others={})
    elif desk.announcer.stage.automatic(seat):  # it need not be told how to answer
        ask = replace(ask, prompt=(replace(say("host.your_go", player=seat.name), view=view),))
    reply = OneSeat(desk, replace(ask, who=seat)).reply(again, words)
    return reply if isinstance(reply, Request) else Replies({seat: reply})


def _call_on(seats: tuple[Seat, ...]) -> Say:
    if len(seats) > FEW:
        return say("phones.answer_all")
    return say("phones.answer" if seats[1:] else "phones.answer_one", players=[seat.name for seat in seats])


def _only(ask: Ask, *seats: Seat, others: dict[Seat, Reply]) -> Ask:
    """The ask for these seats. Once others have replied, requests wait, or those would be thrown away."""
    context = replace(ask.context, requests=frozenset()) if others else ask.context
    prompt = tuple(say("host.your_go", player=seat.name) for seat in seats)
    return replace(ask, who=AllAtOnce(seats) if seats[1:] else seats[0], prompt=prompt, context=context)


class Gathering(Exchange):
    """It ends early if what it could tell apart changes, as when a microphone is unplugged."""

    def __init__(self, desk: Desk, ask: Ask) -> None:
        super().__init__(desk, ask)
        self._began_with = self._seating()

    def consider(self, heard: Heard) -> Outcome:
        outcome = super().consider(heard)
        return GATHERED if isinstance(outcome, Again) and self._seating() != self._began_with else outcome

    def _seating(self) -> object:
        stage = self.announcer.stage
        return stage.unplaced(self.ask.seats), list(map(stage.reaches, self.ask.seats))


class Ballot(Gathering):
    """Waits for the next of some private replies. If it is only `going_on`, it says nothing."""

    def __init__(self, desk: Desk, ask: Ask, going_on: bool) -> None:
        super().__init__(desk, ask)
        self.words: Words | None = None
        self._going_on = going_on

    def listening(self, retry: Again, again: bool) -> Listening:
        listening = replace(super().listening(retry, again), private=True)
        return replace(listening, prompt=()) if self._going_on and not again else listening

    def hear(self, heard: Words | Buzz | TimeUp) -> Outcome:
        if isinstance(heard, Words) and heard.typed:
            self.words = heard
        return GATHERED if self.words else None


class Chorus(Gathering):
    """Takes each seat's first clear words, until all have spoken or the rest are clearly not about to."""

    def __init__(self, desk: Desk, ask: Ask) -> None:
        super().__init__(desk, ask)
        self.said: dict[Seat, tuple[Words | TimeUp | None, float]] = {}  # with the seconds that it took

    def hear(self, heard: Words | Buzz | TimeUp) -> Outcome:
        if isinstance(heard, TimeUp):
            self.said = dict.fromkeys(self.ask.seats, (heard, self.seconds)) | self.said
        elif isinstance(heard, Words) and heard.seat and (heard.typed or not heard.during):
            earlier, _ = self.said.get(heard.seat, (None, 0))
            if not (isinstance(earlier, Words) and earlier.text):
                self.said[heard.seat] = heard, self.seconds
            if self.ask.manner == "plain" and not (self.ask.clock and self.announcer.stretch):
                self.lull = SECOND_VOICE
        return GATHERED if len(self.said) == len(self.ask.seats) else None

    def lulled(self) -> Outcome:
        return GATHERED


class Race(Gathering):
    """Finds who buzzed, and waits for the words that they buzzed with."""

    def __init__(self, desk: Desk, ask: Ask, buzzers: Buzzers) -> None:
        super().__init__(desk, ask)
        self._buzzers, self._early_buzz = buzzers, self.announcer.settings.early_buzz
        self._forgiven: set[Seat] = set()

    def listening(self, retry: Again, again: bool) -> Listening:
        self.winners: tuple[Seat, ...] = ()  # each prompt starts afresh
        self.early = False
        self._said: dict[Seat, Words | Buzz | TimeUp] = {}
        return replace(super().listening(retry, again), race=self._buzzers, early_buzz=self._early_buzz)

    def hear(self, heard: Words | Buzz | TimeUp) -> Outcome:
        if isinstance(heard, TimeUp):
            self.winners = self.winners or (self.ask.seat,)
            self._said = {seat: self._said.get(seat, heard) for seat in self.winners}
            return GATHERED
        if not self.winners and not self._buzzes(heard):
            return None
        if isinstance(heard, Buzz) and not heard.speaking:
            self._said |= dict.fromkeys(heard.seats, heard)
        elif isinstance(heard, Words) and heard.seat:
            if self._was_no_buzz(heard.text, heard.seat, heard.typed):
                self.judged(heard.text, heard.typed, heard.timings)
                return Again((say("host.no_buzz"),))
            self._said.setdefault(heard.seat, heard)
            self.lull = SECOND_VOICE
        return GATHERED if all(seat in self._said for seat in self.winners) else None

    def consider(self, heard: Heard) -> Outcome:
        if self._buzzers == "phones" and isinstance(heard, Words) and heard.text and not heard.during:
            self.too_soon()  # if it was an answer, they are waiting for a verdict
        return super().consider(heard)

    def lulled(self) -> Outcome:
        if self.winners:
            return GATHERED
        nudge = super().lulled()
        return Again((say("phones.press"),)) if self._buzzers == "phones" else nudge

    def reply_of(self, ask: Ask) -> Reply | Request:
        """Whoever has buzzed, with whatever words, has five seconds to answer."""
        said, exchange = self._said.get(ask.seat), OneSeat(self.desk, replace(ask, clock=AFTER_A_BUZZ))
        if isinstance(said, Buzz):
            self.judged("buzz", typed=True)
        elif isinstance(said, Words) and said.text and self._act(said.text) in ("thinking", "remark"):
            self.judged(said.text, said.typed, said.timings)
        else:
            return exchange.reply(again=False, said=said)
        self.announcer.perform([Sound(f"buzz_{self.ask.seats.index(ask.seat) % 2}")])
        if ask.seat == self.winners[0]:
            exchange.held_from = said.began
        return exchange.reply(again=True)

    def _act(self, text: str) -> str:
        return self.understanding.act(text) if isinstance(self.understanding, Guessing) else "guess"

    def _was_no_buzz(self, text: str, seat: Seat, typed: bool) -> bool:
        """A remark aloud is forgiven only once, or it would be a way to shout a rival down."""
        if self.winners != (seat,) or seat in self._forgiven or self._act(text) != "remark":
            return False
        self._forgiven |= set() if typed else {seat}
        return True

    def _buzzes(self, heard: Words | Buzz) -> bool:
        spoken = isinstance(heard, Words) and not heard.typed
        too_soon = heard.during and not self._early_buzz
        if (spoken and self._buzzers != "voice") or (too_soon and isinstance(heard, Buzz)):
            return False
        if spoken and too_soon:
            self.too_soon()
            return False
        self.winners = heard.seats if isinstance(heard, Buzz) else (heard.seat or self.ask.seat,)
        self.early = bool(heard.during)
        self.announcer.interrupt(keep=False)
        return True
