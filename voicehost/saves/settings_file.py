"""The settings as a file that people can read and edit. Their own comments survive a change.

It is written as TOML, but read a line at a time, so that a mistake spoils only its own line.
"""

import re
import tomllib
from pathlib import Path

import tomlkit

from voicehost import disk, encoding, paths
from voicehost.problems import Problem
from voicehost.settings import ALL, Settings

SETTING = re.compile(r"""\s*(?P<name>[^#=]+?)\s*=\s*(?P<value>".*?"|'.*?'|.*?)(?P<comment>\s*#.*)?\s*""")
QUOTES = "\"'“”‘’"


def path() -> Path:
    return paths.home() / "settings.toml"


def load() -> tuple[Settings, list[Problem]]:
    """A wrong value is reported and left at its default, so that the host can still speak."""
    settings, problems = Settings(), []
    try:
        lines, assumed = _lines()
    except Problem as problem:
        return settings, [problem]
    for line in lines:
        try:
            for name, value in _parsed(line).items():
                settings.change(_canonical(name), value)
        except Problem as problem:
            problems.append(Problem(f"In {path().name}: {problem}"))
    if assumed and not settings.model.isascii():  # no other setting is free text, and comments do no harm
        problems.append(Problem(encoding.notice(path().name, assumed)))
    return settings, problems


def keep(settings: Settings, name: str) -> None:
    """Writes one setting, so that those given by flag for a single run stay out of the file."""
    lines, _ = _lines()
    if not "".join(lines).strip():
        lines = [line for each in ALL for line in _explained(each)]
    new, found = _line(name, getattr(settings, name)), False
    for place, line in enumerate(lines):
        if (old := SETTING.fullmatch(line)) and _canonical(old["name"]) == name:
            lines[place], found = new + (old["comment"] or ""), True
    if not found:
        lines.append(new)
    try:
        disk.write_text(path(), "".join(line + "\n" for line in lines))
    except OSError as error:
        raise Problem(f"I cannot keep that setting for next time: {error.strerror}.") from error


def _lines() -> tuple[list[str], str | None]:
    """With the encoding that was assumed, if the file is not Unicode."""
    try:
        text, assumed = encoding.decode(path().read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return [], None
    except OSError as error:
        raise Problem(f"I cannot read {path()}: {error.strerror}.") from error
    except UnicodeError as error:
        raise Problem(f"I cannot read {path()}: its text is damaged. Save it as UTF-8.") from error
    return text.splitlines(), assumed


def _parsed(line: str) -> dict[str, object]:
    """A value that is not TOML, as in `clocks = off`, is taken as it would be on the command line."""
    try:
        return tomllib.loads(line)
    except (ValueError, RecursionError) as error:
        if typed := SETTING.fullmatch(line):
            return {typed["name"]: typed["value"].strip(QUOTES)}
        quoted = "".join(filter(str.isprintable, line[:80])).strip()
        raise Problem(f'I do not understand the line "{quoted}". Write each as name = value.') from error


def _canonical(name: str) -> str:
    return name.strip().strip(QUOTES).lower().replace("-", "_")


def _explained(name: str) -> tuple[str, str]:
    comment = f"# {ALL[name].about.capitalize()}: {ALL[name].allowed}."
    return comment, _line(name, getattr(Settings(), name))


def _line(name: str, value: object) -> str:
    return tomlkit.dumps({name: value}).rstrip("\n")
