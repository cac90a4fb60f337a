"""What the players can choose about the host, and the values that each choice can take."""

from dataclasses import Field, dataclass, field, fields
from typing import Any

from voicehost.problems import Problem

Value = bool | float | str


def _setting(default: Value, about: str, *choices: str, between: tuple[float, float] | None = None) -> Any:
    return field(default=default, metadata={"about": about, "choices": choices, "between": between})


@dataclass
class Settings:
    speed: float = _setting(1.0, "how fast the host talks", between=(0.5, 2.5))
    voice_volume: float = _setting(0.8, "how loud the host is", between=(0.1, 1))
    effects_volume: float = _setting(0.8, "how loud the sounds are", between=(0, 1))
    talk: str = _setting("full", "less leaves out the showmanship", "full", "less")
    clocks: float | str = _setting(1.0, "how many times longer every clock runs", "off", between=(1, 10))
    strictness: str = _setting("normal", "how near an answer must be", "strict", "normal", "generous")
    buzzers: str = _setting("voice", "how a face-off's first answer is decided", "voice", "keys", "turns")
    early_buzz: bool = _setting(False, "players may buzz while the question is being read")
    family_filter: bool = _setting(True, "leave out an imported pack's adult cards")
    screen_reader: bool = _setting(False, "print plain lines, with the host's voice off")
    voice: str = _setting("piper", "the host's voice", "piper", "system")
    engine: str = _setting("whisper", "the speech recogniser", "whisper", "vosk")
    model: str = _setting("", "a Whisper size (tiny, base or small) or a model's folder")

    @property
    def stretch(self) -> float | None:
        return None if isinstance(self.clocks, str) else self.clocks

    def change(self, name: str, value: object) -> None:
        """Takes the value itself or its spelling, as in a file or on the command line."""
        if name not in ALL:
            raise Problem(f"There is no setting called {name}. The settings are {', '.join(ALL)}.")
        if (parsed := _parsed(ALL[name], str(value).strip())) is None:
            raise Problem(f"The setting {name} must be {allowed(name)}, not {value}.")
        setattr(self, name, parsed)

    def nudge(self, name: str, by: float) -> bool:
        """Returns False if the setting is at the end of its range already."""
        (low, high), before = ALL[name].metadata["between"], getattr(self, name)
        setattr(self, name, round(min(max(before + by, low), high), 2))
        return bool(getattr(self, name) != before)


ALL = {setting.name: setting for setting in fields(Settings)}
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def allowed(name: str) -> str:
    setting = ALL[name]
    if isinstance(setting.default, bool):
        return "true or false"
    numbers = (
        ["a number from {:g} to {:g}".format(*between)] if (between := setting.metadata["between"]) else []
    )
    return " or ".join([*numbers, *setting.metadata["choices"]]) or "text"


def _parsed(setting: Field[Any], text: str) -> Value | None:
    choices, between = setting.metadata["choices"], setting.metadata["between"]
    if isinstance(setting.default, bool):
        return _SWITCH.get(text.lower())
    if text.lower() in choices:
        return text.lower()
    if not between:
        return None if choices else text
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if between[0] <= number <= between[1] else None
