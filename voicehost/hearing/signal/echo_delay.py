"""How late the loudspeaker is. A wireless one or a television can be a second behind what it is given."""

from collections import deque

import numpy as np

from voicehost.samples import BLOCK, RATE, Samples

LONGEST_DELAY = 62  # blocks: a second, and the microphones' own delay
COMPARED = 25  # blocks of the microphones' sound, at a time
KEPT = LONGEST_DELAY + COMPARED  # blocks of what was played
FFT_SIZE = 1 << 15  # samples: enough for those
PITCHES = slice(200 * FFT_SIZE // RATE, 4000 * FFT_SIZE // RATE)  # that any loudspeaker and microphone pass

CHANCE = 6.0  # standard deviations: unrelated sounds match about this well at one lag or another
SURE = 8.0  # of evidence beyond chance
MEMORY = 0.7  # from one comparison to the next
STAYS = 0.5  # of the best evidence: a tick matches the tick before it too, so the lag in use need not win
GIVE_UP = 12  # comparisons: by then there is no echo to find, as with headphones

USUAL_DELAY = 15  # blocks of lag that the canceller copes with by itself
HEAD_START = 4  # blocks before the echo that it is to start from, in case the lag shrinks


class EchoDelay:
    """Holds back what was played, until its echo is about to arrive."""

    def __init__(self) -> None:
        self.blocks = 0  # by which it is held back
        self.known = False
        self._played = deque(np.zeros((KEPT, BLOCK), np.float32), maxlen=KEPT)
        self._heard: list[Samples] = []
        self._evidence = np.zeros(LONGEST_DELAY)
        self._comparisons = 0

    def feed(self, mics: Samples, played: Samples) -> Samples:
        """What was played `blocks` ago."""
        self._played.append(played)
        if self._heard and self._heard[0].shape != mics.shape:
            self._heard = []
        self._heard.append(mics)
        if len(self._heard) == COMPARED:
            if np.any(self._played):
                self._weigh(_correlations(np.concatenate(self._heard), np.concatenate(self._played)))
            self._heard = []
        return self._played[-1 - self.blocks]

    def _weigh(self, matches: Samples) -> None:
        self._evidence = MEMORY * self._evidence + np.maximum(matches - CHANCE, 0)
        self._comparisons += 1
        lag, best = int(self._evidence.argmax()), self._evidence.max()
        in_use = self._evidence[self.blocks : self.blocks + USUAL_DELAY + 1].max()
        if best > SURE and in_use < STAYS * best:
            self.blocks = lag - HEAD_START if lag > USUAL_DELAY else 0
        self.known |= best > SURE or self._comparisons >= GIVE_UP


def _correlations(heard: Samples, played: Samples) -> Samples:
    """How well the best microphone matches at each block of lag, by GCC-PHAT. The two sounds end together."""
    spectra = np.fft.rfft(heard.T * np.hanning(len(heard)), FFT_SIZE)
    cross = np.zeros_like(spectra)
    cross[:, PITCHES] = np.sign(np.fft.rfft(played, FFT_SIZE) * spectra.conj())[:, PITCHES]  # one vote each
    matches = np.abs(np.fft.irfft(cross))
    by_lag = matches[:, LONGEST_DELAY * BLOCK : 0 : -1].reshape(-1, LONGEST_DELAY, BLOCK).max(axis=2)
    # Chance is measured where there was sound to match, which after a short one is at few lags.
    chance = np.sqrt((matches.reshape(len(matches), -1, FFT_SIZE // 16) ** 2).mean(axis=2).max(axis=1))
    return np.asarray((by_lag / (chance[:, None] + 1e-12)).max(axis=0), np.float32)
