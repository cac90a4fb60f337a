"""Who has joined: the code that lets a phone in, and the secret that gives it its seat back."""

import secrets
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from typing import Any

from voicehost.cues import Seat
from voicehost.english import plain
from voicehost.english.names import LONGEST_NAME, can_be_a_name
from voicehost.english.rude import any_rude
from voicehost.problems import Problem
from voicehost.seats import computer
from voicehost.seats.phones.phone import Phone
from voicehost.web.allowance import Allowance

MOST_PHONES = 60  # thirty players, and as many guests
DIGITS = 6
GUESSES = 5, 10  # wrong codes that a device may try at once, and then the seconds between them


class Roster:
    """The server's thread adds phones, and the game's removes them."""

    def __init__(self) -> None:
        self.code = _new_code()
        self._phones: tuple[Phone, ...] = ()
        self._lock = threading.Lock()
        self._guesses = defaultdict[str, Allowance](lambda: Allowance(*GUESSES))

    def __iter__(self) -> Iterator[Phone]:
        return iter(self._phones)

    def named(self, name: str) -> Phone | None:
        return next((phone for phone in self if phone.is_called(name)), None)

    def of(self, seat: Seat) -> list[Phone]:
        """Its player's and its team's, unless play has gone on without them."""
        phones = (self.named(name) for name in {seat.team, seat.player} if name)
        return [phone for phone in phones if phone and not phone.excused]

    def holder_of(self, secret: str) -> Phone | None:
        digest = _digest(secret)
        return next((phone for phone in self if secrets.compare_digest(phone.digest, digest)), None)

    def check(self, code: str, device: str) -> None:
        guesses = self._guesses[device]
        if guesses.wait:  # even for the right code, or the wait would slow nobody
            raise Problem(f"That's too many tries. Wait {guesses.wait + 0.5:.0f} seconds, and try again.")
        if not secrets.compare_digest(_digest(code), _digest(self.code)):
            guesses.spend()
            raise Problem("That isn't the code. To hear it again, say: host, phones.")

    def join(self, name: str, plays: bool, known: Iterable[str]) -> tuple[Phone, str]:
        """With its secret. A name that the host has already is spelled as it has it."""
        name = next((each for each in known if plain(each) == plain(name)), None) or _as_name(name)
        with self._lock:
            if (holder := self.named(name)) and not holder.excused:
                raise Problem(
                    f"{name} has a phone already. If that was you, say: host, remove the phone for {name}."
                )
            others = [phone for phone in self if phone is not holder]
            if len(others) >= MOST_PHONES:
                raise Problem(f"There's room for only {MOST_PHONES} phones.")
            secret = secrets.token_urlsafe(16)
            self._phones = (*others, phone := Phone(name, _digest(secret), plays))
        return phone, secret

    def remove(self, phone: Phone) -> None:
        with self._lock:
            self._phones = tuple(each for each in self if each is not phone)

    def shut_out(self, phone: Phone) -> None:
        """The code changes first, or it would only join again."""
        self.code = _new_code()
        self.remove(phone)

    def state(self) -> list[dict[str, Any]]:
        return [{"name": phone.name, "digest": phone.digest, "plays": phone.plays} for phone in self]

    def restore(self, state: Iterable[Mapping[str, Any]]) -> None:
        with self._lock:
            absent = (each for each in state if not self.named(each["name"]))
            self._phones += tuple(Phone(each["name"], each["digest"], each["plays"]) for each in absent)


def _as_name(typed: str) -> str:
    name = " ".join(typed.replace(",", " ").replace(":", " ").split())
    if not can_be_a_name(name):
        raise Problem(f"A name needs 1 to {LONGEST_NAME} letters or digits.")
    if plain(name) == plain(computer.NAME):
        raise Problem(f"{computer.NAME} is the computer's name. Please choose another.")
    if any_rude([name]):
        raise Problem("Please choose another name. If it really is yours, add it at the computer first.")
    return name.title() if name.islower() else name


def _new_code() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"


def _digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()
