"""Every Python that the project admits can install its locked libraries without a compiler."""

import tomllib
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

ROOT = Path(__file__).parent.parent
PROJECT, LOCK = (tomllib.loads((ROOT / name).read_text("utf-8")) for name in ("pyproject.toml", "uv.lock"))
ADMITTED = [
    minor for minor in range(8, 30) if f"3.{minor}" in SpecifierSet(PROJECT["project"]["requires-python"])
]
PURE_PYTHON = {"voicehost", "srt"}  # with no wheel, but nothing to compile
# Each system's markers, and the parts of a wheel's platform that fit it.
SYSTEMS = {
    "Linux": ("linux", "x86_64", "manylinux", ["x86_64"]),
    "Linux on Arm": ("linux", "aarch64", "manylinux", ["aarch64"]),
    "macOS": ("darwin", "arm64", "macosx", ["arm64", "universal2"]),
    "macOS on Intel": ("darwin", "x86_64", "macosx", ["x86_64", "universal2"]),
    "Windows": ("win32", "AMD64", "win", ["amd64"]),
}


def needed(environment):
    found, waiting = {}, [{"name": "voicehost"}]
    while waiting:
        wanted = waiting.pop()
        if wanted["name"] not in found and Marker(wanted.get("marker", "os_name != ''")).evaluate(
            environment
        ):
            same = (each for each in LOCK["package"] if each["name"] == wanted["name"])
            found[wanted["name"]] = package = next(
                each for each in same if wanted.get("version") in (None, each["version"])
            )
            waiting += package.get("dependencies", [])
    return found


def fits(tag, minor, prefix, suffixes):
    older = tag.abi == "abi3" and int(tag.interpreter[3:]) <= minor
    python = tag.abi in ("none", f"cp3{minor}") or older
    return python and (
        tag.platform == "any" or (tag.platform.startswith(prefix) and tag.platform.endswith(tuple(suffixes)))
    )


def without_wheels(system, minor):
    platform, machine, *wheel = SYSTEMS[system]
    environment = {
        "sys_platform": platform,
        "platform_machine": machine,
        "python_version": f"3.{minor}",
        "python_full_version": f"3.{minor}.0",
    }
    return {
        name
        for name, package in needed(environment).items()
        if not any(
            fits(tag, minor, *wheel)
            for each in package.get("wheels", [])
            for tag in parse_wheel_filename(each["url"].rpartition("/")[2])[3]
        )
    }


@pytest.mark.parametrize("minor", ADMITTED)
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_compiled_library_has_a_wheel(system, minor):
    known = {"onnxruntime"} if (system, minor) == ("macOS on Intel", 14) else set()  # the scripts avoid it
    assert without_wheels(system, minor) == PURE_PYTHON | known
