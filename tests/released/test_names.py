"""Whatever was written against the release's flags, or the names in an `__all__`, still runs."""

import importlib

import pytest

from tests.released import probes
from tests.released.probes import fixture

NAMES = fixture("names")


def test_every_command_takes_the_arguments_that_it_did():
    now = probes.flags()
    for command, arguments in fixture("flags").items():
        for name, released in arguments.items():
            today = now[command][name]
            if today["choices"] and released["choices"]:
                today["choices"] = sorted(set(today["choices"]) & set(released["choices"]))
            assert today == released, f"{command} {name}"
        assert not [name for name, new in now[command].items() if name not in arguments and new["required"]]


@pytest.mark.parametrize("name", NAMES)
def test_a_public_name_is_used_in_the_same_way(name):
    released, thing = NAMES[name], probes.public(name)
    _, package, exported, *_ = name.split(".")
    assert exported in importlib.import_module(f"voicehost.{package}").__all__
    if "value" in released:
        assert thing.value == released["value"]
    if "holds" in released:
        assert set(released["holds"]) <= set(thing)
    if "parameters" in released:
        now = probes.parameters(thing)
        count = len(released["parameters"])
        for today, then in zip(now[:count], released["parameters"], strict=True):
            assert (today["name"], today["kind"]) == (then["name"], then["kind"])
            assert today["optional"] or not then["optional"]
        assert all(added["optional"] or added["kind"].startswith("VAR") for added in now[count:])
