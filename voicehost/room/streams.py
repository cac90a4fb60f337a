"""The sound devices as the game sees them: a list, and streams on the room's clock. Each runs in `port`."""

import os
import queue
import subprocess
import sys
import threading
from collections import deque
from contextlib import suppress
from dataclasses import asdict
from typing import IO, Any, cast

import numpy as np

from voicehost.problems import Problem
from voicehost.room import port, server
from voicehost.room.device import Device
from voicehost.room.track import Packet, Track
from voicehost.samples import BLOCK, PLAY_RATE, RATE, Samples, resample

SLOWEST_START = 10.0  # seconds for a driver to answer: Bluetooth can take several
FIRST_SOUND = 3.0  # seconds that a device may take to send anything: a sleeping sound server needs two
STALLED = 1.0  # seconds without a packet after which a stream has stopped, and is not merely late
FORGIVEN = 0.02  # seconds of loss forgotten each second, so that rare clicks never add up
LONGEST_QUEUE = 30 * port.BLOCKS_A_SECOND  # packets that wait for a reader before the oldest are dropped
RECENT = 3 * port.BLOCKS_A_SECOND  # packets kept to know a device by, since a busy reader may be behind
CHANNELS = (", left", ", right")


def scan() -> list[Device]:
    """The devices that are there now. Streams that are open are not disturbed."""
    try:
        process, reply = _launch({}, variables={})
    except OSError as error:
        raise Problem(
            f"I cannot use the sound system: {error}. It needs PortAudio: on Debian or Ubuntu, run "
            "sudo apt install libportaudio2; on Fedora, sudo dnf install portaudio."
        ) from error
    process.communicate()
    listed = [Device(**device) for device in reply]
    return server.devices(listed) + listed


class Stream:
    """Captures `inputs` channels of a device, or with none, plays on it and sends back what it played."""

    def __init__(self, device: Device, inputs: int) -> None:
        request = {"device": asdict(device.gateway or device), "inputs": inputs}
        try:
            self._process, self._rate = _launch(request, server.environment(device))
        except OSError as error:
            raise Problem(
                f"I could not open {device.name}: {error}. "
                "Close other programs that use it, or unplug it and plug it in again."
            ) from error
        self.device, self.inputs = device, inputs
        self.channels = list(range(inputs or 1))  # those in use
        self.lost = False
        self.skipped = 0.0  # seconds that the device has dropped lately
        self.recent: deque[bytes] = deque(maxlen=RECENT)  # each packet's samples, read or not
        self._track, self._patience = Track(self._rate, inputs or 1), FIRST_SOUND
        self._packets: queue.SimpleQueue[Packet | None] = queue.SimpleQueue()
        self._sounds: queue.SimpleQueue[Samples | None] = queue.SimpleQueue()
        for work in (self._collect, self._deliver):
            threading.Thread(target=work, name=device.name, daemon=True).start()
        if device.gateway:
            threading.Thread(target=server.guard, args=[device, self._process], daemon=True).start()

    @property
    def names(self) -> list[str]:
        """What each channel in use is called."""
        return [self.device.model + (CHANNELS[n] if self.inputs > 1 else "") for n in self.channels]

    def read(self, when: float) -> Samples:
        """The block from that time, once it has arrived. A stream that is lost gives zeros."""
        before = self._track.clock.lost
        while not self.lost and not self._track.covers(when, BLOCK):
            if packet := self.next(self._patience):
                self._track.add(packet)
                self._patience = STALLED
            else:
                self.close()
                self.lost = True
        self.skipped = max(0, self.skipped - FORGIVEN * BLOCK / RATE) + self._track.clock.lost - before
        return self._track.take(when, BLOCK)[:, self.channels]

    def next(self, patience: float) -> Packet | None:
        """The next packet, or None if the stream has finished or sends nothing for that many seconds."""
        try:
            return self._packets.get(timeout=patience)
        except queue.Empty:
            return None

    def play(self, sound: Samples) -> None:
        if len(sound) and not self.lost:
            self._sounds.put(sound)

    def hush(self) -> None:
        self._sounds.put(np.zeros(0, np.float32))

    def close(self) -> None:
        self._process.kill()
        self._sounds.put(None)

    def _collect(self) -> None:
        count = 0
        with cast(IO[bytes], self._process.stdout) as pipe:
            for when, sound in port.messages(pipe):
                self.recent.append(sound)
                samples = np.frombuffer(sound, np.float32).reshape(-1, self.inputs or 1)
                if not np.isfinite(samples).all():
                    samples = np.nan_to_num(samples, posinf=1, neginf=-1)
                self._packets.put(Packet(when, count, samples))
                count += len(samples)
                if self._packets.qsize() > LONGEST_QUEUE:
                    self.next(0)
        self._packets.put(None)
        self._process.wait()

    def _deliver(self) -> None:
        with suppress(OSError), cast(IO[bytes], self._process.stdin) as pipe:  # `next` reports a dead stream
            while (sound := self._sounds.get()) is not None:
                sound = resample(np.asarray(sound, np.float32), PLAY_RATE, self._rate)
                port.send(pipe, sound.clip(-1, 1).tobytes())


def _launch(request: dict[str, Any], variables: dict[str, str]) -> tuple["subprocess.Popen[bytes]", Any]:
    """A running `port` and its answer. Its standard error, where ALSA chatters, goes nowhere."""
    process = subprocess.Popen(
        [sys.executable, "-P", port.__file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | variables,
    )
    limit = threading.Timer(SLOWEST_START, process.kill)
    limit.daemon = True
    limit.start()
    port.send(cast(IO[bytes], process.stdin), request)
    no_answer = OSError("the sound driver stopped or did not answer")
    reply = next(port.messages(cast(IO[bytes], process.stdout)), no_answer)
    limit.cancel()
    if isinstance(reply, OSError):
        process.kill()
        process.communicate()
        raise reply
    return process, reply
