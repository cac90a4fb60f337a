"""Recognition by Vosk, which is light and decodes while the player is still speaking.

Each turn is decoded twice: freely, and with a grammar of the expected phrases. A grammar finds its phrases in
any sound, with full confidence, so it is believed only where the free words are doubtful and sound similar.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
import vosk

from voicehost.english.numbers import to_words
from voicehost.hearing.recognisers.expected import rewordings, spoken_forms
from voicehost.hearing.recognisers.trim import near_voice
from voicehost.plain_paths import short_ascii
from voicehost.problems import Problem
from voicehost.samples import RATE, Samples

SURE = 0.9  # free words with this confidence give way only to a phrase that sounds the same
UNCLEAR = 0.6  # below this the free words are little better than a guess
SIMILAR = 0.6  # about one sound in three may differ
ANYTHING = "[unk]"  # the grammar's way out, in models that have one


@dataclass(frozen=True)
class Word:
    text: str
    confidence: float


class Vosk:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)  # errors only
        path = short_ascii(folder)
        try:
            self._model = vosk.Model(str(path))
        except Exception as error:  # the library raises nothing narrower
            raise Problem(f"The Vosk model in {folder} is damaged or incomplete.") from error
        self._turn: _Turn | None = None

    def overhear(self, speech: Samples, expected: Sequence[str]) -> None:
        self._turn = self._caught_up(speech, expected)

    def recognise(self, speech: Samples, expected: Sequence[str]) -> str:
        span = near_voice(speech)
        if span is None:
            return ""
        turn, self._turn = self._caught_up(speech, expected), None
        return choose(turn.free.finish(span), turn.guided.finish(span), turn.phrases)

    def _caught_up(self, speech: Samples, expected: Sequence[str]) -> "_Turn":
        turn = self._turn
        if turn is None or not turn.leads_to(speech, expected):
            turn = _Turn(self._model, expected)  # changing a live decoder's grammar would abort the process
        turn.extend(speech)
        return turn


def choose(free: Sequence[Word], guided: Sequence[Word], phrases: dict[str, str]) -> str:
    """What was said, from both decodings. `phrases` gives each expected phrase as written, by its words."""
    heard = " ".join(word.text for word in free)
    if not heard or heard in phrases:
        return phrases.get(heard, "")
    found = f" {' '.join(word.text for word in guided)} "
    for option in rewordings(heard, phrases):
        if option.text == heard:
            continue
        first = len(option.before.split())
        replaced = free[first : first + len(option.replaced.split())]
        doubtful = min(word.confidence for word in replaced) < SURE
        backed = option.likeness >= SIMILAR and f" {option.phrase} " in found
        if option.likeness == 1 or (doubtful and backed):
            return phrases.get(option.text, option.text)
    return heard if fmean(word.confidence for word in free) >= UNCLEAR else ""


class _Turn:
    def __init__(self, model: vosk.Model, expected: Sequence[str]) -> None:
        self._expected = tuple(expected)
        self._speech: Samples = np.zeros(0, np.float32)
        self.phrases = {_words(form): phrase for form, phrase in spoken_forms(expected).items()}
        grammar = [
            phrase
            for phrase in (*self.phrases, ANYTHING)
            if all(model.vosk_model_find_word(word) >= 0 for word in phrase.split())
        ]
        self.free, self.guided = _Decoder(model, []), _Decoder(model, grammar)

    def leads_to(self, speech: Samples, expected: Sequence[str]) -> bool:
        return tuple(expected) == self._expected and np.array_equal(speech[: len(self._speech)], self._speech)

    def extend(self, speech: Samples) -> None:
        news = (speech[len(self._speech) :].clip(-1, 1) * 32767).astype(np.int16).tobytes()
        self._speech = speech.copy()
        self.free.feed(news)
        self.guided.feed(news)


class _Decoder:
    def __init__(self, model: vosk.Model, grammar: list[str]) -> None:
        limits = [json.dumps(grammar, ensure_ascii=False)] if grammar else []
        self._kaldi = vosk.KaldiRecognizer(model, RATE, *limits)
        self._kaldi.SetWords(True)
        self._results: list[str] = []

    def feed(self, sound: bytes) -> None:
        if sound and self._kaldi.AcceptWaveform(sound):  # Vosk took a pause for the end
            self._results.append(self._kaldi.Result())

    def finish(self, span: slice) -> list[Word]:
        """The words whose middles are within the span."""
        return [
            Word(word["word"], word["conf"])
            for result in (*self._results, self._kaldi.FinalResult())
            for word in json.loads(result).get("result", [])
            if span.start <= (word["start"] + word["end"]) / 2 * RATE < span.stop
            and not word["word"].startswith("[")  # a noise, or an unknown word
        ]


def _words(phrase: str) -> str:
    """As Vosk's vocabularies spell it: lower case, with numbers in words."""
    words = re.findall(r"\w+(?:'\w+)?", phrase.lower().replace("’", "'"))
    return " ".join(part for word in words for part in to_words(word))
