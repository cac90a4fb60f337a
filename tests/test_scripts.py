"""The set-up scripts, on a pretend machine whose programs only note how they were run."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(
    sys.platform == "win32", reason="these scripts are for bash; Windows has play.cmd"
)

ROOT = Path(__file__).parent.parent


class Machine:
    def __init__(self, folder):
        self.bin, self.log, self.project = folder / "bin", folder / "log", folder.resolve() / "the project"
        self.elsewhere = folder / "elsewhere"
        for each in (self.bin, self.elsewhere, self.project / ".venv/bin", self.project / "tests"):
            each.mkdir(parents=True)
        for each in ("scripts", ".ci"):
            shutil.copytree(ROOT / each, self.project / each)
        for real in ("bash", "env", "awk", "cat", "cp", "dirname", "mkdir", "touch"):
            (self.bin / real).symlink_to(shutil.which(real))
        self.add("uname", "echo Linux")
        self.add("id", "echo 1000")
        self.add("sudo", '"$@"')
        self.add("uv", '[ "$1" != --version ] || echo uv 0.12.0')
        self.libraries(present=True)

    def add(self, name, script="", folder=None):
        program = (folder or self.bin) / name
        program.write_text(f'#!/bin/sh\necho "{name} $*" >>"{self.log}"\n{script}\n')
        program.chmod(0o755)

    def libraries(self, present):
        script = f'[ "$1" != -IS ] || exit {int(not present)}\n[ "$4" != play ] || {{ pwd -P; cat; exit 7; }}'
        self.add("python", script, self.project / ".venv/bin")

    def run(self, script, *arguments, typed=None):
        """With `typed`, at a terminal; otherwise with a line piped in."""
        self.log.write_text("")
        command = [self.project / script, *arguments]
        options = {
            "cwd": self.elsewhere,
            "env": {"PATH": str(self.bin)},
            "capture_output": True,
            "text": True,
        }
        if typed is None:
            return subprocess.run(command, input="piped\n", **options)
        keyboard, terminal = os.openpty()
        with os.fdopen(keyboard, "w") as keys, os.fdopen(terminal) as stdin:
            print(typed, file=keys, flush=True)
            return subprocess.run(command, stdin=stdin, timeout=60, **options)

    def ran(self, start):
        return [line for line in self.log.read_text().splitlines() if line.startswith(start)]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_play_is_quiet_and_passes_on_arguments_folder_input_and_status(machine):
    result = machine.run("scripts/play", "play", "--pack", "my cards.json")
    assert (result.stdout, result.stderr) == (f"{machine.elsewhere.resolve()}\npiped\n", "")
    assert result.returncode == 7
    assert machine.ran("python -P") == ["python -P -m voicehost play --pack my cards.json"]
    assert all("--frozen" in line and "--check" in line for line in machine.ran("uv sync"))


def test_a_failed_sync_stops_with_uvs_own_reason(machine):
    machine.add("uv", '[ "$1" = --version ] && echo uv 1.0.0 || { echo "error: no space left" >&2; exit 2; }')
    result = machine.run("scripts/play")
    assert (result.returncode, machine.ran("python -P")) == (1, [])
    assert result.stderr.endswith("error: no space left\nI could not install them, for the reason above.\n")


def test_an_intel_mac_gets_a_python_that_it_has_wheels_for(machine):
    machine.add("uname", '[ "$1" = -sm ] && echo Darwin x86_64 || echo Darwin')
    machine.run("scripts/play")
    assert "--python >=3.11,<3.14" in machine.ran("uv sync")[0]


@pytest.mark.parametrize("has_pip", [True, False])
def test_an_old_uv_is_replaced_even_where_there_is_no_pip(machine, has_pip):
    good, tools, pip = machine.elsewhere / "uv", machine.project / ".tools/bin", machine.elsewhere / "pip"
    shutil.copy(machine.bin / "uv", good)
    machine.add("uv", "echo uv 0.4.30")
    machine.add("id", "echo 0")
    machine.add("apt-get", f'touch "{pip}"')
    install = f'mkdir -p "{tools}" && cp "{good}" "{tools}"'
    machine.add("python3", f'case "$2 $3" in "pip install") {install};; pip*|venv*) test -e "{pip}";; esac')
    if has_pip:
        pip.touch()
    assert machine.run("scripts/play").returncode == 0
    assert len(machine.ran("python3 -m pip install")) == 1
    assert [line.split()[-1] for line in machine.ran("apt-get install")] == (
        [] if has_pip else ["python3-pip"]
    )
    assert machine.run("scripts/play").stderr == ""


def test_an_old_python_is_named(machine):
    (machine.bin / "uv").unlink()
    machine.add("python3", "exit 1")
    machine.add("python", "exit 1", machine.project / ".venv/bin")
    assert "Python 3.8 or later" in machine.run("scripts/play").stderr


@pytest.mark.parametrize(
    ("manager", "library"), [("apt-get", "libportaudio2"), ("dnf", "portaudio"), ("pacman", "portaudio")]
)
def test_missing_libraries_are_installed_after_a_yes(machine, manager, library):
    machine.libraries(present=False)
    machine.add(manager)
    assert "Shall I run it?" in machine.run("scripts/play", typed="yes").stderr
    assert machine.ran(manager)[-1].endswith(f" {library} espeak-ng")
    assert machine.ran("sudo")


def test_root_is_not_asked_and_gets_fresh_package_lists(machine):
    machine.libraries(present=False)
    machine.add("apt-get")
    machine.add("id", "echo 0")
    machine.run("scripts/play")
    assert [line.split()[1] for line in machine.ran("apt-get")] == ["update", "install"]
    assert not machine.ran("sudo")


def test_after_a_no_the_game_goes_on_and_the_question_is_not_repeated(machine):
    machine.libraries(present=False)
    machine.add("apt-get")
    machine.run("scripts/play", typed="no")
    assert (machine.ran("apt-get"), machine.ran("python -P")) == ([], ["python -P -m voicehost"])
    assert machine.run("scripts/play", typed="yes").stderr == ""


def test_piped_input_is_never_taken_for_an_answer(machine):
    machine.libraries(present=False)
    machine.add("apt-get")
    result = machine.run("scripts/play", "play")
    assert result.stdout.endswith("piped\n")
    assert "sudo apt-get install" in result.stderr
    assert not machine.ran("apt-get")


def test_a_mac_needs_only_a_browser_and_no_sudo(machine):
    machine.add("uname", "echo Darwin")
    machine.add("brew")
    machine.libraries(present=False)
    assert machine.run("scripts/play").stderr == ""
    machine.run("scripts/test", typed="y")
    assert (machine.ran("brew"), machine.ran("sudo")) == (["brew install chromium"], [])


@pytest.mark.parametrize(
    ("arguments", "whole_suite"), [([], True), (["-k", "mine"], True), (["mine/test_it.py::test_one"], False)]
)
def test_the_tests_get_their_models_then_run_on_two_workers(machine, arguments, whole_suite):
    (machine.elsewhere / "mine").mkdir()
    (machine.elsewhere / "mine/test_it.py").touch()
    machine.run("scripts/test", *arguments)
    models, tests = machine.ran("python -P")
    assert models.endswith("voicehost models get")
    assert tests.endswith(
        " ".join(["--numprocesses 2", *[f"{machine.project}/tests"] * whole_suite, *arguments])
    )


def test_ci_runs_every_check_and_names_those_that_failed(machine):
    machine.add("id", "echo 0")
    machine.add("ruff", '[ "$1" = format ]')
    for name in ("apt-get", "mypy", "lint-imports"):
        machine.add(name)
    result = machine.run(".ci/run")
    assert (result.returncode, result.stderr.splitlines()[-1]) == (1, "Failed: ruff check .")
    assert all(map(machine.ran, ["ruff format --check", "mypy", "lint-imports", "python -P -m pytest"]))

    machine.add("ruff")
    assert machine.run(".ci/run").returncode == 0
    machine.add("apt-get", "exit 100")
    assert machine.run(".ci/run").stderr.endswith("Failed: scripts/test\n")
