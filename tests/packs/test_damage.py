"""Good files, damaged and shuffled: each gives sensible cards or a clear refusal."""

import json
import re
from random import Random

import pytest

from voicehost import packs
from voicehost.cards import Quiz, Survey, to_data
from voicehost.packs import sense
from voicehost.packs.drafts import Entry, SurveyDraft
from voicehost.problems import Problem

TRIALS = 60  # for each layout
CLEAR = re.compile(r"[Ll]ine \d+|--layout|pack survey|it is (empty|not text)|a column headed")


def rows(cards, cells, separator=","):
    return [separator.join(f'"{cell}"' for cell in cells(card)) for card in cards]


def blocks(cards, lines):
    return [line for card in cards for line in (card.question, *lines(card), "")]


def ranked(card):
    return [answer.text for answer in card.answers]


def scored(card):
    return [cell for answer in card.answers for cell in (answer.text, answer.points)]


def options(card):
    return sorted([card.answer, *card.wrong])


def letter(card):
    return "ABCD"[options(card).index(card.answer)]


SURVEYS = {
    "points": lambda cards: rows(cards, lambda card: [card.question, *scored(card)]),
    "ranked lines": lambda cards: [" | ".join([card.question, *ranked(card)]) for card in cards],
    "an answer a row": lambda cards: [
        "Question\tAnswer\tPoints",
        *(f"{card.question}\t{each.text}\t{each.points}" for card in cards for each in card.answers),
    ],
    "lists": lambda cards: blocks(cards, ranked),
    "scored lists": lambda cards: blocks(cards, lambda c: [f"- {a.text} ({a.points})" for a in c.answers]),
    "JSON": lambda cards: json.dumps({card.question: ranked(card) for card in cards}, indent=1).splitlines(),
    "JSON lines": lambda cards: [json.dumps({"q": card.question, "answers": ranked(card)}) for card in cards],
}
QUIZZES = {
    "keys": lambda cards: rows(cards, lambda card: [card.question, *options(card), letter(card)], ";"),
    "a header": lambda cards: [
        "Question,Right,Wrong 1,Wrong 2,Wrong 3",
        *rows(cards, lambda card: [card.question, card.answer, *card.wrong]),
    ],
    "Aiken": lambda cards: blocks(
        cards, lambda card: [*map("{}. {}".format, "ABCD", options(card)), f"ANSWER: {letter(card)}"]
    ),
    "stars": lambda cards: blocks(cards, lambda c: ["*" * (each == c.answer) + each for each in options(c)]),
    "quiz JSON": lambda cards: [json.dumps(to_data(card)) for card in cards],
}


def damaged(lines, chance):
    at = chance.randrange(len(lines))
    above, line, below = lines[:at], lines[at], lines[at + 1 :]
    cut, mark = chance.randrange(len(line) + 1), chance.choice('",;|\t~{}[]<>#*\\\0')
    return chance.choice(
        [
            chance.sample(lines, len(lines)),
            [*above, *chance.sample([line, *below], len(below) + 1)],
            lines[::-1],
            [*above, line[:cut]],
            [line, *below],
            [*above, line, line, *below],
            [*above, line[:cut], line[cut:], *below],
            [*above, line[:cut] + mark + line[cut:], *below],
            [*above, line + "".join(below[:1]), *below[1:]],
            [f"<row>{each}</row>" for each in lines],
            [mark.join(re.split("[,;|\t]", each)) for each in lines],
            [each for each in lines if chance.random() < 0.7] or [line],
        ]
    )


def is_nonsense(card):
    if "<row>" in repr(card):
        return True
    entries = [Entry(answer.text, str(answer.points)) for answer in getattr(card, "answers", ())]
    return sense.nonsense(SurveyDraft(0, card.question, entries)) if entries else None


@pytest.mark.parametrize("layout", [*SURVEYS, *QUIZZES])
def test_damaged_and_shuffled_files(read, layout):
    chance, kind = Random(layout), Survey if layout in SURVEYS else Quiz
    pool = [card for card in packs.bundled().cards if isinstance(card, kind)]
    refusals = []
    for _ in range(TRIALS):
        lines = (SURVEYS | QUIZZES)[layout](chance.sample(pool, 6))
        for _ in range(chance.randint(1, 2)):
            lines = damaged(lines, chance)
        try:
            cards = read("\n".join(lines)).cards
        except Problem as refusal:
            refusals.append(str(refusal))
        else:
            assert cards
            assert list(filter(is_nonsense, cards)) == []
    assert 0 < len(refusals) < TRIALS
    assert [refusal for refusal in refusals if not CLEAR.search(refusal)] == []
