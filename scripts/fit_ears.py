"""Prints Whisper's allowances for a word that ends a sentence: `uv run python -m scripts.fit_ears`.

Synthetic children, and adults with accents, say the bundled cards' answers in quiet and noisy rooms. Each is
heard against a card that has the answer and one that lacks it. It takes about a quarter of an hour.
"""

from random import Random

import numpy as np

from scripts.regression import regression
from tests.hearing.speakers import in_a_room, spoken
from tests.judge.cases import bundled_cards
from voicehost.hearing.recognisers.expected import nearest_likeness, same, shortlist
from voicehost.hearing.recognisers.hypotheses import merged
from voicehost.hearing.recognisers.trim import hushed, near_voice
from voicehost.hearing.recognisers.whisper_model import WhisperModel
from voicehost.hearing.recognisers.whisper_weights import converted
from voicehost.models import model

TURNS, CARD, RIDGE = 900, 6, 0.1
LEAD_INS = (
    "I think it's", "it's got to be the", "how about the", "we are going to say", "I like the", "my mum says",
    "can I have", "I want to say", "it might be his", "everybody loves their", "I saw one with a",
    "is it a big", "Dad always forgets the", "she told me it was", "let's go with", "we had a nice",
)  # fmt: skip


def turns():
    chance = Random(0)
    texts = {answer.text.lower() for card in bundled_cards() for answer in card.answers}
    words = sorted(text for text in texts if text.isalpha())
    for _ in range(TURNS):
        word, *others = chance.sample(words, 1 + CARD)
        slips, child, party = chance.choice([0, 0.1, 0.2, 0.3]), chance.random() < 0.5, chance.random() < 0.5
        voice = spoken(f"{chance.choice(LEAD_INS)} {word}.", chance, slips, child)
        samples = in_a_room(voice, chance, party)
        if span := near_voice(samples):
            yield samples[span], word, others


def rows(first, second):
    """For each rewording that the recogniser would check: its clues, and whether it is what was said."""
    for sound, word, others in turns():
        hearing, again = first.hear(sound), second.hear(hushed(sound), style="")
        if not (readings := merged(hearing.read())):
            continue
        right = [option for option in shortlist(readings, [word, *others[1:]]) if option.phrase == word]
        for option in (option for option in right + shortlist(readings, others) if option.before):
            rivals = [reading for reading in readings if not same(reading.text, [option.text])]
            own = [reading.score for reading in readings if reading not in rivals]
            scores = [*(own or hearing.score([option.as_transcribed]))[:1], *(each.score for each in rivals)]
            texts = [option.as_transcribed, *(each.text for each in rivals)]
            ours, *theirs = np.mean([scores, again.score(texts)], axis=0)
            rarity = first.prior(readings[0].text) - first.prior(option.as_transcribed)
            clues = [ours - max(theirs, default=ours), 1, nearest_likeness(option.phrase, readings), rarity]
            yield clues, option.phrase == word


def main():
    models = (WhisperModel(converted(model(name).fetch())) for name in ("whisper-base-en", "whisper-base"))
    x, y = map(np.array, zip(*rows(*models), strict=True))
    lead, *allowances = regression(x, y, np.ones(len(y)), RIDGE)
    for name, weight in zip(("IN_A_SENTENCE", "LIKE_ITS_WORDS", "RARITY"), allowances, strict=True):
        print(f"{name} = {weight / lead:.1f}")


if __name__ == "__main__":
    main()
