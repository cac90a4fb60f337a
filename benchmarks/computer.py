"""How often the computer wins at each level, against simulated players, on the bundled cards.

uv run python -m benchmarks.computer [GAMES]

The real rules and the computer's real mind play whole printed games, with no host between them. The
simulated player gives a hidden answer on a set share of goes, the popular ones more often, and always plays.
"""

import sys
from random import Random

from voicehost import packs
from voicehost.cards import Card, Survey
from voicehost.cues import Ask, Draw, Guess, Replies, Reply, Roll
from voicehost.evening.lineup import with_computer
from voicehost.games import Fortunes
from voicehost.games.fortunes.view import FortunesView
from voicehost.judge import Judge
from voicehost.seats.computer import NAME
from voicehost.seats.computer.mind import LEVELS, Mind
from voicehost.seats.computer.wrong_answers import WrongAnswers

TARGETS = {"easy": 25, "normal": 50, "hard": 75}  # percent, against the first of these
SKILLS = (0.5, 0.7)
NEAR = 6  # points
BLANK = FortunesView()


class Unwatched(Fortunes):
    """Drawing the board would take most of the time."""

    def view(self) -> FortunesView:
        return BLANK


def person(ask: Ask, skill: float, chance: Random) -> Reply:
    card = ask.expects
    if not isinstance(card, Guess):
        return Reply(option=card.names[0])
    hidden = [number for number in range(len(card.answers[:5])) if number not in card.found]
    if chance.random() >= skill:
        return Reply(f"miss {chance.random()}")
    (number,) = chance.choices(hidden, [card.answers[number].points for number in hidden])
    return Reply(card.answers[number].text, number)


def computer_wins(level: str, skill: float, seed: int, cards: list[Card]) -> bool:
    chance, mind = Random(seed), Mind(level, seed, (), WrongAnswers(Judge(), ()))
    deck = iter(chance.sample(cards, 100))
    game = Unwatched.by_the_book_but(with_computer(Fortunes, {"Ann": ["Ann"]}), {}).play()
    given: object = None
    while True:
        try:
            cue, given = game.send(given), None
        except StopIteration as end:
            return bool(end.value.winners == (NAME,))
        if isinstance(cue, Draw):
            given = next(deck)
        elif isinstance(cue, Roll):
            given = chance.randint(1, cue.sides)
        elif isinstance(cue, Ask):
            seat = cue.seats[mind.is_quicker(cue)] if cue.race else cue.seat
            reply = mind.reply(cue)[0] if seat.name == NAME else person(cue, skill, chance)
            given = Replies({seat: reply}) if cue.race else reply


def main(games: int) -> int:
    cards: list[Card] = [card for card in packs.bundled().cards if isinstance(card, Survey)]
    missed = False
    for level in LEVELS:
        wins = [sum(computer_wins(level, skill, seed, cards) for seed in range(games)) for skill in SKILLS]
        shares = [100 * count / games for count in wins]
        missed |= abs(shares[0] - TARGETS[level]) > NEAR
        against = (f"{share:.1f}% at skill {skill}" for share, skill in zip(shares, SKILLS, strict=True))
        print(f"{level} (target {TARGETS[level]}%): {', '.join(against)}", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 2000))
