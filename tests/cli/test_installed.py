"""The built wheel, run from another folder with the network forbidden."""

import os
import zipfile
from pathlib import Path

import pytest
import soundfile
from hatchling.builders.wheel import WheelBuilder

from tests.cli.process import TEAMS, events, guarded, voicehost

ROOT = Path(__file__).parents[2]
OFFLINE = """
import os, sys, voicehost
assert "site" in voicehost.__file__.split(os.sep)
def forbid(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        print("network:", event, file=sys.stderr)
        os._exit(9)
sys.addaudithook(forbid)
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return folder


def run(installed, *arguments, **how):
    env = os.environ | {"PYTHONPATH": str(installed / "site")} | how.pop("env", {})
    return voicehost(*arguments, command=guarded(OFFLINE), cwd=installed, env=env, **how)


def test_a_typed_game(installed):
    done = run(installed, "play", *TEAMS, "--text", typed="Reds: a trombone\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Ann" in done.stdout
    assert list((installed / "site").rglob("index.html"))


def test_the_demo_plays_a_whole_game(installed, home):
    briskly = ["--talk", "less", "--speed", "2", "--rounds", "1", "--no-big-points"]
    done = run(installed, "demo", "--out", "demo.wav", "--seed", "1", *briskly, "--json")
    assert done.returncode == 0, done.stderr
    assert events(done.stdout, "over")[0]["winners"]
    assert soundfile.info(installed / "demo.wav").duration > 20
    assert not home.exists()


def test_the_guard_does_catch_a_download(installed, tmp_path):
    assert run(installed, "models", "get", env={"VOICEHOST_MODELS": str(tmp_path)}).returncode == 9
