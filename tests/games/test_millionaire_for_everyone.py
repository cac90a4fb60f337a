from tests.table import millionaire, quiz, resumed

RIGHT, WRONG, WALK = "banana, final answer", "guitar, final answer", ("walk away", "yes")
ALONG = {"playing_along": "playing along"}


def bob_is_out(**how):
    return millionaire("Ann", "Bob", **how).type(RIGHT, WRONG)


def test_by_default_those_who_are_out_are_not_asked():
    assert bob_is_out().type(RIGHT).turn == ("choice", None, "Ann")


def test_playing_along_comes_last_and_never_changes_the_winnings():
    table = bob_is_out(rules=ALONG).type(RIGHT)
    assert (table.ask.player, table.view.right) == ("Bob", None)
    table.type("banana", RIGHT, "guitar", RIGHT, "pass", *WALK, "banana")
    assert (table.over.scores, table.over.winners) == ({"Ann": 500, "Bob": 0}, ("Ann",))
    assert "playing along: Bob, 2." in table.said


def test_it_can_be_turned_on_in_play_and_outlasts_a_resume():
    bob_is_out().type("host, play along", RIGHT, "banana", RIGHT).leave()
    table = resumed()
    assert "no hints" in table.type("fifty fifty").said
    assert "2" in table.type("banana").said.partition("Bob")[2][:40]


def test_whoever_has_left_the_table_does_not_play_along():
    table = bob_is_out(rules=ALONG).type(RIGHT, "host, drop Bob")
    assert table.type(RIGHT).ask.player == "Ann"


def with_sam():
    """His are the first of the pack's own children's questions."""
    own = [quiz(number + 1) for number in range(15)]
    own += [quiz(n, question=f"What is in box {n}?", tags=["children"]) for n in (1, 2, 3, 4, 5)]
    return millionaire("Ann", "Sam", cards=own, children=["Sam"])


def test_a_child_is_asked_first_and_a_skip_changes_only_one_groups_question():
    table = with_sam()
    assert (table.ask.player, table.ask.question) == ("Sam", "What is in box 1?")
    table.type(RIGHT, "host, skip")
    assert (table.ask.player, table.ask.question) == ("Ann", "What is on shelf 2?")
    assert table.type(RIGHT).scores == {"Ann": 100, "Sam": 100}


def test_a_mixed_game_resumes_and_is_undone_between_the_two_questions():
    with_sam().type(RIGHT).leave()
    table = resumed()
    assert (table.ask.player, table.scores) == ("Ann", {"Ann": 0, "Sam": 100})
    assert (table.type("host, undo").ask.player, table.scores) == ("Sam", {"Ann": 0, "Sam": 0})


def test_when_the_child_is_out_only_the_adults_are_asked():
    table = with_sam().type(WRONG, RIGHT, RIGHT)
    assert (table.ask.player, table.view.title) == ("Ann", "Question 3, for 300")
