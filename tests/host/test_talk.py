"""A family at a table: remarks, guesses inside talk, and decisions in people's own words."""

import tomllib
from pathlib import Path

import pytest

from tests.host import unseen
from tests.table import MISSES, fortunes, millionaire, quiz, resumed, survey, to_big_points
from voicehost.english import plain
from voicehost.judge.intent import intent
from voicehost.stage.heard import Lull, TimeUp

REMARKS = [
    "hang on, the dog wants out",
    "Mum, you're too close",
    "ooh, that's a tricky one",
    "somebody's left the oven on",
    "stop kicking my chair",
    "Oh no.",
    "um",
]


@pytest.fixture
def table():
    """A spoken game, with Bob to answer for Reds."""
    return fortunes(mics=2).speak("banana", 0).speak("play", 0)


@pytest.fixture
def steal(table):
    return table.type(*MISSES[:3])


@pytest.mark.parametrize("remark", REMARKS)
def test_a_remark_is_let_pass_and_then_gets_a_short_nudge(table, remark):
    assert table.speak(remark, 0).ignored
    assert table.lull <= 6
    assert ("Bob" in table.send(Lull()).said, len(table.said.split()) <= 5) == (True, True)
    assert (table.ask.again, table.view.crosses, table.speak("guitar", 0).view.pot) == (True, 0, 65)


@pytest.mark.parametrize("remark", REMARKS)
def test_a_typed_remark_costs_nothing_however_often_it_is_made(remark):
    table = fortunes().type("Reds: banana", "play", remark, remark)
    assert (table.ask.player, table.ask.again, table.view.crosses) == ("Bob", True, 0)


@pytest.mark.parametrize(
    ("word", "crosses"),
    [("Wow", 1), ("Stop", 1), ("No", 1), ("Wait", 0), ("Okay", 0), ("Mum", 0), ("Undo", 0)],
)
def test_a_lone_word_is_a_guess_where_the_question_asks_what_people_say(table, word, crosses):
    shouts = fortunes(survey(1) | {"question": "What does a parrot shout?"}, mics=2)
    assert shouts.speak("banana", 0).speak("play", 0).speak(word, 0).view.crosses == crosses
    assert table.speak(word, 0).view.crosses == 0


def test_a_long_remark_is_not_loosely_matched_with_an_answer_that_is_a_sentence():
    card = survey(1, {"banana": 40, "You fall": 30, "You cling on": 17, "You wobble": 8})
    card["question"] = "What happens on your first go at ice skating?"
    card["answers"][2]["aliases"] = ["hold the side", "grab someone"]
    table = fortunes(card).type("Reds: banana", "play", "Something's catching in that kitchen")
    assert (table.view.pot, table.view.crosses) == (40, 0)


def test_a_remark_does_not_score_for_mentioning_an_answer():
    card = survey(1, {"banana": 40, "Dog": 20, "Go out": 16})
    table = fortunes(card).type("Reds: banana", "play", "hang on, the dog wants out", "is it my go?")
    assert (table.view.pot, table.view.crosses) == (40, 0)


@pytest.mark.parametrize(
    "way",
    ["oh I know this, it's got to be {}", "oh go on then, {}", "{}, because Gran has one", "Dad says {}"],
)
def test_a_guess_inside_talk_is_a_guess_on_the_card_or_off_it(table, way):
    assert table.speak(way.format("a guitar"), 0).view.pot == 65
    assert table.speak(way.format("a ladder"), 0).view.crosses == 1
    assert table.said.startswith("A ladder. ")


@pytest.mark.parametrize("words", ["hang on", "Hang on!", "I'll say, hang on", "hang on a minute"])
def test_talk_is_the_answer_where_the_card_says_so(words):
    table = fortunes(survey(1, {"Hang on": 40, "Sorry": 20, "Oops": 9})).type(f"Reds: {words}")
    assert table.view.slots[0].text == "Hang on"


@pytest.mark.parametrize(
    ("then", "crosses"), [("yeah, it is", 1), ("Gran", 1), ("no", 0), ("no, a guitar", 0)]
)
def test_in_doubt_it_asks_before_giving_a_cross(table, then, crosses):
    assert (table.speak("Gran", 0).said, table.view.crosses) == ("Gran. Is that your answer, Bob?", 0)
    assert table.speak(then, 0).view.crosses == crosses
    assert table.view.pot == (65 if "guitar" in then else 40)


def test_it_asks_before_a_cross_for_words_that_it_has_picked_out_of_a_sentence_unsurely(table):
    assert "Is that your answer" in table.speak("next year we'll go camping", 0).said
    assert table.view.crosses == 0


def test_a_small_word_in_a_question_does_not_score():
    table = fortunes(survey(1, {"banana": 40, "How are you": 20, "Hello": 9})).type("Reds: banana", "play")
    assert table.type("How badly are we losing").view.pot == 40


@pytest.mark.parametrize("guess", ["a helicopter", "a trombone", "a dinosaur", "a lighthouse", "custard"])
@pytest.mark.parametrize("way", ["Is it {}", "I'll say {}", "maybe {}", "{}, please", "what about {}?"])
def test_a_miss_in_the_usual_words_is_not_asked_back(table, way, guess):
    assert table.speak(way.format(guess), 0).view.crosses == 1


def test_a_misheard_no_is_not_the_next_guess(table):
    assert table.speak("Gran", 0).speak("Knot", 0).said == "Knot. Is that your answer, Bob?"
    assert table.view.crosses == 0


def test_not_knowing_is_a_cross_only_once_the_player_gives_up(table):
    assert table.speak("oh, I don't know", 0).ignored
    assert "Do you want to pass, Bob?" in table.send(Lull()).said
    assert table.speak("yes", 0).view.crosses == 1


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("sorry, say that again?", "to find"),
        ("hang on, whose go is it?", "It's Bob, for Reds."),
        ("is it my go?", "It's Bob, for Reds."),
        ("what's the score now?", "Reds, 0. Blues, 0."),
        ("what's been said so far", "Number 1: banana"),
        ("how many are left?", "4 answers to find"),
        ("what was the question again", "shelf 1"),
        ("can you speak up a bit", "Louder"),
    ],
)
@pytest.mark.parametrize("side", [0, 1])
def test_a_harmless_request_needs_no_host(table, words, told, side):
    assert told in table.speak(words, side).said
    assert (table.ask.player, table.view.crosses) == ("Bob", 0)


def test_nothing_said_in_a_pause_is_a_request(table):
    assert table.speak("host, pause", 0).speak("what's the score now?", 0).ignored


def test_the_clock_runs_through_remarks_and_through_the_nudge():
    table = to_big_points(fortunes(mics=2)).type("ready").speak("ooh, that's a tricky one", 1, after=10)
    assert table.ignored
    table.send(Lull(), after=16)
    assert (table.ask.seconds, table.listening.running) == (29, True)


@pytest.mark.parametrize("words", ["", "um", "oh, oh, I know this one"])
def test_a_buzz_with_no_answer_starts_the_five_seconds(words):
    table = fortunes(mics=2).speak(words, 1)
    assert (table.ask.team, table.ask.seconds) == ("Blues", 5)
    assert "Out of time" in table.send(TimeUp()).said


def test_mumbling_at_the_bell_buys_only_two_last_chances():
    table = fortunes(mics=2).speak("buzz", 1)
    assert [table.speak("", 1, after=table.ask.seconds).ask.seconds for _ in range(3)] == [3, 3, 0]


def test_a_remark_in_a_race_is_no_buzz_the_first_time():
    table = fortunes(mics=2).speak("Mum, you're too close", 1)
    assert table.turn == ("face_off", None, None)
    assert table.speak("stop kicking my chair", 1).ask.seconds == 5


@pytest.mark.parametrize(
    "words", ["we're going with a guitar", "a guitar, final answer", "okay, we've decided on a guitar"]
)
def test_a_steal_is_given_in_any_settled_words(steal, words):
    assert steal.speak(words, 1).scores == {"Reds": 0, "Blues": 65}


@pytest.mark.parametrize("guess", ["a guitar", "a ladder"])
def test_a_team_that_falls_silent_is_offered_its_last_idea_whether_or_not_it_is_right(steal, guess):
    for words in ("what about a candle?", "no, I don't like that", f"maybe {guess}", "what do you reckon"):
        assert steal.speak(words, 1).ignored
    assert (steal.lull, steal.send(Lull()).said) == (3, f"{guess.capitalize()}. Is that your answer, Blues?")
    assert steal.speak("yep, go with that", 1).scores["Blues"] == (65 if "guitar" in guess else 0)
    assert steal.ask.kind == "face_off"


@pytest.mark.parametrize("words", ["what do you reckon", ""])
def test_a_team_that_falls_silent_with_no_idea_is_prompted(steal, words):
    assert steal.speak(words, 1).lull == 6
    assert ("Blues" in steal.send(Lull()).said, steal.ask.kind) == (True, "steal")


@pytest.mark.parametrize(
    ("words", "team"),
    [
        ("Yeah go on, we'll play", "Reds"),
        ("we're going to keep it", "Reds"),
        ("nah, pass it to them", "Blues"),
    ],
)
def test_play_or_pass_in_any_words(words, team):
    assert fortunes(mics=2).speak("banana", 0).speak(words, 0).turn[:2] == ("answer", team)


def test_wondering_whether_to_pass_decides_nothing_until_it_is_offered_back():
    table = fortunes(mics=2).speak("banana", 0).speak("do you think we should pass?", 0)
    assert table.ignored
    assert "Pass. Is that what you want?" in table.send(Lull()).said
    assert table.speak("yes", 0).ask.team == "Blues"


def quiz_table(**how):
    """The options are A: banana, B: guitar, C: candle, D: blanket."""
    return millionaire("Ann", "Bob", cards=[quiz(1, position=0)], mics=1, **how)


@pytest.mark.parametrize(
    ("words", "letter"),
    [
        ("the last one", "D"),
        ("number two", "B"),
        ("I'll go for the third one please", "C"),
        ("it's not A, so I reckon it must be D", "D"),
        ("oh I know this, it's candle, we did it at school", "C"),
    ],
)
def test_an_option_is_chosen_by_its_place_or_among_other_words(words, letter):
    assert f"That's {letter}:" in quiz_table().speak(words).said


@pytest.mark.parametrize(
    "replies", [["B, final answer"], ["B", "yep, lock it in"], ["A", "no wait, B", "go on then"]]
)
def test_an_answer_is_locked_in(replies):
    table = quiz_table()
    for words in replies:
        table.speak(words)
    assert table.turn == ("choice", None, "Bob")
    assert "Ann, you said guitar" in table.type("A", "yes").said


def test_a_final_answer_is_still_said_back_and_is_final_after_a_resume():
    table = quiz_table().speak("B, final answer")
    assert "B: guitar. Locked in." in table.said
    table.leave()
    assert resumed().turn == ("choice", None, "Bob")


@pytest.mark.parametrize(
    "words", ["okay, let me think about it", "is guitar right, Mum?", "yes dear, in the fridge"]
)
def test_talk_locks_nothing_in(words):
    assert quiz_table().speak("B").speak(words).turn == ("final_answer", None, "Ann")


def test_a_hint_is_asked_for_in_any_words_but_not_spent_on_a_mention():
    table = millionaire("Ann", mics=1)
    assert table.speak("the audience never know these").ignored
    assert "That leaves two" in table.speak("I'd like to use my fifty fifty now").said


def test_most_unseen_talk_is_free_and_most_unseen_guesses_are_judged():
    right = {kind: lines.count("") / len(lines) for kind, lines in unseen.slips().items()}
    assert min(right["talk"], right["hit"]) >= 0.9, right
    assert right["miss"] >= 0.75  # at once: most of the rest are asked back


def test_talk_is_told_from_guesses_without_the_sentence_model(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path / "none"))
    intent.cache_clear()
    try:
        table = fortunes().type(
            "Reds: banana", "play", "Mum, you're too close", "oh go on then, a guitar", "volcano"
        )
    finally:
        intent.cache_clear()
    assert (table.view.pot, table.view.crosses) == (65, 1)


def test_the_simulated_players_lines_and_the_unseen_ones_are_not_fitted_on():
    fitted = {
        plain(line)
        for file in Path("scripts/talk").glob("*.txt")
        for line in file.read_text("utf-8").splitlines()
    }
    chatter = [
        line
        for many in tomllib.loads(Path("content/chatter.toml").read_text("utf-8")).values()
        for line in many
    ]
    tested = [
        line.partition(": ")[2] for line in Path("tests/host/unseen-talk.txt").read_text("utf-8").splitlines()
    ]
    assert [line for line in chatter + tested if line and plain(line) in fitted] == []


@pytest.mark.parametrize(
    ("said", "pot", "crosses"),
    [
        ("two and a half hours", 55, 0),
        ("ooh, maybe two and a half hours", 55, 0),
        ("three and a half hours", 40, 1),
    ],
)
def test_an_amount_is_not_cut_short_as_if_the_rest_were_talk(said, pot, crosses):
    card = survey(1, {"banana": 40, "2 hrs": 25, "2½ hrs": 15, "3 hrs": 10})
    table = fortunes(card).type("Reds: banana", "play", said)
    assert (table.view.pot, table.view.crosses) == (pot, crosses)
