"""What the computer's player replies. She sees the card, and then chance and her level decide.

She ignores the score. Her chance comes from the game's seed and the ask, so no undo changes her mind.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from voicehost.cards import RUNGS_A_LEVEL, Card, Quiz
from voicehost.cues import Ask, Guess, Options, Reply, Say, say
from voicehost.seats.computer.wrong_answers import WrongAnswers


class Level(NamedTuple):
    knack: float  # her chance of a right answer on a fresh card; benchmarks/computer.py shows what it wins
    buzz: tuple[float, float]  # seconds after the tone
    reach: int  # the rung at which she would know nothing


LEVELS = {
    "easy": Level(0.47, (3.0, 6.0), 11),
    "normal": Level(0.64, (2.0, 4.5), 17),
    "hard": Level(0.80, (1.2, 3.0), 28),
}
A_PERSON = (1.0, 5.5)  # seconds to buzz, where nobody is timed
LAST_ANSWER = 0.6  # of her knack is left when only the rarest answers are
ON_THE_BOARD = 5  # answers, unless the players keep long cards whole
PASSES, WALKS = 0.15, 0.4  # how often she passes a board; and takes the money when she does not know


class Mind:
    def __init__(self, level: str, seed: int, hand: Sequence[Card], wrong_answers: WrongAnswers) -> None:
        self._level, self._seed, self._hand, self._wrong_answers = LEVELS[level], seed, hand, wrong_answers

    def reply(self, ask: Ask) -> tuple[Reply, Say]:
        """With the words in which she gives it."""
        chance = self._chance(ask, "reply")
        if isinstance(ask.expects, Guess):
            reply = self._guess(ask.question or "", ask.expects, chance)
            line = _how_she_guesses(ask, reply)
        else:
            reply = self._choose(ask, ask.expects, chance)
            line = _how_she_chooses(reply)
        return replace(reply, aloud=False, automatic=True), say(f"computer.{line}", words=reply.heard)

    def buzzes_after(self, ask: Ask) -> float:
        return self._chance(ask, "buzz").uniform(*self._level.buzz)

    def is_quicker(self, ask: Ask) -> bool:
        return self.buzzes_after(ask) < self._chance(ask, "rival").uniform(*A_PERSON)

    def _chance(self, ask: Ask, purpose: str) -> Random:
        goes = ask.expects.goes if isinstance(ask.expects, Guess) else sorted(ask.expects.lettered)
        return Random(f"{self._seed} {purpose} {ask.kind} {ask.question} {goes}")

    def _guess(self, question: str, card: Guess, chance: Random) -> Reply:
        hidden = [number for number in range(len(card.answers)) if number not in card.found]
        hidden = [number for number in hidden if number < ON_THE_BOARD] or hidden
        weights = [card.answers[number].points + 1 for number in hidden]
        left = sum(weights) / sum(card.answers[number].points + 1 for number in (*hidden, *card.found))
        if hidden and chance.random() < self._level.knack * (LAST_ANSWER + (1 - LAST_ANSWER) * left):
            (number,) = chance.choices(hidden, weights)
            return Reply(card.answers[number].text, number)
        return Reply(self._wrong_answers.one(question, card, chance))

    def _choose(self, ask: Ask, options: Options, chance: Random) -> Reply:
        if options.lettered and not options.names:
            return self._answer(ask, options, chance)
        passes = "pass" in options.names and chance.random() < PASSES
        option = "pass" if passes else options.advised or options.names[0]
        return Reply(option, option=option)

    def _answer(self, ask: Ask, options: Options, chance: Random) -> Reply:
        card = next(
            card
            for card in self._hand
            if isinstance(card, Quiz)
            and (card.question, {card.answer, *card.wrong}) == (ask.question, {*options.lettered})
        )
        rung = card.rung or RUNGS_A_LEVEL * card.level - RUNGS_A_LEVEL // 2
        if chance.random() > (rung / self._level.reach) ** 2:
            return Reply(answer=options.lettered.index(card.answer), final=True)
        if card.level > 1 and chance.random() < WALKS:
            return Reply("walk away", option="walk away")
        return Reply(answer=chance.randrange(len(options.lettered)), final=True)


def _how_she_guesses(ask: Ask, reply: Reply) -> str:
    if not reply.heard:
        return "pass" if ask.clock else "stuck"
    return "buzz" if ask.race else "hurried" if ask.clock else "steal" if ask.kind == "steal" else "answer"


def _how_she_chooses(reply: Reply) -> str:
    if reply.option in ("play", "pass", "walk away"):
        return f"options.{reply.option}"
    return "option" if reply.option else "face_down"
