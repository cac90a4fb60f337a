"""How late the loudspeaker is. A wireless one or a television can be a second behind what it is given."""

from collections import deque

import numpy as np

from voicehost.samples import BLOCK, RATE, Samples

LATEST = 62  # blocks: a second, and the microphones' own delay
COMPARED = 25  # blocks of the microphones' sound, at a time
SIZE = 1 << 15  # samples: enough for both together
PITCHES = slice(200 * SIZE // RATE, 4000 * SIZE // RATE)  # that any loudspeaker and microphone pass

CHANCE = 6.0  # standard deviations: unrelated sounds match about this well at one lag or another
SURE = 8.0  # of evidence beyond chance
MEMORY = 0.7  # from one comparison to the next
RIVAL = 0.5  # of the best evidence: a tick matches the tick before it too, so the lag in use need not win
GIVE_UP = 12  # comparisons: by then there is no echo to find, as with headphones

USUAL = 15  # blocks of lag that the canceller copes with by itself
HEAD_START = 4  # blocks before the echo that it is to start from, in case the lag shrinks


class EchoDelay:
    """Holds back what was played, until its echo is about to arrive."""

    def __init__(self) -> None:
        self.blocks = 0  # by which it is held back
        self.known = False
        self._played = deque([np.zeros(BLOCK, np.float32)] * (LATEST + COMPARED), LATEST + COMPARED)
        self._heard: list[Samples] = []
        self._evidence = np.zeros(LATEST)
        self._comparisons = 0

    def feed(self, mics: Samples, played: Samples) -> Samples:
        """What was played `blocks` ago."""
        self._played.append(played)
        if self._heard and self._heard[0].shape != mics.shape:
            self._heard = []
        self._heard.append(mics)
        if len(self._heard) == COMPARED:
            heard, self._heard = np.concatenate(self._heard), []
            if (lately := np.concatenate(self._played)).any():
                self._weigh(_matches(heard, lately))
        return self._played[-1 - self.blocks]

    def _weigh(self, matches: Samples) -> None:
        self._evidence = MEMORY * self._evidence + np.maximum(matches - CHANCE, 0)
        self._comparisons += 1
        lag, best = int(self._evidence.argmax()), self._evidence.max()
        if best > SURE and self._evidence[self.blocks : self.blocks + USUAL + 1].max() < RIVAL * best:
            self.blocks = lag - HEAD_START if lag > USUAL else 0
        self.known |= best > SURE or self._comparisons >= GIVE_UP


def _matches(heard: Samples, played: Samples) -> Samples:
    """How well the best microphone matches at each block of lag. The two sounds end together."""
    spectra = np.fft.rfft(heard.T * np.hanning(len(heard)), SIZE)
    cross = np.zeros_like(spectra)
    cross[:, PITCHES] = np.sign(np.fft.rfft(played, SIZE) * spectra.conj())[:, PITCHES]  # one vote each
    matches = np.abs(np.fft.irfft(cross))
    by_lag = matches[:, LATEST * BLOCK : 0 : -1].reshape(len(matches), LATEST, BLOCK).max(axis=2)
    # Chance is measured where there was sound to match, which after a short one is at few lags.
    chance = np.sqrt((matches.reshape(len(matches), -1, SIZE // 16) ** 2).mean(axis=2).max(axis=1))
    return np.asarray((by_lag / (chance[:, None] + 1e-12)).max(axis=0), np.float32)
