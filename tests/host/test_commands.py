import pytest

from tests.table import MISSES, fortunes, millionaire, resumed, survey, to_big_points, win_round
from voicehost.host import phrases
from voicehost.saves import history, settings_file


@pytest.fixture
def table():
    """Reds are playing, with banana on the board, one cross, and Ann to answer."""
    return fortunes().type("Reds: banana", "play", "volcano")


@pytest.mark.parametrize(
    ("words", "name", "about"),
    [
        ("Score.", "score", ""),
        ("can you tell me the score please", "score", ""),
        ("whos turn is it", "turn", ""),
        ("slow down a bit", "slower", ""),
        ("sounds louder", "sounds_louder", ""),
        ("repeat C", "repeat_c", ""),
        ("add a player", "add", ""),
        ("Add Mary Jo to the Blues.", "add", "Mary Jo to the Blues"),
        ("swap to Bob", "swap", "Bob"),
        ("don't quit", "unknown", ""),
        ("quiet", "quieter", ""),
        ("say goodbye to Bob", "unknown", ""),
        ("skip my turn", "unknown", ""),
        ("wait, I want to undo", "undo", ""),
        ("repeat the score", "score", ""),
        ("add more time", "more_time", ""),
        ("could you add a player called Zoe, please", "add", "Zoe"),
        ("make me a sandwich", "unknown", ""),
    ],
)
def test_commands_have_natural_wordings(words, name, about):
    assert phrases.command(words) == phrases.Command(name, about)


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("Right, our answer is cake.", "cake."),
        ("Are answers cake", "cake"),
        ("Hour and service, cake", "cake"),
        ("our final answer: cake", "cake"),
        ("so what's our answer then", None),
        ("I think the answer is cake", None),
        ("flour and sugar", None),
        ("there are answers left", None),
        ("what is our answer going to be", None),
    ],
)
def test_a_steal_is_told_from_the_talk_before_it(words, answer):
    assert phrases.our_answer(words) == answer


def test_no_wording_belongs_to_two_commands():
    for name, wordings in phrases._phrases()["commands"].items():
        assert {phrases.command(wording.replace("...", "Ann")).name for wording in wordings} == {name}


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("repeat", "Name something on shelf 1."),
        ("board", "Number 1: banana, 40. 4 answers to find, 40 points on the board, and 1 cross."),
        ("score", "Reds, 0. Blues, 0."),
        ("whose turn", "It's Ann, for Reds."),
        ("what did you hear", "I heard: volcano."),
        ("what did you say", "One cross."),
        ("help", "A miss is a cross."),
        ("rules", "three single rounds"),
        ("commands", "challenge"),
        ("my hints", "nothing to tell"),
        ("fly", "I don't know that one"),
    ],
)
def test_questions_to_the_host_cost_nothing(table, command, told):
    assert told in table.type(f"host, {command}").said
    assert (table.turn, table.ask.again, table.view.crosses) == (("answer", "Reds", "Ann"), True, 1)


@pytest.mark.parametrize("word", ["Pause", "Stop", "Pass", "Host", "Buzz", "No"])
def test_a_card_may_have_a_command_for_an_answer(word):
    table = fortunes(survey(1, {word: 50, "guitar": 20, "candle": 10})).type(f"Reds: {word}")
    assert table.view.slots[0].text == word


def test_pause_waits_for_carry_on(table):
    assert table.type("host, pause", "guitar").ask.kind == "paused"
    assert (table.type("host, carry on").turn, table.view.pot) == (("answer", "Reds", "Ann"), 40)


def test_settings_change_by_voice_and_persist(table):
    table.type(*["host, faster"] * 6, "host, quieter", "host, less talk", "host, more time")
    kept, _ = settings_file.load()
    assert (kept.speed, kept.voice_volume, kept.effects_volume, kept.talk, kept.clocks) == (
        2.5,
        0.6,
        0.8,
        "less",
        2,
    )
    assert "as far as it goes" in table.type("host, faster").said


def test_less_talk_leaves_out_the_showmanship():
    full, brief = (to_big_points(fortunes(talk=talk)) for talk in ("full", "less"))
    for table in (full, brief):
        table.since = 0
    assert "sorry" in full.said
    assert "sorry" not in brief.said


def test_skip_deals_a_new_card_in_the_same_round(table):
    table.type("host, skip this card")
    assert (table.view.title, table.ask.question, table.view.pot) == (
        "Round 1",
        "Name something on shelf 2.",
        0,
    )


def test_players_can_be_added_swapped_and_dropped(table):
    assert table.type("host, add a player", "cy", "Reds", "host, swap to Cy").ask.player == "Cy"
    assert table.type("host, drop Cy").ask.player == "Bob"
    assert "has to stay" in table.type("host, drop Bob", "host, drop Ann").said
    assert "We have Eve already" in table.type("host, add Eve to the Reds").said


def test_quitting_by_voice_is_confirmed():
    table = fortunes(mics=2).speak("host, quit")
    assert table.speak("no").ask.kind == "face_off"
    assert "The game is saved" in table.speak("host, quit").speak("yes").said
    assert not table.listening


def test_undo_goes_back_as_many_steps_as_wanted(table):
    assert [table.type("host, undo").ask.kind for _ in range(3)] == ["answer", "play_or_pass", "face_off"]
    assert (table.ask.team, table.ask.again, table.view.pot) == (None, False, 0)
    assert "nothing to take back" in table.type("host, undo").said


def test_undo_crosses_rounds_and_meets_the_same_cards():
    table = win_round(fortunes()).type("host, undo")
    assert (table.turn, table.scores["Reds"]) == (("steal", "Blues", None), 0)
    assert table.type("guitar").ask.question == "Name something on shelf 2."


def test_undo_does_not_roll_the_die_again():
    table = millionaire("Ann")
    first = table.type("audience").said
    assert (
        first.rpartition("percent")[0] == table.type("host, undo", "audience").said.rpartition("percent")[0]
    )


def test_a_challenge_counts_the_answer_and_takes_the_cross_away():
    table = fortunes(strictness="strict").type("Reds: banana", "play", "violin", "host, challenge")
    assert table.turn == ("agree", "Blues", None)
    assert "guitar" not in table.said
    assert (table.type("yes").view.crosses, table.view.pot, table.ask.player) == (0, 65, "Ann")


def players(table):
    return {seat.name for seat in table.host.in_play.context.players}


def test_a_won_challenge_and_its_undoing_keep_the_players_who_came_and_went_since_the_miss():
    table = fortunes(strictness="strict").type("Reds: banana", "play", "violin")
    table.type("host, add Cy to the Reds", "host, drop Tom", "host, swap to Cy", "host, challenge", "yes")
    assert (players(table), table.ask.player, table.view.pot) == ({"Ann", "Bob", "Cy", "Eve"}, "Cy", 65)
    table.leave()
    table = resumed().type("host, undo")
    assert (players(table), table.ask.player, table.view.pot) == ({"Ann", "Bob", "Cy", "Eve"}, "Bob", 40)


def test_a_late_challenge_that_changes_who_is_next_keeps_a_new_player():
    table = to_big_points(fortunes(), ["Reds", "Blues", "Reds", "Blues", "Reds"])
    assert table.type("host, add Cy to the Reds").ask.team == "Blues"
    table.type("host, challenge", MISSES[3], "guitar", "yes")
    assert (table.ask.team, "Cy" in players(table), "rules have changed" in table.said) == (
        "Reds",
        True,
        False,
    )


def test_undoing_a_move_keeps_a_player_who_was_added_at_the_next_prompt():
    table = to_big_points(fortunes()).type("host, add Cy to the Reds", "host, undo")
    assert (table.ask.kind, "Cy" in players(table)) == ("steal", True)


def test_a_team_that_is_down_to_one_when_a_challenge_ends_the_last_round_plays_big_points_alone():
    table = to_big_points(fortunes(strictness="strict"), ["Reds"] * 4)
    table.type("Reds: banana", "play", "candle", "blanket", "suitcase", "violin", "host, drop Tom")
    assert "Eve" in table.type("host, challenge", "yes", "ready").said
    assert (table.ask.player, table.host.in_play.context.absent) == ("Eve", None)


def test_only_the_other_side_can_agree_to_a_challenge():
    table = fortunes(mics=2).type("Reds: banana", "play", "violin", "host, challenge")
    assert table.speak("yes", 0).ignored
    assert (table.speak("no", 1).view.crosses, table.ask.kind) == (1, "answer")


def test_a_challenge_cannot_count_what_is_nowhere_near(table):
    assert table.type("democracy", "host, challenge", "yes").view.crosses == 2


def test_a_challenge_after_the_answers_are_read_out_pays_the_team():
    table = win_round(fortunes()).type("host, challenge", "algebra", "candle", "yes")
    assert (table.scores, table.ask.question) == ({"Reds": 55, "Blues": 0}, "Name something on shelf 2.")
    assert "Reds, 55" in table.said
    assert "candle" not in table.type("host, challenge", "volcano").ask.options


def test_a_failed_steal_that_is_challenged_takes_the_board():
    table = win_round(fortunes()).type("host, challenge", MISSES[3], "candle", "yes")
    assert table.scores == {"Reds": 0, "Blues": 55}


def test_the_last_big_points_answer_can_be_challenged_before_the_result():
    table = to_big_points(fortunes(strictness="strict"))
    for last in ("candle", "violin"):
        table.type("ready", *["blanket"] * 5, "ready", *["candle"] * 4, last)
    assert table.type("host, challenge", "guitar", "yes").over.scores["Reds"] == 280 + 50 + 60 + 25


def test_a_won_challenge_is_remembered_as_an_alias():
    win_round(fortunes()).type("host, challenge", "algebra", "candle", "yes").leave()
    assert history.load().aliases == {"Name something on shelf 1.": {"candle": ["algebra"]}}
    assert fortunes().type("Reds: algebra").view.slots[2].text == "candle"


def test_undo_takes_back_a_late_challenge_before_anything_else():
    table = win_round(fortunes()).type("host, challenge", "algebra", "candle", "yes", "host, undo")
    assert (table.scores["Reds"], table.ask.kind) == (40, "face_off")
    assert history.load().aliases == {"Name something on shelf 1.": {"candle": []}}
    assert table.type("host, undo", "candle").scores == {"Reds": 0, "Blues": 55}


def test_undoing_into_the_first_players_go_sends_the_second_out_again():
    table = to_big_points(fortunes()).type("ready", *["guitar"] * 5, "ready", "host, undo")
    assert "Eve must be out of the room" in table.said
    assert "guitar" not in table.said.lower() + repr(table.view)
    assert table.type("ready").turn == ("big_points", "Blues", "Tom")


def test_a_pause_keeps_the_games_secrets_and_still_gives_the_score():
    table = to_big_points(fortunes()).type("ready", *["guitar"] * 5, "ready", "host, pause", "host, pause")
    assert "secret" in table.type("host, what did you hear").said
    assert "Reds, 280" in table.type("host, score").said
    assert table.type("host, let's carry on").ask.kind == "big_points"


def test_nobody_can_be_dropped_from_a_big_points_pair():
    assert "can't drop" in to_big_points(fortunes()).type("host, drop Tom").said
