"""Fits content/judge/weights.json: `uv run python -m scripts.fit_judge`.

It takes about half an hour on one core, most of them the entailment model's. Its readings are kept in the
cache folder, so a second run is quicker. Delete them after a change to the model or its sentences.
"""

import json
import pickle
import zlib
from collections import defaultdict
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from scripts.regression import regression
from tests.judge.cases import Case, bundled_cards, pairs
from voicehost import paths
from voicehost.cards import Answer
from voicehost.english import gist
from voicehost.judge import Judge, entailment, sentence_model
from voicehost.judge.comparisons import Comparison, Wording, comparisons, wordings
from voicehost.judge.evidence import WEIGHTS, card_clues, close_calls, weigh
from voicehost.judge.terms import term
from voicehost.models import model

READINGS = paths.cache() / "judge-readings.pickle"
# How much a case counts. Aliases are looser than guesses, and there are many more of them than near misses.
GUESS, ALIAS, NEAR_MISS, WILD = 1.0, 0.3, 0.7, 0.5
RIDGE, READING_RIDGE = 1.0, 2000.0
FOLDS, BATCH = 4, 12
HOPELESS = -4.5  # lower than in play, where nobody should wait for a reading, to have more to learn from


class Example(NamedTuple):
    case: Case
    counts: float
    said: str
    card: list[Wording]
    compared: list[Comparison]

    @property
    def bare(self):
        return not self.case.near_misses and not any(answer.aliases for answer in self.case.answers)


def cases():
    """Each with how much it counts."""
    chance, cards = Random(0), list(bundled_cards())
    for path in ["pairs.txt", *sorted(Path(__file__).resolve().with_name("judge").glob("guesses-*.txt"))]:
        yield from ((case, GUESS) for case in pairs(path))
    for card in cards:
        bare = tuple(Answer(answer.text) for answer in card.answers)
        fair = [(alias, at, ALIAS) for at, answer in enumerate(card.answers) for alias in answer.aliases]
        unfair = [(text, None, NEAR_MISS) for text in card.near_misses]
        unfair += [(chance.choice(chance.choice(cards).answers).text, None, WILD) for _ in range(2)]
        for number, (said, wanted, counts) in enumerate(chance.sample(fair, len(fair) * 2 // 3) + unfair):
            yield Case(card.question, bare, said, wanted), counts
            if wanted is None or number % 2:
                yield held_out(card, said, wanted, chance), GUESS / 2


def held_out(card, said, wanted, chance):
    """The card without the guess. Other people's packs have fewer aliases, and often no near misses."""
    most = chance.choice([1, 3, None, None, None, None])

    def rest(texts):
        others = [text for text in texts if text != said]
        return tuple(chance.sample(others, len(others))[:most])

    answers = tuple(replace(answer, aliases=rest(answer.aliases)) for answer in card.answers)
    return Case(card.question, answers, said, wanted, rest(card.near_misses) if chance.random() < 0.8 else ())


def examples(minilm, step=1):
    """The cases that no rule settles."""
    judge = Judge()
    for case, counts in islice(cases(), 0, None, step):
        said, listed = term(gist(case.said)), [*case.answers, *map(Answer, case.near_misses)]
        if not said.is_empty and not any(judge.certainly(case.said, answer) for answer in listed):
            card = wordings(said, case.answers, case.near_misses, minilm)
            yield Example(
                case, counts, said.phrase, card, comparisons(said, card, term(case.question), minilm)
            )


def named(names, weights):
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def fit_clues(rows):
    """From rows of clues, whether they were right, and how much they count."""
    found, y, counts = zip(*rows, strict=True)
    x = np.array([list(each.values()) for each in found], float)
    return named(found[0], regression(x, np.array(y), np.array(counts), RIDGE))


def fit_quick(every):
    """On bare cards only, because a fair guess need not mean the same as each of its answer's aliases."""
    return fit_clues(
        (each.clues, each.wording.answer == example.case.wanted, example.counts)
        for example in every
        if example.bare
        for each in example.compared
    )


def fit_card(every, scores):
    return fit_clues(
        (found, at == example.case.wanted, example.counts)
        for example, its in zip(every, scores, strict=True)
        for at, found in card_clues(example.card, example.compared, its).items()
    )


def read(keys):
    """The entailment model's reading of each question, guess and wording."""
    known = pickle.loads(READINGS.read_bytes()) if READINGS.exists() else {}
    reader, unread = entailment.load(model("entailment").fetch()), defaultdict(list)
    for question, *pair in sorted(set(keys) - known.keys(), key=lambda key: (len("".join(key)), key)):
        unread[question].append(tuple(pair))
    for question, its in unread.items():
        for batch in (its[at : at + BATCH] for at in range(0, len(its), BATCH)):
            readings = reader.readings(question, batch).astype(np.float16)
            known |= {(question, *pair): reading for pair, reading in zip(batch, readings, strict=True)}
    READINGS.write_bytes(pickle.dumps(known))
    return np.array([known[key] for key in keys], np.float32)


def fit_close(every, scores):
    """Also mends the scores of the close calls, each by weights that were fitted without its question."""
    calls = [
        (e, its, at)
        for e, its in zip(every, scores, strict=True)
        for at in close_calls(e.compared, its, HOPELESS)
    ]
    readings = read([(e.case.question, e.said, e.compared[at].wording.form.phrase) for e, _, at in calls])
    mean, spread = readings.mean(axis=0), readings.std(axis=0)
    names = list(every[0].compared[0].clues)
    found = np.array([list(e.compared[at].clues.values()) for e, _, at in calls], np.float32)
    x = np.hstack([found, (readings - mean) / spread])
    y = np.array([e.compared[at].wording.answer == e.case.wanted for e, _, at in calls])
    counts = np.array([e.counts * e.bare for e, _, _ in calls])
    folds = np.array([zlib.crc32(e.case.question.encode()) % FOLDS for e, _, _ in calls])
    ridge = np.repeat([RIDGE, READING_RIDGE], [len(names), entailment.READING])

    def fitted(rows):
        rows &= counts > 0
        return regression(x[rows], y[rows], counts[rows], ridge)

    unseen = x @ np.array([fitted(folds != fold) for fold in range(FOLDS)]).T
    for (_, its, at), by_fold, fold in zip(calls, unseen, folds, strict=True):
        its[at] = by_fold[fold]
    close, reading = np.split(fitted(folds >= 0), [len(names)])
    reading /= spread
    close[names.index("always")] -= reading @ mean
    return {"close": named(names, close), "reading": reading.round(5).tolist()}


def fit(every):
    quick = fit_quick(every)
    scores = [[weigh(each.clues, quick) for each in example.compared] for example in every]
    return {"quick": quick, "card": fit_card(every, scores)}, scores


def main():
    words, _ = fit(list(examples(None, step=5)))  # so few weights need no more
    every = list(examples(sentence_model.load(model("minilm").fetch())))
    sentences, scores = fit(every)
    close = fit_close(every, scores)
    both = sentences | {"card": fit_card(every, scores)} | close
    weights = {"words": words, "sentences": sentences, "entailment": both}
    WEIGHTS.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
