"""Phones as seats: buzzers, keypads and captions, each for one player, one team or one guest.

    page ⇄ switchboard → buzzers, keypads → stage
                ↑ offers, and the public picture

A phone takes nothing away: its player may still speak or type, except where all answer in secret.
"""

import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

from voicehost.cues import Seat
from voicehost.events import Event, Invited, Joined, Levels, Over
from voicehost.problems import Fault, Trouble
from voicehost.seats import computer
from voicehost.seats.phones.absences import missed
from voicehost.seats.phones.buzzers import Buzzers
from voicehost.seats.phones.keypads import Keypads
from voicehost.seats.phones.news import news_for
from voicehost.seats.phones.offers import FOLLOW_UPS, offer_to
from voicehost.seats.phones.phone import Phone
from voicehost.seats.phones.roster import Roster
from voicehost.stage.floor import Floor
from voicehost.stage.heard import Buzz, Words
from voicehost.stage.kind import Kind
from voicehost.web.picture import Picture

if TYPE_CHECKING:
    from voicehost.seats.phones.switchboard import Switchboard

PORT = 8800


class Phones(Kind):
    """It is a screen too. Nothing listens until it is opened."""

    def __init__(
        self, tell: Callable[[Event], None], wanted: bool | None = None, port: int | None = None
    ) -> None:
        """`wanted` is None if the players have not said. `tell` shows an event to every screen."""
        self.wanted, self.roster = wanted, Roster()
        self.spoken = False  # there are microphones
        self.gathered = False  # the players have said that everybody is in
        self.keep: Callable[[dict[str, Any]], None] = lambda state: None  # for a game that may be resumed
        self._tell, self._port, self._stack = tell, port, ExitStack()
        self._switchboard: Switchboard | None = None
        self._picture, self._keypads = Picture(), Keypads()
        self._floor: Floor | None = None
        self._buzzers: Buzzers | None = None
        self._lost: set[Phone] = set()
        self._names: tuple[str, ...] = ()
        self._question: str | None = None
        self._last_to_send: str | None = None  # whose command the host may be following up
        self._offered_at: object = None
        self._news_at: object = None

    # Opening and joining

    @property
    def is_open(self) -> bool:
        return self._switchboard is not None

    def open(self, saved: Mapping[str, Any] | None = None) -> Invited:
        if saved:
            self.roster.restore(saved["seats"])
            self.roster.code = saved["code"]
        if not self._switchboard:
            from voicehost.seats.phones.switchboard import Switchboard  # most evenings need no web server

            port = self._port if self._port is not None else saved["port"] if saved else PORT
            self._switchboard = Switchboard(self.roster, port, self._known_names, self._news)
            self._stack.enter_context(self._switchboard.site)
        invited = Invited(self._switchboard.site.address.removeprefix("http://"), self.roster.code)
        self._tell(invited)
        return invited

    def close(self) -> None:
        self._stack.close()

    def save(self) -> None:
        if board := self._switchboard:
            self.keep({"port": board.site.port, "code": self.roster.code, "seats": self.roster.state()})

    def rename(self, old: str, new: str) -> None:
        if phone := self.roster.named(old):
            if (namesake := self.roster.named(new)) and namesake is not phone:
                self.roster.remove(namesake)  # a guest, who must not inherit the seat
            phone.name = new

    # As a kind of seat

    def reaches(self, seat: Seat) -> bool:
        return bool(self.roster.of(seat))

    @property
    def faults(self) -> frozenset[Fault]:
        return frozenset(Fault(Trouble.LOST_PHONE, device=phone.name) for phone in self._lost)

    def do_without(self) -> None:
        while self._lost:
            self._lost.pop().excused = True

    @property
    def votes(self) -> tuple[int, ...]:
        return self._keypads.votes

    @property
    def lagging(self) -> bool:
        return bool(self._buzzers and self._buzzers.undecided)

    def follow(self, floor: Floor) -> float | None:
        if not self._switchboard:
            return None
        if floor is not self._floor:
            self._begin(floor)
        assert self._buzzers
        self._note_newcomers()
        self._make_offers(floor)
        while not self._switchboard.inbox.empty():
            sent = self._switchboard.inbox.get().on(floor)
            offer = sent.phone.offer
            if sent.phone not in self.roster or sent.offer not in (None, offer and offer.number):
                continue
            if offer and (sent.act, offer.how) == ("press", "buzz"):
                self._buzzers.press(sent, offer.seat)
            else:
                self._keypads.note(sent, floor)
        begun = self._buzzers.follow(self.roster), self._keypads.follow(floor, self.roster)
        still_lost = {phone for phone in self._lost if phone.away and phone in self.roster}
        self._lost = still_lost | missed(self.roster, floor, self.spoken)
        self._pass_on_news(floor)
        return min((began for began in begun if began is not None), default=None)

    def take(self, floor: Floor) -> Words | Buzz | None:
        heard = (self._buzzers and self._buzzers.take()) or self._keypads.take(floor)
        if isinstance(heard, Words) and heard.by:
            self._last_to_send = heard.by.name
        self._offered_at = None if heard else self._offered_at  # the host may let it pass, and listen on
        return heard

    def _begin(self, floor: Floor) -> None:
        self._floor, self._buzzers, asked = floor, Buzzers(floor), floor.listening.asked
        if asked.kind not in FOLLOW_UPS:
            self._last_to_send = None
        if asked.question and asked.question != self._question:
            self._question = asked.question
            for phone in self.roster:
                phone.notice = ""

    def _note_newcomers(self) -> None:
        if (names := tuple(phone.name for phone in self.roster)) != self._names:
            self._names = names
            self._tell(Joined(names))
            self.save()

    def _make_offers(self, floor: Floor) -> None:
        """Nothing new is shown before its prompt begins."""
        prompted = floor.prompted <= floor.now
        if self._offered_at == (moment := (self._buzzers, prompted, tuple(self.roster), self._names)):
            return
        self._offered_at = moment
        for phone in self.roster:
            phone.find_seat(floor.listening)
            plays, asked_back = phone.plays or bool(phone.seat), phone.name == self._last_to_send
            offer = offer_to(phone.name, floor.listening, plays, asked_back) if floor.invited else None
            if offer != phone.offer:
                phone.offer = offer if prompted else None
                phone.notice = "" if phone.offer else phone.notice

    # As a screen

    def show(self, event: Event) -> None:
        if isinstance(event, Levels):
            return
        self._picture = picture = self._picture.after(event, time.monotonic())
        for phone in self.roster:
            if phone.is_called(picture.view.absent):
                phone.missed = picture.count
            if isinstance(event, Over):
                phone.offer, phone.notice = None, ""
        if self._switchboard:
            self._switchboard.site.wake()

    def _pass_on_news(self, floor: Floor) -> None:
        news = (
            self._buzzers,
            floor.open,
            [(p.name, p.seat, p.offer and p.offer.number, p.notice) for p in self.roster],
        )
        if self._switchboard and news != self._news_at:
            self._news_at = news
            self._switchboard.site.wake()

    def _known_names(self) -> list[str]:
        players = self._floor.listening.players if self._floor else ()
        names = (*(seat.name for seat in players), *(seat.team for seat in players if seat.team))
        return [name for name in dict.fromkeys(names) if name != computer.NAME]

    def _news(self, phone: Phone) -> dict[str, Any] | None:
        return news_for(phone, self._picture, self._floor) if phone in self.roster else None
