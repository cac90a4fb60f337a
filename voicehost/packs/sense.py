"""Whether a reading looks like cards. A reader makes something of almost any text."""

import re
from collections.abc import Iterable, Iterator, Sequence

from voicehost.english.questions import asks_for_number, asks_for_opinion, is_question
from voicehost.packs.drafts import Draft, Flaw, SurveyDraft
from voicehost.packs.limits import LONGEST_TEXT
from voicehost.packs.pack import NotUnderstood
from voicehost.packs.points import is_number
from voicehost.packs.tables.headings import Heading, Part, heading
from voicehost.packs.tables.rows import DEEPEST_HEADER, SAMPLE, mostly
from voicehost.packs.text import clean, quoted

LONGEST_LIST = 20  # answers under words that ask nothing: any more, and it is just a list with a title
SPARE_LINES = 3  # that a card may take besides its answers: the question, the key and a remark

_HEADING = "its question is only a heading."
_PUNCTUATION = re.compile(r"[^A-Za-z\d '’,.?&-]| - |\b[BbDd]\.")  # a quick test that most cards pass
_MARKUP = re.compile(
    r"</[\w:-]+>|<[\w:-]+ [\w:-]+=|<[\w:-]+ ?/>|<[?!][\w-]|\[/\w+\]|\\[a-z]+[{ ]"  # XML and its kin
    r"|^::|[{}][,;)\]]*$|^[{}]|\{ ?[=~\"]|\[$|^\][,;)]*$|\"\w+\" ?:"  # code
    r"|\);$|\w\([\"']|^[(\[][\"']|^'.*'\),?$"
    r"|^(?:\w[\w ]*=|[a-z]\w*:) ?(?:[\[{]|\".*\",?$)"
)
_UNSPLIT = re.compile(
    r"[?.:] ?(?!_\W)([^\w\s\"'“”‘’()\[\].,?!£$€&-]|_| - )(?!\1).+\1."  # after the question, and again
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


def nonsense(draft: Draft, stated: bool = False) -> str | None:
    """Why it is no card that anyone wrote. There is less to doubt if the user has `stated` the layout."""
    if not isinstance(draft, SurveyDraft) or len(draft.question) > LONGEST_TEXT:
        return None  # four options and a key are no accident, and a quiz may well be about markup
    texts = [entry.text for entry in draft.entries if 0 < len(entry.text) <= LONGEST_TEXT]
    if len(texts) > 1 and texts.count(texts[0]) == len(texts):
        return "its answers are all the same."
    if draft.named:
        return None
    return _leftovers(draft, texts, stated) or (None if stated else _out_of_place(draft, texts))


def _leftovers(draft: SurveyDraft, texts: list[str], stated: bool) -> str | None:
    if not _PUNCTUATION.search(" ".join([draft.question, *texts])):
        return None
    cleaned = list(map(clean, filter(_PUNCTUATION.search, (draft.question, *texts))))
    if marked_up := next(filter(_MARKUP.search, cleaned), ""):
        return f"it has markup left in it{_at(marked_up, draft)}."
    if stated:
        return None
    if unsplit := next(filter(_UNSPLIT.search, cleaned), ""):
        return f"its parts are run together by marks that I do not know{_at(unsplit, draft)}."
    field = next((entry.text for entry in draft.entries if not entry.points and _is_a_field(entry.text)), "")
    return f"it has the name of a field among its answers{_at(field, draft)}." if field else None


def _at(text: str, draft: SurveyDraft) -> str:
    return "" if text == clean(draft.question) else f", at {quoted(text)}"


def _is_a_field(text: str) -> bool:
    field = _FIELD.match(text)
    return field is not None and heading(field[1]) not in (None, Heading(Part.SECONDS))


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
