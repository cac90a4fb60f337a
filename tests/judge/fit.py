"""Prints the weights for voicehost/judge/evidence.py: `uv run python -m tests.judge.fit`."""

import numpy as np

from tests.judge.cases import bundled_cards, pairs, without_aliases
from voicehost.english import gist
from voicehost.judge import sentence_model
from voicehost.judge.evidence import WEIGHTS, clues
from voicehost.judge.scorers import CERTAIN, SAME_WORDS, VETOES, first_score
from voicehost.judge.terms import forms, term
from voicehost.models import model

# How much a fair and an unfair example count. The cards' aliases are looser than the pairs, and far more.
PAIRS, CARDS = (2, 4), (0.25, 0.4)
RIDGE = 0.3


def examples(cases, counts, minilm):
    """The clues, label and weight of each comparison that no rule settles."""
    for case in cases:
        said, question = term(gist(case.said)), term(case.question)
        ways = [(at, form) for at, answer in enumerate(case.answers) for form in forms(answer)]
        if all(first_score(SAME_WORDS, said, way, question) < CERTAIN for _, way in ways):
            for at, way in ways:
                vetoed = any(veto.holds(said, way) for veto in VETOES)
                if not vetoed and (found := clues(said, way, question, minilm)):
                    yield (
                        [found.get(name, 0) for name in WEIGHTS],
                        at == case.wanted,
                        counts[at != case.wanted],
                    )


def fit(minilm):
    rows = [*examples(pairs("pairs.txt"), PAIRS, minilm)]
    rows += examples(without_aliases(bundled_cards()), CARDS, minilm)
    x, y, counts = (np.array(column, dtype=float) for column in zip(*rows, strict=True))
    weights = np.zeros(x.shape[1])
    for _ in range(12):  # Newton's method
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * counts * p * (1 - p)) @ x + RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, x.T @ (counts * (p - y)) + RIDGE * weights)
    return weights.round(1).tolist()


if __name__ == "__main__":
    with_model = fit(sentence_model.load(model("minilm").fetch()))
    for name, *weights in zip(WEIGHTS, with_model, fit(None), strict=True):
        print(f'"{name}": {tuple(weights)},')
