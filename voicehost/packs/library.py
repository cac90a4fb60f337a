"""The packs that have names: the bundled cards, their themes, and the packs that the user has added."""

import json
import os
import re
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from voicehost import disk, paths
from voicehost.cards import from_data, to_data
from voicehost.packs.pack import Layout, Pack
from voicehost.problems import Problem

BUNDLED = "bundled"
LONGEST_NAME = 60


def load(source: str | Path, layout: str | None = None) -> Pack:
    """A file or folder, or else the name of an added pack, of a bundled theme, or "bundled"."""
    if layout is not None and layout not in tuple(Layout):
        raise Problem(f"There is no layout called {layout}. Choose from {', '.join(Layout)}.")
    path = Path(os.path.expanduser(source))  # noqa: PTH111 (Path's own raises for an unknown user)
    name = spoken(path.name) if len(path.parts) == 1 and not path.suffix else ""
    if str(source) and os.path.exists(path):  # noqa: PTH110 (and for a name that is too long)
        try:
            return _read(path, Layout(layout) if layout else None)
        except Problem:
            if not (path.is_dir() and _named(name)):  # a Music folder must not hide the theme
                raise
    if pack := _named(name):
        return pack
    raise Problem(
        f'There is no file, folder or pack called "{source}". To see the packs, use voicehost pack list.'
    )


@cache
def bundled() -> Pack:
    files = sorted((paths.CONTENT / "packs").rglob("*.json"))
    cards = [from_data(card) for file in files for card in json.loads(file.read_bytes())["cards"]]
    return Pack(BUNDLED, tuple(cards))


def themes() -> dict[str, Pack]:
    cards = bundled().cards
    tags = sorted({tag for card in cards for tag in card.tags})
    return {spoken(tag): Pack(spoken(tag), tuple(card for card in cards if tag in card.tags)) for tag in tags}


def available() -> dict[str, Pack]:
    """The added packs that can still be read, then the bundled themes, by their spoken names."""
    packs = {}
    for name in added():
        with suppress(Problem):
            packs[name] = read_added(name)
    return packs | {name: pack for name, pack in themes().items() if name not in packs}


def added() -> dict[str, Path]:
    return {spoken(path.stem): path for path in sorted(_folder().glob("*.json"))}


def add(pack: Pack, name: str) -> None:
    """Keeps a copy, in place of any of that name."""
    name = spoken(name)
    if not 0 < len(name) <= LONGEST_NAME:
        raise Problem(
            f"A pack's name needs from 1 to {LONGEST_NAME} letters or digits. Give one with --name."
        )
    if name == BUNDLED or name in themes():
        raise Problem(f'The bundled cards already use the name "{name}". Give another with --name.')
    path = _folder() / f"{name}.json"
    kept = {"notes": pack.notes, "cards": [to_data(card) for card in pack.cards]}
    try:
        disk.write_text(path, json.dumps(kept, ensure_ascii=False))
    except OSError as error:
        raise Problem(f"I could not write {path}: {error.strerror}.") from error


def remove(name: str) -> None:
    try:
        added()[spoken(name)].unlink()
    except KeyError:
        raise Problem(f'There is no added pack called "{name}".') from None
    except OSError as error:
        raise Problem(f"I could not remove {error.filename}: {error.strerror}.") from error


def spoken(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.casefold())))


def _folder() -> Path:
    return paths.home() / "packs"


def _named(name: str) -> Pack | None:
    if name in added():
        return read_added(name)
    return bundled() if name == BUNDLED else themes().get(name)


def _read(path: Path, layout: Layout | None, doubting: bool = True) -> Pack:
    from voicehost.packs import files  # a game with the bundled cards starts without the readers

    return files.read(path, layout, doubting)


def read_added(name: str) -> Pack:
    """The user may have edited the copy, so it is read like any other file. But they have accepted it."""
    path = added()[name]
    pack = _read(path, None, doubting=False)
    with suppress(ValueError, LookupError, TypeError):
        earlier = [note for note in json.loads(path.read_bytes())["notes"] if str.isprintable(note)]
        pack = replace(pack, notes=(*earlier, *pack.notes))
    return replace(pack, name=name)
