"""Prints the weights for voicehost/judge/evidence.py: `uv run python -m tests.judge.fit`."""

import numpy as np

from tests.judge.cases import bundled_cards, pairs, without_aliases
from voicehost.english import gist
from voicehost.judge import sentences
from voicehost.judge.evidence import Clues, clues
from voicehost.judge.sameness import SOUNDED, by_rule, contradicts
from voicehost.judge.terms import forms, term
from voicehost.models import model

# How much a fair and an unfair example count. The cards' aliases are looser than the pairs, and far more.
PAIRS, CARDS = (2, 4), (0.25, 0.4)
RIDGE = 0.3


def examples(cases, counts, minilm):
    """The clues, label and weight of each comparison that no rule settles."""
    for case in cases:
        said = term(gist(case.said))
        ways = [(at, term(form)) for at, answer in enumerate(case.answers) for form in forms(answer)]
        if not said.is_empty and all(by_rule(said, way) < SOUNDED for _, way in ways):
            for at, way in ways:
                if not contradicts(said, way) and (found := clues(said, way, term(case.question), minilm)):
                    yield found, at == case.wanted, counts[at != case.wanted]


def fit(minilm):
    rows = [*examples(pairs("pairs.txt"), PAIRS, minilm)]
    rows += examples(without_aliases(bundled_cards()), CARDS, minilm)
    x, y, counts = (np.array(column, dtype=float) for column in zip(*rows, strict=True))
    weights = np.zeros(x.shape[1])
    for _ in range(12):  # Newton's method
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * counts * p * (1 - p)) @ x + RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, x.T @ (counts * (p - y)) + RIDGE * weights)
    return Clues(*weights.round(1).tolist())


if __name__ == "__main__":
    print("WITH_MODEL =", fit(sentences.load(model("minilm").fetch())))
    print("WORDS_ONLY =", fit(None))
