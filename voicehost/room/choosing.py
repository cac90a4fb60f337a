"""Which of the listed devices to use, judged by their names. It opens nothing."""

import re
from collections.abc import Sequence

from voicehost.problems import Problem
from voicehost.room import server
from voicehost.room.device import Device

# A device is listed once under each sound system, so only one system is used: the first of these, if any.
SYSTEMS = (server.SYSTEM, "Windows WASAPI", "PulseAudio", "ALSA", "Core Audio")

# Opening one of these drops its headset to telephone quality.
BLUETOOTH = re.compile(r"bluetooth|bluez|hands-?free|airpods|buds\b|^headset \(", re.IGNORECASE)
BLUETOOTH_RATE = 24_000  # the most that one captures


def likeliest_first(devices: Sequence[Device]) -> list[Device]:
    """Everything that can capture."""

    def rank(device: Device) -> tuple[bool, ...]:
        usb = "usb" in device.description.lower()
        return device.virtual, device.alias, device.built_in, not usb, device.name != "default"

    return sorted((device for device in devices if device.inputs), key=rank)


def microphones(devices: Sequence[Device]) -> list[Device]:
    """All that a player may be using, once each and likeliest first; failing those, one of the aliases."""
    if headsets(devices):  # an alias may well lead to it
        return _plausible(devices)
    return _plausible(devices) or _real_inputs(devices)[:1]


def headsets(devices: Sequence[Device]) -> list[Device]:
    """Bluetooth microphones. macOS shows one only as a device that both plays and captures at a low rate."""
    playing = {device.name for device in devices if device.outputs and device.system == "Core Audio"}
    return [
        device
        for device in _real_inputs(devices)
        if BLUETOOTH.search(device.description) or (device.rate <= BLUETOOTH_RATE and device.name in playing)
    ]


def successors(lost: Device, devices: Sequence[Device], passed_over: Sequence[Device]) -> list[Device]:
    """What may take a lost microphone's place: its own model, or else one that has been plugged in since."""
    old = {device.model for device in (lost, *passed_over)}
    same = [new for new in likeliest_first(devices) if new.system == lost.system and new.model == lost.model]
    return same + [device for device in _plausible(devices) if device.model not in old]


def loudspeaker(name: str | None, devices: Sequence[Device]) -> Device:
    """The one that is named, or else the system's own choice."""
    outputs = [device for device in devices if device.outputs]
    if name is not None:
        return _matching(name, outputs, "loudspeaker")[0]
    if not outputs:
        raise Problem("I cannot find a loudspeaker. Plug one in, and check the system's sound settings.")
    return min(_of_one_system(outputs), key=lambda device: (not device.default_output, device.virtual))


def named(parts: Sequence[str], devices: Sequence[Device]) -> list[Device]:
    """A different microphone for each part of a name. One named twice, with no twin, is given once."""
    matches = [_matching(part, likeliest_first(devices), "microphone") for part in parts]
    chosen: dict[int, Device] = {}
    for place in sorted(range(len(parts)), key=lambda place: len(matches[place])):  # the fussier picks first
        if free := [device for device in matches[place] if device not in chosen.values()]:
            chosen[place] = free[0]
    return [chosen[place] for place in sorted(chosen)]


def _real_inputs(devices: Sequence[Device]) -> list[Device]:
    return [device for device in _of_one_system(likeliest_first(devices)) if not device.virtual]


def _plausible(devices: Sequence[Device]) -> list[Device]:
    unasked = headsets(devices)
    return [device for device in _real_inputs(devices) if not device.alias and device not in unasked]


def _matching(part: str, devices: Sequence[Device], kind: str) -> list[Device]:
    """A whole name is better than part of one, and that than part of an address, which says less."""
    wanted = part.strip().casefold()
    whole = [device for device in devices if wanted in (device.name.casefold(), device.address.casefold())]
    in_name = [device for device in devices if wanted in device.name.casefold()]
    in_address = [device for device in devices if wanted in device.address.casefold()]
    # MME cuts names short, so what is a whole name there is only part of the better system's.
    whole = [device for device in whole if device.system != "MME"]
    matches = whole or in_name or in_address
    if wanted and matches:
        # What monitors a USB microphone's headphone socket has that microphone's name in its own.
        return _of_one_system([device for device in matches if not device.virtual] or matches)
    there = "; ".join(device.name for device in _of_one_system(devices) if not device.virtual)
    advice = f"Choose from: {there}." if there else "I cannot find any. Plug one in."
    raise Problem(f'There is no {kind} called "{part}". {advice}')


def _of_one_system(devices: Sequence[Device]) -> list[Device]:
    systems = [device.system for device in devices]
    best = [system for system in SYSTEMS if system in systems] + systems
    return [device for device in devices if device.system == best[0]]
