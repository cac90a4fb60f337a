import pytest

from tests.table import TEAMS, Table, asks, begin, fortunes, millionaire, quiz, survey, surveys
from voicehost import evening, packs
from voicehost.saves import history
from voicehost.saves.history import Group


def lobby(**how):
    return Table(lambda host: evening.whole_evening(host, Group()), **how)


def test_the_defaults_lead_to_a_standard_game():
    table = lobby(mics=2)
    while table.ask.kind != "face_off":
        table.speak(table.ask.options[0])
    kinds = ["game", "players", "players", "pack", "sound_check", "sound_check", "start", "face_off"]
    assert [ask.kind for ask in asks(table)] == kinds
    assert "Player 3" in table.said


@pytest.mark.parametrize(
    "words",
    [
        "Ann, Bob and Eve.",
        "We're Ann Bob Eve",
        "um, Ann. Bob. And Eve!",
        "My name is Ann and this is Bob and Eve",
    ],
)
def test_spoken_names_are_confirmed(words):
    table = lobby(mics=1).speak("Millionaire").speak(words)
    assert table.said == "Ann, Bob and Eve. Is that right?"


def test_misheard_names_can_be_spelled_or_left_as_numbers():
    table = lobby(mics=1).speak("Millionaire").speak("Shove on").speak("no")
    for words in ("S-I-O-B-H-A-N", "yes", "I'm Joe", "no", "J, O", "yes", "number", "done"):
        table.speak(words)
    table.type("every question", "in turn", "mixed", "start")
    assert list(table.scores) == ["Siobhan", "Jo", "Player 3"]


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
    assert f"Hello, {names}." in lobby().type("millionaire", words).said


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
