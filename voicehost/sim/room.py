"""A room made of arithmetic, which runs as fast as it is read. It knows acoustics, and nothing of words."""

from collections.abc import Callable, Sequence

import numpy as np

from voicehost.problems import Fault, Trouble
from voicehost.samples import BLOCK, PLAY_RATE, RATE, Block, Samples, resample

QUIET = 0.0005  # the background's level in a living room
PARTY = 0.008  # and in a crowded one: about 15 dB under the players
ONLOOKER = 2

HISS = 0.0003
NAMES = ("first microphone", "second microphone", "laptop", "webcam")
GAINS = (1.0, 0.7, 1.5, 5.0)  # no two microphones are set alike
# From each place to each microphone: the share of the sound that arrives, and the metres it travels.
PLACES = (
    ((0.4, 0.2), (0.1, 1.6), (0.15, 0.8), (0.08, 2.0)),
    ((0.1, 1.6), (0.4, 0.2), (0.12, 1.1), (0.1, 1.7)),
    ((0.06, 2.6), (0.055, 2.8), (0.06, 2.6), (0.1, 1.7)),
)
SPEAKER_METRES = (1.0, 1.2, 0.5, 1.5)
SPEED_OF_SOUND = 343
REVERBERATION = 0.03  # the share of a voice that comes back from the walls, the same everywhere
DYING_AWAY = 0.3  # seconds for that to fall by 60 dB
MURMUR_SECONDS = 8  # of background noise, played in a loop
PLAY_BLOCK = BLOCK * PLAY_RATE // RATE


class _Tape:
    """Sound that is still to come."""

    def __init__(self, *columns: int) -> None:
        self._samples = np.zeros((0, *columns), np.float32)

    def __len__(self) -> int:
        return len(self._samples)

    def add(self, samples: Samples, after: int = 0) -> None:
        self._extend(after + len(samples))
        self._samples[after : after + len(samples)] += samples

    def take(self, count: int) -> Samples:
        self._extend(count)
        taken, self._samples = self._samples[:count], self._samples[count:]
        return taken

    def _extend(self, length: int) -> None:
        if length > len(self):
            silence = np.zeros((length - len(self), *self._samples.shape[1:]), np.float32)
            self._samples = np.concatenate([self._samples, silence])


class SimulatedRoom:
    """Two players by their microphones, an onlooker far from both, and a loudspeaker.

    A third and a fourth microphone are nobody's.
    `echo` is the share of the loudspeaker's sound that reaches the microphones, `lag` seconds late.
    """

    def __init__(
        self,
        mics: int = 2,
        *,
        noise: float = QUIET,
        seed: int = 0,
        echo: float = 0.1,
        lag: float = 0.08,
        on_sound: Callable[[Samples], None] | None = None,
    ) -> None:
        self._all, self._kept = mics, list(range(mics))
        self.now = 0
        self.on_sound = on_sound  # given each block as a listener would hear it, mono at PLAY_RATE
        random = np.random.default_rng(seed)
        # A lone microphone stands between the players.
        places = PLACES if mics > 1 else (((0.3, 0.4),), ((0.25, 0.5),), PLACES[ONLOOKER])
        self._paths = [_path(place[:mics], REVERBERATION, random) for place in places]
        self._echo_path = _path(tuple((echo, metres) for metres in SPEAKER_METRES[:mics]), echo / 3, random)
        self._lag = round(lag * RATE)
        self._background = _background(noise, mics, random)
        self._voices, self._echoes = _Tape(mics), _Tape(mics)
        self._playing = _Tape()
        self._audible_voices, self._audible_playing = _Tape(), _Tape()
        self._unplugged: set[int] = set()

    @property
    def mics(self) -> int:
        return len(self._kept)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(NAMES[mic] for mic in self._kept)

    @property
    def faults(self) -> frozenset[Fault]:
        return frozenset(
            Fault(Trouble.UNPLUGGED, n) for n, mic in enumerate(self._kept) if mic in self._unplugged
        )

    @property
    def quiet(self) -> bool:
        """Whether everybody has finished speaking."""
        return not self._voices

    def speak(self, side: int, samples: Samples, delay: float = 0.0) -> None:
        """Player 0 or 1, or the `ONLOOKER`, makes a mono sound at `RATE` in `delay` seconds."""
        self._voices.add(_through(self._paths[side], samples), round(delay * RATE))
        if self.on_sound:
            loudness = 0.3 if side == ONLOOKER else 0.7
            self._audible_voices.add(loudness * resample(samples, RATE, PLAY_RATE), round(delay * PLAY_RATE))

    def listen_to_all(self) -> None:
        self._kept += [mic for mic in range(self._all) if mic not in self._kept]

    def keep(self, mics: Sequence[int]) -> None:
        self._kept = [mic for number, mic in enumerate(self._kept) if number in mics]

    def rest(self) -> None:
        pass

    def unplug(self, mic: int) -> None:
        self._unplugged.add(mic)

    def plug(self, mic: int) -> None:
        self._unplugged.discard(mic)

    def play(self, samples: Samples) -> None:
        self._playing.add(resample(samples, PLAY_RATE, RATE))
        if self.on_sound:
            self._audible_playing.add(samples)

    def hush(self) -> None:
        self._playing, self._audible_playing = _Tape(), _Tape()

    def read(self) -> Block:
        played = self._playing.take(BLOCK)
        if played.any():
            self._echoes.add(_through(self._echo_path, played), self._lag)
        background = self._background[self.now % len(self._background) :][:BLOCK]
        mics = np.clip(self._voices.take(BLOCK) + self._echoes.take(BLOCK) + background, -1, 1)
        mics[:, list(self._unplugged)] = 0
        if self.on_sound:
            crowd = resample(background[:, 0], RATE, PLAY_RATE)
            audible = self._audible_voices.take(PLAY_BLOCK) + self._audible_playing.take(PLAY_BLOCK) + crowd
            self.on_sound(np.clip(audible, -1, 1))
        self.now += BLOCK
        return Block(self.now - BLOCK, mics[:, self._kept], played)


def _path(
    ways: tuple[tuple[float, float], ...], reverberation: float, random: np.random.Generator
) -> Samples:
    """What each microphone makes of a click: the click itself, a little later, and then the walls."""
    length = round(DYING_AWAY * RATE * 2 / 3)  # the rest is lost in the hiss
    path = np.zeros((length, len(ways)), np.float32)
    for mic, (share, metres) in enumerate(ways):
        arrival = round(metres / SPEED_OF_SOUND * RATE)
        walls = random.normal(size=length) * 1000 ** -(np.arange(length) / RATE / DYING_AWAY)
        walls[: arrival + RATE // 200] = 0
        path[:, mic] = walls * reverberation / np.linalg.norm(walls)
        path[arrival, mic] = share
        path[:, mic] *= GAINS[mic]
    return path


def _through(path: Samples, samples: Samples) -> Samples:
    length = len(samples) + len(path) - 1
    size = 1 << length.bit_length()
    spectrum = np.fft.rfft(samples, size)[:, None] * np.fft.rfft(path, size, axis=0)
    return np.fft.irfft(spectrum, size, axis=0)[:length].astype(np.float32)


def _background(level: float, mics: int, random: np.random.Generator) -> Samples:
    """The microphones' hiss, and a murmur that has the pitch and the rhythm of distant talk."""
    length = MURMUR_SECONDS * RATE
    hertz = np.fft.rfftfreq(length, 1 / RATE)

    def noise(shape: Samples) -> Samples:
        shaped = np.fft.irfft(np.fft.rfft(random.normal(size=(mics, length))) * shape).T
        return np.asarray(shaped / shaped.std(), np.float32)

    rhythm = 1 + 0.25 * noise(((hertz > 0) & (hertz < 5)).astype(np.float32))[:, :1]
    murmur = rhythm * noise(hertz / (1 + (hertz / 400) ** 2))
    hiss = random.normal(0, HISS, (length, mics))
    return np.asarray(level * murmur * GAINS[:mics] + hiss, np.float32)
