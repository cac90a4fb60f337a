"""Whether a reading looks like cards. A reader makes something of almost any text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from voicehost.english.questions import asks_for_number, asks_for_opinion, is_question
from voicehost.packs.drafts import Draft, Flaw, SurveyDraft
from voicehost.packs.limits import LONGEST_TEXT
from voicehost.packs.pack import NotUnderstood
from voicehost.packs.points import is_number
from voicehost.packs.tables.headings import heading
from voicehost.packs.tables.rows import DEEPEST_HEADER, SAMPLE, mostly
from voicehost.packs.text import clean

LONGEST_LIST = 20  # answers under words that ask nothing: any more, and it is just a list with a title
SPARE_LINES = 3  # that a card may take besides its answers: the question, the key and a remark

_HEADING = "its question is only a heading."
_PUNCTUATION = re.compile(r"[^A-Za-z\d '’,.?&-]| - |\b[BbDd]\.")  # a quick test that most cards pass
_MARKUP = re.compile(
    r"</[\w:-]+>|<[\w:-]+ [\w:-]+=|<[\w:-]+ ?/>|<[?!][\w-]|\[/\w+\]|\\[a-z]+[{ ]"  # XML and its kin
    r"|^::|[{}][,;)\]]*$|^[{}]|\{ ?[=~\"]|\[$|^\][,;)]*$|\"\w+\" ?:"  # code
    r"|\);$|\w\([\"']|^[(\[][\"']|^'.*'\),?$"
    r"|^\w[\w ]*[=:] ?(?:[\[{]|\".*\",?$)"
)
_UNSPLIT = re.compile(
    r"[?.:] ?([^\w\s\"'“”‘’()\[\].,?!£$€&-]|_| - )(?!\1).+\1."  # a mark after the question, and again later
    r"|(?:[^\W_]|[?.]) ?([`_~^|\\§¦]|::)(?: ?[^\W_](?:(?!\2).)*\2){2} ?[^\W_]"
    r"|\S \(?B[.):] ?\S.* \(?C[.):] ?\S.* \(?D[.):]|\bA[.):] ?\S.* \(?B[.):] ?\S"
    r"|^\(?C[.):] ?\S.* \(?D[.):] ?\S",
    re.IGNORECASE,
)
_FIELD = re.compile(r"(\w[\w ]{1,24}?) ?[:=] ?\S")
_SECTION = re.compile(
    r"\W*(?:round|section|part|level|sheet|page|set|game|category|q|question) ?\d+\W*", re.I
)
_ABOUT_QUESTIONS = re.compile(r"\b(?:ask|say|wonder)|\w questions? \w|questions? (?:that|you|to)\b", re.I)
_SENTENCE = re.compile(r"(?:\S+ ){3,}\S+\.")
_WORD = re.compile(r"[^\W\d_]+")


def nonsense(draft: Draft) -> str | None:
    """Why it is no card that anyone wrote."""
    if not isinstance(draft, SurveyDraft) or len(draft.question) > LONGEST_TEXT:
        return None  # four options and a key are no accident, and a quiz may well be about markup
    texts = [entry.text for entry in draft.entries if 0 < len(entry.text) <= LONGEST_TEXT]
    if len(texts) > 1 and texts.count(texts[0]) == len(texts):
        return "its answers are all the same."
    return None if draft.named else _leftovers(draft, texts) or _out_of_place(draft, texts)


def _leftovers(draft: SurveyDraft, texts: list[str]) -> str | None:
    if not _PUNCTUATION.search(" ".join([draft.question, *texts])):
        return None
    cleaned = list(map(clean, filter(_PUNCTUATION.search, (draft.question, *texts))))
    if any(map(_MARKUP.search, cleaned)):
        return "it has markup left in it."
    if any(map(_UNSPLIT.search, cleaned)):
        return "its parts are run together, with marks between them that I do not know."
    if any(_is_a_field(entry.text) for entry in draft.entries if not entry.points):
        return "it has the name of a field among its answers."
    return None


def _is_a_field(text: str) -> bool:
    field = _FIELD.match(text)
    return bool(field and heading(field[1]))


def _out_of_place(draft: SurveyDraft, texts: list[str]) -> str | None:
    question = draft.question
    if len(texts) < 2:
        return None
    if texts[0].islower() and all(text.islower() and heading(text) for text in texts):
        return "its answers are the names of fields."
    if _SECTION.fullmatch(question):
        return _HEADING
    if draft.entries[0].points or _ABOUT_QUESTIONS.search(question):
        return None
    if mostly("?" in text and is_question(text) for text in texts) and not asks_for_opinion(question):
        return "its answers are questions."
    return None if is_question(question) or not _is_a_heading(question, texts) else _HEADING


def _is_a_heading(question: str, texts: list[str]) -> bool:
    if heading(question) or len(texts) > LONGEST_LIST:
        return True
    return mostly(heading(text) or is_question(text) or _SENTENCE.fullmatch(text) for text in texts)


def is_title(draft: Draft) -> bool:
    """As "Round 2" is, on a row of its own."""
    return isinstance(draft, SurveyDraft) and not draft.entries and not is_question(draft.question)


def check_for_words(drafts: Sequence[Draft]) -> None:
    """One card may have only numbers for answers. If most do, points or ids were read in their place."""
    cards = [draft for draft in drafts[:SAMPLE] if not isinstance(draft, Flaw)]
    numeric = [
        draft
        for draft in cards
        if isinstance(draft, SurveyDraft)
        and not draft.named
        and len(draft.entries) > 1
        and all(is_number(entry.text) for entry in draft.entries)
        and not asks_for_number(draft.question)
    ]
    if len(numeric) > len(cards) / 2:
        advice = "If they really are, add --layout points, or --layout ranked if they have no points."
        raise NotUnderstood(f"its answers are all numbers. {advice}", numeric[0].line)


def covering(drafts: Iterable[Draft], lines: Sequence[str]) -> Iterator[Draft]:
    """The drafts, and then a refusal if most of the text went into none of them."""
    found = []
    for draft in drafts:
        found.append(draft)
        yield draft
    room = sum(SPARE_LINES + len(getattr(each, "entries", ()) or _texts(each)[1:]) for each in found)
    if not found or len(lines) - lines.count("") <= 2 * room:
        return
    # Titles may come first and remarks anywhere, and a template's spare rows differ only in their numbers.
    start = min(found[0].line - 1, DEEPEST_HEADER)
    places: dict[tuple[str, ...], int] = {}
    for at, line in enumerate(lines[start:], start + 1):
        if not line.lstrip().startswith(("#", "//")):
            places.setdefault(tuple(_WORD.findall(line)), at)
    if len(places) > 2 * room:
        used = {word for draft in found for text in _texts(draft) for word in _WORD.findall(text)}
        unused = (at for words, at in places.items() if sum(word not in used for word in words) > 2)
        raise NotUnderstood("most of the file is in no card.", next(unused, None))


def _texts(draft: Draft) -> list[str]:
    if isinstance(draft, SurveyDraft):
        return [draft.question, *(entry.text for entry in draft.entries)]
    return [] if isinstance(draft, Flaw) else [draft.question, *draft.options]
