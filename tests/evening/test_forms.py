"""Games that fit the time, the pack and whoever is there."""

import pytest

from tests.cli.process import TEAMS as FLAGS
from tests.cli.process import events, voicehost
from tests.evening.test_lobby import lobby
from tests.table import MISSES, TEAMS, Table, asks, begin, fortunes, pack_of, resumed, survey, win_round
from voicehost import evening, packs
from voicehost.cards import Quiz
from voicehost.saves import history
from voicehost.saves.history import Group

QUICK = {"rounds": "3 rounds", "big_points": "no big points"}


def cards(count):
    return [survey(number + 1) for number in range(count)]


def test_three_rounds_and_no_big_points_finish_with_four_cards():
    typed = "".join(f"{line}\n" for line in [*["Reds: banana", "play", *MISSES[:4]] * 3, "ready"])
    flags = ["--rounds", "3", "--no-big-points", "--pack", pack_of(cards(4)), "--text", "--json"]
    done = voicehost("play", "fortunes", *FLAGS, *flags, typed=typed)
    assert events(done.stdout, "over")[0]["scores"] == {"Reds": 40 + 40 + 80, "Blues": 0}
    assert all("shelf" in ask["question"] for ask in events(done.stdout, "ask")[:-1])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([*FLAGS, "--rounds", "0"], "invalid choice"),
        ([*FLAGS, "--computer", "easy"], "one team and --computer"),
        (["--team", "Reds:Ann"], "one team and --computer"),
        (["--team", "Reds:Pixel", "--computer", "easy"], "given twice"),
        ([*FLAGS, "--child", "Ann"], "--pack children"),
    ],
)
def test_flags_that_do_not_fit_are_refused(flags, message):
    done = voicehost("play", "fortunes", *flags, "--text")
    assert (done.returncode, message in done.stderr) == (2, True)


def test_a_short_game_is_still_short_when_it_is_resumed():
    win_round(fortunes(rules=QUICK)).leave()
    assert win_round(win_round(resumed())).type("ready").over.scores["Reds"] == 160


@pytest.mark.parametrize(
    ("count", "rules", "offered"),
    [
        (6, {}, "6 rounds and no big points"),
        (1, {}, "1 round and no big points"),
        (13, {}, "game of 3 rounds."),
        (6, {"rounds": "3 rounds"}, "3 rounds and no big points"),
    ],
)
def test_a_small_pack_is_offered_the_longest_game_that_it_can_fill(count, rules, offered):
    assert offered in begin("fortunes", TEAMS, cards(count), rules).said


def test_six_cards_make_a_game_of_their_own():
    table = begin("fortunes", TEAMS, cards(6), {}).type("yes")
    for _ in range(6):
        win_round(table)
    assert table.type("ready").over.scores["Reds"] == 4 * 40 + 2 * 80
    assert {ask.question for ask in asks(table)} - {None} == {card["question"] for card in cards(6)}


@pytest.mark.parametrize("words", ["top it up", "Reds: top up"])
def test_a_top_up_can_be_asked_for_at_once(words):
    assert begin("fortunes", TEAMS, cards(6), {}).type(words).ask.kind == "face_off"


def test_the_first_options_still_lead_to_the_printed_game():
    table = begin("fortunes", TEAMS, cards(6), {})
    while table.ask.options:
        table.type(table.ask.options[0])
    assert [ask.kind for ask in asks(table)] == ["shorter", "top_up", "face_off"]
    assert "rounds" not in history.load().group.rules


ALONE = {"Ann": ["Ann"], "Pixel": ["Pixel"]}
TABLE = {"": ["Ann", "Sam"]}


@pytest.mark.parametrize(
    ("lines", "settled"),
    [
        (["Family Fortunes, just me", "Ann"], {"lineup": ALONE, "computer": "normal"}),
        (["just me", "fortunes", "Ann", "make it easier"], {"lineup": ALONE, "computer": "easy"}),
        (["fortunes", "just me", "Ann"], {"lineup": ALONE}),
        (["I'm on my own, Family Fortunes please", "Ann"], {"lineup": ALONE}),
        (["Can I play against the computer?", "fortunes", "Ann"], {"lineup": ALONE}),
        (["fortunes", "Ann and Tom", "a hard computer"], {"computer": "hard"}),
        (["fortunes, Ann on my own", "no computer", "Bob"], {"lineup": {"Reds": ["Ann"], "Blues": ["Bob"]}}),
        (["fortunes, just me and Tom against Eve", "Ann"], {"computer": None}),
        (["Millionaire, just me", "Ann"], {"computer": None}),
        (["Millionaire, Ann and Sam", "add the computer"], {"lineup": {"": ["Ann", "Sam", "Pixel"]}}),
        (["Millionaire, Ann and Sam", "Sam is seven"], {"lineup": TABLE, "children": ["Sam"]}),
        (["Millionaire, Ann and Sam, who is 7"], {"lineup": TABLE, "children": ["Sam"]}),
        (["Millionaire, Ann and Sam, who is 40"], {"lineup": TABLE, "children": []}),
        (
            ["Millionaire, Ann and Sim", "children's questions for Sim", "it's Sam, not Sim"],
            {"children": ["Sam"]},
        ),
        (["Millionaire, just me, I'm seven", "Sam"], {"children": ["Sam"]}),
        (["fortunes", "Ann", "just me"], {"lineup": ALONE}),
        (["fortunes", "Ann", "nobody"], {"lineup": ALONE}),
        (["fortunes", "Ann and Bob", "just me"], {"lineup": {"Reds": ["Ann", "Bob"], "Blues": ["Player 3"]}}),
        (["fortunes, me against Pixel", "Ann", "Pixel on hard"], {"lineup": ALONE, "computer": "hard"}),
        (["Millionaire, Ann and Sam and the computer", "drop Pixel"], {"lineup": TABLE}),
        (["Millionaire, Ann and Sam and the computer", "host, drop Pixel"], {"lineup": TABLE}),
        (["Millionaire, Ann and Sam", "easy"], {"lineup": TABLE, "computer": None}),
        (["Millionaire, Ann", "host, add Sam who is forty"], {"lineup": TABLE}),
        (
            ["Millionaire, Ann and Sam", "children's questions for everyone"],
            {"lineup": TABLE, "packs": ["children"]},
        ),
    ],
)
def test_the_lobby_follows_who_is_there(lines, settled):
    lobby().type(*lines, "start")
    assert {name: getattr(history.load().group, name) for name in settled} == settled


@pytest.mark.parametrize(
    ("words", "children"),
    [
        ("Ann and Sam. He is seven", ["Sam"]),
        ("Ann and Sam (7)", ["Sam"]),
        ("Ann and Sam, seven years old", ["Sam"]),
        ("Ann and Sam who is seven years old", ["Sam"]),
        ("Ann is nine years old, Sam is seven", ["Ann", "Sam"]),
        ("me and my seven year old son Sam|Ann", ["Sam"]),
        ("Ann|my son Sam is seven", ["Sam"]),
        ("Ann|add Sam, he's seven", ["Sam"]),
        ("Ann and Sam|easy questions for Sam", ["Sam"]),
        ("Ann and Sam (7)|Sam is twelve", []),
        ("Ann and Sam (7)|Sam is not a child", []),
        ("Ann and Sam|he is seven|the answer is four", []),
    ],
)
def test_the_lobby_follows_who_is_a_child(words, children):
    lobby().type(*f"Millionaire, {words}".split("|"), "start")
    assert (history.load().group.lineup, history.load().group.children) == (TABLE, children)


@pytest.mark.parametrize("same_evening", [True, False])
@pytest.mark.parametrize(
    ("lines", "players", "level"),
    [
        (["rematch on hard", "start"], ["Ann", "Pixel"], "hard"),
        (["make it easier", "start"], ["Ann", "Pixel"], "easy"),
        (["same again but with Tom", "start"], ["Ann", "Tom", "Pixel"], "normal"),
        (["rematch without the computer", "Bob", "start"], ["Ann", "Bob"], None),
        (["yes, with pleasure"], ["Ann", "Pixel"], "normal"),
    ],
)
def test_a_rematch_can_change_something(lines, players, level, same_evening):
    table = lobby().type("fortunes, just me, one round, no big points", "Ann", "start")
    while not table.over:
        table.type(table.ask.options[0] if table.ask.options else "no idea")
    table = (table if same_evening else lobby()).type(*lines)
    group = history.load().group
    assert (group.players, group.computer, group.rules["rounds"]) == (players, level, "1 round")
    assert table.view.title == "Round 1"


@pytest.mark.parametrize(("game", "offered"), [("fortunes", True), ("Millionaire", False)])
def test_a_quick_game_is_suggested_only_where_there_is_one(game, offered):
    assert ("quick game" in lobby().type(f"{game}, Ann against the computer").said) == offered


@pytest.mark.parametrize(
    ("wish", "why_not"), [("a quick game", "only the one length"), ("hard", "only for the computer")]
)
def test_a_wish_that_does_nothing_is_answered(wish, why_not):
    assert why_not in lobby().type("Millionaire, Ann and Sam", wish).said


@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        (["a quick game of Family Fortunes, Ann against Bob"], QUICK),
        (["fortunes, Ann against Bob", "three rounds", "without big points"], QUICK),
        (["fortunes, Ann against Bob", "a quick game", "a full game"], {"rounds": "5 rounds"}),
        (["fortunes, Ann against Bob, best of three"], {"rounds": "3 rounds"}),
        (["Millionaire, Ann and Bob", "playing along"], {"playing_along": "playing along"}),
    ],
)
def test_the_lobby_follows_house_rules(lines, rules):
    lobby().type(*lines, "start")
    assert rules.items() <= history.load().group.rules.items()


def climb(group):
    """The cards that each player is asked, when all of them know everything."""
    by_question = {card.question: card for card in packs.bundled().cards}
    table, asked = Table(lambda host: evening.one_game(host, group)), {}
    while not table.over:
        card = by_question[table.ask.question]
        asked.setdefault(table.ask.player, []).append(card)
        table.type(f"letter {'ABCD'[table.ask.options.index(card.answer)]}, final answer")
    return asked


RULES = {"hints": "every question", "answering": "in turn"}


def test_a_child_and_an_adult_each_climb_their_own_fifteen_rungs():
    asked = climb(Group("millionaire", TABLE, rules=RULES, children=["Sam"]))
    assert [[card.rung for card in asked[name]] for name in ("Ann", "Sam")] == [list(range(1, 16))] * 2
    assert {"children" in card.tags for card in asked["Sam"]} == {True}
    assert {"children" in card.tags for card in asked["Ann"]} == {False}


def test_with_the_childrens_theme_no_question_goes_to_two_groups():
    asked = climb(Group("millionaire", TABLE, ["children"], rules=RULES, children=["Sam"]))
    assert all("children" in card.tags for card in asked["Ann"])
    assert len({*asked["Ann"], *asked["Sam"]}) == 30


def test_the_bundled_quiz_is_big_enough_on_every_rung():
    quiz = [card for card in packs.bundled().cards if isinstance(card, Quiz)]
    assert all(card.level == (card.rung + 4) // 5 for card in quiz)
    for rung in range(1, 16):
        for_children = ["children" in card.tags for card in quiz if card.rung == rung]
        assert for_children.count(True) >= 10
        assert for_children.count(False) >= 40
