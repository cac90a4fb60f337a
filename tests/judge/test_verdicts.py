import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.judge.cases import bundled_cards, pairs, shares
from voicehost.cards import Answer
from voicehost.english import sounds_alike
from voicehost.judge import Judge, Strictness, Verdict

MISS, ASK = Verdict("miss"), Verdict("ask")


def card(*texts):
    return [Answer(text) for text in texts]


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("mice", "Mouse"),
        ("swam", "Swimming"),
        ("a dozen", "12"),
        ("half past six", "6:30"),
        ("favourite colour", "Favorite color"),
        ("nappies", "Diaper"),
        ("flour", "Flowers"),
        ("pair", "Pear"),
        ("elefant", "Elephant"),
        ("couch", "Sofa"),
        ("a poodle", "Dog"),
        ("chocolate cake", "Cake"),
        ("the red one", "Red"),
        ("tea", "Coffee/Tea"),
        ("wash face", "Wash hair/face"),
        ("cold drink", "Hot/cold drink"),
        ("van", "Car (or van)"),
        ("toothbrush", "(Tooth)brush"),
        ("🙂", "🙂"),
    ],
)
def test_taken_with_or_without_the_model(judge_without_model, monkeypatch, said, answer):
    assert judge_without_model.verdict(said, card("Volcano", answer)) == Verdict("match", 1)
    monkeypatch.undo()
    assert Judge().verdict(said, card("Volcano", answer)) == Verdict("match", 1)


@pytest.mark.parametrize(
    ("said", "answer"),
    [
        ("Tuesday", "Monday"),
        ("cat", "Dog"),
        ("unhappy", "Happy"),
        ("not happy", "Happy"),
        ("lights on", "Lights off"),
        ("three", "Two"),
        ("3 dogs", "2 dogs"),
        ("24", "24/7"),
        ("horse", "House"),
        ("hot dog", "Dog"),
        ("white wine", "Red wine"),
        ("mother-in-law", "Mother"),
        ("sell a house", "Buy a house"),
        ("seed", "See"),
        ("vitamin A", "Vitamin C"),
        ("a cat, no, a dog", "Cat"),
        ("I don't know", "Cat"),
    ],
)
def test_refused(judge, said, answer):
    assert judge.verdict(said, card("Volcano", answer)) == MISS


@pytest.mark.parametrize(
    "word", ["No", "Well", "Like", "Pass", "Sorry", "Please", "Maybe", "Um", "Maybe Baby", "It"]
)
@pytest.mark.parametrize("phrase", ["{}", "{}!", "Um, I'll say {}."])
def test_an_answer_that_looks_like_a_filler_is_still_taken(judge, word, phrase):
    assert judge.verdict(phrase.format(word.lower()), card("Volcano", word)) == Verdict("match", 1)


@pytest.mark.parametrize("said", ["", "um", "er, let me think", "something", "well...", "the"])
def test_no_content_is_never_a_miss(judge, said):
    assert judge.verdict(said, card("Dog"), final=True) == ASK


@pytest.mark.parametrize(
    ("said", "in_the_end"),
    [
        ("a tool", MISS),
        ("dog or horse", Verdict("match", 0)),
        ("horse or dog", MISS),
        ("cat and dog", Verdict("match", 1)),
    ],
)
def test_a_vague_or_hedged_answer_is_queried_once(judge, said, in_the_end):
    answers, question = card("Dog", "Cat", "Pliers"), "Name an animal or a tool."
    assert judge.verdict(said, answers, question) == ASK
    assert judge.verdict(said, answers, question, final=True) == in_the_end


def test_words_that_fit_two_answers_are_queried_once(judge):
    answers = card("Trousers", "Underwear", "Hat")
    assert judge.verdict("pants", answers) == ASK
    assert judge.verdict("pants", answers, final=True) == Verdict("match", 0)


def test_a_general_word_for_two_answers_is_queried(judge):
    assert judge.verdict("an animal", card("Dog", "Cow", "Drill"), "Name something noisy.") == ASK


def test_thinking_aloud_does_not_win_an_answer(judge):
    assert judge.verdict("let me think", card("Think", "Me")) == ASK


def test_the_cards_own_word_beats_a_synonym_and_an_alias(judge):
    answers = [Answer("Sofa", aliases=("chair",)), Answer("Couch"), Answer("Chair")]
    assert [judge.verdict(said, answers).answer for said in ("couches", "chair")] == [1, 2]


def test_unrelated_words_are_plain_misses(judge):
    words = [
        "banana",
        "newspaper",
        "guitar",
        "telephone",
        "toothbrush",
        "blanket",
        "suitcase",
        "candle",
        "medicine",
    ]
    for said in words:
        assert judge.verdict(said, card(*(word for word in words if word != said)), "Question 7?") == MISS


def test_same(judge):
    assert judge.same("um, a couch", "Sofas")
    assert judge.same("elephant", "elefant")
    assert judge.same("chocolate cake", "a cake") == judge.same("a cake", "chocolate cake")
    assert not judge.same("cat", "dog")
    assert not judge.same("", "")


def test_nearest(judge):
    answers, question = card("Rain", "Cat", "Violin"), "What keeps you awake?"
    for said, wanted in [("cello", 2), ("cap", 1), ("mortgage", None)]:
        assert judge.verdict(said, answers, question, final=True) == MISS
        assert judge.nearest(said, answers, question) == wanted
    assert judge.nearest("um", answers) is None


@pytest.mark.parametrize(("name", "step", "least_fair"), [("pairs.txt", 3, 95), ("unseen-pairs.txt", 1, 90)])
def test_fair_answers_are_taken_and_unfair_ones_refused(judge, name, step, least_fair):
    fair, unfair, _ = shares(judge, list(pairs(name))[::step])
    assert fair >= least_fair
    assert unfair <= 5


def test_most_are_still_right_without_the_model(judge_without_model):
    fair, unfair, _ = shares(judge_without_model, pairs("unseen-pairs.txt"))
    assert fair >= 80
    assert unfair <= 5


@pytest.mark.usefixtures("judge")
def test_each_setting_takes_more_than_the_last():
    cases = list(pairs("unseen-pairs.txt"))[::2]
    strict, normal, generous = (shares(Judge(setting), cases) for setting in Strictness)
    assert strict[0] < normal[0] < generous[0]
    assert strict[1] < normal[1] < generous[1]


def test_every_bundled_answer_and_alias_is_judged_as_its_own_slot(judge):
    cards = list(bundled_cards())
    wrong = [
        (survey.question, said)
        for survey in cards
        for at, answer in enumerate(survey.answers)
        for text in (answer.text, *answer.aliases)
        for said in (text, f"Um, I'll say {text.lower()}, please.")
        if judge.verdict(said, survey.answers, survey.question) != Verdict("match", at)
    ]
    assert len(cards) >= 400
    assert wrong == []


TEXT = st.text(max_size=30) | st.lists(
    st.sampled_from([*"/()-,.'1²٣", " ", " or ", "no ", "a ", "of ", "cat"])
).map("".join)


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(TEXT, st.lists(TEXT, max_size=3), TEXT)
def test_any_text_gets_a_verdict(judge, said, texts, question):
    answers = card(*texts)
    judge.prepare(answers, question)
    verdict = judge.verdict(said, answers, question)
    assert verdict.answer in (range(len(texts)) if verdict.kind == "match" else [None])
    assert judge.nearest(said, answers, question) in [None, *range(len(texts))]
    assert judge.same(said, question) == judge.same(question, said)
    assert sounds_alike(said, question) == sounds_alike(question, said)


def test_a_speech_is_judged_by_its_end(judge):
    assert judge.verdict("la, " * 100_000 + "our answer is dog", card("Dog")) == Verdict("match", 0)
    assert judge.verdict("x" * 100_000, card("y" * 100_000), "z " * 100_000) == MISS
