"""One side's voice without the other's, for the recogniser.

The other microphone has the rival's voice almost by itself. What of it comes straight across the room is
subtracted, which leaves the wanted voice whole. What comes by way of the walls can only be turned down.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicehost.hearing.pair.sound_check import Calibration
from voicehost.hearing.signal.spectra import SILENCE, Spectra, from_decibels, stft
from voicehost.samples import Samples

WINDOW = 1024  # 64 ms: long enough to tell two voices' harmonics apart
OVERLAP = 4
HOP = WINDOW // OVERLAP

NEARER = from_decibels(3)  # a bin that is this much louder in one microphone is that side's
FAINTEST_RIVAL = from_decibels(-17)  # of the wanted voice at its loudest: any less does no harm
REVERB_DECAY = 0.75  # of a sound's power, from one hop to the next, in a living room
OVERSUBTRACTION = 3.0  # the bleed varies from bin to bin, so more than its average is allowed for
SPEAKING = 0.3  # the share of a frame that is this side's while they speak
HOLD = 3  # frames on each side of those, for soft beginnings and endings
LEAST_WHILE_SPEAKING = 0.3  # of a bin's amplitude: holes in a word confuse a recogniser
LEAST = 0.05  # outside the words
HARDLY_USED = 1e-4  # of the rival's mean power in a bin: such a bin teaches nothing of their path

_TAPER = np.hanning(WINDOW + 1)[:-1].astype(np.float32)


def separate(audio: Samples, side: int, calibration: Calibration) -> Samples:
    """That side's microphone, as if the other side had kept quiet. If they did, it is untouched."""
    sign = -1 if side else 1
    own = _spectra(audio[:, side], 0)
    other = _spectra(audio[:, 1 - side], sign * calibration.delay)
    other *= from_decibels(sign * calibration.balance / 2)
    here, there = _powers(own), _powers(other)
    theirs = there > NEARER * here
    rival = there * theirs
    spoke = rival.sum(axis=1) > np.maximum(there.sum(axis=1) / 2, FAINTEST_RIVAL * here.sum(axis=1).max())
    if not spoke.any():
        return np.ascontiguousarray(audio[:, side])
    # The path is learned afresh each time, since people move.
    used = rival.sum(axis=0)
    own -= other * (own * other.conj()).sum(axis=0, where=theirs) / (used + HARDLY_USED * used.mean())
    return _overlap_add(own * _gains(_powers(own), there, rival))[: len(audio)]


def _gains(here: Samples, there: Samples, rival: Samples) -> Samples:
    """Turns down the rival's echoes within the wanted words, and nearly everything outside them."""
    bleed, echoes = here.sum(where=rival > 0) / rival.sum(), _reverberant(rival)
    gains = np.maximum(here / (here + OVERSUBTRACTION * bleed * echoes), LEAST_WHILE_SPEAKING)
    speaking = here.sum(axis=1, where=here > _reverberant(there)) > SPEAKING * here.sum(axis=1)
    speaking = sliding_window_view(np.pad(speaking, HOLD), 2 * HOLD + 1).any(axis=1)
    gains[~speaking & (echoes.sum(axis=1) > here.sum(axis=1))] = LEAST
    return np.asarray(gains, np.float32)


def _spectra(mono: Samples, late: int) -> Spectra:
    padded = np.pad(mono, WINDOW + abs(late))[abs(late) + late :][: len(mono) + 2 * WINDOW]
    return stft(padded, _TAPER, HOP)


def _overlap_add(spectra: Spectra) -> Samples:
    frames = np.fft.irfft(spectra) * _TAPER * (HOP / np.sum(_TAPER**2))
    hops = np.zeros((len(frames) + OVERLAP, HOP), np.float32)
    for part in range(OVERLAP):
        hops[part : part + len(frames)] += frames[:, part * HOP : (part + 1) * HOP]
    return hops.ravel()[WINDOW:]


def _powers(spectra: Spectra) -> Samples:
    return np.asarray(spectra.real**2 + spectra.imag**2 + SILENCE, np.float32)


def _reverberant(powers: Samples) -> Samples:
    powers = powers.copy()
    for frame in range(1, len(powers)):
        np.maximum(powers[frame], REVERB_DECAY * powers[frame - 1], out=powers[frame])
    return powers
