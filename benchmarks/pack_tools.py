"""How long `pack survey` and `pack check` take, and whether that grows faster than their input.

The guests answer ten bundled cards, in the cards' own wordings and near misses, with slips and asides. So
it is also known which of their replies belong together.
"""

import csv
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from voicehost import packs
from voicehost.cards import Survey, to_data

GUESTS, QUESTIONS, CARDS = 1_000, 10, 500
MOST_GROWTH = 1.2  # in the time for each guest or card, from half of the input to all of it
SURVEYS = [card for card in packs.bundled().cards if isinstance(card, Survey)]
STRAYS = sorted({answer.text for card in SURVEYS for answer in card.answers})
ASIDES = ["{}"] * 12 + ["{}!", "the {}", "probably {}", "{} lol", "maybe {}?", "{} I think"]


def reply(card: Survey, chance: random.Random) -> tuple[str, str]:
    """The words, and the answer that they mean."""
    (answer,) = chance.choices(card.answers, [each.points for each in card.answers])
    meant = answer.text
    words = meant if chance.random() < 0.6 else chance.choice(answer.aliases or (meant,))
    if chance.random() < 0.15:
        words = meant = chance.choice(
            card.near_misses if card.near_misses and chance.random() < 0.5 else STRAYS
        )
    if len(words) > 5 and chance.random() < 0.05:
        at = chance.randrange(1, len(words) - 1)
        words = words[:at] + words[at + 1 :]
    return chance.choice(ASIDES).format(chance.choice([words, words.lower()])), meant


def timed(*arguments: str) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "voicehost", "pack", *arguments], capture_output=True, text=True
    )
    assert done.stdout, done.stderr
    return time.perf_counter() - start, done.stdout


def survey(folder: Path, guests: int) -> float:
    chance = random.Random(0)
    cards = chance.sample(SURVEYS, QUESTIONS)
    rows = [[reply(card, chance) for card in cards] for _ in range(guests)]
    with (folder / "form.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [[card.question for card in cards], *([words for words, _ in row] for row in rows)]
        )
    seconds, out = timed("survey", str(folder / "form.csv"), "--json")
    made, counts = {card["question"]: card["answers"] for card in json.loads(out)}, Counter[str]()
    for card, column in zip(cards, zip(*rows, strict=True), strict=True):
        meanings = {words.rstrip("!?").casefold(): meant for words, meant in column}
        guests_of = Counter(words.rstrip("!?").casefold() for words, _ in column)
        seen = set()
        for answer in made[card.question]:
            meant = meanings.get(answer["text"].casefold())
            for wording in map(str.casefold, [answer["text"], *answer.get("aliases", ())]):
                fate = (
                    "merged wrongly"
                    if meanings.get(wording) != meant
                    else "apart"
                    if meant in seen
                    else "right"
                )
                counts[fate] += guests_of[wording]
            seen.add(meant)
    shares = ", ".join(f"{100 * count / counts.total():.1f}% {fate}" for fate, count in counts.most_common())
    print(f"pack survey, {guests:,} guests: {seconds:.1f} s. Of their replies, {shares}")
    return seconds


def check(folder: Path, count: int) -> float:
    (folder / "cards.json").write_text(json.dumps(list(map(to_data, SURVEYS[:count]))), encoding="utf-8")
    seconds, _ = timed("check", str(folder / "cards.json"))
    print(f"pack check, {count:,} cards: {seconds:.1f} s")
    return seconds


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        sizes = [(survey, GUESTS), (check, CARDS)]
        growths = [tool(Path(name), size) / (2 * tool(Path(name), size // 2)) for tool, size in sizes]
    met = max(growths) < MOST_GROWTH
    print(
        f"Growth {growths[0]:.2f} and {growths[1]:.2f}, in proportion to size: {'met' if met else 'missed'}"
    )
    return 0 if met else 1


if __name__ == "__main__":
    raise SystemExit(main())
