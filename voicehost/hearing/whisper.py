"""Recognition by Whisper, with the card in hand.

Whisper first says freely what it hears. If that is not an expected phrase, the few that sound most like it are
scored against the same sound, and one that fits nearly as well is taken. Scores are logarithms of probabilities.
"""

import re
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np

from voicehost.hearing.expected import Rewording, rewordings, spoken_forms
from voicehost.hearing.trim import hushed, near_voice
from voicehost.hearing.whisper_model import Reading, WhisperModel
from voicehost.judge import gist, plain
from voicehost.judge.sound import likeness
from voicehost.samples import RATE, Samples

SHORTLIST = 3  # expected phrases to score, each at a fifth of the cost of listening
RIVALS = 3  # free readings to score against them on a second hearing
SHORT = 3  # words: so few may be one phrase, wholly misheard, and every reading is a clue to it
UNLIKE = 0.2  # a phrase that sounds less like the words than this is not worth scoring

# A phrase's lead is how far it outscores the free reading, after the allowances below. They come from a
# logistic regression on recorded words in quiet and noisy rooms.
BENEFIT = 6.5  # for being expected
SOUND_ALIKE = 3.7  # taken back, by likeness: a player may well say "cap" when the card has "cat"
MURK = 0.43  # taken back, by how poorly even the free reading fits: anything fits a mumble nearly as well
RARITY = 0.3  # added, by how much less Whisper expects the phrase than an ordinary word
RAREST, ORDINARY, COMMONEST = -16, -10, -7  # priors
CLOSE_CALL = 2.0  # a lead smaller than this, either way, earns a second hearing
BENEFIT_OF_ASKING = 0.7  # a phrase that loses by less than this is worth a repeat, and not a cross

# Limits on a reading's clarity.
CLEAR = -1.0  # a hesitation as clear as this is no misheard answer
UNCLEAR = -2.7  # below this, free words are usually wrong
NOISE, NO_SPEECH = (
    -7.0,
    10,
)  # the limit for any words, once Whisper's doubt that there is speech is weighed in

_LAUGHTER = re.compile(r"a?(?:h+[aeo]+){2,}h*|ha+h*|heh|ahem")


class Whisper:
    def __init__(self, folder: Path) -> None:
        self._model = WhisperModel(folder)

    def overhear(self, speech: Samples, expected: Sequence[str]) -> None:
        """Whisper cannot start until it has the whole turn."""

    def recognise(self, speech: Samples, expected: Sequence[str]) -> str:
        span = near_voice(speech)
        if span is None:
            return ""
        sound, phrases = speech[span], spoken_forms(expected)
        view = self._model.listen(sound)
        found, no_speech = self._model.read(view, len(sound) / RATE)
        readings = merged(found)
        if not readings or _clarity(readings[0]) - NO_SPEECH * no_speech < NOISE:
            return ""
        heard, clarity = readings[0].text, _clarity(readings[0])
        if phrase := _same(heard, phrases):
            return phrases[phrase]
        if is_laughter(heard):
            return ""
        if _same(gist(heard), phrases) or (not gist(heard) and clarity > CLEAR):
            return heard
        lead, text = self._best_rewording(sound, view, readings, _shortlist(readings, phrases))
        if lead > 0:
            return phrases.get(text, text)
        return heard if clarity > UNCLEAR and lead < -BENEFIT_OF_ASKING else ""

    def _best_rewording(
        self, sound: Samples, view: Samples, readings: list[Reading], options: list[Rewording]
    ) -> tuple[float, str]:
        """The lead and the text of the option that fits best."""
        scores = {
            option: reading.score
            for option in options
            for reading in reversed(readings)
            if _same(reading.text, [option.text])
        }
        unread = [option for option in options if option not in scores]
        scores |= zip(unread, self._model.score(view, [option.text for option in unread]), strict=True)
        if not scores:
            return -np.inf, ""
        leads = {
            option: self._lead(option, readings[0].text, scores[option], readings[0].score)
            for option in scores
        }
        best = max(leads, key=lambda option: leads[option])
        if abs(leads[best]) > CLOSE_CALL:
            return leads[best], best.text
        # Heard differently, Whisper makes different mistakes, so the mean of two hearings beats either.
        rivals = [reading for reading in readings if not _same(reading.text, [best.text])][:RIVALS]
        texts = [best.text, *(rival.text for rival in rivals)]
        again = self._model.score(self._model.listen(hushed(sound)), texts, styled=False)
        ours, *theirs = np.mean([[scores[best], *(rival.score for rival in rivals)], again], axis=0)
        return self._lead(best, readings[0].text, ours, max(theirs, default=ours)), best.text

    def _lead(self, option: Rewording, heard: str, score: float, rival: float) -> float:
        lead = score - rival + BENEFIT + MURK * _clarity(Reading(option.text, rival))
        alike = likeness(heard, option.text)
        rarity = ORDINARY - min(max(self._model.prior(option.phrase), RAREST), COMMONEST)
        return lead - SOUND_ALIKE * alike + RARITY * rarity


def merged(readings: Sequence[Reading]) -> list[Reading]:
    """The best first, with those that have the same words counted as one."""
    found: dict[str, Reading] = {}
    for reading in readings:
        text = said_once(reading.text)
        if words := plain(text):
            earlier = found.get(words, Reading(text, -np.inf))
            found[words] = Reading(earlier.text, float(np.logaddexp(earlier.score, reading.score)))
    return sorted(found.values(), key=lambda reading: -reading.score)


def said_once(text: str) -> str:
    """Without the last full stop, or Whisper's echoes: "Left. Left. Le" is "Left", but "bye bye" stays."""
    words = text.split()
    bare = [word.strip(".,!?").casefold() for word in words]
    for length in range(1, len(words) // 2 + 1):
        echoes = all(bare[place % length].startswith(word) for place, word in enumerate(bare))
        if echoes and (words[length - 1][-1] in ".!?" or len(words) > 2 * length):
            words = words[:length]
            break
    return " ".join(words).rstrip(".,!?")


def is_laughter(text: str) -> bool:
    return bool(_LAUGHTER.fullmatch(plain(text).replace(" ", "")))


def _clarity(reading: Reading) -> float:
    """The score, allowing for length. A sentence has more to get wrong, but its words vouch for each other."""
    return float(reading.score / np.sqrt(len(reading.text.split())))


def _same(heard: str, phrases: Collection[str]) -> str | None:
    """The phrase that has these words or, failing that, these sounds."""
    words = plain(heard)
    spelt = (phrase for phrase in phrases if plain(phrase) == words)
    sounded = (phrase for phrase in phrases if likeness(heard, phrase) == 1)
    return next(spelt, None) or next(sounded, None)


def _shortlist(readings: list[Reading], phrases: Collection[str]) -> list[Rewording]:
    """The expected phrases that sound most like any reading, each set in the words around it."""
    options = rewordings(readings[0].text, phrases)
    if len(readings[0].text.split()) <= SHORT:
        options += [
            Rewording("", reading.text, "", phrase, likeness(reading.text, phrase))
            for reading in readings
            for phrase in phrases
        ]
    best: dict[str, Rewording] = {}
    for option in sorted(options, key=lambda option: -option.likeness):
        if option.likeness >= UNLIKE and plain(option.text) != plain(readings[0].text):
            best.setdefault(plain(option.text), option)
    return list(best.values())[:SHORTLIST]
