"""Quiz cards, and what a file's questions settle between them: how keys are read, and the scale of levels."""

import re
import zlib
from collections.abc import Sequence

from voicehost.cards import RUNGS_A_LEVEL, Quiz
from voicehost.packs.drafts import BadCard, QuizDraft, card_list, card_texts
from voicehost.packs.pack import Layout, ambiguous
from voicehost.packs.points import number
from voicehost.packs.text import clean, quoted

OPTIONS = 4
LEVELS = (1, 2, 3)
OTHER_SCALE = 0.2  # with this share of levels outside 1 to 3, it is another scale and not a slip

# Beside an option, these say whether it is the right one.
TICKS = frozenset({"true", "yes", "y", "x", "1", "1.0", "*", "correct", "right", "✓", "✔"})
CROSSES = frozenset({"false", "no", "n", "0", "0.0", "0%", "incorrect", "wrong", "✗", "✘"})
# And this is on the option itself.
STAR = re.compile(
    r"^(?:[*✓✔✅☑]\ufe0f?|[#+](?!\d)|=(?=[^\W\d][\w ]*$)|\[x\]|\((?:x|\*)\)|-+>|=>) *(?=[^*\s])"
    r"| *(?:(?<!\*)\*|[✓✔✅☑]\ufe0f?| #|<-+|[(\[](?:x|\*|correct|right|true|answer|correct answer)[)\]]"
    r"| [-–] (?:correct|right))$"
    r"|^\*\*(?=[^*]+\*\*$)|\*\*$",
    re.IGNORECASE,
)

_READINGS = (Layout.QUIZ, Layout.QUIZ_FROM_1, Layout.QUIZ_FROM_0)
LEVEL_WORDS = {
    **dict.fromkeys(["easy", "very easy", "beginner", "simple", "low"], 1),
    **dict.fromkeys(["medium", "normal", "moderate", "intermediate", "average"], 2),
    **dict.fromkeys(["hard", "very hard", "difficult", "advanced", "expert", "high"], 3),
}
_LABEL = re.compile(r"(?:(?:option|answer|choice)[ _]?)?\(?([a-h]|\d)(?:[.):](?: .+)?|\.0+)?")
_SEVERAL = re.compile(r"[a-h\d](?: ?(?:[,;.&/ ]|and) ?[a-h\d])+")
_LETTERED = re.compile(r"\(?([A-Da-d])[.):] (.+)")
_ABOUT_THE_OTHERS = re.compile(
    r"\b(all|none|both|neither|any|either)( two| three| of| the)* (these|those|them|above|below|options)\b"
    r"|^(both|neither)\W*$"
    r"|^((both|either|neither|only|answers|options) )?[a-d]((,| and| or| nor| ?&) ?[a-d])+"
    r"( only| are \w+)?\W*$",
    re.IGNORECASE,
)


class NotFourOptions(BadCard):
    pass


def reading_of(drafts: Sequence[QuizDraft], layout: Layout | None) -> Layout:
    """The way of reading the keys that fits the most questions. "2" may be an option's text or its number."""
    if layout in _READINGS:
        return layout
    unsettled = [draft for draft in drafts if draft.reading is None]
    places = {reading: [_place(draft, reading) for draft in unsettled] for reading in _READINGS}
    misses = {reading: found.count(None) for reading, found in places.items()}
    best = [reading for reading in _READINGS if misses[reading] == min(misses.values())]
    for index, draft in enumerate(unsettled):
        if len({places[reading][index] for reading in best} - {None}) > 1:
            if draft.usual in best and Layout.QUIZ not in best:
                return draft.usual
            raise ambiguous(draft.line, *best)
    return best[0]


def _place(draft: QuizDraft, reading: Layout) -> int | None:
    if reading is Layout.QUIZ_FIRST:
        return 0
    key = clean(draft.key).casefold()
    if reading is Layout.QUIZ:
        texts = [clean(option).casefold() for option in draft.options]
        return texts.index(key) if key and key in texts else None
    if not (label := _LABEL.fullmatch(key)):
        return None
    first = 0 if reading is Layout.QUIZ_FROM_0 else 1
    place = int(label[1]) - first if label[1].isdecimal() else ord(label[1]) - ord("a")
    return place if 0 <= place < len(draft.options) else None


def levels_of(drafts: Sequence[QuizDraft]) -> tuple[dict[str, int], bool]:
    """The level for each wording, and whether the file has a scale of its own, such as 1 to 15."""
    values = {text: _level(text) for text in {draft.level for draft in drafts}}
    given = [value for draft in drafts if (value := values[draft.level]) is not None]
    scale = sorted(set(given))
    if len(scale) > 1 and sum(value not in LEVELS for value in given) >= OTHER_SCALE * len(given):
        thirds = {value: 1 + 3 * rank // len(scale) for rank, value in enumerate(scale)}
        return {text: thirds[value] for text, value in values.items() if value is not None}, True
    return {text: int(value) for text, value in values.items() if value and value in LEVELS}, False


def _level(text: str) -> float | None:
    text = clean(text).casefold()
    return LEVEL_WORDS.get(text) or number(re.sub(r"^level|[£$€, ]", "", text))


def quiz(draft: QuizDraft, reading: Layout, level: int) -> Quiz:
    question, key, *options = card_texts([draft.question, draft.key, *draft.options])
    if not question:
        raise BadCard("it has no question.")
    options = _unlettered(options)
    given = [option for option in options if option]
    if not (options and options[0]) and draft.reading is Layout.QUIZ_FIRST:
        raise BadCard("it has no right answer.")
    if len(given) != OPTIONS:
        raise NotFourOptions(f"it does not have four options, but {len(given)}.")
    if len(set(given)) < OPTIONS:
        raise BadCard("two of its options are the same.")
    answer = options[_right(draft, key, options, draft.reading or reading)]
    wrong = [option for option in given if option != answer]
    position = int(draft.position) if draft.position in ("0", "1", "2", "3") else None
    if position is None and any(map(_ABOUT_THE_OTHERS.search, given)):
        if draft.reading is Layout.QUIZ_FIRST:  # no order is given, so "none of these" goes last
            given.sort(key=lambda text: (bool(_ABOUT_THE_OTHERS.search(text)), _shuffled(question, text)))
            wrong.sort(key=given.index)
        position = given.index(answer)
    if (rung := _rung(draft.rung)) and not level:
        level = 1 + (rung - 1) // RUNGS_A_LEVEL
    return Quiz(question, answer, tuple(wrong), level, card_list(draft.tags), position, rung)


def _rung(text: str) -> int | None:
    rung = number(text) if text else None
    return int(rung) if rung and rung in range(1, len(LEVELS) * RUNGS_A_LEVEL + 1) else None


def _shuffled(question: str, option: str) -> int:
    """An order that gives nothing away, and is the same each time the file is read."""
    return zlib.crc32(f"{option}{question}".encode())


def _unlettered(options: list[str]) -> list[str]:
    """Without their own "A) ", "B) " and so on, which the host supplies."""
    matches = [match for option in options if (match := _LETTERED.fullmatch(option))]
    if len(matches) == len(options) and "".join(match[1] for match in matches).lower() == "abcd":
        return [match[2] for match in matches]
    return options


def _right(draft: QuizDraft, key: str, options: list[str], reading: Layout) -> int:
    if key and key in options and (reading is Layout.QUIZ or not _LABEL.fullmatch(key.casefold())):
        return options.index(key)  # before ignoring case, which may be all that the options differ by
    place = _place(draft, reading)
    if place is None and not key.isdecimal():  # a letter among texts, or a text among letters
        place = _place(draft, Layout.QUIZ_FROM_1 if reading is Layout.QUIZ else Layout.QUIZ)
    if place is not None and options[place]:
        return place
    if not key:
        raise BadCard("it has no right answer.")
    if _SEVERAL.fullmatch(key.casefold()):
        raise BadCard(f"it has more than one right answer: {quoted(key)}.")
    raise BadCard(f"its right answer, {quoted(key)}, is not one of its options.")
