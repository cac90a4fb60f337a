"""Stands in for sounddevice, with the devices that a virtual card cannot be. `FAKE_DEVICES` names their file.

A device hears `tones`, one for each channel, as a function of the computer's time, as a real one would.
"""

import json
import math
import os
import sys
import threading
import time
from array import array
from pathlib import Path

USUAL = {"inputs": 0, "outputs": 0, "rate": 48000, "refuses": [], "tones": [440, 440], "state": "working"}


def _devices():
    *_, latest, _ = Path(os.environ["FAKE_DEVICES"]).read_text().split("\n")  # the last whole line
    return [USUAL | device for device in json.loads(latest)]


if any(device["state"] == "no library" for device in _devices()):
    raise OSError("PortAudio library not found")
print("ALSA lib pcm.c: Unknown PCM cards.pcm.rear", file=sys.stderr)
print("A driver that prints", flush=True)
_LISTED = _devices()


class PortAudioError(Exception):
    pass


def query_hostapis():
    return [{"name": "Core Audio", "default_output_device": -1}]


def query_devices():
    return [
        {
            "name": device["name"],
            "hostapi": 0,
            "max_input_channels": device["inputs"],
            "max_output_channels": device["outputs"],
            "default_samplerate": float(device["rate"]),
        }
        for device in _LISTED
    ]


class RawInputStream:
    def __init__(self, device, samplerate, blocksize, channels, callback, finished_callback, **_):
        self._device, self.samplerate = _LISTED[device], samplerate
        if samplerate in self._device["refuses"]:
            raise PortAudioError("Invalid sample rate", -9997)
        if self._device["state"] == "busy":
            raise PortAudioError("Device unavailable", -9985)
        if self._device["state"] == "aborting":
            os._exit(134)
        self._size, self._tones = blocksize, self._device["tones"][:channels]
        self._callback, self._finished = callback, finished_callback

    def start(self):
        threading.Thread(target=self._run, daemon=True).start()

    def _state(self):
        same = [now for now in _devices() if now | {"state": ""} == self._device | {"state": ""}]
        return same[0]["state"] if same else "unplugged"

    def _run(self):
        count = int(time.perf_counter() * self.samplerate)
        while (state := self._state()) != "unplugged":
            turns = (2 * math.pi * n / self.samplerate for n in range(count, count + self._size))
            block = array("f", (0.1 * math.sin(turn * tone) for turn in turns for tone in self._tones))
            count += self._size
            time.sleep(max(0, count / self.samplerate - time.perf_counter()))
            if state == "working":
                self._callback(bytearray(block), self._size, None, None)
        self._finished()


RawOutputStream = RawInputStream
