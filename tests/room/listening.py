"""Reading a room in tests."""

import numpy as np

from voicehost.samples import BLOCK, RATE


def listen(room, seconds):
    """What the microphones heard, and what was played."""
    blocks = [room.read() for _ in range(round(seconds * RATE / BLOCK))]
    assert (np.diff([block.at for block in blocks]) == BLOCK).all()
    return np.concatenate([b.mics for b in blocks]), np.concatenate([b.played for b in blocks])


def until(room, *faults):
    """Reads on until these are exactly the room's faults."""
    for _ in range(20 * RATE // BLOCK):
        room.read()
        if room.faults == set(faults):
            return
    raise AssertionError(f"expected {faults}, but the faults are {room.faults}")


def pitches(audio):
    """Each column's strongest pitch to the nearest 10 Hz, or 0 for silence."""
    peaks = np.abs(np.fft.rfft(audio, RATE, axis=0)).argmax(axis=0)
    return [round(int(peak), -1) for peak in peaks]
