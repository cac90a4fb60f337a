import base64
import json
from dataclasses import replace

import pytest

from tests.packs.cards import FRUIT, PETS, PLANET, rights, survey, texts
from voicehost.cards import Quiz, to_data
from voicehost.problems import Problem

Q, PAIRS = PETS.question, [["Dog", 52], ["Parrot", 30], ["Cat", 7]]
OPTIONS = ["Sirius", "Mars", "Io", "Vega"]


def keyed(text, points):
    return [{text: answer, points: score} for answer, score in PAIRS]


@pytest.mark.parametrize(
    "data",
    [
        [to_data(PETS)],
        to_data(PETS),
        {"title": "Mine", "surveyed": False, "tags": ["a", "b"], "cards": [to_data(PETS)]},
        {"games": [{"name": "One", "questions": [{"q": Q, "answers": keyed("a", "p")}]}]},
        {"query": "pets", "content": [{"title": Q, "responses": keyed("name", "count")}]},
        {
            "rounds": [{"question": Q, "multiply": 2, "answers": keyed("ans", "pnt")}],
            "final_round_timers": [20, 25],
        },
        {"rounds": [], "final_round": [{"question": Q, "answers": PAIRS}]},
        [
            {
                "Prompt": Q,
                "Answers": [{"Answer": text, "Score": str(score)} for text, score in reversed(PAIRS)],
            }
        ],
        [{"question": Q, "answers": dict(PAIRS)}],
        [{"question": Q, "answers": [{text: score} for text, score in PAIRS]}],
        [{"question": Q, "answers": ["Dog", "Parrot", "Cat"], "points": [52, 30, 7]}],
        [{"question": Q, "answers": ["Dog", 52, "Parrot", 30, "Cat", 7]}],
        [{"question": Q, "answers": ["Dog (52)", "Parrot (30)", "Cat (7)"]}],
        [
            {
                "Question": Q,
                "Answer 1": "Dog",
                "#1": 52,
                "Answer 2": "Parrot",
                "#2": 30,
                "Answer 3": "Cat",
                "#3": 7,
            }
        ],
        [{"question": Q, "answer": text, "points": score} for text, score in PAIRS],
        {Q: PAIRS},
        {Q: dict(PAIRS)},
        {Q: keyed("text", "value")},
        {Q: {"answers": PAIRS}},
        {"Round one": {Q: PAIRS}},
        {"17": {"question": Q, "answers": PAIRS}},
        [[Q, "Dog", 52, "Parrot", 30, "Cat", 7]],
        {"question": {"normalized": Q.lower(), "original": Q}, "answers": {"raw": dict(PAIRS)}},
    ],
)
def test_surveys_under_the_usual_names(read, data):
    pack = read(json.dumps(data))
    assert (pack.cards, pack.notes) == ((PETS,), ())


@pytest.mark.parametrize(
    "card",
    [
        {"answer": "Mars", "wrong": ["Sirius", "Io", "Vega"]},
        {"correctAnswer": "Mars", "incorrectAnswers": ["Sirius", "Io", "Vega"], "difficulty": "easy"},
        {"options": OPTIONS, "answer": "Mars"},
        {"answer": "B", "choices": OPTIONS},
        {"answers": OPTIONS, "correctIndex": 1},
        {"answers": OPTIONS, "correct": ["Mars"]},
        {"answer": "Mars", "answers": OPTIONS},
        {"options": dict(zip("DCBA", reversed(OPTIONS), strict=True)), "answer": "b"},
        {**dict(zip("ABCD", OPTIONS, strict=True)), "answer": "B"},
        {"choices": [{"answer": option, "correct": option == "Mars"} for option in OPTIONS]},
    ],
)
def test_quizzes_under_the_usual_names(read, card):
    assert read(json.dumps([{"question": PLANET.question, **card}])).cards == (PLANET,)


def test_what_the_file_gives_is_kept_exactly(read):
    cards = (
        survey(
            "Name a pet", ("Dog", 3, ("pup", "Dog"), 15), ("Cat", 3), ("Rat", 0), tags=("home",), surveyed=6
        ),
        Quiz("Pick", "C", ("c", "B", "A"), 3, position=0),
        survey("Name a number", ("1", 1)),
    )
    assert read(json.dumps([to_data(card) for card in cards])).cards == cards


def test_only_the_file_can_say_that_people_were_asked(read):
    pack = read(json.dumps({"cards": [to_data(PETS), to_data(FRUIT) | {"surveyed": 85}], "surveyed": 100}))
    assert [card.surveyed for card in pack.cards] == [100, 85]


def test_numbered_options_count_from_wherever_the_file_shows(read):
    def numbered(*keys):
        return json.dumps([{"question": "Which?", "options": OPTIONS, "answer": key} for key in keys])

    assert rights(read(numbered(1, 0))) == ["Mars", "Sirius"]
    assert rights(read(numbered(1, 4))) == ["Sirius", "Vega"]
    assert rights(read(numbered(1, 2), "quiz-from-0")) == ["Mars", "Io"]
    with pytest.raises(Problem, match=r"--layout quiz-from-1 .* --layout quiz-from-0"):
        read(numbered(1, 2))


def test_friendly_feuds_slips(read):
    answers = [
        {"ans": 12, "pnt": 40},
        {"ans": None, "pnt": 30},
        {"ans": "Ten\xa0", "pnt": "9+"},
        {"ans": 2.5, "pnt": None},
    ]
    pack = read(json.dumps({"rounds": [{"question": "How many? ", "answers": answers}]}))
    assert pack.cards == (survey("How many?", ("12", 40), ("Ten", 9), ("2.5", 5)),)
    assert pack.notes == (
        "I made up the missing points on 1 card.",
        "I left out 1 answer with points but no words.",
    )


def test_a_protoqa_cluster_is_named_by_its_commonest_wording(read):
    clusters = {"q.0": {"count": 4, "answers": ["cat"]}, "q.1": {"count": 9, "answers": ["puppy", "dog"]}}
    answers = {"raw": {"cat": 4, "puppy": 2, "dog": 7}, "clusters": clusters}
    line = json.dumps({"metadata": {"id": "q"}, "question": {"original": "A pet"}, "answers": answers})
    assert read(f"{line}\n{line}\n").cards == (survey("A pet", ("dog", 9, ("puppy",)), ("cat", 4)),) * 2


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.replace("?", "&#063;"),
        lambda text: text.replace(" ", "%20"),
        lambda text: base64.b64encode(text.encode()).decode(),
    ],
)
def test_open_trivia_db_in_each_of_its_encodings(read, encode):
    card = {
        "difficulty": "hard",
        "category": "Night sky",
        "question": PLANET.question,
        "correct_answer": "Mars",
    }
    card = {key: encode(text) for key, text in card.items()} | {
        "incorrect_answers": list(map(encode, PLANET.wrong))
    }
    pack = read(json.dumps({"response_code": 0, "results": [card]}))
    assert pack.cards == (replace(PLANET, level=3, tags=("Night sky",)),)


def test_levels_may_be_the_keys_that_group_the_questions(read):
    card = {"question": "Which?", "options": OPTIONS, "answer": "Mars"}
    assert [card.level for card in read(json.dumps({"hard": [card], "Level 2": [card]})).cards] == [3, 2]


def test_comments_and_last_commas_are_forgiven(read):
    text = (
        '// mine\n[{"question": "Name a // b,]", /* best\nfirst */ "answers": ["x", "y", "z",],}, // end\n]'
    )
    assert texts(read(text)) == {"Name a // b,]": ["x", "y", "z"]}


@pytest.mark.parametrize(
    "bad", ['{"answers": ["Dog"]}', '{"question": "Why?"}', "null", '{"question": null}']
)
def test_a_bad_card_is_skipped_with_its_line(read, bad):
    pack = read(f'{{"cards": [\n{json.dumps(to_data(PETS))},\n\n{bad},\n{json.dumps(to_data(FRUIT))}]}}')
    assert (pack.cards, [skipped.line for skipped in pack.skipped]) == ((PETS, FRUIT), [4])


def test_a_broken_line_costs_only_its_own_card(read):
    pack = read(f'{json.dumps(to_data(PETS))}\n{{"question": "Why\n{json.dumps(to_data(FRUIT))}')
    assert (pack.cards, list(map(str, pack.skipped))) == (
        (PETS, FRUIT),
        ["pack, line 2: it is not valid JSON."],
    )


def test_broken_json_is_refused_with_the_place(read):
    with pytest.raises(Problem, match="not valid JSON: line 3, column 2"):
        read('[\n{"question": "Why?"\n "answers": []}]')


def test_points_that_have_lost_their_words_are_not_an_answer_called_points(read):
    pack = read(json.dumps([{"question": Q, "answers": [{"points": 60}, *keyed("text", "points")]}]))
    assert (pack.cards, pack.notes) == ((PETS,), ("I left out 1 answer with points but no words.",))
