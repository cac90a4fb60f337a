"""Logistic regression, for the scripts that fit weights."""

import numpy as np


def regression(x, y, counts, ridge):
    """By Newton's method. Each row has `counts` for how much it matters."""
    weights = np.zeros(x.shape[1])
    for _ in range(9):
        p = 1 / (1 + np.exp(-x @ weights))
        scaled = (x * np.sqrt(counts * p * (1 - p))[:, None]).astype(np.float32)
        curvature = scaled.T @ scaled + np.diag(ridge * np.ones(len(weights)))
        weights -= np.linalg.solve(curvature, x.T @ (counts * (p - y)) + ridge * weights)
    return weights
