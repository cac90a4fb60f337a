import errno
import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest

from tests import careless
from tests.table import (
    TEAMS,
    Table,
    fortunes,
    millionaire,
    pack_of,
    resumed,
    surveys,
    to_big_points,
    win_round,
)
from voicehost import evening, packs
from voicehost.events import Shown
from voicehost.games.fortunes import rounds
from voicehost.problems import Problem
from voicehost.saves import history
from voicehost.saves.history import Group
from voicehost.saves.journal import Journal
from voicehost.sim.players import Players

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def save(home):
    """Reds have won round 1, and have guitar and candle on the board in round 2."""
    win_round(fortunes()).type("Reds: guitar", "volcano", "play", "candle").leave()
    (file,) = (home / "saves").glob("*.jsonl")
    return file


@pytest.mark.parametrize(("game", "seed"), [("fortunes", 0), ("millionaire", 0), ("millionaire", 1)])
def test_killed_after_any_reply_a_game_resumes_where_it_was(game, seed, home, tmp_path, monkeypatch):
    """The copy of the folder is all that a kill would leave: nothing is tidied or flushed first."""
    chance = Random(seed)
    players = Players(packs.bundled().cards, chance)
    table = Table(lambda host: evening.one_game(host, careless.group(game, chance)), seed=seed)
    while not table.over:
        if (home / "saves").exists():
            monkeypatch.setenv(
                "VOICEHOST_HOME", str(home := shutil.copytree(home, tmp_path / f"{chance.random()}"))
            )
            before, table = table, resumed(seed=chance.random())
            if "must be out of the room" in table.said:
                table.type("ready")
            if before.turn != ("ready", None, None):  # the host's own, after an undo: the game has gone back
                assert (table.turn, table.ask.options) == (
                    before.turn,
                    before.ask.options,
                ) or before.ask.again
                assert table.view == before.view
            assert "rules have changed" not in table.said
            players.show(Shown(table.view))
        table.type(
            "host, undo"
            if chance.random() < 0.1
            else careless.signed(players.reply(table.ask), table, chance)
        )


def test_resume_recaps(save):
    table = resumed()
    assert all(
        words in table.said for words in ("Round 2", "Reds, 40", "guitar and candle", "3 to find", "shelf 2")
    )
    assert (table.turn, table.ask.again) == (("answer", "Reds", "Bob"), False)


def test_the_pack_is_not_needed_again(save, home):
    (home / "cards.json").write_text("edited beyond repair")
    assert resumed().type("banana", "blanket", "suitcase").ask.question == "Name something on shelf 3."


def test_undo_works_after_a_resume(save):
    assert resumed().type(*["host, undo"] * 5).turn == ("steal", "Blues", None)


@pytest.mark.parametrize(("cut", "pot"), [(1, 40), (2, 25), (30, 25)])
def test_a_torn_last_line_is_dropped_without_fuss(save, cut, pot):
    save.write_bytes(save.read_bytes()[:-cut])
    table = resumed()
    assert (table.view.pot, "damaged" in table.said) == (pot, False)
    table.type("blanket").leave()
    assert resumed().view.pot == pot + 10


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\x00junk\n", b"[1]\n", b'{"undo": 0, "check": 1}\n', b"[" * 99999 + b"\n"], ids=len
)
def test_other_damage_is_reported_and_kept(save, damage):
    lines = save.read_bytes().splitlines(keepends=True)
    save.write_bytes(damaged := b"".join([*lines[:-2], damage, lines[-1]]))
    table = resumed()
    assert f"damaged at line {len(lines) - 1}" in table.said
    assert (table.ask.kind, table.scores["Reds"]) == ("play_or_pass", 40)
    table.type("pass").leave()
    assert save.with_suffix(".damaged").read_bytes() == damaged
    assert resumed().ask.team == "Blues"


def test_a_save_with_windows_line_ends_is_whole(save):
    save.write_bytes(b"\xef\xbb\xbf" + save.read_bytes().replace(b"\n", b"\r\n"))
    assert resumed().view.pot == 40


def test_a_save_damaged_from_the_start_is_set_aside(save):
    save.write_text("nonsense\n")
    with pytest.raises(Problem, match="damaged from its first line"):
        resumed()
    assert save.with_suffix(".damaged").read_text() == "nonsense\n"
    with pytest.raises(Problem, match="no game to resume"):
        resumed()


def test_if_the_rules_have_changed_the_round_starts_again(save, monkeypatch):
    monkeypatch.setattr(rounds.Board, "is_top", lambda *_: True)
    table = resumed()
    assert "start this round again" in table.said
    assert (table.view.title, table.scores["Reds"], table.view.pot) == ("Round 2", 40, 0)


def full(_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_full_disk_gives_one_warning_and_nothing_is_lost_once_there_is_room(monkeypatch):
    table = fortunes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert "can't save the game: No space left" in table.type("Reds: banana").said
        assert "save" not in table.type("play").said
    assert "saved again" in table.type("guitar").said
    table.leave()
    assert resumed().view.pot == 65


def test_quitting_saves_what_a_full_disk_held_up(monkeypatch):
    with monkeypatch.context() as patch:
        cards = pack_of(surveys())
        patch.setattr(os, "fsync", full)
        table = Table(lambda host: evening.one_game(host, Group("fortunes", TEAMS, [cards]), in_order=True))
        table.type("Reds: banana", "play", "guitar")
    assert "The game is saved" in table.type("host, quit").said
    assert (history.load().group.lineup, history.load().played) == (TEAMS, ["Name something on shelf 1."])
    assert resumed().view.pot == 65


def removed(save):
    shutil.rmtree(save.parent, ignore_errors=True)  # Windows keeps the lock


def cut_short(save):
    save.write_bytes(save.read_bytes()[:200])


def scribbled_on(save):
    save.write_bytes(save.read_bytes().replace(b"banana", b"BANANA"))


@pytest.mark.parametrize("mishap", [removed, cut_short, scribbled_on])
@pytest.mark.parametrize(("more", "pot"), [([], 40), (["guitar"], 65)])
def test_a_save_that_is_spoilt_during_the_game_is_written_again_whole(home, mishap, more, pot):
    table = fortunes().type("Reds: banana", "play")
    mishap(*(home / "saves").glob("*.jsonl"))
    assert "The game is saved" in table.type(*more, "host, quit").said
    table = resumed()
    assert (table.view.pot, "damaged" in table.said) == (pot, False)


def test_a_save_that_has_been_written_again_is_still_this_copys(home):
    table = fortunes()
    removed(*(home / "saves").glob("*.jsonl"))
    table.type("Reds: banana")
    with pytest.raises(Problem, match="another window"):
        resumed()


@pytest.mark.parametrize("zeros", [1, 30, 200])
def test_a_tail_of_zeros_is_reported_and_kept(save, zeros):
    save.write_bytes(damaged := save.read_bytes()[:-zeros] + bytes(zeros))
    assert "damaged at line" in resumed().said
    assert save.with_suffix(".damaged").read_bytes() == damaged


def test_a_damaged_save_is_not_cut_short_until_its_copy_is_safe(save, monkeypatch):
    save.write_bytes(damaged := save.read_bytes().replace(b"volcano", b"VOLCANO"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        table = resumed().type("volcano")
    assert save.read_bytes() == damaged
    table.leave()
    assert save.with_suffix(".damaged").read_bytes() == damaged


FIRST_GO = ["ready", "guitar", "pass", "volcano", "guitar", "guitar", "guitar"]
SECOND_GO = ["ready", "guitar", "candle", "pass", "candle"]


@pytest.mark.parametrize("undos", range(8))
def test_a_resumed_game_never_gives_the_second_big_points_player_the_first_ones_answers(undos):
    table = to_big_points(fortunes()).type(*FIRST_GO, *SECOND_GO)
    for _ in range(undos):
        table.type(*["ready"] * ("out of the room" in table.said), "host, undo")
    table.leave()
    table = resumed()
    told = table.said + repr([item.view for item in table.items if isinstance(item, Shown)])
    assert "guitar" not in told
    assert "volcano" not in told
    assert ("Eve must be out of the room" in told) == (undos > 4)
    if undos > 4:
        assert "Answers from Tom: guitar" in table.type("ready", "host, board").said


def test_play_goes_on_where_nothing_can_be_written(home):
    home.write_text("a file where the folder should be")
    group = careless.group("fortunes", Random(0))
    table = Table(lambda host: evening.one_game(host, group))
    assert "can't save the game" in table.said
    assert "cannot keep that setting" in table.type("host, faster").said
    assert "could not save" in table.type("Reds: volcano", "host, undo").leave().said


def test_two_copies_do_not_share_a_save():
    first, second = fortunes(), millionaire("Ann")
    with pytest.raises(Problem, match="another window"):
        resumed()
    first.leave()
    assert resumed().ask.kind == "face_off"
    assert second.type("banana", "yes").scores == {"Ann": 100}


def test_a_finished_game_leaves_no_save(home):
    millionaire("Ann").type("guitar", "yes")
    assert list((home / "saves").iterdir()) == []


def test_a_save_from_a_newer_version_is_left_alone(save):
    header = json.loads(save.read_text().splitlines()[0])
    del header["check"]
    Journal(save).append(header | {"format": 2})
    with pytest.raises(Problem, match="newer version"):
        resumed()
    assert save.exists()


@pytest.mark.parametrize(
    ("fixture", "turn", "scores"),
    [
        ("fortunes-1.jsonl", ("answer", "Reds", "Bob"), {"Reds": 55, "Blues": 0}),
        ("millionaire-1.jsonl", ("choice", None, "Ann"), {"Ann": 100, "Bob": 100}),
    ],
)
def test_a_save_of_each_released_format_still_opens(home, fixture, turn, scores):
    (home / "saves").mkdir(parents=True)
    shutil.copy(FIXTURES / fixture, home / "saves")
    table = resumed()
    assert (table.turn, table.scores) == (turn, scores)
    assert "again" not in table.said
