"""Recognition by Whisper, with the card in hand.

Whisper first says freely what it hears. If that is not an expected phrase, the few that sound most like it
are scored against the same sound, and one that fits nearly as well is taken. Scores are log probabilities.
"""

from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np

from voicehost.english import gist, is_laughter, likeness
from voicehost.hearing import ANY_NAME
from voicehost.hearing.recognisers.expected import Rewording, same, shortlist, spoken_forms
from voicehost.hearing.recognisers.hypotheses import Hypothesis, finished, merged
from voicehost.hearing.recognisers.trim import hushed, near_voice
from voicehost.hearing.recognisers.whisper_model import NAMES_STYLE, STYLE, WhisperModel, useful_threads
from voicehost.hearing.signal.voice_activity import VoiceActivity
from voicehost.samples import RATE, Samples

# A phrase's margin is how far it outscores the free reading, after the allowances below. They come from a
# logistic regression on recorded words in quiet and noisy rooms.
EXPECTED = 6.5  # added, for being expected
SOUND_ALIKE = 3.7  # taken back, by likeness: a player may well say "cap" when the card has "cat"
POOR_FIT = 0.43  # taken back, by how poorly the free reading fits: anything fits a mumble nearly as well
RARITY = 0.3  # added, by how much less Whisper expects the phrase than an ordinary word
RAREST, ORDINARY, COMMONEST = -30, -10, -7  # priors: a phrase's score when there is nothing to hear
CLOSE_CALL = 2.0  # a margin smaller than this, either way, earns a second hearing
NARROW_LOSS = 0.6  # a phrase that loses by less than this is worth a repeat, and not a cross

# Limits on a reading's confidence.
CLEAR = -2.0  # a hesitation as clear as this is no misheard answer
UNCLEAR = -3.1  # below this, free words are usually wrong
NOISE = -7.0  # below this, not even an expected phrase is believed
NO_SPEECH = 10  # the weight, towards that limit, of Whisper's own doubt that anyone spoke


class Whisper:
    def __init__(self, folder: Path, second_opinion: Path | None = None) -> None:
        """Close calls go to the `second_opinion`, a model that was trained apart and so errs differently."""
        self._model = WhisperModel(folder, useful_threads())
        # On one thread, since a second team of threads slows the first.
        self._second = WhisperModel(second_opinion) if second_opinion else self._model
        # The first player should not wait for the dictionary and the voice detector to load.
        likeness("wake", "up")
        VoiceActivity()

    def overhear(self, speech: Samples, expected: Sequence[str]) -> None:
        """Whisper cannot start until it has the whole turn."""

    def recognise(self, speech: Samples, expected: Sequence[str]) -> str:
        span = near_voice(speech)
        if span is None:
            return ""
        sound, phrases = speech[span], spoken_forms(expected)
        encoded = self._model.encode(sound)
        # Names are never sure, and are read back, so a doubtful one is worth more than "say that again".
        names = ANY_NAME in expected
        style = NAMES_STYLE if names else STYLE
        found, no_speech = self._model.read(encoded, len(sound) / RATE, style)
        readings = merged(finished(found) if names else found)
        if not readings or readings[0].confidence - (0 if names else NO_SPEECH * no_speech) < NOISE:
            return ""
        heard, confidence = readings[0].text, readings[0].confidence
        if phrase := same(heard, phrases):
            return phrases[phrase]
        if is_laughter(heard) or (confidence < UNCLEAR and any(each.is_babble for each in readings)):
            return ""
        answer = gist(heard)
        if not answer and confidence > CLEAR:
            return heard
        if answer != heard and (phrase := same(answer, phrases)):
            return phrase.join(heard.rsplit(answer, 1))
        margin, text = self._best_rewording(sound, encoded, readings, shortlist(readings, phrases), style)
        if margin > 0:
            return phrases.get(text, text)
        return heard if names or (confidence > UNCLEAR and margin < -NARROW_LOSS) else ""

    def _best_rewording(
        self,
        sound: Samples,
        encoded: Samples,
        readings: list[Hypothesis],
        options: list[Rewording],
        style: str,
    ) -> tuple[float, str]:
        """The margin and the text of the option that fits best."""
        if not options:
            return -np.inf, ""
        scores: dict[Rewording, float] = {}
        for option, reading in product(options, readings):
            if same(reading.text, [option.text]):
                scores.setdefault(option, reading.score)
        unread = [option for option in options if option not in scores]
        texts = [option.as_transcribed for option in unread]
        scores |= zip(unread, self._model.score(encoded, texts, style), strict=True)
        heard = readings[0]
        margins = {option: self._margin(option, heard.text, scores[option], heard.score) for option in scores}
        best = max(margins, key=lambda option: margins[option])
        if abs(margins[best]) > CLOSE_CALL:
            return margins[best], best.text
        # Heard differently, Whisper makes different mistakes, so the mean of two hearings beats either.
        rivals = [reading for reading in readings if not same(reading.text, [best.text])]
        texts = [best.as_transcribed, *(rival.text for rival in rivals)]
        again = self._second.score(self._second.encode(hushed(sound)), texts, style="")
        ours, *theirs = np.mean([[scores[best], *(rival.score for rival in rivals)], again], axis=0)
        return self._margin(best, heard.text, ours, max(theirs, default=ours)), best.text

    def _margin(self, option: Rewording, heard: str, score: float, rival: float) -> float:
        margin = score - rival + EXPECTED + POOR_FIT * Hypothesis(option.text, rival).confidence
        margin -= SOUND_ALIKE * likeness(heard, option.text)
        if margin + RARITY * (ORDINARY - RAREST) < -CLOSE_CALL:
            return margin  # no rarity could save it, and finding that takes time
        return margin + RARITY * (ORDINARY - min(max(self._model.prior(option.phrase), RAREST), COMMONEST))
