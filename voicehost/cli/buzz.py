"""`voicehost buzz`: who spoke first in a two-channel recording, by the buzzer that a game uses."""

import argparse
from pathlib import Path

import numpy as np

from voicehost.cli.batch import answer_lines
from voicehost.hearing.pair.buzzer import Buzz, Buzzer
from voicehost.hearing.pair.sound_check import Calibration, calibrate
from voicehost.problems import Problem
from voicehost.samples import BLOCK, RATE, Samples, read

LARGEST_SAMPLE = 2**15  # 1 is full scale, but some programs save 16-bit numbers as floats
LINE = '{"audio": PATH, "sound_check": [PATH, PATH]}'
ADVICE = {
    "same_microphone": "The sound checks do not show player 1 on the left and player 2 on the right.",
    "too_close": "The microphones are close together. Move them apart.",
    "too_quiet": "A sound check is very quiet. Speak closer to the microphone, or turn it up.",
    "too_loud": "A sound check is distorted. Turn the microphone down.",
    "noisy": "The room is noisy. Speak closer to the microphones.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"With no recording, it reads JSON lines, {LINE}, and answers each with a line."
    parser.add_argument("audio", nargs="?", type=Path, help="a recording with a channel for each microphone")
    parser.add_argument(
        "--sound-check",
        nargs=2,
        type=Path,
        metavar=("FIRST", "SECOND"),
        help="recordings of each player speaking alone, the first by the left channel's microphone",
    )


def run(args: argparse.Namespace) -> int:
    if not args.audio and not args.sound_check:
        return answer_lines(_answer, LINE)
    if not args.audio or not args.sound_check:
        raise Problem(
            "Give a recording and both sound checks: voicehost buzz RACE --sound-check FIRST SECOND"
        )
    calibration = calibrate([_stereo(path) for path in args.sound_check])
    print(_in_words(_race(args.audio, calibration)))
    for key in calibration.advice:
        print(ADVICE[key])
    return 0


def _answer(case: object) -> dict[str, object]:
    match case:
        case {"audio": str(audio), "sound_check": [str(first), str(second)]}:
            calibration = calibrate([_stereo(Path(first)), _stereo(Path(second))])
            buzz = _race(Path(audio), calibration)
        case _:
            raise Problem(f"It should name a recording and two sound checks: {LINE}.")
    return {
        "first": buzz and buzz.first,
        "at": buzz and round(buzz.at / RATE, 3),
        "decided": buzz and round(buzz.decided / RATE, 3),
        "dead_heat": bool(buzz and buzz.dead_heat),
        "advice": calibration.advice,
    }


def _race(path: Path, calibration: Calibration) -> Buzz | None:
    audio, buzzer = _stereo(path), Buzzer(calibration)
    for start in range(0, len(audio), BLOCK):
        if buzz := buzzer.feed(audio[start : start + BLOCK]):
            return buzz
    return None


def _stereo(path: Path) -> Samples:
    audio = read(path)
    if audio.shape[1] != 2:
        raise Problem(f"{path} should have two channels, one for each microphone, but has {audio.shape[1]}.")
    if np.abs(audio).max(initial=0) > LARGEST_SAMPLE:
        raise Problem(f"{path} has samples far too large to be sound. Save it as 16-bit WAV.")
    return audio


def _in_words(buzz: Buzz | None) -> str:
    if buzz is None:
        return "Neither player spoke."
    player, when = f"Player {buzz.first + 1}", f"{buzz.at / RATE:.2f} seconds in"
    if buzz.dead_heat:
        return f"A dead heat, {when}. {player} may have been just ahead."
    return f"{player} spoke first, {when}."
