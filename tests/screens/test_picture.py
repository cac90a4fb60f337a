import json
from dataclasses import replace

from tests.screens.phases import FIRST_PLAYER, ROUND, SECOND_PLAYER
from voicehost.events import Asked, Judged, Levels, Said, Shown
from voicehost.view import View
from voicehost.web.picture import Picture


def sent(*events):
    """The message one second after the last event, when events are a second apart."""
    picture = Picture()
    for now, event in enumerate(events):
        picture = picture.after(event, now)
    return json.dumps(picture.data(len(events)))


def test_nothing_private_is_sent():
    assert "secret" not in sent(
        Asked("choice", None, "Ann", "secret", ("secret",)), Said("secret", private=True)
    )


def test_the_first_players_answers_are_withdrawn_with_every_trace():
    first = Shown(FIRST_PLAYER), Judged("Giraffe"), Said("Giraffe scores 41")
    assert sent(*first).count("Giraffe") > 3
    assert "Giraffe" not in sent(*first, Shown(SECOND_PLAYER))


def test_what_was_heard_lasts_until_the_next_prompt():
    assert json.loads(sent(Judged("zebra"), Shown(ROUND), Said("No")))["heard"] == "zebra"
    assert json.loads(sent(Judged("zebra"), Asked("answer")))["heard"] == ""


def test_the_clock_runs_freezes_and_clears():
    def clock(*events):
        return json.loads(sent(Asked("big_points", seconds=3), *events))["clock"]

    assert clock() == {"left": 2, "running": True}
    assert clock(Judged("cat"), Said("Next"), Judged("")) == {"left": 2, "running": False}
    assert clock(*[Said("Hurry")] * 5) == {"left": 0, "running": True}
    assert clock(Shown(ROUND)) is None
    assert clock(Asked("ready")) is None


def test_a_turn_that_ends_with_no_reply_ends_when_the_board_moves_on():
    def turn(asked, view):
        return json.loads(sent(Shown(ROUND), asked, Said("Too slow"), Shown(view)))["turn"]

    crossed, several = replace(ROUND, crosses=3), Asked("choice", players=("Ann", "Bob"))
    assert turn(Asked("answer", "Reds"), ROUND)
    assert not turn(Asked("answer", "Reds"), crossed)
    assert turn(several, crossed)
    assert not turn(several, View())


def test_any_level_is_valid_json():
    assert json.loads(sent(Levels((float("nan"), float("inf"), -1, 0.1234))))["levels"] == [0, 1, 0, 0.12]


def test_one_quick_phone_does_not_hurry_the_board_for_those_still_to_answer():
    def replied(*players):
        return json.loads(sent(Said("It's B."), Asked("choice", secret=True, players=players), Judged("")))[
            "replied"
        ]

    assert (replied("Ann", "Bob"), replied()) == (0, 1)
