import json
from dataclasses import replace
from random import Random

import pytest

from tests.cli.process import events, voicehost
from tests.stage.studio import ANSWERS, Studio, saying
from tests.table import MISSES, asks, begin, millionaire, pack_of, resumed, survey
from voicehost import evening, packs
from voicehost.cards import Answer, Quiz, from_data
from voicehost.cues import Ask, Draw, Guess, Options, Replies, Reply
from voicehost.events import Judged, Said
from voicehost.games import Fortunes
from voicehost.games.fortunes.rounds import sudden_death
from voicehost.judge import Judge
from voicehost.saves.history import Group
from voicehost.seats.computer.mind import LEVELS, Mind
from voicehost.seats.computer.wrong_answers import WrongAnswers
from voicehost.sim.room import SimulatedRoom

NEAR_MISSES = ["lamp", "vase", "clock", "book", "plant"]
CARDS = [survey(number + 1) | {"near_misses": NEAR_MISSES} for number in range(40)]
ONE_ROUND = {"rounds": "1 round", "big_points": "no big points"}


def against(level="normal", rules=None, **how):
    return begin("fortunes", {"Reds": ["Ann"]}, CARDS, rules or {}, computer=level, **how)


def hers(table):
    return [item.text for item in table.items if isinstance(item, Said) and item.speaker == "Pixel"]


def wrongly(table):
    """Ann's reply, which never scores."""
    tried = sum(ask.question == table.ask.question and not ask.options for ask in asks(table))
    return table.type(table.ask.options[0] if table.ask.options else MISSES[tried % len(MISSES)])


def until(table, reached):
    while not reached(table):
        wrongly(table)
    return table


def mind(level="normal", seed=0, hand=()):
    return Mind(level, seed, hand, WrongAnswers(Judge(), ()))


def test_she_plays_a_whole_game_and_no_program_is_asked_for_her_moves():
    table = until(against("hard"), lambda table: table.over)
    assert (table.over.winners, table.over.scores["Reds"]) == (("Pixel",), 0)
    assert "Pixel" not in {name for ask in asks(table) for name in (ask.team, ask.player)}
    assert "big points for Pixel" in " ".join(item.text for item in table.items if isinstance(item, Said))
    assert any(miss in line.lower() for line in hers(table) for miss in NEAR_MISSES)
    assert all(item.heard for item in table.items if isinstance(item, Judged))


def test_piped_lines_all_go_to_the_person():
    typed = "\n".join(MISSES[:3]) + "\n"
    arguments = ["--team", "Ann", "--computer", "hard", "--pack", pack_of(CARDS), "--text", "--json"]
    done = voicehost("play", *arguments, typed=typed)
    assert [verdict["heard"] for verdict in events(done.stdout, "verdict")] == MISSES[:3]
    assert len(events(done.stdout, "ask")) == 4


def test_she_steals_and_sometimes_passes():
    card = from_data(CARDS[0])
    steal = Ask("steal", (), Guess(card.answers, found=(0, 1), near_misses=card.near_misses))
    replies = [mind(seed=seed).reply(steal)[0] for seed in range(100)]
    assert {reply.answer for reply in replies} == {None, 2, 3, 4}
    choice = Ask("play_or_pass", (), Options(("play", "pass")))
    assert 5 < sum(mind(seed=seed).reply(choice)[0].option == "pass" for seed in range(100)) < 30


def test_each_level_knows_more_and_buzzes_sooner_than_the_last():
    quiz = Quiz("Which?", "a", ("b", "c", "d"), 2, rung=9)
    guess = Ask("answer", (), Guess(from_data(CARDS[0]).answers))
    choice = Ask("choice", (), Options(lettered=("b", "a", "c", "d")), question="Which?")
    counts = []
    for level in LEVELS:
        minds = [mind(level, seed, [quiz]) for seed in range(300)]
        hits = sum(each.reply(guess)[0].answer is not None for each in minds)
        rights = sum(each.reply(choice)[0].answer == 1 for each in minds)
        counts.append((hits, rights, sum(each.is_quicker(guess) for each in minds)))
    assert all(easy < normal < hard for easy, normal, hard in zip(*counts, strict=True))


def test_she_never_repeats_a_miss_and_passes_when_she_has_no_more():
    wrong, card = (
        WrongAnswers(Judge(), ()),
        Guess((Answer("banana"),), ("a lamp",), near_misses=("lamp", "vase")),
    )
    assert {wrong.one("Name one.", card, Random(seed)) for seed in range(10)} == {"vase"}
    assert wrong.one("Name one.", replace(card, earlier=("lamps", "vase")), Random(0)) == ""


@pytest.mark.parametrize(
    ("question", "answers", "believable"),
    [
        ("How many cups of tea do you drink a day?", ["2", "3", "4"], {"1", "5"}),
        (
            "Name an animal on a farm.",
            ["Cow", "Pig", "Sheep", "Horse"],
            {"goat", "donkey", "chicken", "dog", "bull", "lamb", "cat", "hen", "duck", "rabbit", "elephant"},
        ),
    ],
)
def test_without_near_misses_she_finds_things_of_the_same_kind(question, answers, believable):
    wrong, card = WrongAnswers(Judge(), packs.bundled().cards), Guess(tuple(map(Answer, answers)))
    guesses = {wrong.one(question, card, Random(seed)).lower() for seed in range(6)}
    assert len(guesses & believable) > len(guesses) / 2
    assert "" not in guesses


def test_she_does_not_answer_with_a_word_of_the_question():
    card = Guess(tuple(map(Answer, ["Pepper", "Dust", "A cold", "Pollen", "Cats"])))
    wrong = WrongAnswers(Judge(), packs.bundled().cards)
    guesses = {wrong.one("What makes people sneeze?", card, Random(seed)).lower() for seed in range(20)}
    assert guesses.isdisjoint({"sneeze", "sneezes", "sneezing"})


def test_undo_takes_back_the_persons_move_and_she_does_not_change_her_mind():
    table = until(against(), lambda table: table.ask.kind == "face_off" and not table.ask.team)
    before = table.turn
    after = table.type("guitar").turn, table.view
    assert "Pixel" in table.said
    assert table.type("host, undo").turn == before
    assert (table.type("guitar").turn, table.view) == after


def test_a_resumed_game_goes_on_as_it_would_have(home, monkeypatch):
    straight = until(against(rules={"rounds": "3 rounds"}), lambda table: table.over)
    monkeypatch.setenv("VOICEHOST_HOME", str(home / "other"))
    wrongly(wrongly(against(rules={"rounds": "3 rounds"}))).leave()
    table = resumed(seed=9)
    while not table.over:  # with nothing said, nothing can be a repeat
        table.type(table.ask.options[0] if table.ask.options else "no idea")
    assert table.over == straight.over


@pytest.mark.parametrize(("miss", "agreed"), [("candlelight", True), ("violin", False)])
def test_she_agrees_to_a_challenge_only_when_the_call_was_close(miss, agreed):
    card = survey(1) | {"near_misses": ["candlelight", "violin"]}
    table = begin("fortunes", {"Reds": ["Ann"]}, [card, *CARDS[1:]], {}, computer="easy", mics=1)
    table.type("banana", "play", miss, "host, challenge")
    assert hers(table)[-1] == ("Yes." if agreed else "No.")
    assert table.view.crosses == (0 if agreed else 1)


def close_call(seed, level):
    """Ann is first, and misses with words that she could win a challenge for."""
    cards = [card | {"near_misses": ["candlelight", *NEAR_MISSES]} for card in CARDS]
    table = begin("fortunes", {"Reds": ["Ann"]}, cards, ONE_ROUND, computer=level, mics=1, seed=seed)
    return table.type("candlelight")


def test_a_face_off_miss_can_be_challenged_whatever_she_does_next(home, monkeypatch):
    waits = set()
    for seed in range(12):
        monkeypatch.setenv("VOICEHOST_HOME", str(home / str(seed)))  # or the first win would be remembered
        table = close_call(seed, "hard")
        waits.add(table.ask.kind)
        table.type("host, challenge")
        if not table.over and table.ask.kind == "challenge":  # the card is finished
            table.type("candle")
        assert "Challenge won" in table.said
    assert waits >= {"steal", "result"}


def test_sudden_death_waits_for_a_challenge():
    game = Fortunes.by_the_book_but({"Ann": ["Ann"], "Pixel": ["Pixel"]}, {})
    play = sudden_death(game)
    replies = iter([Replies({game.teams[0].seat: Reply("lamp")}), Reply("guitar", 1, automatic=True)])
    cue = next(play)
    while not (isinstance(cue, Ask) and cue.kind == "result"):
        given = (
            next(replies) if isinstance(cue, Ask) else from_data(CARDS[0]) if isinstance(cue, Draw) else None
        )
        cue = play.send(given)
    assert [appeal.reply.heard for appeal in cue.context.appeals] == ["lamp"]


def test_her_big_points_wait_for_a_challenge_of_the_persons():
    table = until(against("hard", {"rounds": "1 round"}), lambda table: "big points for Reds" in table.said)
    assert (table.turn, "challenge" in table.said) == (("ready", "Reds", None), True)
    assert "But first, Reds:" in table.said
    assert table.type("ready").over


def test_nobody_can_join_her_or_take_her_name():
    table = against().type("host, add Tom")
    assert "Tom, playing for Reds" in table.said
    assert "can't be changed" in table.type("host, change Pixel to Bob").said


def test_in_millionaire_her_answer_stays_face_down_until_the_reveal():
    table = millionaire("Ann", computer="hard").type("banana, final answer")
    since_the_question = table.said.rpartition("shelf 2")[2]
    assert (hers(table)[1] in since_the_question, table.view.notes) == (True, {"Pixel": "locked in"})
    assert since_the_question.count("banana") == 1  # as an option
    assert table.type("walk away", "yes", "no").over.scores["Pixel"] > 100


def test_whoever_leaves_her_the_last_one_in_is_offered_to_play_along():
    table = millionaire("Ann", computer="hard").type("guitar, final answer")
    assert (table.ask.kind, table.ask.options) == ("play_along", ("no", "yes"))
    assert table.type("host, undo").turn == ("choice", None, "Ann")
    assert "for fun" in table.type("guitar, final answer", "yes").said
    assert table.turn == ("choice", None, "Ann")


def test_she_can_be_stopped_when_she_is_the_last_one_in():
    table = millionaire("Ann", computer="hard").type("guitar, final answer", "host, drop Pixel")
    assert table.over.scores == {"Ann": 0, "Pixel": 100}


def test_the_save_names_her_level(home):
    against("easy").leave()
    header = json.loads(next((home / "saves").glob("*.jsonl")).read_text().splitlines()[0])
    assert header["computer"]["level"] == "easy"


@pytest.mark.parametrize(("words", "winner"), [("banana", "Ann"), ("", "Pixel")])
def test_with_one_microphone_she_buzzes_after_a_human_delay_unless_a_voice_is_first(words, winner):
    cards = [survey(number + 1, ANSWERS) | {"near_misses": NEAR_MISSES} for number in range(5)]
    group = Group(
        "fortunes", {"Ann": ["Ann"], "Pixel": ["Pixel"]}, [pack_of(cards)], None, ONE_ROUND, "normal"
    )
    studio = Studio(saying(words), room=SimulatedRoom(1), speed=2)
    studio.run(lambda host: evening.one_game(host, group, in_order=True))
    (_, tone), (buzz, at) = [sound for sound in studio.sounds if sound[0][:4] in ("spea", "buzz")][:2]
    assert buzz == ("buzz_0" if winner == "Ann" else "buzz_1")
    assert winner == "Ann" or 2 < at - tone < 7
    assert sum(name == "speak" for name, _ in studio.sounds) == len(studio.kinds)  # no tone is for her
