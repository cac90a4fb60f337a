import pytest

from voicehost.saves import settings_file
from voicehost.settings import Settings


def loaded(home, data):
    home.mkdir(exist_ok=True)
    settings_file.path().write_bytes(data)
    settings, problems = settings_file.load()
    return settings, " ".join(map(str, problems))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_the_file_is_read_however_it_was_saved(home, encoding, end):
    text = end.join(["# café", "Speed = 1.5", 'clocks = "OFF"', "early-buzz = true"])
    assert loaded(home, text.encode(encoding)) == (Settings(speed=1.5, clocks="off", early_buzz=True), "")


def test_a_value_whose_letters_were_guessed_gets_a_notice(home):
    assert loaded(home, 'model = "Zoë"'.encode("cp1252")) == (
        Settings(model="Zoë"),
        "I read settings.toml as Windows-1252. If letters look wrong, save as UTF-8.",
    )


def test_a_file_that_is_cut_off_in_a_letter_is_reported(home):
    settings, problems = loaded(home, "speed = 2".encode("utf-16")[:-1])
    assert settings == Settings()
    assert "Save it as UTF-8" in problems


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("speed = 9", "speed must be a number from 0.5 to 2.5, not 9"),
        ("speed = nan", "speed must be"),
        ("talk = 3", "talk must be full or less"),
        ('early_buzz = "maybe"', "early_buzz must be true or false"),
        ("sped = 1", "no setting called sped"),
    ],
)
def test_a_wrong_value_names_its_setting_and_the_rest_hold(home, line, named):
    settings, problems = loaded(home, f"{line}\nclocks = 2".encode())
    assert settings == Settings(clocks=2)
    assert named in problems


@pytest.mark.parametrize(
    ("line", "setting"),
    [
        ("clocks = off", {"clocks": "off"}),
        ("talk=less # for Gran", {"talk": "less"}),
        ("early_buzz = True", {"early_buzz": True}),
        ("family-filter = no", {"family_filter": False}),
        ("clocks = 1,5", {"clocks": 1.5}),
        ("talk = “less”", {"talk": "less"}),
        ('model = "C:\\Users\\Zoë\\#1"', {"model": "C:\\Users\\Zoë\\#1"}),
        ("speed = 0.5", {}),
    ],
)
def test_a_value_is_read_as_people_type_it(home, line, setting):
    assert loaded(home, f"{line}\nspeed = 2\n".encode()) == (Settings(speed=2, **setting), "")


def test_a_line_that_makes_no_sense_is_quoted_and_spoils_no_other(home):
    settings, problems = loaded(home, b"speed = 2\ntalk less\nclocks = off  # slow readers\n")
    assert settings == Settings(speed=2, clocks="off")
    assert '"talk less"' in problems
    settings_file.keep(Settings(clocks=3.0), "clocks")
    assert settings_file.path().read_text() == "speed = 2\ntalk less\nclocks = 3.0  # slow readers\n"


def test_keeping_one_setting_spares_comments_and_leaves_flags_out(home):
    loaded(home, b"# Gran likes it slow\nspeed = 0.75\n")
    settings_file.keep(Settings(speed=2, talk="less"), "talk")
    assert settings_file.path().read_text() == '# Gran likes it slow\nspeed = 0.75\ntalk = "less"\n'


def test_a_new_file_explains_every_setting():
    settings_file.keep(Settings(speed=2), "speed")
    assert settings_file.load() == (Settings(speed=2), [])
    assert "# How fast the host talks: a number from 0.5 to 2.5." in settings_file.path().read_text()
