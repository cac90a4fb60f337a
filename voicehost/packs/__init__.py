"""Question packs: the bundled cards, and other people's files in whatever form they come.

A file's bytes become text (`encoding`), a format's reader finds `drafts` in it, and `building` makes the cards.
"""

from voicehost.packs.family import family_friendly
from voicehost.packs.library import available, bundled, load
from voicehost.packs.pack import Layout, Pack, Skipped

LAYOUTS = tuple(layout.value for layout in Layout)

__all__ = ["LAYOUTS", "Pack", "Skipped", "available", "bundled", "family_friendly", "load"]
