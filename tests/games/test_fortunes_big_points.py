"""Big points and winning, a test for each thing that the rule book says, and then the house rules."""

import pytest

from tests.table import fortunes, survey, to_big_points
from voicehost.stage.heard import TimeUp

TOPS, SECONDS, THIRDS, MISSES = (["banana"] * 5, ["guitar"] * 5, ["candle"] * 5, ["volcano"] * 5)
ALONE = {"Reds": ["Ann"], "Blues": ["Eve"]}


@pytest.fixture
def table():
    """Reds lead by 280 to nothing, and the clocks are running."""
    return to_big_points(fortunes(mics=2))


def pair(table, first, second):
    return table.type("ready", *first, "ready", *second)


def test_the_team_with_the_lower_score_goes_first():
    assert to_big_points(fortunes()).ask.team == "Blues"
    assert to_big_points(fortunes(), ["Blues"] * 5).ask.team == "Reds"


def test_the_second_player_must_leave_the_room(table):
    assert "Eve must leave the room" in table.said
    assert table.type("ready").turn == ("big_points", "Blues", "Tom")


def test_the_next_five_cards_are_asked_in_quick_succession(table):
    table.type("ready")
    assert [table.type("guitar").said for _ in range(4)] == [
        f"Name something on shelf {n}." for n in (7, 8, 9, 10)
    ]


def test_the_first_player_has_45_seconds_from_the_end_of_the_first_question(table):
    assert "45 seconds" in table.type("ready").said
    assert (table.ask.seconds, table.listening.running) == (45, False)
    table.speak("guitar", 1, after=4)
    assert (table.ask.seconds, table.listening.running) == (41, True)


def test_answers_go_on_the_board_without_their_scores(table):
    slot = table.type("ready", "banana").view.columns[0].slots[0]
    assert (slot.text, slot.points, slot.top) == ("banana", None, False)


def test_when_time_is_up_the_answers_are_scored(table):
    table.type("ready", "banana", "guitar").send(TimeUp(), after=45)
    assert table.sounds == ["time_up", "drum_roll", "top", "right", "miss", "miss", "miss"]
    assert table.view.pot == 65


def test_top_answers_are_marked(table):
    items = pair(table, ["banana", *SECONDS[:4]], THIRDS).items
    columns = [item.view.columns for item in items if hasattr(item, "view") and item.view.columns][-1]
    assert [slot.top for slot in columns[0].slots] == [True, False, False, False, False]


def test_the_second_player_is_told_only_the_total_and_the_top_answers(table):
    table.type("ready", "banana", "banana", *SECONDS[:3], "ready")
    assert "155 points, with 2 top answers" in table.said
    for command in ("board", "repeat", "what did you hear", "what did you say", "recap", "challenge"):
        told = table.type(f"host, {command}").said.lower() + repr(table.view)
        assert "banana" not in told
        assert "guitar" not in told


def test_the_second_player_gets_the_same_questions_and_60_seconds(table):
    table.type("ready", *SECONDS, "ready")
    assert (table.ask.player, table.ask.question, table.ask.seconds) == (
        "Eve",
        "Name something on shelf 6.",
        60,
    )


@pytest.mark.parametrize(("first", "second"), [("banana", "bananas"), ("volcano", "a volcano")])
def test_a_repeated_answer_gets_try_again(table, first, second):
    table.type("ready", *[first] * 5, "ready", second)
    assert (table.said, table.ask.question, table.ask.again) == (
        "Try again. Eve?",
        "Name something on shelf 6.",
        False,
    )


def test_both_players_points_are_added_to_the_score(table):
    assert pair(table, SECONDS, THIRDS).scores == {"Reds": 280, "Blues": 200}


def test_the_leaders_then_play_five_new_questions(table):
    pair(table, SECONDS, THIRDS).type("ready")
    assert (table.ask.team, table.ask.question) == ("Reds", "Name something on shelf 11.")


def test_five_top_answers_win_whatever_the_score(table):
    pair(pair(table, TOPS[:2] + MISSES[:3], MISSES[:2] + TOPS[:3]), SECONDS, THIRDS)
    assert (table.over.scores, table.over.winners) == ({"Reds": 480, "Blues": 200}, ("Blues",))


@pytest.mark.parametrize("answers", [TOPS, SECONDS])
def test_otherwise_the_higher_score_wins(table, answers):
    assert pair(pair(table, answers, THIRDS), answers, THIRDS).over.winners == ("Reds",)


def test_a_single_player_gets_two_sets_of_five_with_45_seconds_each():
    table = to_big_points(fortunes(teams=ALONE, mics=2))
    assert table.type("ready").ask.seconds == 45
    table.type(*TOPS, "ready")
    assert (table.ask.player, table.ask.question, table.ask.seconds) == (
        "Eve",
        "Name something on shelf 11.",
        45,
    )


@pytest.mark.parametrize(("tops", "winner"), [(7, "Blues"), (6, "Reds")])
def test_seven_top_answers_alone_count_as_five(tops, winner):
    answers = ["banana"] * tops + ["suitcase"] * (10 - tops)
    table = pair(to_big_points(fortunes(teams=ALONE)), answers[:5], answers[5:])
    assert pair(table, SECONDS, SECONDS).over.winners == (winner,)


def test_a_pair_may_choose_the_single_player_form(table):
    table.type("solo", *TOPS, "ready")
    assert (table.ask.player, table.ask.question) == ("Tom", "Name something on shelf 11.")


def test_pass_comes_back_to_the_question(table):
    assert table.type("ready", "pass", *SECONDS[:4]).ask.question == "Name something on shelf 6."
    assert table.type("pass").ask.kind == "ready"


def test_the_clock_stops_while_the_host_asks_again(table):
    table.type("ready", "guitar").speak("", 1, after=5)
    assert (table.ask.seconds, table.ask.again, table.listening.running) == (40, True, False)


def test_no_bonus_is_paid():
    cards = [survey(n, guitar=10) for n in range(1, 11)]
    assert pair(to_big_points(fortunes(*cards)), SECONDS, THIRDS).scores["Blues"] == 200


def level_after_five_rounds(**how):
    table = fortunes(survey(1, {"banana": 80, "guitar": 10, "candle": 5}), **how)
    return to_big_points(table, ["Reds", "Blues", "Blues", "Blues", "Reds"])


def test_level_scores_bring_a_coin_toss():
    tables = [level_after_five_rounds(seed=seed) for seed in range(6)]
    assert all("tossed a coin" in table.said for table in tables)
    assert {table.ask.team for table in tables} == {"Reds", "Blues"}


def test_a_tie_at_the_end_brings_a_sudden_death_face_off():
    table = pair(pair(level_after_five_rounds(), SECONDS, THIRDS), SECONDS, THIRDS)
    assert table.turn == ("face_off", None, None)
    assert table.type("Reds: candle", "guitar").over.winners == ("Blues",)


def test_the_board_gives_a_players_own_answers_so_far_and_only_the_partners_total(table):
    assert "No answers from Tom yet" in table.type("ready", "host, board").said
    assert "Answers from Tom: banana and guitar." in table.type("banana", "guitar", "host, board").said
    said = table.type(*THIRDS[:3], "ready", "volcano", "host, board").said
    assert ("Answers from Eve: volcano." in said, "Tom scored" in said, "banana" in said) == (
        True,
        True,
        False,
    )
