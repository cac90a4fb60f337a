import os
import subprocess
import sys
from pathlib import Path

import piper
import pytest

from tests.links import link_folder
from voicehost.plain_paths import short_ascii
from voicehost.problems import Problem

SPEAK = """
import piper
from voicehost.speech.piper import PiperVoice
print(ascii(piper.__file__), len(PiperVoice("piper-john").render("Hello.", 1.0)))
"""


@pytest.mark.parametrize("name", ["Zoë", "x" * 125], ids=["an accent", "a long name"])
def test_a_folder_gets_a_short_ascii_name(tmp_path, name):
    (folder := tmp_path / name).mkdir()
    (folder / "file").write_text("found")
    assert str(short_ascii(folder)).isascii()
    assert len(str(short_ascii(folder))) <= 120
    assert (short_ascii(folder) / "file").read_text() == "found"


def test_a_plain_folder_keeps_its_own_name():
    root = Path(Path.cwd().anchor)
    assert short_ascii(root) == root


def test_with_nowhere_to_put_a_link_the_cause_is_named(tmp_path, monkeypatch):
    for variable in ("VOICEHOST_CACHE", "PROGRAMDATA"):
        monkeypatch.setenv(variable, str(tmp_path / "Zoë"))
    with pytest.raises(Problem, match="no accents"):
        short_ascii(tmp_path / "Chloë")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no paths this long")
def test_piper_speaks_from_a_path_that_is_too_long_for_espeak(tmp_path):
    site = tmp_path / "Zoë" / ("x" * 200)
    link_folder(Path(piper.__file__).parent, site / "piper")
    done = subprocess.run(
        [sys.executable, "-c", SPEAK],
        env=os.environ | {"PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    loaded_from, samples = done.stdout.rsplit(maxsplit=1)
    assert "x" * 200 in loaded_from
    assert int(samples) > 5000
