"""How often a player who pauses within an answer is cut off, with the real ears in a simulated room.

uv run python -m benchmarks.hesitant
"""

from collections import Counter

from tests.hearing.stage import Stage
from voicehost.hearing.events import Utterance

CARD = ("dog", "banana", "orange", "fire engine", "holiday", "telephone")
PAUSES = (0.15, 0.3, 0.45, 0.6, 0.9, 1.4)  # seconds
BREAKS = {
    "after a hesitation or lead-in": [
        "Um, | a banana.",
        "I'll say, | telephone.",
        "It's got to be, | a ladder.",
        "Maybe, | a holiday.",
    ],
    "after a describing word": [
        "A big, | dog.",
        "A little, | kitten.",
        "Chocolate and, | banana.",
        "An electric, | kettle.",
    ],
    "after a verb or preposition": [
        "Watching, | television.",
        "Going on, | holiday.",
        "Forgetting your, | passport.",
        "Sitting in, | traffic.",
    ],
    "between two nouns": [
        "Fire, | engine.",
        "Orange, | juice.",
        "A tennis, | racket.",
        "Um, a birthday, | party.",
    ],
}


def cut_off(stage: Stage, side: int, words: str, pause: float) -> bool:
    start, rest = words.split(" | ")
    stage.ask(CARD)
    resumes = stage.say(side, start, delay=0.3) + pause
    stage.say(side, rest, delay=resumes)
    return sum(isinstance(news, Utterance) for news in stage.listen()) > 1


def main() -> None:
    stage, cuts = Stage(), Counter[str]()
    stage.check()
    for kind, sayings in BREAKS.items():
        for number, pause in enumerate(PAUSES):
            cuts[kind] += sum(cut_off(stage, (number + n) % 2, s, pause) for n, s in enumerate(sayings))
        print(f"{kind}: {cuts[kind]} of {len(sayings) * len(PAUSES)} cut off", flush=True)
    print(f"in all: {cuts.total()} of {sum(map(len, BREAKS.values())) * len(PAUSES)}")


if __name__ == "__main__":
    main()
