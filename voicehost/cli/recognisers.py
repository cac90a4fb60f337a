"""Choosing a recogniser, for the commands that listen."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from voicehost import models
from voicehost.hearing import Recogniser
from voicehost.hearing.recognisers.whisper_weights import converted
from voicehost.problems import Problem

ENGINES = ("whisper", "vosk")
WHISPER_SIZES = ("tiny", "base", "small")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--engine", choices=ENGINES, help="the speech recogniser: whisper, or vosk for a small machine"
    )
    parser.add_argument(
        "--model",
        metavar="SIZE_OR_FOLDER",
        help="Whisper's size (tiny, base or small), or a folder with a Whisper or Vosk model; "
        "normally base, paired with its English-only twin",
    )


def recogniser(
    engine: str | None,
    model: str | None,
    progress: models.Progress,
    report: Callable[[str], None] = lambda warning: print(warning, file=sys.stderr),
) -> Callable[[], Recogniser]:
    """Downloads and prepares what is missing, and returns a function that loads the recogniser."""
    folder = None if model is None or model in WHISPER_SIZES else _folder(model)
    if engine is None:
        engine = "vosk" if folder and _is_vosk(folder) else "whisper"
    models.model("silero").fetch(progress)
    if engine == "whisper":
        weights = converted(folder or models.model(f"whisper-{model or 'base'}").fetch(progress))
        english = None if model else _english_only(progress, report)
        return partial(_whisper, english, second_opinion=weights) if english else partial(_whisper, weights)
    if engine != "vosk":
        raise Problem(f"There is no recogniser called {engine}. Choose whisper or vosk.")
    if model in WHISPER_SIZES:
        raise Problem(
            f"{model.title()} is a size of Whisper. For Vosk, give --model a folder, or leave it out."
        )
    folder = folder or models.model("vosk-small").fetch(progress)
    if not _is_vosk(folder):
        raise Problem(f"{folder} is not a Vosk model: it has no am/final.mdl.")
    return partial(_vosk, folder)


def _english_only(progress: models.Progress, report: Callable[[str], None]) -> Path | None:
    try:
        return converted(models.model("whisper-base-en").fetch(progress))
    except Problem as problem:
        report(f"{problem} Meanwhile I can hear without it, a little less well in a noisy room.")
        return None


def _whisper(weights: Path, second_opinion: Path | None = None) -> Recogniser:
    from voicehost.hearing.recognisers.whisper import Whisper  # an engine is slow to import

    return Whisper(weights, second_opinion)


def _vosk(folder: Path) -> Recogniser:
    from voicehost.hearing.recognisers.vosk import Vosk

    return Vosk(folder)


def _folder(name: str) -> Path:
    try:
        if name and (folder := Path(name).expanduser()).is_dir():
            return folder
    except (OSError, RuntimeError):  # a name too long for the system, or the home of an unknown user
        pass
    raise Problem(f"There is no model at {name!r}. Give --model a folder, or tiny, base or small.")


def _is_vosk(folder: Path) -> bool:
    return (folder / "am" / "final.mdl").is_file() or (folder / "final.mdl").is_file()
