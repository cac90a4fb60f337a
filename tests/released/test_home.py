"""The history, the settings and the added packs: today's code reads the release's, and writes the same."""

import json
import tomllib

from tests.released import conversations
from tests.released.conversations import outline
from tests.released.probes import as_released, fixture


def test_a_home_that_the_release_left_still_works(home):
    released = fixture("home")
    for name, text in released["files"].items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(text.encode())
    now, then = conversations.visit(), released["visit"]
    for visit in now, then:
        visit["evenings"] = list(map(outline, visit["evenings"]))
    assert as_released(now, then) == then


def test_the_same_evening_leaves_the_same_files():
    conversations.furnish()
    now, then = contents(conversations.files()), contents(fixture("home")["files"])
    assert as_released(now, then) == then


def contents(files):
    """Without the saved game, which is free to move on to a later format, or its name, which is the time."""
    found = {name: json.loads(text) for name, text in files.items() if name.endswith(".json")}
    found["history.json"]["save"] = f"saves/{found['history.json']['save']}" in files
    return found | {"settings.toml": tomllib.loads(files["settings.toml"])}
