"""Recognition by Whisper, with the card in hand.

Whisper first says freely what it hears. If that is not an expected phrase, the few that sound most like it
are scored against the same sound, and one that fits nearly as well is taken. Scores are log probabilities.
"""

from collections.abc import Sequence
from itertools import product
from pathlib import Path

import numpy as np

from voicehost.english import gist, is_laughter, likeness, plain
from voicehost.hearing import ANY_NAME, SAID_AGAIN
from voicehost.hearing.recognisers.expected import Rewording, nearest_likeness, same, shortlist, spoken_forms
from voicehost.hearing.recognisers.hypotheses import Hypothesis, finished, merged
from voicehost.hearing.recognisers.trim import hushed, near_voice
from voicehost.hearing.recognisers.whisper_model import NAMES_STYLE, STYLE, Hearing, WhisperModel
from voicehost.hearing.signal.voice_activity import VoiceActivity
from voicehost.samples import Samples

# A phrase's margin is how far it outscores the free reading, after the allowances below. They come from a
# logistic regression on recorded words in quiet and noisy rooms.
EXPECTED = 6.5  # added, for being expected
SOUND_ALIKE = 3.7  # taken back, by likeness: a player may well say "cap" when the card has "cat"
POOR_FIT = 0.43  # taken back, by how poorly the free reading fits: anything fits a mumble nearly as well
RARITY = 0.3  # added, by how much less Whisper expects the phrase than an ordinary word
RAREST, ORDINARY, COMMONEST = -30, -10, -7  # priors: a phrase's score when there is nothing to hear
# After other words, Whisper has already bent a word to suit them. These take the place of the first three.
IN_A_SENTENCE, LIKE_ITS_WORDS = -0.6, 15.6  # from scripts/fit_ears.py
CLOSE_CALL = 2.0  # a margin smaller than this, either way, earns a second hearing
# A phrase that loses by less than this, or only for sounding alike, is worth a repeat and not a cross.
NARROW_LOSS = 0.6

# Limits on a reading's confidence.
PLAIN = -1.2  # three chances in ten, which a noise seldom gets
CLEAR = -2.0  # a hesitation as clear as this is no misheard answer
UNCLEAR = -3.1  # below this, free words are usually wrong
NOISE = -7.0  # below this, not even an expected phrase is believed
WORDLESS = 0.015  # the chance of opening with a mark such as "(": 99% of synthetic speech has less
NO_SPEECH = 10  # the weight, towards that limit, of Whisper's own doubt that anyone spoke


class Whisper:
    def __init__(self, folder: Path, second_opinion: Path | None = None) -> None:
        """Close calls go to the `second_opinion`, a model that was trained apart and so errs differently."""
        self._model = WhisperModel(folder)
        self._second = WhisperModel(second_opinion) if second_opinion else self._model
        # The first player should not wait for the dictionary and the voice detector to load.
        likeness("wake", "up")
        VoiceActivity()

    def overhear(self, speech: Samples, expected: Sequence[str]) -> None:
        """Whisper cannot start until it has the whole turn."""

    def recognise(self, speech: Samples, expected: Sequence[str]) -> str:
        sure = near_voice(speech)
        if not (span := sure or near_voice(speech, faint=True)):
            return ""
        sound, phrases = speech[span], spoken_forms(expected)
        # Names are never sure, and are read back, so a doubtful one is worth more than "say that again".
        names = ANY_NAME in expected
        hearing = self._model.hear(sound, NAMES_STYLE if names else STYLE)
        found = hearing.read()
        readings = merged(finished(found) if names else found)
        if not readings or readings[0].confidence - (0 if names else NO_SPEECH * hearing.no_speech) < NOISE:
            return ""
        heard, confidence = readings[0].text, readings[0].confidence
        # A sneeze fits "yes" well enough. So what either model doubts must be plain, and gets no help.
        doubts = (not sure) + (hearing.wordless > WORDLESS and readings[0].is_short and not names)
        if doubts > (confidence > PLAIN):
            return ""
        if phrase := same(heard, phrases):
            return phrases[phrase]
        if is_laughter(heard) or (confidence < UNCLEAR and any(each.is_babble for each in readings)):
            return ""
        answer = gist(heard)
        if not answer and confidence > CLEAR:
            return heard
        if answer != heard and (phrase := same(answer, phrases)):
            return phrase.join(heard.rsplit(answer, 1))
        options = shortlist(readings, phrases)
        if names:  # what follows an expected phrase is then wanted too: "Family Fortunes, just me"
            options = [option for option in options if f" {plain(option.phrase)} " not in f" {plain(heard)} "]
        margin, best = self._best_rewording(sound, hearing, readings, options)
        if best and margin > 0 and not doubts:
            return phrases.get(best.text, best.text)
        alike = best.likeness if best and SAID_AGAIN not in expected else 0
        unsure = confidence < UNCLEAR or margin > -max(NARROW_LOSS, SOUND_ALIKE * alike)
        return "" if unsure and not names else heard

    def _best_rewording(
        self,
        sound: Samples,
        hearing: Hearing,
        readings: list[Hypothesis],
        options: list[Rewording],
    ) -> tuple[float, Rewording | None]:
        """The option that fits best, and its margin."""
        if not options:
            return -np.inf, None
        scores: dict[Rewording, float] = {}
        for option, reading in product(options, readings):
            if same(reading.text, [option.text]):
                scores.setdefault(option, reading.score)
        unread = [option for option in options if option not in scores]
        texts = [option.as_transcribed for option in unread]
        scores |= zip(unread, hearing.score(texts), strict=True)
        leads = {option: score - readings[0].score for option, score in scores.items()}
        margins = {option: lead + self._allowance(option, readings, lead) for option, lead in leads.items()}
        best = max(margins, key=lambda option: margins[option])
        if abs(margins[best]) > CLOSE_CALL:
            return margins[best], best
        # Heard differently, Whisper makes different mistakes, so the mean of two hearings beats either.
        rivals = [reading for reading in readings if not same(reading.text, [best.text])]
        texts = [best.as_transcribed, *(rival.text for rival in rivals)]
        again = self._second.hear(hushed(sound), style="").score(texts)
        ours, *theirs = np.mean([[scores[best], *(rival.score for rival in rivals)], again], axis=0)
        return margins[best] - leads[best] + ours - max(theirs, default=ours), best

    def _allowance(self, option: Rewording, readings: list[Hypothesis], lead: float) -> float:
        """What is added to the option's `lead` over the best reading, to make its margin."""
        heard = readings[0]
        if option.before:
            allowance = IN_A_SENTENCE + LIKE_ITS_WORDS * nearest_likeness(option.phrase, readings)
        else:
            allowance = (
                EXPECTED + POOR_FIT * heard.confidence - SOUND_ALIKE * likeness(heard.text, option.text)
            )
        if lead + allowance + RARITY * (ORDINARY - RAREST) < -CLOSE_CALL:
            return allowance  # no rarity could save it, and finding that takes time
        prior = self._model.prior
        if option.before:
            return allowance + RARITY * (prior(heard.text) - prior(option.as_transcribed))
        return allowance + RARITY * (ORDINARY - min(max(prior(option.phrase), RAREST), COMMONEST))
