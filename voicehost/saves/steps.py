"""A reply as the journal keeps it. Its names are format 1's, whatever the code's own become."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicehost.cues import Ask, Replies, Reply, Request, Seat
from voicehost.saves.journal import Entry


class Misfit(Exception):
    """The record is not one that these rules could have made."""


@dataclass(frozen=True)
class Step:
    prompt: list[str | None]  # enough of the ask to notice if the rules have changed
    reply: Reply | Request
    winner: int | None = None  # which of the seats replied first
    dead_heat: bool = False
    early: bool = False
    along: bool = False  # given at the same tone as the step before
    carried: bool = False  # a change of players, made again after the game was taken back
    counted: bool = False  # a miss that a challenge has made an answer

    @property
    def kind(self) -> str | None:
        return self.prompt[0]

    @property
    def request(self) -> str | None:
        return self.reply.name if isinstance(self.reply, Request) else None

    @property
    def automatic(self) -> bool:
        return isinstance(self.reply, Reply) and self.reply.automatic

    def renamed(self, old: str, new: str) -> "Step":
        kind, *names, question = self.prompt
        step = replace(self, prompt=[kind, *(new if name == old else name for name in names), question])
        if isinstance(self.reply, Request) and self.reply.player == old:
            return replace(step, reply=replace(self.reply, player=new))
        return step


def prompt_of(ask: Ask, seat: Seat) -> list[str | None]:
    return [ask.kind, seat.team, seat.player, ask.question]


def split(ask: Ask, given: Reply | Replies | Request) -> list[Step]:
    """A step for each seat that replied."""
    prompt = prompt_of(ask, ask.seat)
    if not isinstance(given, Replies):
        return [Step(prompt, given)]
    (first, reply), *others = given.by_seat.items()
    winner = ask.seats.index(first) if ask.race or first != ask.seat else None
    along = [Step(prompt_of(ask, seat), reply, along=True) for seat, reply in others]
    return [Step(prompt, reply, winner, given.dead_heat, given.early), *along]


def joined(ask: Ask, steps: Sequence[Step]) -> Reply | Replies | Request:
    """The reverse. Where a save has only the first of several replies, the game asks for the rest."""
    first, *along = steps
    prompts = [prompt_of(ask, seat) for seat in ask.seats]
    if first.prompt != prompt_of(ask, ask.seat) or any(step.prompt not in prompts for step in along):
        raise Misfit
    if isinstance(ask.who, Seat) or isinstance(first.reply, Request):
        return first.reply
    by_seat = {ask.seats[first.winner or 0]: first.reply}
    for step in along:
        assert isinstance(step.reply, Reply)
        by_seat[ask.seats[prompts.index(step.prompt)]] = step.reply
    return Replies(by_seat, first.dead_heat, first.early)


def to_data(step: Step, number: int) -> Entry:
    """What is blank is left out, except for the first of anything."""
    data: Entry
    if isinstance(reply := step.reply, Request):
        data = {"heard": reply.player, "side": reply.team, "request": reply.name}
    else:
        data = {
            "heard": reply.heard,
            "answer": reply.answer,
            "option": reply.option,
            "final": reply.final,
            "repeat": reply.repeat,
            "typed": not reply.aloud,
            "seconds": reply.seconds,
            "time_up": reply.time_up,
            "side": step.winner,
            "dead_heat": step.dead_heat,
            "early": step.early,
            "upheld": reply.upheld,
            "automatic": reply.automatic,
            "private": reply.private,
            "votes": list(reply.votes),
        }
    data["number"] = number
    return {
        name: value for name, value in data.items() if value or (value == 0 and name in ("answer", "side"))
    }


def from_data(data: Entry, prompt: list[str | None]) -> Step:
    heard, side = data.get("heard", ""), data.get("side")
    if "request" in data:
        return Step(prompt, Request(data["request"], heard, side))
    reply = Reply(
        heard,
        answer=data.get("answer"),
        option=data.get("option"),
        final=data.get("final", False),
        repeat=data.get("repeat", False),
        upheld=data.get("upheld", False),
        aloud=not data.get("typed", False),
        seconds=data.get("seconds", 0),
        time_up=data.get("time_up", False),
        automatic=data.get("automatic", False),
        private=data.get("private", False),
        votes=tuple(data.get("votes", ())),
    )
    return Step(prompt, reply, side, data.get("dead_heat", False), data.get("early", False))
