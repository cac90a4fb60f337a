"""A folder of Whisper's weights, converted once into the form that `whisper_model` runs."""

import os
import subprocess
import sys
import zlib
from pathlib import Path

from voicehost import paths
from voicehost.problems import Problem

PUBLISHED = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
CTRANSLATE2 = ("config.json", "tokenizer.json", "model.bin")


def converted(folder: Path) -> Path:
    """It is made the first time, inside the folder if that can be written to."""
    inside, elsewhere = folder / "onnx-int8", paths.cache() / f"whisper-{zlib.crc32(bytes(folder.resolve()))}"
    target = inside if inside.is_dir() or os.access(folder, os.W_OK) else elsewhere
    if target.is_dir():
        return target
    # In another process, because converting takes several times the memory that playing does.
    child = subprocess.run(
        [sys.executable, "-P", "-m", f"{__package__}.whisper_conversion", _source(folder), target],
        stdin=subprocess.DEVNULL,  # the keyboard is the game's
        capture_output=True,
        errors="replace",
    )
    if not target.is_dir():
        reason = child.stderr.strip().rpartition("\n")[2] or "it may have run out of memory"
        raise Problem(f"I could not convert the Whisper model in {folder}: {reason}.")
    return target


def _source(folder: Path) -> Path:
    missing = [name for name in PUBLISHED if not (folder / name).is_file()]
    if not missing:
        return folder
    for place in (folder, folder / "ctranslate2"):
        if all((place / name).is_file() for name in CTRANSLATE2):
            return place
    raise Problem(f"{folder} is not a Whisper model: it has no {missing[0]}.")
