"""A microphone or loudspeaker, as it is listed."""

from dataclasses import dataclass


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
    def description(self) -> str:
        """All that is known of what it is."""
        return f"{self.name} {self.traits}".rstrip()
