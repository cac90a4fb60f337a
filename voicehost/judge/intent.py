"""What a player means by some words, before any card is looked at: a guess, a request, or only talk."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import numpy as np

from voicehost import paths
from voicehost.judge import features, network, sentence_model

FITTED = paths.CONTENT / "judge" / "talk.npz"  # by scripts/fit_talk.py
STEP = 1 / 32  # the weights are kept as whole numbers of these
CLOSE, MOST_GUESSES = 4.0, 12  # in log odds, how much less likely than the best a guess may be

Chances = Mapping[str, float]  # they add up to 1


@dataclass(frozen=True)
class Intent:
    acts: Chances  # guess, settled, thinking, stuck, request or remark
    commands: Chances  # which it is, if it is meant for the host
    decisions: Chances  # yes, no, play, pass and so on, or undecided
    guesses: list[str]  # the words that are the guess if there is one, and then others that might be

    @property
    def guessing(self) -> float:
        """A settled guess is one that a team has finished conferring about."""
        return self.acts["guess"] + self.acts["settled"]


@lru_cache(maxsize=64)
def intent(text: str) -> Intent:
    words = features.words_of(text) or features.words_of("um")
    names, weights = _fitted()
    seen = (
        features.numbered(words, {word: number for number, word in enumerate(names["vocabulary"])}),
        features.shapes(words),
        features.meanings(words, sentence_model.if_present()),
        np.ones((len(words), 1)),
    )
    scores = {head: each[0] for head, each in network.scores(weights, *(rows[None] for rows in seen)).items()}
    acts, commands, decisions = (_chances(names[head], scores[head]) for head in network.HEADS)
    spans = [(words[first].start(), words[last].end()) for first, last in _best_runs(scores["guess"])]
    return Intent(acts, commands, decisions, [words[0].string[start:end] for start, end in spans])


def likeliest(chances: Chances) -> tuple[str, float]:
    return max(chances.items(), key=lambda item: item[1])


def _chances(labels: list[str], scores: sentence_model.Vector) -> Chances:
    odds = np.exp(scores - scores.max())
    return dict(zip(labels, (odds / odds.sum()).tolist(), strict=True))


def _best_runs(scores: sentence_model.Vector) -> list[tuple[int, int]]:
    """The first and last of the neighbours that have the highest sum, and of those that come close."""
    sums = {(a, b): scores[a : b + 1].sum() for b in range(len(scores)) for a in range(b + 1)}
    best = sorted(sums, key=lambda run: -sums[run])[:MOST_GUESSES]
    return [run for run in best if sums[run] >= sums[best[0]] - CLOSE]


@cache
def _fitted() -> tuple[dict[str, list[str]], dict[str, Any]]:
    """The names of the words and of each head's classes, and the weights."""
    with np.load(FITTED) as file:
        names = {part: file[f"{part} names"].tolist() for part in ("vocabulary", *network.HEADS)}
        return names, {part: STEP * file[part] for part in file if not part.endswith("names")}
