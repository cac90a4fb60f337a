"""Simulated players. They follow a game by its events, as any program could, and peep at the cards."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from voicehost.cards import Card, Quiz, Survey
from voicehost.events import Asked, Event, Said, Shown
from voicehost.view import View

WILD_GUESSES = (
    "a volcano",
    "a trombone",
    "a submarine",
    "an octopus",
    "a lighthouse",
    "a cactus",
    "a helicopter",
    "a pyramid",
    "a tractor",
    "a dinosaur",
    "an igloo",
    "a telescope",
)
WAYS_TO_SAY = ("{}", "{}", "{}", "I'll say {}", "Is it {}?")
# A synthetic voice says the same words the same way, so it would be misheard the same way for ever.
WAYS_TO_REPEAT = ("{}", "I said {}", "{}, please", "I'll say {}")
HINT_AT = {"Question 4": "fifty fifty", "Question 7": "ask the audience", "Question 9": "phone a friend"}
NERVE_FAILS_AT = 125_000


class Players:
    """Everyone at the table. They are right about as often as `skill` says."""

    def __init__(self, cards: Iterable[Card], chance: Random, skill: float = 0.7) -> None:
        self._cards = {card.question: card for card in cards}
        self._chance, self._skill = chance, skill
        self._view = View()
        self._given: dict[str, set[str]] = {}  # by question
        self._last = self._host_said = ""
        self._prompt = Asked("")
        self._meant: tuple[str, ...] = ()  # the latest choice, in each of its wordings
        self._chosen = ""  # of a quiz question's options

    def show(self, event: Event) -> None:
        if isinstance(event, Shown):
            self._view = event.view
        elif isinstance(event, Said):
            self._host_said = event.text

    def heckle(self) -> str:
        """What somebody calls out while the host is talking, if anything."""
        return ""

    def reply(self, asked: Asked) -> str:
        """What the player who is asked says. In a race, it is what whoever buzzes says."""
        card = self._cards.get(asked.question or "")
        if isinstance(card, Survey) and not asked.options:
            if not asked.again or not self._chance.randrange(3):  # otherwise they stick to their answer
                self._last = self._guess(card)
            way = "Our answer is {}" if asked.kind == "steal" else self._chance.choice(WAYS_TO_SAY)
            return way.format(self._last)
        if asked.again and replace(asked, again=False) == self._prompt:
            return self._chance.choice(WAYS_TO_REPEAT).format(self._chance.choice(self._meant))
        self._prompt, self._meant = replace(asked, again=False), self._decide(card, asked)
        return self._chance.choice(self._meant)

    def _decide(self, card: Card | None, asked: Asked) -> tuple[str, ...]:
        if isinstance(card, Quiz) and asked.kind == "choice":
            return self._choose(card, asked)
        if isinstance(card, Quiz) and asked.kind == "final_answer":
            others = {card.answer, *card.wrong} - {self._chosen}
            return ("no",) if any(f": {other}." in self._host_said for other in others) else ("yes",)
        if asked.kind == "play_or_pass" and self._chance.random() > self._skill:
            return ("We'll pass",)
        return (asked.options[0],)

    def _guess(self, card: Survey) -> str:
        given = self._given.setdefault(card.question, set())
        right = [answer for answer in card.answers if answer.text not in given]
        if right and self._chance.random() < self._skill:
            (answer,) = self._chance.choices(right, [answer.points + 1 for answer in right])
            given.add(answer.text)
            return self._chance.choice([answer.text, answer.text, *answer.aliases[:1]]).lower()
        guess = self._chance.choice([guess for guess in WILD_GUESSES if guess not in given] or WILD_GUESSES)
        given.add(guess)
        return guess

    def _choose(self, card: Quiz, asked: Asked) -> tuple[str, ...]:
        given = self._given.setdefault(card.question, set())
        hint = HINT_AT.get(self._view.title.partition(",")[0])
        if hint and hint not in given:
            given.add(hint)
            return (hint,)
        if card.level < 3 or self._chance.random() < self._skill:
            self._chosen = card.answer
        elif self._view.parts()["stake"] > NERVE_FAILS_AT:
            return ("I'll walk away",)
        else:
            self._chosen = self._chance.choice(card.wrong)
        return self._chosen, ("alpha", "bravo", "charlie", "delta")[asked.options.index(self._chosen)]
