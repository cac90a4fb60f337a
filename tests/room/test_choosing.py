import pytest

from voicehost.problems import Problem
from voicehost.room.choosing import loudspeakers, microphones, model, named
from voicehost.room.streams import Device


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
    assert model(devices[-1]) == model(devices[-2])


def test_a_mac_may_have_twins():
    devices = listed("Core Audio", "MacBook Pro Microphone", "ZoomAudioDevice", "Samson Q2U", "Samson Q2U")
    assert microphones(devices) == [*devices[2:], devices[0]]
    assert named(["q2u", "Q2U"], devices, "microphone") == devices[2:]


def test_the_loudspeaker_is_the_systems_own_choice():
    devices = [Device("HDMI", "ALSA", outputs=2), Device("default", "ALSA", outputs=2, default_output=True)]
    assert loudspeakers(devices)[0].name == "default"


@pytest.mark.parametrize(
    ("parts", "chosen"),
    [(["mic"], ["mic"]), (["usb", "usb mic 1"], ["USB mic 2", "USB mic 1"]), (["2", "2"], ["USB mic 2"])],
)
def test_names_match_by_part_and_each_gets_its_own_device(parts, chosen):
    assert names(named(parts, listed("ALSA", "USB mic 1", "USB mic 2", "mic"), "microphone")) == chosen


@pytest.mark.parametrize("part", ["", " ", ".*", "three"])
def test_a_wrong_name_lists_what_there_is(part):
    with pytest.raises(Problem, match=r"Choose from: one; two\."):
        named([part], listed("ALSA", "one", "two"), "microphone")
