"""Opens the chosen devices, and finds lost ones again. Where names cannot tell, it listens."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import numpy as np

from voicehost.problems import Problem
from voicehost.room import choosing
from voicehost.room.device import Device
from voicehost.room.streams import Stream
from voicehost.samples import Samples

AUDITION = 15  # packets: 0.3 s
FIRST_SOUND = 3.0  # seconds that a device may take to send anything: a sleeping sound server needs two
ALIKE = 0.95  # channels that correlate better than this carry one microphone
DEAD_CHANNEL = 1e-3  # a channel with less than this share of the other's power has nothing plugged in
FINGERPRINT = 256  # bytes: two real microphones never agree for so long
MOST_DEVICES = 8  # to listen on at once, since each has a process


def loudspeaker(name: str | None, devices: Sequence[Device]) -> Stream:
    if name is not None:
        candidates = choosing.named([name], [device for device in devices if device.outputs], "loudspeaker")
    elif not (candidates := choosing.loudspeakers(devices)):
        raise Problem("I cannot find a loudspeaker. Plug one in, and check the system's sound settings.")
    return Stream(candidates[0], inputs=0)


def named(names: Sequence[str], devices: Sequence[Device]) -> list[Stream]:
    """Streams with one or two channels between them."""
    if len(names) > 2:
        raise Problem(f"I can use one microphone or two, but {len(names)} were named.")
    chosen = choosing.named(names, choosing.likeliest_first(devices), "microphone")
    if len(chosen) < len(names):  # named twice: a pair, even if its receiver is silent just now
        if chosen[0].inputs < 2:
            raise Problem(f"Both names mean {chosen[0].name}, which is one microphone. Name it only once.")
        return [Stream(chosen[0], inputs=2)]
    with ExitStack() as undo:
        streams = [undo.enter_context(closing(_open(device, len(chosen) == 1))) for device in chosen]
        undo.pop_all()
    return streams


def more(candidates: Sequence[Device], heard: Sequence[Stream]) -> tuple[list[Stream], dict[Device, Problem]]:
    """A stream from each candidate that is not being heard yet, and what is wrong with those that fail."""
    problems: dict[Device, Problem] = {}

    def attempt(device: Device) -> Stream | None:
        try:
            # A laptop's own two channels differ, but are too close together to be two buzzers.
            return _unless_heard(_open(device, maybe_pair=not choosing.built_in(device)), heard)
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
            stream = Stream(device, lost.channels)
            if not stream.next(FIRST_SOUND):
                stream.close()
            elif _unless_heard(stream, heard):
                return stream
    return None


def _unheard(candidates: Sequence[Device], heard: Sequence[Stream]) -> list[Device]:
    """Where only some twins are being heard, the list cannot say which, so all of them are given."""
    listed, opened = [_label(each) for each in candidates], [_label(each.device) for each in heard]
    return [device for device in candidates if opened.count(_label(device)) < listed.count(_label(device))]


def _unless_heard(stream: Stream, heard: Sequence[Stream]) -> Stream | None:
    if any(_label(old.device) == _label(stream.device) and _same_device(stream, old) for old in heard):
        stream.close()
        return None
    return stream


def _label(device: Device) -> str:
    return device.address or device.name


def _open(device: Device, maybe_pair: bool) -> Stream:
    if maybe_pair and device.inputs >= 2:
        with suppress(Problem), ExitStack() as undo:
            stream = undo.enter_context(closing(Stream(device, inputs=2)))
            if _differ(list(_audition(stream))):
                undo.pop_all()
                return stream
    return Stream(device, inputs=1)


def _audition(stream: Stream) -> Iterator[Samples]:
    for _ in range(AUDITION):
        if not (packet := stream.next(FIRST_SOUND)):
            return
        yield packet.samples


def _differ(heard: Sequence[Samples]) -> bool:
    if not heard:
        return False
    (left, shared), (_, right) = np.cov(np.concatenate(heard).T)
    return bool(min(left, right) > DEAD_CHANNEL * max(left, right) and shared**2 < ALIKE**2 * left * right)


def _same_device(new: Stream, old: Stream) -> bool:
    """Twins change places in the list, but two streams from one device hold the very same samples."""
    sound = b"".join(samples.tobytes() for samples in _audition(new))
    return any(packet[:FINGERPRINT] in sound for packet in old.recent.copy())
