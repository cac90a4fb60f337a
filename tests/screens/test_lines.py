"""The two screens that write lines and nothing else."""

import io
import json
import sys

import pytest

from tests.screens.phases import ROUND
from voicehost.events import Asked, Judged, Levels, Over, Said, Shown
from voicehost.screens.json_lines import JsonLines
from voicehost.screens.plain import Plain


@pytest.fixture
def written(monkeypatch):
    """The lines that have left the buffer, and so were flushed."""

    def written(screen, *events, encoding="utf-8"):
        pipe = io.BytesIO()
        monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe, encoding))
        for event in events:
            screen.show(event)
        return pipe.getvalue().decode(encoding).splitlines()

    return written


def test_json_events_carry_every_field(written):
    events = Said("Zoë\n🎉"), Asked("steal", "Reds"), Levels((1,)), Judged("cat"), Over({"A": 1}, ("A",))
    say, ask, verdict, over = map(json.loads, written(JsonLines(), *events, encoding="ascii"))
    assert say == {"event": "say", "text": "Zoë\n🎉", "speaker": "host", "private": False}
    expected = {"event": "ask", "kind": "steal", "team": "Reds", "player": None, "question": None}
    assert ask.items() >= {**expected, "options": [], "again": False}.items()
    assert verdict.items() >= {"event": "verdict", "heard": "cat"}.items()
    assert over == {"event": "over", "scores": {"A": 1}, "winners": ["A"]}


def test_the_view_is_a_board_event(written):
    (board,) = map(json.loads, written(JsonLines(), Shown(ROUND)))
    assert (board["event"], board["crosses"]) == ("board", 2)
    assert [slot["text"] for slot in board["slots"]] == ["Towel", "Sun cream", None, "Bucket and spade", None]


def test_plain_lines_are_only_what_is_said_and_heard(written):
    events = [
        Said("Hello"),
        Shown(ROUND),
        Asked("answer"),
        Judged("cat"),
        Judged(""),
        Judged("x", typed=True),
    ]
    events += [Said("It's B", "friend", private=True), Levels((1,)), Over({}, ())]
    assert written(Plain(), *events) == ["Hello", "Heard: cat", "Friend: It's B"]


@pytest.mark.parametrize(
    ("text", "encoding", "line"),
    [
        ("a\x1b[2Jb\r\nc\x9bd\u202ee", "utf-8", "a [2Jb c d e"),
        ("Zoë’s “café” 猫", "ascii", 'Zoe\'s "cafe" ?'),
        ("Zoë’s", "latin-1", "Zoë's"),
        ("Zoë 猫 \udcff", "utf-8", "Zoë 猫 ?"),
    ],
)
def test_any_text_prints_as_one_harmless_line(written, text, encoding, line):
    assert written(Plain(), Said(text), encoding=encoding) == [line]
