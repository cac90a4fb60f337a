"""Opens the chosen devices, and finds lost ones again. Where names cannot tell, it listens."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress

import numpy as np

from voicehost.problems import Problem
from voicehost.room import choosing
from voicehost.room.streams import Device, Stream
from voicehost.samples import Samples

AUDITION = 15  # packets: 0.3 s
FIRST_SOUND = 3.0  # seconds that a device may take to send anything: a sleeping sound server needs two
ALIKE = 0.95  # channels that correlate better than this carry one microphone
DEAD_CHANNEL = 1e-3  # a channel with less than this share of the other's power has nothing plugged in
FINGERPRINT = 256  # bytes: two real microphones never agree for so long


def loudspeaker(name: str | None, devices: Sequence[Device]) -> Stream:
    candidates = choosing.loudspeakers(devices)
    if name is not None:
        candidates = choosing.named([name], candidates, "loudspeaker")
    if not candidates:
        raise Problem("I cannot find a loudspeaker. Plug one in, and check the system's sound settings.")
    return Stream(candidates[0], inputs=0)


def microphones(names: Sequence[str], devices: Sequence[Device]) -> list[Stream]:
    """Streams with one or two channels between them."""
    if len(names) > 2:
        raise Problem(f"I can use one microphone or two, but {len(names)} were named.")
    return _named(names, devices) if names else _likeliest(choosing.microphones(devices))


def replacement(lost: Stream, other: Stream | None, candidates: Sequence[Device]) -> Stream | None:
    """The first of the candidates that works, and that `other` is not already hearing."""
    for device in candidates:
        twins = other is not None and device.name == other.device.name
        if twins and sum(device.name == candidate.name for candidate in candidates) == 1:
            continue
        with suppress(Problem), ExitStack() as undo:
            stream = undo.enter_context(closing(Stream(device, lost.channels)))
            if stream.next(FIRST_SOUND) and not (other and twins and _same_device(stream, other)):
                undo.pop_all()
                return stream
    return None


def _named(names: Sequence[str], devices: Sequence[Device]) -> list[Stream]:
    chosen = choosing.named(names, choosing.inputs(devices), "microphone")
    if len(chosen) < len(names):  # named twice: a pair, even if its receiver is silent just now
        if chosen[0].inputs < 2:
            raise Problem(f"Both names mean {chosen[0].name}, which is one microphone. Name it only once.")
        return [Stream(chosen[0], inputs=2)]
    with ExitStack() as undo:
        streams = [undo.enter_context(closing(_open(device, len(chosen) == 1))) for device in chosen]
        undo.pop_all()
    return streams


def _likeliest(candidates: Sequence[Device]) -> list[Stream]:
    external = [device for device in candidates if not choosing.built_in(device)]
    streams: list[Stream] = []
    problems = [Problem("I cannot find a microphone. Plug one in, and allow it in the privacy settings.")]
    for device in candidates:
        try:
            # A laptop's own two channels differ, but are too close together to be two buzzers.
            streams.append(_open(device, maybe_pair=not streams and external == [device]))
        except Problem as problem:
            problems.append(problem)
        if sum(stream.channels for stream in streams) == 2:
            break
    if not streams:
        raise problems[-1]
    return streams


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
    heard = [(samples.tobytes(), old.latest[:FINGERPRINT]) for samples in _audition(new)]
    sound = b"".join(samples for samples, _ in heard)
    return any(fingerprint in sound for _, fingerprint in heard)
