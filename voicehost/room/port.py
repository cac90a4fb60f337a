"""A small program that runs one PortAudio stream, or lists the devices. The only user of sounddevice.

Each device has a process of its own, because in the game's process its callbacks would wait for
Python's lock, a search for a lost microphone would stop the loudspeaker, and a driver that hangs or
aborts would take the game with it. It imports nothing of the game, so that it starts quickly.

Messages are pickled. It takes a request, and answers with the devices, a stream's rate or an `OSError`.
A stream then takes sounds to play, and sends the time and the float32 samples of each block that it
captures or plays, until the device stops or standard input is closed.
"""

import io
import os
import pickle
import queue
import signal
import sys
import threading
import time
from array import array
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import IO, Any

RATES = (48_000, 44_100, 32_000, 16_000, 22_050, 8_000)  # to try if a device refuses its own
BLOCKS_A_SECOND = 50
LATENCY = 0.06  # seconds of buffer: three blocks ride out a busy machine


def send(pipe: IO[bytes], message: object) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


def messages(pipe: IO[bytes]) -> Iterator[Any]:
    with suppress(EOFError, pickle.UnpicklingError):  # the last may be cut short
        while True:
            yield pickle.load(pipe)


def _mixed(sounds: list[io.BytesIO], size: int) -> bytes:
    """The next bytes of them all, added together."""
    parts = [part for sound in sounds if (part := sound.read(size))]
    if len(parts) > 1:
        sums = map(sum, zip_longest(*(array("f", part) for part in parts), fillvalue=0.0))
        parts = [array("f", (max(-1.0, min(1.0, value)) for value in sums)).tobytes()]
    return b"".join(parts).ljust(size, b"\0")


def _devices(sounddevice: Any) -> list[dict[str, Any]]:
    """In PortAudio's order. Indexes differ between processes, so twins are numbered among themselves."""
    systems, names, devices = sounddevice.query_hostapis(), [], []
    for index, device in enumerate(sounddevice.query_devices()):
        system = systems[device["hostapi"]]
        names.append((system["name"], device["name"]))
        devices.append(
            {
                "name": device["name"],
                "system": system["name"],
                "twin": names.count(names[-1]) - 1,
                "inputs": device["max_input_channels"],
                "outputs": device["max_output_channels"],
                "rate": round(device["default_samplerate"]),
                "default_output": index == system["default_output_device"],
            }
        )
    return devices


def _start(sounddevice: Any, wanted: dict[str, Any], inputs: int, **callbacks: Any) -> Any:
    """A running stream, at the first rate that the device accepts."""
    listed = [(device["name"], device["system"], device["twin"]) for device in _devices(sounddevice)]
    if (identity := (wanted["name"], wanted["system"], wanted["twin"])) not in listed:
        raise OSError("it is busy or unplugged")
    kind = sounddevice.RawInputStream if inputs else sounddevice.RawOutputStream
    wasapi = "WASAPI" in wanted["system"]  # which otherwise takes only the system mixer's format
    refusals = []
    for rate in dict.fromkeys((wanted["rate"], *RATES)):
        try:
            stream = kind(
                device=listed.index(identity),
                samplerate=rate,
                blocksize=rate // BLOCKS_A_SECOND,
                channels=inputs or 1,
                dtype="float32",
                latency=LATENCY,
                extra_settings=sounddevice.WasapiSettings(auto_convert=True) if wasapi else None,
                **callbacks,
            )
        except sounddevice.PortAudioError as error:
            refusals.append(error)
        else:
            stream.start()
            return stream
    raise refusals[0]


def _stream(sounddevice: Any, game: IO[bytes], device: dict[str, Any], inputs: int) -> None:
    packets: queue.SimpleQueue[tuple[float, bytes] | None] = queue.SimpleQueue()
    playing: list[io.BytesIO] = []  # replaced and never changed, so that the callback needs no lock

    def move(block: Any, *_: object) -> None:
        when = time.perf_counter()
        if not inputs:
            block[:] = _mixed(playing, len(block))
        packets.put((when, bytes(block)))

    def obey() -> None:
        nonlocal playing
        for sound in messages(sys.stdin.buffer):
            unfinished = [old for old in playing if old.tell() < len(old.getvalue())]
            playing = [*unfinished, io.BytesIO(sound)] if sound else []  # an empty one stops them all
        os._exit(0)

    threading.Thread(target=obey, daemon=True).start()
    stream = _start(sounddevice, device, inputs, callback=move, finished_callback=lambda: packets.put(None))
    send(game, round(stream.samplerate))
    while packet := packets.get():
        send(game, packet)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the game's, which may want to say goodbye
    game = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # drivers print, and that must not reach the game
    try:
        import sounddevice

        if request := pickle.load(sys.stdin.buffer):
            _stream(sounddevice, game, **request)
        else:
            send(game, _devices(sounddevice))
    except Exception as error:
        send(game, OSError(str(error.args[0] if error.args else error)))
    finally:
        os._exit(0)  # PortAudio can hang while closing a device that has gone


if __name__ == "__main__":
    main()
