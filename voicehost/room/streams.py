"""The sound devices as the game sees them: a list, and streams of timed packets. Each runs in `port`."""

import json
import os
import queue
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress
from dataclasses import asdict, dataclass
from typing import IO, Any, cast

import numpy as np

from voicehost.problems import Problem
from voicehost.room import port, server
from voicehost.room.device import Device
from voicehost.samples import PLAY_RATE, Samples, resample

SLOWEST_START = 10.0  # seconds for a driver to answer: Bluetooth can take several
LONGEST_QUEUE = 30 * port.BLOCKS_A_SECOND  # packets that wait for a reader before the oldest are dropped
RECENT = 3 * port.BLOCKS_A_SECOND  # packets kept to know a device by, since a busy reader may be behind


@dataclass(frozen=True)
class Packet:
    when: float  # by `time.perf_counter`: no sample in it was captured later, or played earlier
    first: int  # how many samples the stream had sent before these
    samples: Samples  # a column for each channel


def scan() -> list[Device]:
    """The devices that are there now. Streams that are open are not disturbed."""
    try:
        process, reply = _launch({}, {})
    except OSError as error:
        raise Problem(
            f"I cannot use the sound system: {error}. It needs PortAudio: on Debian or Ubuntu, run "
            "sudo apt install libportaudio2; on Fedora, sudo dnf install portaudio."
        ) from error
    process.communicate()
    listed = [Device(**device) for device in reply["devices"]]
    return server.devices(listed) + listed


class Stream:
    """Captures `inputs` channels of a device, or with none, plays on it and sends back what it played."""

    def __init__(self, device: Device, inputs: int) -> None:
        request = {"device": asdict(device.gateway or device), "inputs": inputs}
        try:
            self._process, reply = _launch(request, server.environment(device))
        except OSError as error:
            raise Problem(
                f"I could not open {device.name}: {error}. "
                "Close other programs that use it, or unplug it and plug it in again."
            ) from error
        self.device, self.channels, self.rate = device, inputs or 1, int(reply["rate"])
        self.recent: deque[bytes] = deque(maxlen=RECENT)  # each packet's samples, read or not
        self._packets: queue.SimpleQueue[Packet | None] = queue.SimpleQueue()
        self._sounds: queue.SimpleQueue[Samples | None] = queue.SimpleQueue()
        for work in (self._collect, self._deliver):
            threading.Thread(target=work, name=device.name, daemon=True).start()
        if device.gateway:
            threading.Thread(target=server.guard, args=[device, self._process], daemon=True).start()

    def next(self, patience: float) -> Packet | None:
        """The next packet, or None if the stream has finished or sends nothing for that many seconds."""
        try:
            return self._packets.get(timeout=patience)
        except queue.Empty:
            return None

    def play(self, sound: Samples) -> None:
        if len(sound):
            self._sounds.put(sound)

    def hush(self) -> None:
        self._sounds.put(np.zeros(0, np.float32))

    def close(self) -> None:
        self._process.kill()
        self._sounds.put(None)

    def _collect(self) -> None:
        count = 0
        with cast(IO[bytes], self._process.stdout) as pipe:
            while packet := port.receive(pipe):
                when, sound = packet
                self.recent.append(sound)
                samples = np.frombuffer(sound, np.float32)
                if not np.isfinite(samples).all():
                    samples = np.nan_to_num(samples, posinf=1, neginf=-1)
                self._packets.put(Packet(when, count, samples.reshape(-1, self.channels)))
                count += len(samples) // self.channels
                if self._packets.qsize() > LONGEST_QUEUE:
                    self.next(0)
        self._packets.put(None)
        self._process.wait()

    def _deliver(self) -> None:
        with suppress(OSError), cast(IO[bytes], self._process.stdin) as pipe:  # `next` reports a dead stream
            while (sound := self._sounds.get()) is not None:
                sound = resample(np.asarray(sound, np.float32), PLAY_RATE, self.rate)
                port.send(pipe, 0, sound.clip(-1, 1).tobytes())


def _launch(
    request: dict[str, Any], variables: dict[str, str]
) -> tuple["subprocess.Popen[bytes]", dict[str, Any]]:
    """A running `port` and its first line. Its standard error, where ALSA chatters, goes nowhere."""
    process = subprocess.Popen(
        [sys.executable, "-P", port.__file__, json.dumps(request)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | variables,
    )
    limit = threading.Timer(SLOWEST_START, process.kill)
    limit.daemon = True
    limit.start()
    lines = (line for line in cast(IO[bytes], process.stdout) if line.startswith(b'{"'))  # drivers print too
    reply = json.loads(next(lines, '{"error": "the sound driver stopped or did not answer"}'))
    limit.cancel()
    if "error" in reply:
        process.kill()
        process.communicate()
        raise OSError(reply["error"])
    return process, reply
