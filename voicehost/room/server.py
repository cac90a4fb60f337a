"""A Linux desktop's sound server: PulseAudio, or PipeWire, which speaks its protocol.

The server holds the hardware, and PortAudio sees only a gateway to it. So the devices are listed by asking
the server, and each one's process is told by its environment where the gateway must lead.
"""

import ctypes.util
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from typing import Any

from voicehost.room.device import Device

SYSTEM = "Sound server"
GATEWAYS = ("pulse", "pipewire")
NO_DEVICE = "auto_null"  # what the server offers when there is no loudspeaker
PROCESS = "application.process.id"
PATIENCE = 3.0  # seconds for it to answer
GLANCE = 1.0  # seconds between checks, in case news of a change came during the last one


def devices(listed: Sequence[Device]) -> list[Device]:
    """None unless there is a server, and a gateway to it among those that PortAudio has `listed`."""
    gateway = next((device for name in GATEWAYS for device in listed if device.name == name), None)
    if gateway and sys.platform == "linux":
        with suppress(OSError), _connected() as server:
            usual = server.server_info().default_sink_name
            sinks = [sink for sink in server.sink_list() if sink.name != NO_DEVICE]
            return [_device(each, gateway, inputs=each.channel_count) for each in server.source_list()] + [
                _device(each, gateway, outputs=each.channel_count, default_output=each.name == usual)
                for each in sinks
            ]
    return []


def environment(device: Device) -> dict[str, str]:
    """The variables that lead either gateway to this device."""
    if not device.address:
        return {}
    return {
        "PULSE_SOURCE" if device.inputs else "PULSE_SINK": device.address,
        "PIPEWIRE_NODE": device.address,
    }


def guard(device: Device, process: "subprocess.Popen[bytes]") -> None:
    """Ends the process once its device has gone: the server would give it another, and say nothing."""
    with suppress(OSError), _connected() as server:
        server.event_mask_set(*(("source", "source_output") if device.inputs else ("sink", "sink_input")))
        server.event_callback_set(lambda _: server.event_listen_stop())
        while process.poll() is None and _in_place(server, device, process.pid):
            server.event_listen(GLANCE)
    process.kill()


def _in_place(server: Any, device: Device, pid: int) -> bool:
    if device.inputs:
        there, streams = server.source_list(), [(each, each.source) for each in server.source_output_list()]
    else:
        there, streams = server.sink_list(), [(each, each.sink) for each in server.sink_input_list()]
    ours = {each.index for each in server.client_list() if each.proplist.get(PROCESS) == str(pid)}
    wanted = {each.index for each in there if each.name == device.address}
    others = {each.index for each in there} - wanted
    return bool(wanted) and not any(stream.client in ours and place in others for stream, place in streams)


def _device(listed: Any, gateway: Device, **abilities: Any) -> Device:
    traits = [listed.proplist.get(key, "") for key in ("device.bus", "device.api", "device.form_factor")]
    if getattr(listed, "monitor_of_sink_name", None):
        traits.append("loopback")
    name, known = listed.description or listed.name, " ".join(filter(None, traits))
    return Device(name, SYSTEM, address=listed.name, traits=known, gateway=gateway, **abilities)


@contextmanager
def _connected() -> Iterator[Any]:
    """Any trouble with the server is an `OSError`, as a missing libpulse is."""
    pulsectl = _library()
    try:
        with closing(pulsectl.Pulse("voicehost", connect=False)) as server:
            server.connect(autospawn=False, timeout=PATIENCE)
            yield server
    except (pulsectl.PulseError, pulsectl.PulseDisconnected) as error:
        raise OSError(str(error)) from error


@cache
def _library() -> Any:
    # It first searches for libpulse by a wrong name, which runs the C compiler in the temporary folder.
    search, ctypes.util.find_library = ctypes.util.find_library, lambda name: None
    try:
        import pulsectl
    finally:
        ctypes.util.find_library = search
    return pulsectl
