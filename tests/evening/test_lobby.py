import pytest

from tests.table import TEAMS, Table, asks, begin, fortunes, millionaire, quiz, survey, surveys
from voicehost import evening, packs
from voicehost.events import Said
from voicehost.saves import history, journal
from voicehost.saves.history import Group


def lobby(**how):
    return Table(lambda host: evening.whole_evening(host, Group()), **how)


def lineup(table):
    while table.ask.kind in ("start", "sound_check", "buzzers"):
        table.speak(table.ask.options[0])
    return history.load().group.lineup


def test_the_defaults_lead_to_a_standard_game():
    table = lobby(mics=2)
    while table.ask.kind != "face_off":
        table.speak(table.ask.options[0])
    assert [ask.kind for ask in asks(table)] == ["game", "players", "players", "start", "face_off"]
    assert ("Player 3" in table.said, table.host.checked) == (True, True)


@pytest.mark.parametrize(
    ("lines", "first"),
    [
        (["fortunes", "Ann, Bob", "Eve, Tom", "mixed", "start"], "face_off"),
        (["millionaire", "Ann, Bob", "once a game", "in turn", "mixed", "start"], "choice"),
        (["millionaire", "2", "every question", "secret", "mixed", "start"], "choice"),
    ],
)
def test_one_thing_at_a_time_still_works(lines, first):
    table = lobby().type(*lines)
    assert table.ask.kind == first
    assert "didn't follow" not in str(table.items)


@pytest.mark.parametrize(
    ("words", "teams"),
    [
        (
            "Family Fortunes, Ann and Tom against Gran and Eve",
            {"Reds": ["Ann", "Tom"], "Blues": ["Gran", "Eve"]},
        ),
        ("Ann and Tom versus Gran, please", {"Reds": ["Ann", "Tom"], "Blues": ["Gran"]}),
        (
            "Let's play Family Fortunes with Ann, Tom, Gran and Eve",
            {"Reds": ["Ann", "Tom"], "Blues": ["Gran", "Eve"]},
        ),
        ("Fortunes. Team Awesome, Ann, against Uncle Bob", {"Team Awesome": ["Ann"], "Blues": ["Uncle Bob"]}),
        ("Can we play Millionaire? It's my mum, my brother Tom and Eve", {"": ["Mum", "Tom", "Eve"]}),
        ("Millionaire, there are three of us", {"": ["Player 1", "Player 2", "Player 3"]}),
        ("Millionaire with Grand and dead", {"": ["Gran", "Dad"]}),
    ],
)
def test_one_sentence_settles_the_game_and_the_players(words, teams):
    table = lobby(mics=1).speak(words)
    assert table.ask.kind == "start"
    assert lineup(table) == teams


def test_a_sentence_may_choose_the_cards_and_the_house_rules_too():
    table = lobby().type("Millionaire for Ann and Bob, hints once a game, with the mixed questions", "start")
    group = history.load().group
    assert (group.lineup, group.rules["hints"], group.packs) == (
        {"": ["Ann", "Bob"]},
        "once a game",
        ["mixed"],
    )
    assert table.ask.kind == "choice"


def test_me_is_asked_for_a_name_and_the_introductions_are_the_sound_check():
    table = lobby(mics=2).speak("Family Fortunes, me and Tom against Gran and Eve")
    assert "your name" in table.said
    assert "Reds: Ann and Tom. Blues: Gran and Eve." in table.speak("Oh, I'm Ann").said
    assert table.speak("yeah, that's right").turn == ("sound_check", "Blues", None)
    assert (table.speak("hello", 1).ask.kind, table.host.checked) == ("face_off", True)


def test_whoever_lists_the_players_has_done_half_of_the_sound_check_without_saying_me():
    table = lobby(mics=2).speak("Ann and Tom against Gran and Eve").speak("yes")
    assert table.turn == ("sound_check", "Blues", None)
    table.booth.advice = ("same_microphone",)  # it was one of the Blues
    assert table.speak("hello", 1).turn == ("sound_check", "Reds", None)


def test_one_of_the_blues_who_says_me_has_not_spoken_for_the_reds():
    table = lobby(mics=2).speak("Ann and Tom against me and Eve").speak("Gran").speak("yes")
    assert table.turn == ("sound_check", "Reds", None)


def test_if_one_person_introduces_both_teams_there_is_a_whole_sound_check():
    table = lobby(mics=2).speak("Family Fortunes").speak("Ann")
    table.booth.advice = ("same_microphone",)
    table.speak("Eve").booth.advice = ()
    assert table.speak("start").turn == ("sound_check", "Reds", None)
    assert table.sound_check().host.checked


def test_a_teams_name_is_no_player():
    table = lobby(mics=1).speak("Family Fortunes").speak("Team Awesome")
    assert "Who's playing for Team Awesome?" in table.said
    table.speak("Ann and Bob").speak("We're the Tigers, Eve and Tom")
    assert lineup(table) == {"Team Awesome": ["Ann", "Bob"], "Tigers": ["Eve", "Tom"]}


def test_a_remark_is_no_list_of_players():
    table = lobby(mics=1).speak("Millionaire").speak("Hang on, the dog wants to go out")
    assert table.ask.kind == "players"


@pytest.mark.parametrize(
    "words",
    [
        "Ann, Bob and Eve.",
        "We're Ann Bob Eve",
        "um, Ann. Bob. And Eve!",
        "Ann, Bob then Eve",
        "My name is Ann and this is Bob and Eve",
    ],
)
def test_spoken_names_are_read_back(words):
    assert "With Ann, Bob and Eve." in lobby(mics=1).speak("Millionaire").speak(words).said


@pytest.mark.parametrize(
    "replies",
    [
        ["No, it's Ann, not Dan"],
        ["not Dan, Ann"],
        ["change Dan to A, N, N"],
        ["Dan should be Ann"],
        ["Ann"],
        ["no", "Dan", "Ann", "yes"],
        ["host, rename Dan to Ann", "yes"],
    ],
)
def test_one_name_is_corrected_without_the_rest(replies):
    table = lobby(mics=1).speak("Millionaire, with Dan, Bob and Eve")
    for words in replies:
        table.speak(words)
    assert ("Dan is now Ann" in table.said, "Bob" in table.said) == (True, False)
    assert lineup(table) == {"": ["Ann", "Bob", "Eve"]}


def test_a_name_that_is_misheard_twice_is_spelled():
    table = lobby(mics=1).speak("Millionaire, with Prior and Eve").speak("It's Prior, not Prior")
    assert "Please spell it" in table.said
    assert "Prior is now Priya" in table.speak("P, R, I, Y, A").speak("yes").said


@pytest.mark.parametrize(
    "replies",
    [
        ["It's Eve, not Mir"],
        ["no", "the first one", "Eve", "yes"],
        ["no", "Beer", "yes", "Eve", "yes"],
        ["no", "Potato", "no", "no", "yes", "Eve", "yes"],
    ],
)
def test_the_wrong_name_is_found_though_it_is_misheard_again(replies):
    table = lobby(mics=1).speak("Millionaire, with Mia, Otto and Tom")
    for words in replies:
        table.speak(words)
    assert lineup(table) == {"": ["Eve", "Otto", "Tom"]}


def test_letters_that_are_written_in_bunches_are_one_name():
    table = lobby(mics=1).speak("Millionaire, with Prior and Eve").speak("Change Prior to PRI YA")
    assert lineup(table) == {"": ["Priya", "Eve"]}


def test_players_come_and_go_before_the_start():
    table = lobby().type("Ann and Bob against Eve", "add Tom to the Blues", "drop Bob")
    assert lineup(table) == {"Reds": ["Ann"], "Blues": ["Eve", "Tom"]}


@pytest.mark.parametrize("back", ["go back", "host, go back", "host, undo"])
def test_going_back_takes_one_step_at_a_time(back):
    table = lobby(mics=1).speak("Family Fortunes").speak("Ann").speak("Eve")
    assert "Blues" in table.speak(back).said
    assert "Reds" in table.speak(back).said
    assert table.speak(back).ask.kind == "game"
    assert "nothing to take back" in table.speak(back).said


def test_names_can_be_spelled_or_left_as_numbers():
    table = lobby(mics=1).speak("Millionaire").speak("spell")
    for words in ("S-I-O-B-H-A-N", "yes", "I'm Joe", "no", "J, O", "yes", "number", "done"):
        table.speak(words)
    assert lineup(table) == {"": ["Siobhan", "Jo", "Player 3"]}


def test_the_last_group_needs_a_word_from_each_side_and_no_teaching():
    fortunes().type("host, quit")
    for save in journal.unfinished():
        save.discard()
    table = lobby(mics=2)
    assert table.said == "Hello! Family Fortunes again Ann?"
    assert "with Ann, Bob, Eve and Tom" in table.speak("host, help").said
    assert "Dan" not in table.type("host, rename Bob to Dan").said
    table.speak("oh yes, go on then").speak("hello", 1)
    assert (table.ask.kind, table.host.checked, "tone" in table.said) == ("face_off", True, False)
    assert "host, undo" not in table.speak("volcano", 0).said
    assert history.load().group.lineup["Reds"] == ["Ann", "Dan"]


def test_newcomers_are_taught_each_command_once_when_it_is_first_of_use():
    table = fortunes(mics=2)
    assert "host, " not in " ".join(item.text for item in table.items if isinstance(item, Said))
    assert "host, challenge" in table.speak("volcano", 0).said
    assert "host, challenge" not in table.speak("algebra", 1).said


@pytest.mark.parametrize(
    ("words", "told"),
    [("nine", "one to 8"), ("0", "one to 8"), ("Ann, ann", "the same"), ("?", ""), ("yes", "")],
)
def test_a_line_up_that_cannot_play_is_asked_for_again(words, told):
    table = lobby().type("millionaire", words)
    assert (table.ask.kind, told in table.said) == ("players", True)


@pytest.mark.parametrize(
    ("words", "names"), [("Mike, Charlie, Oscar", "Mike, Charlie and Oscar"), ("just me", "Player 1")]
)
def test_names_are_not_taken_for_spelling_or_the_other_way_round(words, names):
    assert f"With {names}." in lobby().type("millionaire", words).said


def test_a_pack_is_chosen_by_name():
    table = lobby().type("fortunes", "1", "1", "list")
    assert "sport and hobbies" in table.said
    table.type("kids", "start")
    assert table.ask.question in {card.question for card in packs.load("children").cards}


@pytest.mark.parametrize(
    ("game", "sound"), [(["fortunes", "1", "1"], "cross"), (["millionaire", "1", "once"], "lock")]
)
def test_the_rules_and_a_tour_of_the_sounds_are_offered(game, sound):
    table = lobby().type(*game, "mixed")
    assert "wins" in table.type("rules").said
    assert sound in table.type("sounds").sounds


def test_an_unfinished_game_is_offered():
    fortunes().type("Reds: guitar").leave()
    table = lobby()
    assert "unfinished game of Family Fortunes" in table.said
    assert table.type("yes").view.pot == 25


def test_a_rematch_is_one_word():
    millionaire("Ann", "Bob", hints="once a game").type("guitar", "yes", "guitar", "yes")
    table = lobby().type("rematch")
    assert (table.ask.kind, list(table.scores)) == ("choice", ["Ann", "Bob"])
    assert history.load().group.rules["hints"] == "once a game"
    assert table.type(*["guitar", "yes"] * 2, "rematch").ask.kind == "choice"
    assert not table.type(*["guitar", "yes"] * 2, "finish").listening


def test_a_rematch_whose_pack_has_gone_uses_the_bundled_cards(home):
    millionaire("Ann").type("guitar", "yes")
    (home / "cards.json").unlink()
    table = lobby().type("rematch")
    assert "cards.json" in table.said
    assert table.ask.kind == "choice"


def test_no_card_comes_again_until_the_pack_is_used_up(home):
    fortunes().leave()
    history.Notes().add(history.History.note_played, packs.load(home / "cards.json").cards[:38])
    group = Group("fortunes", TEAMS, [str(home / "cards.json")])
    firsts = [Table(lambda host: evening.one_game(host, group)).ask.question for _ in range(3)]
    assert {*firsts[:2]} == {"Name something on shelf 39.", "Name something on shelf 40."}
    assert firsts[2] == "Name something on shelf 1."


def test_a_small_pack_is_dealt_first_and_topped_up():
    table = begin("fortunes", TEAMS, [survey(1)], {})
    assert "it has 1, and we need 15" in table.said
    assert table.type("yes").ask.question == "Name something on shelf 1."
    assert table.type("host, skip").ask.question in {card.question for card in packs.bundled().cards}


def test_a_new_packs_first_card_is_read_back_without_its_answers():
    said = begin("fortunes", TEAMS, surveys(), {}).said
    assert (
        f"first card as a survey, with {len(survey(1)['answers'])} answers: Name something on shelf" in said
    )
    assert survey(1)["answers"][0]["text"] not in said
    assert "first card as a quiz question" in begin("fortunes", TEAMS, [quiz(1)], {}).said


def test_a_pack_for_the_other_game_is_refused_if_the_players_like():
    table = begin("fortunes", TEAMS, [quiz(1)], {})
    assert "no cards for Family Fortunes" in table.said
    assert not table.type("no").listening


@pytest.mark.parametrize(("family_filter", "first"), [(True, "shelf 2"), (False, "sex")])
def test_the_family_filter_is_on_by_default_and_announced(family_filter, first):
    cards = surveys(survey(1) | {"question": "Name a place to have sex."})
    table = begin("fortunes", TEAMS, cards, {}, family_filter=family_filter)
    assert first in table.ask.question
    assert ("family filter has left out 1 card" in table.said) == family_filter
