"""The five rounds, a test for each thing that the rule book says, and then the house rules."""

import pytest

from tests.table import ANSWERS, MISSES, fortunes, survey, to_big_points, win_round
from voicehost.games.fortunes.view import Slot
from voicehost.stage.heard import TimeUp

SEVEN = ANSWERS | {"telephone": 3, "medicine": 2}


def test_teams_may_differ_in_size():
    table = fortunes(teams={"Reds": ["Ann", "Bob", "Cy"], "Blues": ["Eve", "Tom"]})
    assert table.scores == {"Reds": 0, "Blues": 0}


def test_one_player_from_each_team_faces_off():
    said = fortunes().said
    assert "Ann" in said
    assert "Eve" in said
    assert "Bob" not in said


@pytest.mark.parametrize("size", [3, 4, 5])
def test_the_number_of_answers_comes_before_the_question(size):
    table = fortunes(survey(1, dict(list(ANSWERS.items())[:size])))
    assert table.said.index(f"{size} answers") < table.said.index("shelf 1")
    assert table.view.slots == (Slot(),) * size


def test_either_player_may_buzz():
    table = fortunes()
    assert table.turn == ("face_off", None, None)
    assert table.type("Blues: candle").sounds[0] == "buzz_1"
    assert table.view.buzzed == "Blues"


def test_an_answer_goes_in_its_place_with_its_score():
    assert fortunes().type("Reds: candle").view.slots == (Slot(), Slot(), Slot("candle", 15), Slot(), Slot())


def test_the_top_answer_wins_the_face_off_at_once():
    assert fortunes().type("Blues: banana").turn == ("play_or_pass", "Blues", "Eve")


def test_the_other_player_may_try_to_beat_a_lesser_answer():
    assert fortunes().type("Reds: candle").turn == ("face_off", "Blues", "Eve")


@pytest.mark.parametrize(("reply", "winner"), [("guitar", "Blues"), ("blanket", "Reds"), ("volcano", "Reds")])
def test_the_higher_answer_chooses(reply, winner):
    assert fortunes().type("Reds: candle", reply).turn[:2] == ("play_or_pass", winner)


def test_when_both_miss_they_go_again_in_the_same_order():
    table = fortunes().type("Blues: volcano", "algebra")
    assert table.turn == ("face_off", "Blues", "Eve")
    assert table.type("tennis").turn == ("face_off", "Reds", "Ann")
    assert table.view.crosses == 0


def test_three_scoreless_attempts_bring_new_players_and_a_new_card():
    table = fortunes().type("Reds: Saturday", *MISSES[:5])
    assert (table.ask.team, table.ask.question) == (None, "Name something on shelf 2.")
    assert table.view.title == "Round 1"
    assert table.type("Reds: guitar").ask.player == "Tom"


@pytest.mark.parametrize(("choice", "team", "player"), [("play", "Reds", "Bob"), ("pass", "Blues", "Tom")])
def test_the_team_that_plays_puts_up_another_player(choice, team, player):
    assert fortunes().type("Reds: banana", choice).turn == ("answer", team, player)


def test_a_scoring_answer_joins_the_board():
    table = fortunes().type("Reds: banana", "play", "guitar")
    assert (table.view.slots[1], table.view.pot, table.sounds) == (Slot("guitar", 25), 65, ["right"])


def test_a_wrong_answer_gets_the_sound_and_a_cross():
    table = fortunes().type("Reds: banana", "play", "volcano")
    assert (table.view.crosses, table.sounds) == (1, ["cross"])
    assert "Volcano" in table.said
    assert "One cross" in table.said


def test_all_players_take_turns():
    table = fortunes(teams={"Reds": ["Ann", "Bob", "Cy"], "Blues": ["Eve"]}).type("Reds: banana")
    assert [table.type(line).ask.player for line in ("play", "guitar", "volcano", "candle")] == [
        "Bob",
        "Cy",
        "Ann",
        "Bob",
    ]


def test_a_player_with_a_good_answer_can_say_so_and_be_chosen():
    table = fortunes().type("Reds: banana", "play", "I've got one!", "Ann")
    assert (table.turn, table.view.crosses) == (("answer", "Reds", "Ann"), 0)


def test_filling_the_board_wins_its_points():
    table = fortunes().type(
        "Reds: banana", "play", "volcano", "algebra", "guitar", "candle", "blanket", "suitcase"
    )
    assert table.scores == {"Reds": 95, "Blues": 0}


def test_three_crosses_give_the_other_team_one_answer():
    assert fortunes().type("Reds: banana", "play", *MISSES[:3]).turn == ("steal", "Blues", None)


def test_a_steal_takes_the_board_and_the_answer_just_given():
    assert fortunes().type("Reds: banana", "play", *MISSES[:3], "candle").scores == {"Reds": 0, "Blues": 55}


def test_a_failed_steal_leaves_the_points_with_the_first_team():
    assert win_round(fortunes()).scores == {"Reds": 40, "Blues": 0}


def test_there_are_three_single_rounds_and_two_double():
    table = fortunes()
    assert [win_round(table).scores["Reds"] for _ in range(5)] == [40, 80, 120, 200, 280]
    assert table.view.title.startswith("Big points")


def test_double_points_are_doubled_on_the_board():
    assert to_big_points(fortunes(), ["Reds"] * 3).type("Reds: guitar").view.slots[1].points == 50


def test_a_bonus_is_sounded_and_goes_straight_to_the_team():
    table = fortunes(survey(1, guitar=10)).type("Reds: guitar")
    assert "bonus" in table.sounds
    assert (table.scores["Reds"], table.view.pot) == (10, 25)


def test_a_bonus_cannot_be_stolen():
    table = fortunes(survey(1, banana=10, candle=5)).type("Reds: banana", "play", *MISSES[:3], "candle")
    assert table.scores == {"Reds": 10, "Blues": 55 + 5}


def test_a_bonus_is_not_doubled():
    table = fortunes(survey(1), survey(2), survey(3), survey(4, guitar=10))
    assert to_big_points(table, ["Reds"] * 3).type("Blues: guitar").scores["Blues"] == 10


def test_equal_points_go_to_the_first_player():
    table = fortunes(survey(1, {"banana": 40, "guitar": 20, "candle": 20}))
    assert table.type("Blues: candle", "guitar").ask.team == "Blues"


def test_every_answer_tied_for_top_is_a_top_answer():
    table = fortunes(survey(1, {"banana": 30, "guitar": 30, "candle": 20}))
    assert table.type("Reds: guitar").ask.kind == "play_or_pass"


def test_a_card_with_two_answers_is_skipped():
    assert "shelf 2" in fortunes(survey(1, {"banana": 60, "guitar": 30})).ask.question


def test_a_trimmed_answer_earns_a_free_retry():
    table = fortunes(survey(1, SEVEN)).type("Reds: banana", "play", "medicine")
    assert (table.ask.player, table.view.crosses, len(table.view.slots)) == ("Bob", 0, 5)


def test_a_long_card_can_be_kept_whole():
    table = fortunes(survey(1, SEVEN), rules={"long_cards": "all answers"}).type("Reds: medicine")
    assert table.view.slots[6] == Slot("medicine", 2)


@pytest.mark.parametrize("repeat", ["bananas", "a volcano"])
def test_a_repeat_is_free_once_and_then_a_cross(repeat):
    table = fortunes().type("Reds: banana", "play", "volcano", repeat)
    assert (table.sounds, table.view.crosses, table.ask.player, table.ask.again) == (
        ["already"],
        1,
        "Ann",
        False,
    )
    assert table.type(repeat).view.crosses == 2


def test_having_no_answer_is_a_cross():
    assert fortunes().type("Reds: banana", "play", "no idea").view.crosses == 1


def test_the_missed_answers_are_read_out_before_the_scores():
    said = win_round(fortunes()).said.lower()
    assert said.index("suitcase, 5") < said.index("guitar, 25") < said.index("reds, 40")


def test_face_offs_rotate():
    assert win_round(fortunes()).type("Reds: guitar").ask.player == "Tom"


def test_the_host_says_what_it_heard_when_the_card_differs():
    card = survey(1)
    card["answers"][1]["aliases"] = ["banjo"]
    assert "Banjo. That's guitar." in fortunes(card).type("Reds: um, a banana... no, banjo").said


def test_the_host_says_people_were_asked_only_if_they_were():
    assert "We asked" not in fortunes().said
    assert "We asked 80 people" in fortunes(survey(1) | {"surveyed": 80}).said


def test_a_dead_heat_takes_both_answers_and_the_higher_wins():
    table = fortunes(mics=2).speak_at_once(("guitar", 0), ("banana", 1))
    assert table.sounds == ["dead_heat", "right", "top"]
    assert table.turn[:2] == ("play_or_pass", "Blues")


def test_buzz_alone_earns_five_seconds():
    table = fortunes(mics=2).speak("buzz", 1)
    assert (table.ask.team, table.ask.seconds, table.sounds) == ("Blues", 5, ["buzz_1"])
    assert table.send(TimeUp()).turn == ("face_off", "Reds", "Ann")


def test_after_an_early_buzz_the_opponent_hears_the_whole_question():
    assert "shelf 1" in fortunes(mics=2, early_buzz=True).speak("guitar", 0, during="prompt").said
    assert fortunes(mics=2).speak("guitar", 0, during="prompt").ignored


def test_talk_is_not_an_answer_while_conferring():
    table = fortunes(mics=2).speak("banana", 0)
    assert table.speak("should we play or pass", 0).ignored
    table.speak("we'll play", 0).type(*MISSES[:3])
    assert table.speak("guitar", 1).ignored
    assert table.speak("no, I think so, our answer is candle", 1).scores["Blues"] == 55


def test_the_same_answer_in_a_dead_heat_goes_to_the_first_voice():
    table = fortunes(mics=2).speak_at_once(("guitar", 1), ("guitar", 0))
    assert table.turn[:2] == ("play_or_pass", "Blues")
