"""The settings as a TOML file that people can read and edit. Their own comments survive a change."""

from pathlib import Path

import tomlkit
from tomlkit.exceptions import TOMLKitError

from voicehost import paths
from voicehost.problems import Problem
from voicehost.saves.files import read_text, write_text
from voicehost.settings import ALL, Settings, allowed


def path() -> Path:
    return paths.home() / "settings.toml"


def load() -> tuple[Settings, list[Problem]]:
    """A wrong value is reported and left at its default, so that the host can still speak."""
    settings, problems = Settings(), []
    try:
        values = _document().unwrap()
    except Problem as problem:
        return settings, [problem]
    for name, value in values.items():
        try:
            settings.change(name.lower().replace("-", "_"), value)
        except Problem as problem:
            problems.append(Problem(f"In {path().name}: {problem}"))
    return settings, problems


def keep(settings: Settings, name: str) -> None:
    """Writes one setting, so that those given by flag for a single run stay out of the file."""
    document = _document()
    if not document.as_string().strip():
        for each, setting in ALL.items():
            document.add(tomlkit.comment(f"{setting.metadata['about'].capitalize()}: {allowed(each)}."))
            document.add(each, getattr(Settings(), each))
    document[name] = getattr(settings, name)
    try:
        write_text(path(), document.as_string())
    except OSError as error:
        raise Problem(f"I cannot keep that setting for next time: {error.strerror}.") from error


def _document() -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse(read_text(path()))
    except OSError as error:
        raise Problem(f"I cannot read {path()}: {error.strerror}.") from error
    except TOMLKitError as error:
        lines = read_text(path()).splitlines()[getattr(error, "line", 0) - 1 :]
        raise Problem(f"I cannot read {path().name} at: {''.join(lines[:1])[:80]}. {error}.") from error
