"""A test for each thing that the rule book says, and then the house rules."""

import re

import pytest

from tests.table import asks, millionaire, quiz, resumed
from voicehost.events import Said
from voicehost.stage.heard import Lull, TimeUp

RIGHT, WRONG, WALK = ("banana", "yes"), ("guitar", "yes"), ("walk away", "yes")
LADDER = [100, 200, 300, 500, 1000, 2000, 4000, 8000, 16000, 32000, 64000, 125000, 250000, 500000, 1000000]


def climb(table, questions):
    return table.type(*RIGHT * questions)


def hints(table):
    return [item for item in table.items[table.since :] if isinstance(item, Said) and item.private]


def named(table, text):
    return [option for option in table.view.options if option in text]


def test_everyone_starts_with_nothing_and_three_hints():
    table = millionaire("Ann", "Bob")
    assert table.scores == {"Ann": 0, "Bob": 0}
    assert "fifty fifty, ask the audience and phone a friend" in table.type("my hints").said


def test_the_host_reads_the_question_and_four_options_once():
    table = millionaire("Ann", "Bob", "Eve", "Tom")
    assert all(
        f"{letter}: {option}." in table.said for letter, option in zip("ABCD", table.ask.options, strict=True)
    )
    assert "shelf 1" not in "".join(table.type(line).said for line in RIGHT * 3)


def test_answers_lie_face_down_until_everyone_has_locked_in():
    table = millionaire("Ann", "Bob").type(*WRONG)
    assert (table.view.right, table.view.notes, table.sounds) == (None, {"Ann": "locked in"}, ["lock"])
    assert "banana" not in table.said


def test_right_answers_climb_the_ladder():
    table = millionaire("Ann")
    assert [climb(table, 1).scores["Ann"] for _ in LADDER] == LADDER


def test_five_questions_come_from_each_level_whatever_the_order_of_the_pack():
    table = climb(
        millionaire("Ann", cards=[quiz(n) for n in (*range(11, 16), *range(6, 11), *range(1, 6))]), 15
    )
    asked = [ask.question for ask in asks(table) if ask.kind == "choice"]
    assert asked == [f"What is on shelf {n}?" for n in range(1, 16)]


@pytest.mark.parametrize(("right", "kept"), [(0, 0), (4, 0), (5, 1000), (9, 1000), (10, 32000), (14, 32000)])
def test_a_wrong_answer_leaves_the_protected_amount(right, kept):
    assert climb(millionaire("Ann"), right).type(*WRONG).over.scores == {"Ann": kept}


def test_a_wrong_answer_eliminates_and_the_last_player_plays_on():
    table = millionaire("Ann", "Bob").type(*WRONG, *RIGHT)
    assert table.view.notes == {"Ann": "out"}
    assert [climb(table, 1).ask.player for _ in range(2)] == ["Bob", "Bob"]


def test_walking_away_keeps_the_winnings():
    table = climb(millionaire("Ann"), 7).type("walk away")
    assert all(amount in table.said for amount in ("4,000", "8,000", "1,000"))
    assert table.type("no").ask.kind == "choice"
    assert table.type(*WALK).over.scores == {"Ann": 4000}


def test_answering_every_question_wins_the_million():
    over = climb(millionaire("Ann"), 15).over
    assert (over.scores, over.winners) == ({"Ann": 1000000}, ("Ann",))


def test_otherwise_the_richest_player_wins():
    table = millionaire("Ann", "Bob").type(*RIGHT * 4, *WALK, *RIGHT, *WRONG)
    assert (table.over.scores, table.over.winners) == ({"Ann": 200, "Bob": 0}, ("Ann",))


def test_equal_winnings_share_the_win():
    assert millionaire("Ann", "Bob").type(*RIGHT * 2, *WALK * 2).over.winners == ("Ann", "Bob")


def test_if_all_have_nothing_nobody_wins():
    assert millionaire("Ann", "Bob").type(*WRONG * 2).over.winners == ()


def test_a_different_player_goes_first_each_time():
    table = millionaire("Ann", "Bob", "Eve")
    assert [climb(table, 3).ask.player for _ in range(3)] == ["Bob", "Eve", "Ann"]


def test_a_hint_is_used_once_a_round_and_returns_in_the_next():
    table = millionaire("Ann").type("fifty fifty", "fifty fifty")
    assert not hints(table)
    assert hints(climb(table, 1).type("fifty fifty"))


def test_by_the_television_rule_a_hint_is_used_once_a_game():
    table = climb(millionaire("Ann", hints="once a game").type("audience"), 1)
    assert not hints(table.type("audience"))
    assert hints(table.type("50:50"))


def test_fifty_fifty_leaves_the_answer_and_one_other_the_same_for_everyone():
    table = millionaire("Ann", "Bob").type("50:50", "50:50")
    left = named(table, hints(table)[0].text)
    assert len(left) == 2
    assert "banana" in left
    assert named(table, hints(table.type(*RIGHT))[0].text) == left


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(("level", "right_up_to"), [(1, 5), (2, 4), (3, 3)])
def test_the_audience_goes_by_the_die(level, right_up_to, face):
    table = millionaire("Ann")
    table.dice.face = face
    poll = hints(climb(table, 5 * (level - 1)).type("ask the audience"))[0].text
    votes = {option: int(share) for option, share in re.findall(r": (\w+), (\d+) percent", poll)}
    assert (len(votes), sum(votes.values())) == (4, 100)
    assert sorted(votes.values())[-1] > sorted(votes.values())[-2]
    assert (max(votes, key=votes.get) == "banana") == (face <= right_up_to)


def test_hints_combine_and_a_removed_option_gets_no_votes():
    table = millionaire("Ann").type("50:50")
    left = named(table, hints(table)[0].text)
    poll = hints(table.type("audience"))[0].text
    assert named(table, poll) == left
    assert sum(map(int, re.findall(r"\d+", poll))) == 100


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize("face", range(1, 7))
def test_the_friend_goes_by_the_die(face, level):
    table = millionaire("Ann")
    table.dice.face = face
    (advice,) = hints(climb(table, 5 * (level - 1)).type("phone a friend", "studio friend"))
    assert advice.speaker == "friend"
    assert ("banana" in advice.text) == (face <= 3 or (face == 4 and level < 3))
    assert ("not sure" in advice.text) == (face in (4, 5))
    assert ("no idea" in advice.text) == (not named(table, advice.text)) == (face == 6)


@pytest.mark.parametrize(
    "end", [lambda table: table.send(TimeUp()), lambda table: table.speak("Host, done.")]
)
def test_a_real_call_is_timed_for_a_minute_and_nothing_in_it_is_judged(end):
    table = millionaire("Ann", mics=1).type("phone a friend", "real call", "ready")
    assert table.ask.seconds == 60
    assert table.speak("banana").ignored
    assert end(table).ask.kind == "choice"


@pytest.mark.parametrize("hint", [["50:50"], ["audience"], ["friend"]])
def test_a_hint_waits_until_those_without_it_have_locked_in(hint):
    table = millionaire("Ann", "Bob", "Eve").type(*hint)
    for player in ("Bob", "Eve"):
        assert table.ask.player == player
        for command in ("repeat", "options", "my hints", "host, recap", "host, what did you say"):
            table.type(command)
        assert not any(isinstance(item, Said) and item.private for item in table.items)
        table.type(*RIGHT)
    assert table.ask.player == "Ann"
    assert hints(table.type("studio friend") if hint == ["friend"] else table)


def test_when_everyone_waits_they_are_served_in_order_and_the_others_cover_their_ears():
    table = millionaire("Ann", "Bob").type("50:50", "audience")
    assert ("Bob, this hint isn't yours" in table.said, hints(table)) == (True, [])
    assert "leaves two" in hints(table.type("ready"))[0].text
    assert table.ask.player == "Ann"
    assert not hints(table.type("options"))
    assert "percent" in hints(table.type(*RIGHT))[0].text
    assert "give Bob a tap" in table.said


def test_a_poll_that_shows_what_fifty_fifty_left_waits_for_those_without_fifty_fifty():
    table = millionaire("Ann", "Bob").type("50:50", "audience", "ready", "audience")
    assert (table.ask.player, len(named(table, hints(table)[0].text))) == ("Bob", 4)


def test_an_answer_is_read_back_and_no_changes_it():
    table = millionaire("Ann").type("guitar")
    assert table.said == f"That's {'ABCD'[table.view.options.index('guitar')]}: guitar. Final answer?"
    assert table.type("no", *RIGHT).scores == {"Ann": 100}


def test_naming_another_option_at_the_read_back_reads_that_back():
    table = millionaire("Ann").type("guitar", "no, banana")
    assert "banana. Final answer?" in table.said


def test_options_are_shuffled_unless_their_order_matters():
    assert len({millionaire("Ann", seed=seed).ask.options.index("banana") for seed in range(8)}) > 2
    card = quiz(1, "All of these", ["red", "green", "blue"])
    assert {millionaire("Ann", cards=[card], seed=seed).ask.options[3] for seed in range(4)} == {
        "All of these"
    }


def test_options_that_sound_alike_are_spelled():
    said = millionaire("Ann", cards=[quiz(1, "flour", ["flower", "candle", "blanket"])]).said
    assert "F, L, O, U, R" in said
    assert "C, A, N" not in said


def test_free_questions_cost_nothing():
    table = climb(millionaire("Ann"), 6)
    assert table.type("repeat C").said.startswith(f"C: {table.ask.options[2]}.")
    assert "leaves you with 1,000" in table.type("what's at stake").said
    assert "Ann, 2,000" in table.type("standings").said
    assert (table.ask.question, table.ask.seconds) == ("What is on shelf 7?", None)


def test_secret_answers_get_one_click_and_are_never_shown():
    table = millionaire("Ann", "Bob", answering="secret")
    assert table.ask.secret
    told = set()
    for key in "1234":
        assert table.type(key).ask.kind == "final_answer"
        told.add(repr(table.items[table.since :]))
        table.type("no")
    assert len(told) == 1


def test_together_both_speak_at_the_tone_and_anyone_unclear_is_asked_again():
    table = millionaire("Ann", "Bob", answering="together", mics=2)
    assert len(table.listening.seats) == 2
    table.speak_at_once(("guitar", 1), ("banana", 0))
    assert re.match(r"Ann, you said .: banana", table.said)
    assert re.search(r"Bob, you said .: guitar", table.speak("yes", 0).said)
    assert table.speak("yes", 1).scores == {"Ann": 100, "Bob": 0}


def test_together_a_player_who_was_not_heard_is_asked_alone():
    table = millionaire("Ann", "Bob", answering="together", mics=2).speak_at_once(("banana", 0), ("", 1))
    assert (table.turn, table.ask.again, len(table.listening.seats)) == (("choice", None, "Bob"), True, 1)
    assert "finish with this" in table.type("host, skip").said
    assert table.speak("guitar", 1).speak("yes", 0).speak("yes", 1).scores == {"Ann": 100, "Bob": 0}


def test_together_a_player_who_kept_quiet_is_asked_after_a_moment():
    table = millionaire("Ann", "Bob", answering="together", mics=2).speak("guitar", 1)
    assert (table.ignored, table.lull) == (True, 1)
    assert table.send(Lull()).turn == ("choice", None, "Ann")
    assert table.speak("banana", 0).speak("yes", 0).speak("yes", 1).scores == {"Ann": 100, "Bob": 0}


def test_answers_given_together_are_saved_together_and_taken_back_together():
    table = millionaire("Ann", "Bob", answering="together", mics=2).speak_at_once(
        ("guitar", 1), ("banana", 0)
    )
    table.leave()
    table = resumed(mics=2).sound_check()
    assert re.search(r"Bob, you said .: guitar", table.speak("yes", 0).said)
    assert "Ann and Bob, together" in table.type("host, undo").said


def test_players_can_join_swap_and_leave():
    table = climb(millionaire("Ann", "Bob"), 2).type("host, add Eve", "host, swap to Eve")
    assert table.ask.player == "Eve"
    assert table.type("host, drop Bob", *RIGHT * 2).scores == {"Ann": 200, "Bob": 100, "Eve": 100}
    assert table.view.notes == {"Bob": "walked away"}


def test_a_pack_short_of_a_level_is_announced_before_the_game():
    table = millionaire("Ann", cards=[quiz(n) for n in (1, 1, 1, *range(2, 14))])
    assert "Level 3 questions: it has 3, and we need 5" in table.said
    assert table.ask.kind == "top_up"


def test_a_player_who_has_locked_in_cannot_be_dropped_to_keep_the_money():
    table = climb(millionaire("Ann", "Bob"), 4).type(*WRONG, "host, drop Ann", *RIGHT)
    assert table.scores["Ann"] == 0


def test_hints_return_for_a_new_card_after_a_skip():
    assert hints(millionaire("Ann").type("50:50", "host, skip", "50:50"))


def test_a_phone_call_can_be_called_off():
    assert "phone a friend" in millionaire("Ann").type("friend", "never mind", "my hints").said
