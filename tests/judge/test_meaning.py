"""Guesses that no rule settles. Nothing is fitted to the lists whose names start with "unseen"."""

import math

import pytest

from tests.judge.cases import on_bundled_cards, pairs, shares
from voicehost.cards import Answer
from voicehost.judge import Judge, Strictness, Verdict
from voicehost.judge.evidence import Evidence
from voicehost.judge.terms import term
from voicehost.judge.verdicts import BARS, TORN

MISS, MATCH = Verdict("miss"), Verdict("match", 0)


@pytest.mark.parametrize(
    ("question", "answer", "said", "verdict"),
    [
        ("Name something that wakes you up.", "Coffee", "an espresso", MATCH),
        ("Name something that wakes you up.", "Coffee", "coffee table", MISS),
        ("Name something you eat at a party.", "Cake", "Victoria sponge", MATCH),
        ("Name something you eat at a party.", "Cake", "pancake", MISS),
        ("Name something people wish they had more of.", "Money", "dough", MATCH),
        ("Name something people wish they had more of.", "Money", "moolah", MATCH),
        ("Name a swimming stroke.", "Backstroke", "back", MATCH),
        ("Name a sport that is played with a ball.", "Basketball", "basket", MATCH),
        ("Name something you learn in a pool.", "Backstroke", "back", MISS),
    ],
)
def test_a_guess_is_judged_in_the_light_of_the_question(judge, question, answer, said, verdict):
    assert judge.verdict(said, [Answer(answer), Answer("Volcano")], question) == verdict


@pytest.mark.parametrize("said", ["wolf cub", "Um, I'll say wolf cubs.", "a wolfcub", "a little wolf cub"])
def test_a_near_miss_is_refused_but_can_be_challenged(judge, said):
    card = [Answer("Wolf"), Answer("Owl")], "Name an animal that you hear at night."
    assert judge.verdict("wolf cub", *card) == MATCH
    assert judge.verdict(said, *card, near_misses=["wolf cub"]) == MISS
    assert judge.nearest(said, *card) == 0


@pytest.mark.parametrize("said", ["dog", "puppy", "puppies"])
def test_the_cards_own_words_beat_a_near_miss(judge, said):
    assert judge.verdict(said, [Answer("Dog", aliases=("puppy",))], near_misses=["dog", "puppy"]) == MATCH


def test_a_near_miss_beats_another_form_of_the_answer(judge):
    assert judge.verdict("glasses", [Answer("Glass")], near_misses=["glasses"]) == MISS


def test_a_near_miss_beats_a_homophone_with_no_model(judge_without_model):
    judge_without_model.prepare([Answer("Flower")], near_misses=["flour", "", "🙂"])
    assert judge_without_model.verdict("flour", [Answer("Flower")], near_misses=["flour", "", "🙂"]) == MISS


@pytest.mark.parametrize("strictness", Strictness)
def test_a_torn_judge_asks_once(monkeypatch, strictness):
    monkeypatch.setattr(Evidence, "scores", lambda *_: [BARS[strictness] - TORN / 2])
    assert Judge(strictness).verdict("wolf", [Answer("Dog")]) == Verdict("ask")
    assert Judge(strictness).verdict("wolf", [Answer("Dog")], final=True) == MISS


def test_unseen_guesses_at_cards_without_aliases(judge):
    fair, unfair, asked = shares(judge, list(pairs("unseen-guesses.txt"))[::6])
    assert fair >= 65
    assert unfair <= 12
    assert asked <= 8


def test_unseen_guesses_at_the_bundled_cards(judge):
    fair, unfair, asked = shares(judge, list(on_bundled_cards(pairs("unseen-bundled.txt")))[:300])
    assert fair >= 85
    assert unfair <= 6
    assert asked <= 8


def test_the_odds_mean_what_they_say():
    evidence, found = Evidence(), []
    for question, answers, said, wanted, _ in list(pairs("unseen-guesses.txt"))[3::6]:
        scores = evidence.scores(term(said), answers, (), term(question), question)
        found.append((1 / (1 + math.exp(-max(scores))), scores.index(max(scores)) == wanted))
    found.sort()
    third = len(found) // 3
    for part in (found[:third], found[third:-third], found[-third:]):
        expected, right = map(sum, zip(*part, strict=True))
        assert right / len(part) == pytest.approx(expected / len(part), abs=0.1)
