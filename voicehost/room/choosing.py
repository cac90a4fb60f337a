"""Which of the listed devices to use, judged by their names. It opens nothing."""

import re
from collections.abc import Sequence

from voicehost.problems import Problem
from voicehost.room import server
from voicehost.room.device import Device

# A device is listed once under each sound system, so only one system is used: the first of these, if any.
SYSTEMS = (server.SYSTEM, "Windows WASAPI", "PulseAudio", "ALSA", "Core Audio")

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
# Opening one of these drops its headset to telephone quality.
BLUETOOTH = re.compile(r"bluetooth|bluez|hands-?free|airpods|buds\b|^headset \(", re.IGNORECASE)
BLUETOOTH_RATE = 24_000  # the most that one captures
# The parts of a name that say which socket a device is in, and change when it is plugged in again.
SOCKET = re.compile(r" \(hw:\d+,\d+\)$|(?<=\()\d+- ")


def built_in(device: Device) -> bool:
    return bool(BUILT_IN.search(device.description))


def model(device: Device) -> str:
    return SOCKET.sub("", device.name)


def likeliest_first(devices: Sequence[Device]) -> list[Device]:
    """Everything that can capture."""

    def rank(device: Device) -> tuple[bool, ...]:
        usb = "usb" in device.description.lower()
        return _virtual(device), _alias(device), built_in(device), not usb, device.name != "default"

    return sorted((device for device in devices if device.inputs), key=rank)


def microphones(devices: Sequence[Device]) -> list[Device]:
    """All that a player may be using, once each and likeliest first; failing those, one of the aliases."""
    if headsets(devices):  # an alias may well lead to it
        return _plausible(devices)
    return _plausible(devices) or [device for device in _inputs(devices) if not _virtual(device)][:1]


def headsets(devices: Sequence[Device]) -> list[Device]:
    """Bluetooth microphones. macOS shows one only as a device that both plays and captures at a low rate."""
    playing = {device.name for device in devices if device.outputs and device.system == "Core Audio"}
    return [
        device
        for device in _inputs(devices)
        if not _virtual(device)
        and (
            BLUETOOTH.search(device.description) or (device.rate <= BLUETOOTH_RATE and device.name in playing)
        )
    ]


def successors(lost: Device, devices: Sequence[Device], passed_over: Sequence[Device]) -> list[Device]:
    """What may take a lost microphone's place: its own model, or else one that has been plugged in since."""
    old = {model(device) for device in (lost, *passed_over)}
    own_system = [device for device in likeliest_first(devices) if device.system == lost.system]
    same = [device for device in own_system if model(device) == model(lost)]
    return same + [device for device in _plausible(devices) if model(device) not in old]


def loudspeakers(devices: Sequence[Device]) -> list[Device]:
    """Everything that can play, with the system's choice first."""
    outputs = _of_one_system([device for device in devices if device.outputs])
    return sorted(outputs, key=lambda device: (not device.default_output, _virtual(device)))


def named(parts: Sequence[str], devices: Sequence[Device], kind: str) -> list[Device]:
    """A different device for each part of a name. One that is named twice and has no twin is given once."""
    matches = [_matching(part, devices, kind) for part in parts]
    chosen: dict[int, Device] = {}
    for place in sorted(range(len(parts)), key=lambda place: len(matches[place])):  # the fussier picks first
        if free := [device for device in matches[place] if device not in chosen.values()]:
            chosen[place] = free[0]
    return [chosen[place] for place in sorted(chosen)]


def _virtual(device: Device) -> bool:
    return bool(VIRTUAL.search(device.description))


def _alias(device: Device) -> bool:
    return not device.address and bool(ALIAS.search(device.name))


def _inputs(devices: Sequence[Device]) -> list[Device]:
    return _of_one_system(likeliest_first(devices))


def _plausible(devices: Sequence[Device]) -> list[Device]:
    unasked = headsets(devices)
    return [each for each in _inputs(devices) if not (_virtual(each) or _alias(each) or each in unasked)]


def _matching(part: str, devices: Sequence[Device], kind: str) -> list[Device]:
    """A whole name is better than part of one, and that than part of an address, which says less."""
    wanted = part.strip().casefold()
    whole = [device for device in devices if wanted in (device.name.casefold(), device.address.casefold())]
    in_name = [device for device in devices if wanted in device.name.casefold()]
    in_address = [device for device in devices if wanted in device.address.casefold()]
    # MME cuts names short, so what is a whole name there is only part of the better system's.
    whole = [device for device in whole if device.system != "MME"]
    if wanted and (matches := whole or in_name or in_address):
        # What monitors a USB microphone's headphone socket has that microphone's name in its own.
        return _of_one_system([device for device in matches if not _virtual(device)] or matches)
    there = "; ".join(device.name for device in _of_one_system(devices) if not _virtual(device))
    advice = f"Choose from: {there}." if there else "I cannot find any. Plug one in."
    raise Problem(f'There is no {kind} called "{part}". {advice}')


def _of_one_system(devices: Sequence[Device]) -> list[Device]:
    systems = [device.system for device in devices]
    best = [system for system in SYSTEMS if system in systems] + systems
    return [device for device in devices if device.system == best[0]]
