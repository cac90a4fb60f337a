import errno
import os
import stat
import sys

import pytest

from voicehost import disk
from voicehost.cli import main

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files or modes")


def full(_):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("name", ["mine.xlsx", "mine.csv", "mine.json"])
def test_an_export_that_fails_leaves_the_original(tmp_path, monkeypatch, capsys, name):
    (tmp_path / name).write_text("an evening's work")
    monkeypatch.setattr(os, "fsync", full)
    assert main(["pack", "export", "bundled", str(tmp_path / name), "--replace"]) == 1
    assert "No space left" in capsys.readouterr().err
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {name: "an evening's work"}


def test_a_demo_that_fails_leaves_the_last_recording(tmp_path):
    (out := tmp_path / "demo.wav").write_text("last time")
    assert main(["demo", "--out", str(out), "--model", "nowhere"]) == 1
    assert out.read_text() == "last time"


@posix_only
def test_a_link_stays_a_link_and_a_private_file_private(tmp_path):
    (file := tmp_path / "file").touch(0o600)
    (link := tmp_path / "link").symlink_to(file)
    disk.write(link, b"new")
    assert (link.is_symlink(), file.read_bytes(), stat.S_IMODE(file.stat().st_mode)) == (True, b"new", 0o600)


@posix_only
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        disk.write(pipe, b"new")
        assert (reader.read(), pipe.is_fifo()) == (b"new", True)
