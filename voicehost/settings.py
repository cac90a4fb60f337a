"""What the players can choose about the host, and the values that each choice can take."""

from dataclasses import dataclass

from voicehost.problems import Problem

SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Setting:
    """With no choices, range or switch, it is free text."""

    about: str
    choices: tuple[str, ...] = ()
    between: tuple[float, float] | None = None
    switch: bool = False

    @property
    def allowed(self) -> str:
        if self.switch:
            return "true or false"
        numbers = ["a number from {:g} to {:g}".format(*self.between)] if self.between else []
        return " or ".join([*numbers, *self.choices]) or "text"

    def parse(self, text: str) -> bool | float | str | None:
        if self.switch:
            return SWITCH.get(text.lower())
        if text.lower() in self.choices:
            return text.lower()
        if not self.between:
            return None if self.choices else text
        try:
            number = float(text.replace(",", "."))
        except ValueError:
            return None
        return number if self.between[0] <= number <= self.between[1] else None


# By the names that the settings file and the flags use.
ALL = {
    "speed": Setting("how fast the host talks", between=(0.5, 2.5)),
    "voice_volume": Setting("how loud the host is", between=(0.1, 1)),
    "effects_volume": Setting("how loud the sounds are", between=(0, 1)),
    "talk": Setting("less leaves out the showmanship", ("full", "less")),
    "clocks": Setting("how many times longer every clock runs", ("off",), between=(1, 10)),
    "strictness": Setting("how near an answer must be", ("strict", "normal", "generous")),
    "buzzers": Setting("how a face-off's first answer is decided", ("voice", "keys", "turns")),
    "early_buzz": Setting("players may buzz while the question is being read", switch=True),
    "family_filter": Setting(
        "leave out an imported pack's adult cards, and never repeat a rude word", switch=True
    ),
    "screen_reader": Setting("print plain lines, with the host's voice off", switch=True),
    "voice": Setting("the host's voice", ("piper", "system")),
    "engine": Setting("the speech recogniser", ("whisper", "vosk")),
    "model": Setting("a Whisper size (tiny, base or small) or a model's folder"),
}


@dataclass(slots=True)  # so that a name in ALL without its field is an error
class Settings:
    speed: float = 1.0
    voice_volume: float = 0.8
    effects_volume: float = 0.8
    talk: str = "full"
    clocks: float | str = 1.0
    strictness: str = "normal"
    buzzers: str = "voice"
    early_buzz: bool = False
    family_filter: bool = True
    screen_reader: bool = False
    voice: str = "piper"
    engine: str = "whisper"
    model: str = ""

    @property
    def stretch(self) -> float | None:
        return None if isinstance(self.clocks, str) else self.clocks

    def change(self, name: str, value: object) -> None:
        """Takes the value itself or its spelling, as in a file or on the command line."""
        if name not in ALL:
            raise Problem(f"There is no setting called {name}. The settings are {', '.join(ALL)}.")
        if (parsed := ALL[name].parse(str(value).strip())) is None:
            raise Problem(f"The setting {name} must be {ALL[name].allowed}, not {value}.")
        setattr(self, name, parsed)

    def nudge(self, name: str, by: float) -> bool:
        """Returns False if the setting is at the end of its range already."""
        between, before = ALL[name].between, getattr(self, name)
        assert between, f"{name} is not a number"
        setattr(self, name, round(min(max(before + by, between[0]), between[1]), 2))
        return bool(getattr(self, name) != before)
