"""The dialogue: prompts, clocks, asking again and commands. It knows no game, and talks only to a stage."""

from voicehost.host.host import Host
from voicehost.stage.heard import Quit

__all__ = ["Host", "Quit"]
