import pytest

from voicehost.problems import Problem
from voicehost.room import server
from voicehost.room.choosing import loudspeaker, microphones, named
from voicehost.room.device import Device


def listed(system, *names):
    return [Device(name, system, names[:n].count(name), inputs=2) for n, name in enumerate(names)]


def names(devices):
    return [device.name for device in devices]


def test_linux_offers_each_card_once_with_usb_first():
    built_in, first, second = (
        "HDA Intel PCH: ALC892 (hw:0,0)",
        "USB PnP: Audio (hw:1,0)",
        "Yeti: USB (hw:2,0)",
    )
    aliases = "sysdefault", "pulse", "pipewire", "default", "dsnoop", "samplerate", "front:CARD=PCH"
    devices = listed("ALSA", built_in, "Loopback: PCM (hw:3,0)", *aliases, first, second)
    assert names(microphones(devices)) == [first, second, built_in]


def test_with_nothing_but_aliases_there_is_one_microphone():
    assert names(microphones(listed("ALSA", "pulse", "pipewire", "default"))) == ["default"]


def test_what_hears_the_loudspeaker_is_never_chosen():
    assert microphones(listed("PulseAudio", "Monitor of Built-in Audio", "speaker.monitor")) == []


def test_windows_uses_wasapi():
    real = "Microphone (USB Audio)", "Microphone (2- USB Audio)"
    devices = listed("MME", "Microsoft Sound Mapper - Input", *real)
    devices += listed("Windows WASAPI", "Stereo Mix (Realtek)", *real)
    assert microphones(devices) == devices[-2:]
    assert devices[-1].model == devices[-2].model


def test_a_mac_may_have_twins():
    devices = listed("Core Audio", "MacBook Pro Microphone", "ZoomAudioDevice", "Samson Q2U", "Samson Q2U")
    assert microphones(devices) == [*devices[2:], devices[0]]
    assert named(["q2u", "Q2U"], devices) == devices[2:]


@pytest.mark.parametrize(
    "name",
    [
        "Gran's AirPods Pro",
        "Headset (WH-1000XM4 Hands-Free AG Audio)",
        "Headset (JBL Tune 510BT)",
        "Microphone (Steam Streaming Microphone)",
        "Microphone (NVIDIA Broadcast)",
    ],
)
def test_bluetooth_and_virtual_microphones_are_used_only_if_named(name):
    devices = listed("Windows WASAPI", name, "Headset Microphone (Logitech USB)")
    assert microphones(devices) == devices[1:]
    assert named([name[:14]], devices) == devices[:1]


def test_a_mac_shows_bluetooth_only_by_its_rate():
    headset = [Device("Jabra", "Core Audio", inputs=1, rate=16000), Device("Jabra", "Core Audio", outputs=2)]
    yeti = Device("Yeti", "Core Audio", inputs=2, outputs=2)
    assert microphones([*headset, yeti]) == [yeti]


def test_the_sound_servers_devices_come_before_portaudios_but_either_can_be_named():
    alsa = listed("ALSA", "Yeti: USB (hw:2,0)", "pulse", "default")
    monitor, yeti = (
        Device(name, server.SYSTEM, inputs=2, address=address, traits=traits)
        for name, address, traits in [
            ("Monitor of Yeti", "alsa_output.usb-Blue.monitor", "usb loopback"),
            ("Yeti", "alsa_input.usb-Blue", "usb"),
        ]
    )
    devices = [monitor, yeti, *alsa]
    assert microphones(devices) == [yeti]
    chosen = [named([part], devices)[0] for part in ("yet", "usb-blue", "hw:2", "default")]
    assert chosen == [yeti, yeti, alsa[0], alsa[2]]


def test_the_loudspeaker_is_the_systems_own_choice():
    devices = [Device("HDMI", "ALSA", outputs=2), Device("default", "ALSA", outputs=2, default_output=True)]
    assert loudspeaker(None, devices).name == "default"


@pytest.mark.parametrize(
    ("parts", "chosen"),
    [(["mic"], ["mic"]), (["usb", "usb mic 1"], ["USB mic 2", "USB mic 1"]), (["2", "2"], ["USB mic 2"])],
)
def test_names_match_by_part_and_each_gets_its_own_device(parts, chosen):
    assert names(named(parts, listed("ALSA", "USB mic 1", "USB mic 2", "mic"))) == chosen


@pytest.mark.parametrize("part", ["", " ", ".*", "three"])
def test_a_wrong_name_lists_what_there_is(part):
    with pytest.raises(Problem, match=r"Choose from: one; two\."):
        named([part], listed("ALSA", "one", "two"))
