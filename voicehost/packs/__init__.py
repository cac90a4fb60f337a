"""Question packs: the bundled cards, and other people's files in whatever form they come.

A format's reader finds `drafts` in a file, and `building` makes cards of them, once `sense` and `kinds` have
checked that they are what they seem.
"""

from voicehost.packs.family_filter import family_friendly
from voicehost.packs.library import available, bundled, load
from voicehost.packs.pack import Layout, Pack, Skipped

LAYOUTS = tuple(layout.value for layout in Layout)

__all__ = ["LAYOUTS", "Pack", "Skipped", "available", "bundled", "family_friendly", "load"]
