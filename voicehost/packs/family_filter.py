"""Whether a card is fit for children to hear."""

from voicehost.cards import Card, Quiz
from voicehost.english.rude import any_rude


def family_friendly(card: Card) -> bool:
    sounds = [said for _, said in card.pronunciations]
    if isinstance(card, Quiz):
        return not any_rude([card.question, card.answer, *card.wrong, *sounds])
    wordings = (text for answer in card.answers for text in (answer.text, *answer.aliases))
    return not any_rude([card.question, *wordings, *card.near_misses, *sounds])
