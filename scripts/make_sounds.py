"""Makes every sound in audio/ from sine waves and seeded noise: `uv run scripts/make_sounds.py [FOLDER]`.

Good news rises and rings; bad news falls and rasps. Sounds that can come at the same moment of a game
differ in two of pitch, rhythm and timbre, so that nobody needs a musical ear to tell them apart.
"""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np
import soundfile

from voicehost import paths
from voicehost.samples import PLAY_RATE

Instrument = Callable[[float, float], np.ndarray]  # a pitch in hertz and a length in seconds, to sound

HIGHEST = 8000  # hertz: partials above this are only harsh
ATTACK, RELEASE = 0.002, 0.02  # seconds: the least that does not click
LOUD, MEDIUM, SOFT = 0.16, 0.11, 0.05  # the loudest 50 ms; the host's voice is about 0.12


def hertz(note: str) -> float:
    """The pitch of a note such as A4 or F#5."""
    semitones = "C.D.EF.G.A.B".index(note[0]) + ("#" in note) + 12 * int(note[-1])
    return 440 * 2 ** ((semitones - 57) / 12)


def clock(seconds: float) -> np.ndarray:
    return np.arange(int(seconds * PLAY_RATE)) / PLAY_RATE


def edged(sound: np.ndarray) -> np.ndarray:
    time = np.arange(len(sound)) / PLAY_RATE
    return sound * np.minimum(1, np.minimum(time / ATTACK, time[::-1] / min(RELEASE, time[-1] / 2)))


def instrument(partials: dict[float, float], decay: float = 0, glide: float = 0) -> Instrument:
    """`partials` are multiples of the pitch with their strengths. A note glides by so many semitones."""

    def sound(pitch: float, seconds: float) -> np.ndarray:
        progress = clock(seconds) / seconds
        phase = 2 * np.pi * np.cumsum(pitch * 2 ** (glide * progress / 12)) / PLAY_RATE
        return sum(
            strength * np.sin(multiple * phase) * np.exp(-decay * multiple**0.5 * progress)
            for multiple, strength in partials.items()
            if multiple * pitch < HIGHEST
        )

    return sound


pure = instrument({1: 1})
bell = instrument({1: 1, 2: 0.45, 3: 0.2, 4.2: 0.12}, decay=3)
wood = instrument({1: 1, 4: 0.4, 9.2: 0.1}, decay=4.5)
gong = instrument({1: 1, 1.5: 0.7, 2: 0.8, 2.76: 0.7, 4.07: 0.5, 5.4: 0.3, 6.8: 0.2}, decay=2.5)
brass = instrument({n: 1 / n**1.2 for n in range(1, 11)}, decay=0.8)
reed = instrument({n: 1 / n for n in range(1, 12, 2)}, decay=0.3)
sagging = instrument({n: 1 / n for n in range(1, 8, 2)}, decay=1.2, glide=-2)
rasp = instrument({n: 1 / n**0.8 for n in range(1, 25)}, decay=0.15)
drum = instrument({1: 1, 1.6: 0.6, 2.3: 0.5, 3.4: 0.3}, decay=4, glide=-5)
rising = instrument({1: 1, 2: 0.2}, decay=0.4, glide=12)
falling = instrument({1: 1, 2: 0.2}, decay=0.6, glide=-14)


def hiss(pitch: float, seconds: float) -> np.ndarray:
    """A burst of noise about an octave wide, like a clap or a cymbal."""
    time = clock(seconds)
    spectrum = np.fft.rfft(np.random.default_rng(round(pitch)).normal(size=len(time)))
    octaves = np.log2((np.fft.rfftfreq(len(time), 1 / PLAY_RATE) + 1) / pitch)
    noise = np.fft.irfft(spectrum * np.exp(-2 * octaves**2), len(time))
    return noise / noise.std() / 2 * np.exp(-5 * time / seconds)


def mix(*sounds: np.ndarray) -> np.ndarray:
    length = max(map(len, sounds))
    return sum(np.pad(sound, (0, length - len(sound))) for sound in sounds)


def after(seconds: float, sound: np.ndarray) -> np.ndarray:
    return np.pad(sound, (int(seconds * PLAY_RATE), 0))


def play(voice: Instrument, tune: str, seconds: float, step: float = 0) -> np.ndarray:
    """Notes lasting `seconds` each, `step` apart: a chord if there is no step. A dash is a rest."""
    notes = [(index, note) for index, note in enumerate(tune.split()) if note != "-"]
    return mix(*(after(index * step, edged(voice(hertz(note), seconds))) for index, note in notes))


def chords(voice: Instrument, bars: Iterable[tuple[float, str, float]]) -> np.ndarray:
    """Each bar is a start, a chord and a length."""
    return mix(*(after(start, play(voice, chord, seconds)) for start, chord, seconds in bars))


def faded(sound: np.ndarray, share: float = 0.25) -> np.ndarray:
    return sound * np.minimum(1, np.linspace(1, 0, len(sound)) / share)


def question(run: str, chord: str, seconds: float) -> np.ndarray:
    """A falling run on to a chord and drum beats. Higher stakes get a longer run and a darker chord."""
    lands = 0.09 * len(run.split())
    held = mix(0.4 * play(brass, chord, seconds - lands), 1.5 * play(drum, "D3 D3", 0.25, 0.22))
    return faded(mix(play(bell, run, 0.25, 0.09), after(lands, held)))


def applause(seconds: float, claps: int = 90) -> np.ndarray:
    chance = np.random.default_rng(claps)
    starts = [0, *chance.uniform(0, seconds - 0.05, claps)]
    return faded(mix(*(after(start, edged(hiss(chance.uniform(900, 2600), 0.05))) for start in starts)), 0.4)


def ring() -> np.ndarray:
    trill = play(pure, "E6 C6 " * 6, 0.05, 0.04)
    return mix(trill, after(0.72, trill))


THEME = mix(
    play(brass, "G4 C5 E5 G5 - E5 F5 - A5 B5", 0.15, 0.14),
    0.45 * chords(brass, [(0, "C3 G3 E4", 0.8), (0.84, "F3 A3 C4", 0.26), (1.12, "G3 B3 D4", 0.26)]),
    0.8 * play(drum, "C3 - C3 - G2 C3", 0.2, 0.28),
    after(1.4, faded(mix(0.6 * play(brass, "C3 G3 E4 G4 C6", 0.78), 0.5 * play(hiss, "C8", 0.7)), 0.5)),
)
WIN = mix(
    0.6 * chords(brass, [(beat, "G4 C5 E5", 0.11) for beat in (0, 0.13, 0.26)]),
    0.6
    * chords(brass, [(0.39, "C4 C5 E5 G5", 0.36), (0.78, "F3 C5 F5 A5", 0.24), (1.04, "G3 D5 G5 B5", 0.24)]),
    after(1.3, faded(0.6 * play(brass, "C3 G4 E5 G5 C6", 1.15), 0.5)),
    after(1.3, 0.6 * play(bell, "C6 E6 G6 C7 G6 C7 E7", 0.4, 0.09)),
    after(1.3, 0.6 * applause(1.15)),
)

SOUNDS = {
    # Taking turns
    "speak": (MEDIUM, play(pure, "B5", 0.1)),
    "heard": (SOFT, play(wood, "E5", 0.08)),
    "click": (SOFT, play(hiss, "E7", 0.03)),
    "tick": (SOFT / 2, play(wood, "G7", 0.04)),  # above most of a voice, since a player may be talking
    "undo": (MEDIUM, play(falling, "A6 D6", 0.13, 0.14)),
    "fault": (MEDIUM, play(rising, "A5 A5 A5", 0.13, 0.16)),
    # Family Fortunes: one team is a single low horn, the other three high pips
    "buzz_0": (LOUD, play(reed, "G3 D4", 0.26)),
    "buzz_1": (LOUD, play(bell, "E6 E6 E6", 0.1, 0.085)),
    "dead_heat": (LOUD, mix(play(reed, "G3 - G3", 0.11, 0.12), play(bell, "- E6 - E6", 0.12, 0.12))),
    "right": (LOUD, mix(play(bell, "C6", 0.2), after(0.1, play(bell, "G6", 0.36)))),
    "top": (
        LOUD,
        mix(play(bell, "C5 E5 G5 C6", 0.2, 0.07), after(0.28, 0.6 * play(bell, "G5 E6 G6 C7", 0.5))),
    ),
    "cross": (LOUD, chords(rasp, [(0, "C3 F#3", 0.17), (0.22, "A2 D#3", 0.34)])),
    "miss": (MEDIUM, play(reed, "E5 A#4", 0.16, 0.18)),
    "already": (MEDIUM, play(wood, "A5 A5", 0.15, 0.16)),
    "bonus": (MEDIUM, play(bell, "E6 G#6 B6 E7 B6 E7 G#7 B7", 0.22, 0.062)),
    "time_up": (LOUD, mix(play(gong, "G3", 0.78), 0.8 * play(hiss, "C7", 0.3))),
    "reveal": (MEDIUM, play(wood, "A5 D6 A6", 0.13, 0.05)),
    "round": (
        LOUD,
        mix(play(brass, "G4 G4 C5", 0.14, 0.15), after(0.45, faded(play(brass, "C4 G4 E5", 0.45)))),
    ),
    "steal": (LOUD, mix(play(wood, "E4 F4 F#4 G4", 0.13, 0.125), after(0.5, 0.7 * play(rising, "B4", 0.26)))),
    "drum_roll": (MEDIUM, mix(play(drum, "D3", 0.2), play(hiss, "A6 G6 " * 9, 0.09, 0.042))),
    "theme": (LOUD, THEME),
    "win": (LOUD, WIN),
    # Millionaire
    "question_1": (MEDIUM, question("A6 F6 D6", "A4 D5 F5 A5", 0.98)),
    "question_2": (LOUD, question("G6 D#6 C6 G5 D#5", "C3 G3 D#4 G4", 1.28)),
    "question_3": (LOUD, question("F7 D7 B6 G#6 F6 D6 B5 G#5", "B2 F3 D4 G#4 F5", 1.58)),
    "lock": (LOUD, mix(play(hiss, "C7 C6", 0.05, 0.09), after(0.09, play(drum, "A3", 0.34)))),
    "suspense": (
        MEDIUM,
        faded(mix(play(drum, "D3 C3 - " * 3, 0.2, 0.17), 0.15 * play(reed, "A4 A#4", 1.48)), 0.1),
    ),
    "safe": (
        LOUD,
        mix(
            faded(0.4 * chords(brass, [(0, "F3 C4 A4", 0.35), (0.36, "C4 G4 E5", 0.8)])),
            play(bell, "F5 A5 C6 E6 G6", 0.6, 0.12),
        ),
    ),
    "out": (
        LOUD,
        faded(mix(play(brass, "G4 F#4 F4", 0.16, 0.16), after(0.48, play(sagging, "E4 E3", 0.4))), 0.15),
    ),
    "fifty": (MEDIUM, mix(play(hiss, "C8 C7", 0.2, 0.24), 0.7 * play(wood, "C6 C5", 0.2, 0.24))),
    "audience": (MEDIUM, applause(1.28)),
    "phone": (MEDIUM, ring()),
}


def levelled(sound: np.ndarray, level: float) -> np.ndarray:
    window = np.ones(min(PLAY_RATE // 20, len(sound)))
    return sound * level / np.sqrt(np.convolve(sound**2, window / len(window)).max())


def main(folder: Path) -> None:
    for name, (level, sound) in SOUNDS.items():
        soundfile.write(folder / f"{name}.flac", levelled(sound, level), PLAY_RATE, "PCM_16")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else paths.SOUNDS)
