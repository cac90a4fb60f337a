"""Which of the listed devices to use, judged by their names. It opens nothing."""

import re
from collections.abc import Sequence

from voicehost.problems import Problem
from voicehost.room.streams import Device

# A device is listed once under each sound system, so only one system is used: the first of these, if any.
SYSTEMS = ("Windows WASAPI", "PulseAudio", "ALSA", "Core Audio")

# These hear what the computer plays, and not the room.
LOOPBACK = re.compile(
    r"monitor of|\.monitor|loopback|stereo mix|what u hear|wave out|blackhole|soundflower|vb-audio"
    r"|voicemeeter|virtual|zoomaudio|teams audio|^null$",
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
    r"built-?in|internal|integrated|macbook|imac|iphone|display|array|cam\b|camera|\bhda?\b|\bpch\b|realtek"
    r"|conexant|high definition audio|\bsof-|\bacp|dmic",
    re.IGNORECASE,
)
# The parts of a name that say which socket a device is in, and change when it is plugged in again.
SOCKET = re.compile(r" \(hw:\d+,\d+\)$|(?<=\()\d+- ")


def built_in(device: Device) -> bool:
    return bool(BUILT_IN.search(device.name))


def model(device: Device) -> str:
    return SOCKET.sub("", device.name)


def inputs(devices: Sequence[Device]) -> list[Device]:
    """Everything that can capture, likeliest first."""

    def rank(device: Device) -> tuple[bool, ...]:
        name = device.name
        unreal = bool(LOOPBACK.search(name)), bool(ALIAS.search(name))
        return *unreal, built_in(device), "usb" not in name.lower(), name != "default"

    return sorted(_of_one_system([device for device in devices if device.inputs]), key=rank)


def microphones(devices: Sequence[Device]) -> list[Device]:
    """The real microphones, once each and likeliest first; failing those, one alias of the system's own."""
    heard = [device for device in inputs(devices) if not LOOPBACK.search(device.name)]
    return _real(devices) or heard[:1]


def successors(lost: Device, devices: Sequence[Device], passed_over: Sequence[Device]) -> list[Device]:
    """What may take a lost microphone's place: its own model, or else one that has been plugged in since."""
    old = {model(device) for device in (lost, *passed_over)}
    same = [device for device in inputs(devices) if model(device) == model(lost)]
    return same + [device for device in _real(devices) if model(device) not in old]


def loudspeakers(devices: Sequence[Device]) -> list[Device]:
    """Everything that can play, with the system's choice first."""
    outputs = _of_one_system([device for device in devices if device.outputs])
    return sorted(outputs, key=lambda device: (not device.default_output, bool(LOOPBACK.search(device.name))))


def named(parts: Sequence[str], devices: Sequence[Device], kind: str) -> list[Device]:
    """A different device for each part of a name. One that is named twice and has no twin is given once."""
    matches = [_matching(part, devices, kind) for part in parts]
    chosen: dict[int, Device] = {}
    for place in sorted(range(len(parts)), key=lambda place: len(matches[place])):  # the fussier picks first
        if free := [device for device in matches[place] if device not in chosen.values()]:
            chosen[place] = free[0]
    return [chosen[place] for place in sorted(chosen)]


def _real(devices: Sequence[Device]) -> list[Device]:
    return [d for d in inputs(devices) if not LOOPBACK.search(d.name) and not ALIAS.search(d.name)]


def _matching(part: str, devices: Sequence[Device], kind: str) -> list[Device]:
    wanted = part.strip().casefold()
    exact = [device for device in devices if wanted == device.name.casefold()]
    if matches := exact or [device for device in devices if wanted and wanted in device.name.casefold()]:
        return matches
    there = "; ".join(device.name for device in devices)
    advice = f"Choose from: {there}." if there else "I cannot find any. Plug one in."
    raise Problem(f'There is no {kind} called "{part}". {advice}')


def _of_one_system(devices: Sequence[Device]) -> list[Device]:
    systems = [device.system for device in devices]
    best = [system for system in SYSTEMS if system in systems] + systems
    return [device for device in devices if device.system == best[0]]
