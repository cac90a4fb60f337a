"""From a player's words to a card's answer, by spelling, sound and meaning."""

from voicehost.english import gist, is_laughter, plain, sounds_alike
from voicehost.judge.verdicts import Judge, Strictness, Verdict

__all__ = ["Judge", "Strictness", "Verdict", "gist", "is_laughter", "plain", "sounds_alike"]
