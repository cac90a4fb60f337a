"""A microphone or loudspeaker as it is listed, and what its name gives away."""

import re
from dataclasses import dataclass

# These hear what the computer plays, or what a program has made of another microphone.
VIRTUAL = re.compile(
    r"monitor of|\.monitor|loopback|stereo mix|what u hear|wave out|blackhole|soundflower|vb-audio"
    r"|voicemeeter|virtual|zoomaudio|teams audio|^null$|steam streaming|nvidia broadcast|rtx voice|krisp"
    r"|easy ?effects|noisetorch|echo.cancel",
    re.IGNORECASE,
)
# These are another way to reach a device that is listed under its own name too.
ALIAS = re.compile(
    r"^((sys)?default( source| sink)?|pulse|pipewire|jack|oss|dmix|dsnoop|front|rear|side|center_lfe|hdmi"
    r"|surround\d+|iec958|spdif|lavrate|samplerate|speex(rate)?|upmix|vdownmix|a52)(:.*)?$"
    r"|sound mapper|primary sound|aggregate device",
    re.IGNORECASE,
)
# These stay with the computer, wherever the players sit.
BUILT_IN = re.compile(
    r"built-?in|internal|integrated|macbook|imac|iphone|display|array|cam\b|camera|\bbrio\b|\bhda?\b|\bpch\b|realtek"
    r"|conexant|high definition audio|\bsof-|\bacp|dmic",
    re.IGNORECASE,
)
# The parts of a name that say which socket a device is in, and change when it is plugged in again.
SOCKET = re.compile(r" \(hw:\d+,\d+\)$|(?<=\()\d+- ")


@dataclass(frozen=True)
class Device:
    name: str
    system: str  # PortAudio's host API (ALSA, Core Audio, Windows WASAPI...), or the sound server
    twin: int = 0  # how many of the same name come before it
    inputs: int = 0
    outputs: int = 0
    rate: int = 48_000
    default_output: bool = False
    # Only a sound server says these:
    address: str = ""  # its own name for the device, which no other has
    traits: str = ""  # such as "usb webcam", "bluetooth headset" or "loopback"
    gateway: "Device | None" = None  # through which PortAudio reaches it

    @property
    def model(self) -> str:
        return SOCKET.sub("", self.name)

    @property
    def description(self) -> str:
        return f"{self.name} {self.traits}".rstrip()

    @property
    def virtual(self) -> bool:
        return bool(VIRTUAL.search(self.description))

    @property
    def alias(self) -> bool:
        return not self.address and bool(ALIAS.search(self.name))

    @property
    def built_in(self) -> bool:
        return bool(BUILT_IN.search(self.description))
