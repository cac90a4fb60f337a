"""What phones send that is no buzz: buttons, typed answers, commands, and the audience's votes."""

from collections import defaultdict

from voicehost.cues import LETTERS, Options, Seat
from voicehost.seats.phones.offers import seat_of
from voicehost.seats.phones.phone import Phone, Sent
from voicehost.seats.phones.roster import Roster
from voicehost.stage.floor import Floor
from voicehost.stage.heard import Tap, Words
from voicehost.web.allowance import Allowance

TO_TYPE = 20  # seconds for which an answer that was begun in time is waited for
TO_VOTE = 15  # seconds for which a player who asks the audience waits for the last of it
COMMANDS = 3, 3  # that a phone may give at once, and then the seconds between them


class Keypads:
    def __init__(self) -> None:
        self._waiting: dict[Phone, Sent] = {}
        self._ready: list[Sent] = []
        self._typing: dict[int | None, float] = {}  # since when, by the offer
        self._votes: dict[Phone, int] = {}
        self._polled: str | None = None  # the question
        self._commands = defaultdict[Phone, Allowance](lambda: Allowance(*COMMANDS))

    @property
    def votes(self) -> tuple[int, ...]:
        cast = list(self._votes.values())
        return tuple(map(cast.count, range(len(LETTERS)))) if cast else ()

    def note(self, sent: Sent, floor: Floor) -> None:
        phone, offer = sent.phone, sent.phone.offer
        if sent.act == "command":
            if sent.text in commands_for(phone, floor) and self._commands[phone].spend():
                self._waiting.setdefault(phone, sent)
        elif offer and offer.how == "type" and sent.act == "typing":
            self._typing.setdefault(offer.number, sent.at)
        elif offer and offer.how == "type" and sent.act == "type" and sent.text:
            self._waiting.setdefault(phone, sent)
        elif offer and sent.act == "choose" and (reply := offer.reply(sent.button)):
            if offer.how == "vote":
                self._votes[phone], phone.notice = sent.button, f"Your vote: {reply.heard}."
            else:
                self._waiting[phone] = sent

    def follow(self, floor: Floor, phones: Roster) -> float | None:
        offers = {phone: phone.offer for phone in phones if phone.offer}
        self._votes = {phone: vote for phone, vote in self._votes.items() if phone in phones}
        numbers = {None, *(offer.number for offer in offers.values())}
        self._waiting = {phone: sent for phone, sent in self._waiting.items() if sent.offer in numbers}
        self._typing = {number: since for number, since in self._typing.items() if number in numbers}
        if _poll(floor) and self._polled != floor.listening.asked.question:
            self._polled, self._votes = floor.listening.asked.question, {}
        voters = [
            p for p, offer in offers.items() if offer.how == "vote" and not (p.away or p in self._votes)
        ]
        self._ready = [sent for sent in self._waiting.values() if not self._is_held(sent, floor, voters)]
        typing = (since for since in self._typing.values() if floor.now < since + TO_TYPE)
        begun = [*typing, *map(self._began, self._ready)]
        return max(min(begun), floor.made) if begun else None

    def take(self, floor: Floor) -> Words | None:
        if not self._ready:
            return None
        sent = self._waiting.pop(min(self._ready, key=self._began).phone)
        phone, offer = sent.phone, sent.phone.offer
        by = seat_of(phone.name, floor.listening) or Seat(player=phone.name)
        began, ended = (max(each, floor.made) for each in (self._began(sent), sent.at))
        if sent.act == "command" or not offer:
            return Words(f"host, {sent.text}", None, began, ended, typed=True, by=by)
        phone.offer, phone.notice = None, ""
        if not (reply := offer.reply(sent.button) if sent.act == "choose" else None):
            return Words(sent.text, offer.seat, began, ended, typed=True, by=by)
        if reply.answer is not None:
            phone.notice = f"Your answer: {LETTERS[reply.answer]}, {reply.heard}."
        return Tap("", offer.seat, began, ended, typed=True, by=by, reply=reply)

    def _began(self, sent: Sent) -> float:
        return self._typing.get(sent.offer, sent.at)

    def _is_held(self, sent: Sent, floor: Floor, voters: list[Phone]) -> bool:
        """While the audience that it asks for has votes to cast."""
        reply = sent.phone.offer.reply(sent.button) if sent.phone.offer and sent.act == "choose" else None
        if not (voters and reply and reply.option and reply.option == _poll(floor)):
            return False
        sent.phone.notice = "The audience is voting."
        for voter in voters:
            voter.notice = "Somebody has asked the audience. Vote now!"
        return floor.now < sent.at + TO_VOTE


def commands_for(phone: Phone, floor: Floor | None) -> tuple[str, ...]:
    """None before there is a game, and so a score."""
    context = floor.listening.ask.context if floor and floor.listening.ask else None
    if not floor or not context or "score" not in context.asides or context.absent == phone.name:
        return ()
    if seat_of(phone.name, floor.listening):
        clocks = ["more time"] if floor.listening.stretch else []
        along = ["play along"] if "play_along" in context.requests else []
        return "undo", "challenge", "pause", "help", "rules", *clocks, *along
    return ("add a player",) if "add" in context.requests else ()


def _poll(floor: Floor) -> str | None:
    expects = floor.listening.ask and floor.listening.ask.expects
    return expects.polled if isinstance(expects, Options) else None
