"""One card in JSON: ours, Friendly Feud's, ProtoQA's, Open Trivia DB's, or any with the usual key names."""

import base64
import urllib.parse
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from voicehost.packs.drafts import Draft, Entry, Flaw, QuizDraft, SurveyDraft
from voicehost.packs.pack import Layout
from voicehost.packs.points import number, with_inline_points
from voicehost.packs.quizzes import STAR
from voicehost.packs.tables.headings import Part, heading
from voicehost.packs.text import split_list

Fields = dict[Part, Any]

_BASE64_LEVELS = {base64.b64encode(level).decode() for level in (b"easy", b"medium", b"hard")}


class _Numbered(dict[str, Any]):
    """The values of keys such as "answer1" and "answer2", under numbers that are padded so as to sort."""


def fields_of(data: dict[str, Any]) -> Fields:
    fields: Fields = {}
    for key, value in data.items():
        if value is None or (found := heading(key)) is None:
            continue
        part, place = found
        if key in ("a", "A") and not ("b" in data or "B" in data):
            part, place = Part.ANSWER, 0
        if part is Part.ANSWER and part in fields:  # one "answer" beside several "answers" is the right one
            if not (place or isinstance(value, list)):
                part = Part.RIGHT
            elif not isinstance(fields[part], list | dict):
                fields[Part.RIGHT] = fields.pop(part)
        if not place:
            fields.setdefault(part, value)
        elif isinstance(numbered := fields.setdefault(part, _Numbered()), _Numbered):
            numbered[f"{place:04}"] = value
    return fields


def text_of(value: Any) -> str:
    """A text or a number as text, even from inside an object such as {"text": ...}."""
    if isinstance(value, str):
        return value
    if isinstance(value, int):
        return str(value)
    if isinstance(value, dict):
        fields = fields_of(value)
        value = next((fields[part] for part in (Part.ANSWER, Part.TEXT, Part.OPTION) if part in fields), None)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value) if isinstance(value, str | int | float) else ""


def _items(value: Any) -> list[Any]:
    if isinstance(value, dict):
        ordered = isinstance(value, _Numbered) or all(len(key) == 1 for key in value)
        return [value[key] for key in (sorted(value) if ordered else value)]
    if isinstance(value, str):
        return split_list(value)
    return value if isinstance(value, list) else []


def _texts(value: Any) -> list[str]:
    return [text_of(item) for item in _items(value)] if value else []


def draft(line: int, fields: Fields, layout: Layout | None) -> Draft:
    question, tags = text_of(fields[Part.QUESTION]), _texts(fields.get(Part.TAGS))
    said = _pronunciations(fields.get(Part.PRONUNCIATIONS))
    if quiz := _quiz(line, question, fields, layout):
        quiz.level, quiz.position = text_of(fields.get(Part.LEVEL)), text_of(fields.get(Part.POSITION))
        quiz.tags, quiz.rung, quiz.pronunciations = tags, text_of(fields.get(Part.RUNG)), said
        return _decoded(quiz)
    asked = fields.get(Part.SURVEYED)
    surveyed = "" if isinstance(asked, bool) else text_of(asked)
    entries = _entries(fields.get(Part.ANSWER, fields.get(Part.OPTION)), fields.get(Part.POINTS))
    marked = any(entry.points or STAR.search(entry.text) for entry in entries)
    if Part.ANSWER not in fields and entries and not layout and not marked:
        return Flaw(line, "it does not say which option is right.")
    near, level = _texts(fields.get(Part.NEAR_MISSES)), text_of(fields.get(Part.LEVEL))
    named = bool(entries and entries[0].points) and _has_named_answers(fields.get(Part.ANSWER))
    return SurveyDraft(line, question, entries, tags, surveyed, near, said, level, named)


def _has_named_answers(answers: Any) -> bool:
    first = answers[0] if isinstance(answers, list) else None
    return isinstance(first, dict) and isinstance(first.get(_answer_keys(tuple(first)).text), str)


def _pronunciations(value: Any) -> list[str]:
    if isinstance(value, dict) and not isinstance(value, _Numbered):
        return [f"{written} = {text_of(said)}" for written, said in value.items()]
    return _texts(value)


def _quiz(line: int, question: str, fields: Fields, layout: Layout | None) -> QuizDraft | None:
    options, key = fields.get(Part.OPTION), fields.get(Part.RIGHT, fields.get(Part.RIGHT_INDEX))
    if key is None and (options is not None or Part.WRONG in fields):
        key = fields.get(Part.ANSWER)
    elif options is None:
        options = fields.get(Part.ANSWER)
    keys = _texts(key) if isinstance(key, list) else [text_of(key)]
    if Part.WRONG in fields:
        return QuizDraft(line, question, keys + _texts(fields[Part.WRONG]), "", Layout.QUIZ_FIRST)
    if key is not None:
        is_index = Part.RIGHT_INDEX in fields and Part.RIGHT not in fields
        reading = (layout or Layout.QUIZ_FROM_0) if is_index else None
        return QuizDraft(line, question, _texts(options), ",".join(keys), reading)
    if ticked := _ticked(_items(options)):
        return QuizDraft(line, question, _texts(options), ",".join(ticked), Layout.QUIZ_FROM_1)
    return QuizDraft(line, question, _texts(options), "", layout) if layout is Layout.QUIZ_FIRST else None


def _ticked(options: list[Any]) -> list[str]:
    """The numbers of the options like {"text": "Mars", "correct": true}; a lone "" if all say false."""
    objects = [option for option in options if isinstance(option, dict)]
    right = _answer_keys(tuple(chain.from_iterable(objects))).right
    if right is None:
        return []
    ticks = [isinstance(option, dict) and option.get(right) in (True, "true") for option in options]
    return [str(place) for place, tick in enumerate(ticks, 1) if tick] or [""]


def _decoded(quiz: QuizDraft) -> QuizDraft:
    """Open Trivia DB sends base64 or percent signs if it is asked to."""
    decode: Callable[[str], str]
    if quiz.level in _BASE64_LEVELS:
        decode = _from_base64
    elif "%20" in quiz.question and " " not in quiz.question:
        decode = urllib.parse.unquote
    else:
        return quiz
    options, tags = list(map(decode, quiz.options)), list(map(decode, quiz.tags))
    return replace(quiz, question=decode(quiz.question), options=options, level=decode(quiz.level), tags=tags)


def _from_base64(text: str) -> str:
    try:
        return base64.b64decode(text).decode()
    except ValueError:
        return text


def _entries(answers: Any, points: Any) -> list[Entry]:
    if isinstance(answers, _Numbered):
        scores = points if isinstance(points, _Numbered) else {}
        return [Entry(text_of(answers[place]), text_of(scores.get(place))) for place in sorted(answers)]
    if isinstance(answers, dict):
        return _from_object(answers)
    items = _items(answers)
    if any(isinstance(item, (list, dict)) for item in items):
        labelled = any(isinstance(item, dict) and _answer_keys(tuple(item)).text for item in items)
        return [_entry(item, labelled) for item in items]
    texts = list(map(text_of, items))
    if isinstance(points, list):
        return list(map(Entry, texts, [*map(text_of, points), *[""] * len(texts)]))
    if len(items) > 1 and all(isinstance(item, str) != bool(place % 2) for place, item in enumerate(items)):
        return list(map(Entry, texts[::2], [*texts[1::2], ""]))
    return with_inline_points(texts)


def _from_object(answers: dict[str, Any]) -> list[Entry]:
    """ProtoQA's clusters, or {"Dog": 52}, or answers under keys that only number them."""
    raw, clusters = answers.get("raw"), answers.get("clusters")
    counts = raw if isinstance(raw, dict) else {}
    if isinstance(clusters, dict) and clusters:
        return [_commonest_first(_entry(cluster), counts) for cluster in clusters.values()]
    answers = counts or answers
    if all(isinstance(value, bool) for value in answers.values()):
        return [Entry(text, str(int(value))) for text, value in answers.items()]
    if any(number(text_of(value)) is not None for value in answers.values() if not isinstance(value, dict)):
        return [Entry(text, text_of(value)) for text, value in answers.items()]
    entries = {key: _entry(value) for key, value in answers.items()}
    return [entry if entry.text else entry._replace(text=key) for key, entry in entries.items()]


def _commonest_first(entry: Entry, counts: dict[str, Any]) -> Entry:
    text, *aliases = sorted(
        [entry.text, *entry.aliases], key=lambda text: -(number(text_of(counts.get(text))) or 0)
    )
    return entry._replace(text=text, aliases=aliases)


def _entry(item: Any, labelled: bool = False) -> Entry:
    """Among answers that are `labelled` with a key such as "text", {"points": 40} has lost its words."""
    if isinstance(item, list):
        text, points = [*item, None, None][:2]
        if isinstance(points, str) and isinstance(text, int) and number(points) is None:
            text, points = points, text
        return Entry(text_of(text), text_of(points))
    if not isinstance(item, dict):
        return Entry(text_of(item))
    keys = _answer_keys(tuple(item))
    if keys.text is None and len(item) == 1 and not (labelled and keys.points):  # {"Dog": 52}
        return Entry(*map(text_of, *item.items()))
    text, points = item.get(keys.text), text_of(item.get(keys.points))
    if keys.aliases is keys.bonus is None and isinstance(text, str):
        return Entry(text, points)
    text, *aliases = (_texts(text) or [""]) if isinstance(text, list) else [text_of(text)]
    return Entry(text, points, aliases + _texts(item.get(keys.aliases)), text_of(item.get(keys.bonus)))


class _AnswerKeys(NamedTuple):
    text: str | None
    points: str | None
    aliases: str | None
    bonus: str | None
    right: str | None


@lru_cache(maxsize=256)  # a file's answers all have much the same keys
def _answer_keys(keys: tuple[str, ...]) -> _AnswerKeys:
    found = {named.part: key for key in reversed(keys) if (named := heading(key))}
    text = found.get(Part.ANSWER) or found.get(Part.TEXT) or found.get(Part.OPTION)
    return _AnswerKeys(text, *map(found.get, (Part.POINTS, Part.ALIASES, Part.BONUS, Part.RIGHT)))
