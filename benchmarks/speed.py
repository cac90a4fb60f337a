"""How soon a verdict comes, beside plain Whisper with rapidfuzz, and what a live game costs (Linux).

scripts/virtual-sound-card uv run --group benchmarks python -m benchmarks.speed
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

import numpy as np
import psutil
import soundfile
from faster_whisper import WhisperModel
from rapidfuzz import fuzz, process, utils

from tests.cli.at_the_card import say
from tests.cli.process import TEAMS, VOICEHOST
from tests.hearing.recognisers.ctranslate2_folder import ctranslate2_folder
from tests.hearing.stage import voice
from voicehost import packs
from voicehost.cards import Survey
from voicehost.cli.memory import share_one_heap
from voicehost.cli.recognisers import recogniser
from voicehost.host.guessing import listened_for
from voicehost.host.phrases import spoken_commands
from voicehost.judge import Judge
from voicehost.models import model
from voicehost.samples import RATE, Samples

ANSWERS = 40  # half of them on the card
LISTENING = 15  # seconds
Verdict = Callable[[Samples, Survey], int | None]


def ours() -> Verdict:
    whisper, judge = recogniser(None, None, lambda *_: None)(), Judge()

    def verdict(sound: Samples, card: Survey) -> int | None:
        heard = whisper.recognise(sound, (*listened_for(card.answers), *spoken_commands()))
        return judge.verdict(heard, card.answers, card.question, near_misses=card.near_misses).answer

    return verdict


def plain() -> Verdict:
    """The same weights as faster-whisper runs them, with a 30 s window, on every core."""
    with tempfile.TemporaryDirectory() as scratch:
        folder = ctranslate2_folder(model("whisper-base").fetch(), Path(scratch))
        whisper = WhisperModel(str(folder), compute_type="int8", cpu_threads=os.cpu_count())

    def verdict(sound: Samples, card: Survey) -> int | None:
        segments, _ = whisper.transcribe(sound, language="en", temperature=0)
        heard, texts = "".join(each.text for each in segments), [answer.text for answer in card.answers]
        best = process.extractOne(
            heard, texts, scorer=fuzz.WRatio, processor=utils.default_process, score_cutoff=80
        )
        return best and best[2]

    return verdict


def turns() -> Iterator[tuple[Samples, Survey, int | None]]:
    chance = Random(0)
    cards = chance.sample([card for card in packs.bundled().cards if isinstance(card, Survey)], ANSWERS + 1)
    for number, card in enumerate(cards[1:]):
        right = chance.randrange(len(card.answers)) if number % 2 else None
        text = cards[number].answers[0].text if right is None else card.answers[right].text
        yield np.pad(0.4 * voice(number // 2 % 2, text), RATE // 4), card, right


def compare() -> float:
    rivals = {"voicehost": ours(), "plain Whisper and rapidfuzz": plain()}
    results: dict[str, list[tuple[float, bool]]] = {name: [] for name in rivals}
    for sound, card, right in turns():
        # As the host does while it reads the question.
        Judge().prepare(card.answers, card.question, near_misses=card.near_misses)
        for name, verdict in rivals.items():
            start = time.perf_counter()
            answer = verdict(sound, card)
            results[name].append((time.perf_counter() - start, answer == right))
    medians = [statistics.median(seconds for seconds, _ in rows) for rows in results.values()]
    for (name, rows), median in zip(results.items(), medians, strict=True):
        right = sum(ok for _, ok in rows)
        print(f"{name}: median {1000 * median:.0f} ms from recording to verdict; {right} of {ANSWERS} right")
    return medians[1] / medians[0]


def live() -> tuple[float, float, float]:
    """Seconds to the first word, the share of a core while listening, and megabytes, in all its processes."""
    start, first_word = time.perf_counter(), 0.0
    command = [*VOICEHOST, "play", *TEAMS, "--json"]
    replies = [(0, "I am ready to play"), (1, "I am ready to play"), (0, "a trombone"), (1, "a tractor")]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as host:
        for event in map(json.loads, host.stdout):
            if event["event"] == "say" and not first_word:
                first_word = time.perf_counter() - start
            if event["event"] == "ask" and not replies:
                break
            if event["event"] == "ask":
                say(*replies.pop(0))
        family = [psutil.Process(host.pid), *psutil.Process(host.pid).children(recursive=True)]
        before = sum(sum(each.cpu_times()[:2]) for each in family)
        time.sleep(LISTENING)
        share = (sum(sum(each.cpu_times()[:2]) for each in family) - before) / LISTENING
        megabytes = sum(each.memory_info().rss for each in family) / 1e6
        host.kill()
    return first_word, share, megabytes


def main() -> int:
    share_one_heap()
    sooner = compare()
    with (
        tempfile.TemporaryDirectory() as os.environ["VOICEHOST_HOME"],
        tempfile.NamedTemporaryFile(suffix=".wav") as hiss,
    ):
        soundfile.write(hiss.name, np.random.default_rng(0).normal(0, 0.0005, (300 * RATE, 2)), RATE)
        with subprocess.Popen(["card", "say", hiss.name]) as air:
            live()  # to warm the caches
            first_word, share, megabytes = live()
            air.terminate()
    figures = [
        (f"a verdict {sooner:.1f} times sooner (target 4)", sooner >= 4),
        (f"{share:.1%} of a core while listening (target 15%)", share < 0.15),
        (f"{megabytes:.0f} MB resident (target 800)", megabytes < 800),
        (f"the first word {first_word:.1f} s after a warm start (target 3)", first_word < 3),
    ]
    for figure, met in figures:
        print(figure if met else f"{figure}: MISSED")
    return not all(met for _, met in figures)


if __name__ == "__main__":
    sys.exit(main())
