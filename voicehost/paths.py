"""Where things are kept."""

import os
import tempfile
from functools import partial
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parent
# A wheel carries the data folders inside the package; a checkout keeps them beside it.
_BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

CONTENT = _BUNDLED / "content"
SOUNDS = _BUNDLED / "audio"
MANIFEST = _BUNDLED / "models" / "manifest.toml"


def home() -> Path:
    """The user's saves, settings, packs and history."""
    return Path(os.environ.get("VOICEHOST_HOME") or platformdirs.user_data_dir("voicehost")).expanduser()


def cache() -> Path:
    """What can be fetched or made again: models and rendered speech."""
    return Path(os.environ.get("VOICEHOST_CACHE") or platformdirs.user_cache_dir("voicehost")).expanduser()


def scratch() -> "tempfile.TemporaryDirectory[str]":
    """A folder for a moment's work: in the cache, unless that cannot be written."""
    make = partial(tempfile.TemporaryDirectory, prefix="voicehost-", ignore_cleanup_errors=True)
    try:
        cache().mkdir(parents=True, exist_ok=True)
        return make(dir=cache())
    except OSError:
        return make()
