"""Opens the chosen devices, and finds lost ones again. Where names cannot tell, it listens."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice

import numpy as np

from voicehost.problems import Problem
from voicehost.room import choosing
from voicehost.room.device import Device
from voicehost.room.streams import FIRST_SOUND, Stream
from voicehost.samples import Samples

AUDITION = 15  # packets: 0.3 s
ALIKE = 0.95  # channels that correlate better than this carry one microphone
DEAD_CHANNEL = 1e-3  # a channel with less than this share of the other's power has nothing plugged in
FINGERPRINT = 256  # bytes: two real microphones never agree for so long
MOST_DEVICES = 8  # to listen on at once, since each has a process


def named(names: Sequence[str], devices: Sequence[Device]) -> Iterator[Stream]:
    """Streams with one or two channels between them."""
    if len(names) > 2:
        raise Problem(f"I can use one microphone or two, but {len(names)} were named.")
    chosen = choosing.named(names, devices)
    if len(chosen) == len(names):
        yield from (_open(device, maybe_pair=len(chosen) == 1) for device in chosen)
    elif chosen[0].inputs >= 2:  # named twice: a pair, even if its receiver is silent just now
        yield Stream(chosen[0], inputs=2)
    else:
        raise Problem(f"Both names mean {chosen[0].name}, which is one microphone. Name it only once.")


def more(candidates: Sequence[Device], heard: Sequence[Stream]) -> tuple[list[Stream], dict[Device, Problem]]:
    """A stream from each candidate that is not being heard yet, and what is wrong with those that fail."""
    problems: dict[Device, Problem] = {}

    def attempt(device: Device) -> Stream | None:
        try:
            # A laptop's own two channels differ, but are too close together to be two buzzers.
            return _unless_heard(_open(device, maybe_pair=not device.built_in), heard)
        except Problem as problem:
            problems[device] = problem
            return None

    unheard = _unheard(candidates, heard)[: max(0, MOST_DEVICES - len(heard))]
    with ThreadPoolExecutor() as pool:
        return [stream for stream in pool.map(attempt, unheard) if stream], problems


def replacement(lost: Stream, candidates: Sequence[Device], heard: Sequence[Stream]) -> Stream | None:
    """The first of the candidates that works, and that is not being heard already."""
    for device in _unheard(candidates, heard):
        with suppress(Problem):
            stream = Stream(device, lost.inputs)
            if stream.next(FIRST_SOUND) and _unless_heard(stream, heard):
                return stream
            stream.close()
    return None


def _unheard(candidates: Sequence[Device], heard: Sequence[Stream]) -> list[Device]:
    """Where only some twins are being heard, the list cannot say which, so all of them are given."""
    listed, opened = [_label(each) for each in candidates], [_label(each.device) for each in heard]
    return [device for device in candidates if opened.count(_label(device)) < listed.count(_label(device))]


def _unless_heard(new: Stream, heard: Sequence[Stream]) -> Stream | None:
    """Twins change places in the list, but two streams from one device hold the very same samples."""
    twins = [old for old in heard if _label(old.device) == _label(new.device)]
    sound = b"".join(samples.tobytes() for samples in _audition(new)) if twins else b""
    if any(packet[:FINGERPRINT] in sound for old in twins for packet in old.recent.copy()):
        new.close()
        return None
    return new


def _label(device: Device) -> str:
    return device.address or device.name


def _open(device: Device, maybe_pair: bool) -> Stream:
    if maybe_pair and device.inputs >= 2:
        with suppress(Problem):
            stream = Stream(device, inputs=2)
            if _two_microphones(_audition(stream)):
                return stream
            stream.close()
    return Stream(device, inputs=1)


def _audition(stream: Stream) -> list[Samples]:
    packets = iter(lambda: stream.next(FIRST_SOUND), None)
    return [packet.samples for packet in islice(packets, AUDITION)]


def _two_microphones(heard: Sequence[Samples]) -> bool:
    if not heard:
        return False
    (left, shared), (_, right) = np.cov(np.concatenate(heard).T)
    return bool(min(left, right) > DEAD_CHANNEL * max(left, right) and shared**2 < ALIKE**2 * left * right)
