"""Takes apart an answer that says several things: "Coffee/Tea", "Car (or van)", "Tea (not iced)"."""

import re
from typing import NamedTuple

from voicehost.english.grammar import PREPOSITIONS
from voicehost.english.notation.abbreviations import MONTHS
from voicehost.english.notation.marks import DENOMINATORS
from voicehost.english.spelling import bare, plain
from voicehost.judge import lexicon

LINKED = 0.4  # the strength from which one word is a kind of another

_BRACKETS = r"[(\[]([^()\[\]]*)[)\]]"
_NOTE = rf"\s{_BRACKETS}(?!\w)|(?:,|\s[-–—])\s((?:but )?(?:not|except|excluding|e\.?g|such as)\b.*)"
_EXCLUDES = (
    r"\b(?:(?:but|do|does) )?(?:not|no|non|never|without|except|excluding|excl|other than|apart from|but"
    r"|don'?t)\b(?: (?:for|accept|allow|count|including|include))?\W*"
)
_OFFERS = (
    r"(?:or|also|e\.? ?g|i\.? ?e|a\.?k\.?a|ex|like|such as|for (?:example|instance)|including|includes?|incl?"
    r"|esp|especially|(?:also )?(?:accept|allow))\b\W*"
)
# These speak to the host, and add nothing to what a player would say.
_COMMENT = (
    r"(?:any\w*|all|either|both|various|general\w*|generic|in general|unspecified|misc\w*|other|etc|specific"
    r"|\w+ly|must|be|if|when|because|as|so|too|yes|top|most|just|only|it|they|we|i|you|\d+ \w+)\b"
)
_BETWEEN = (
    r"(?<!\d)(?<!\bw)(?!(?<=\b[a-z])/[a-z]\b|(?<=km)/h)/|(?<=\d)/(?!\d)"  # but not 24/7, w/ or A/C
    r"|\sor\s(?!(?:more|less|fewer|over|under|above|below|older|younger|later|earlier|longer|so)$)"
    r"|[,;]\s(?!\d{4}$)"
)


class Wordings(NamedTuple):
    taken: list[str]
    excluded: list[str]  # a guess that mentions one of these is not the answer
    not_alone: list[str]  # a guess needs more than these words


def wordings(text: str) -> Wordings:
    notes = [bracketed or trailing for bracketed, trailing in re.findall(_NOTE, text, re.I)]
    rest = re.sub(_NOTE, "", text, flags=re.I).strip() if notes else text
    # What brackets are left hold an optional part: "(Tooth)brush", "Shoe(s)".
    stem, longer = re.sub(_BRACKETS, "", rest).strip(), re.sub(_BRACKETS, r"\1", rest)
    found = Wordings([rest, *alternatives(stem), *alternatives(longer)], [], [])
    if len(parts := alternatives(stem)) > 1:
        found.not_alone.extend(word for part in parts for word in _mere_pieces(bare(plain(part))))
    found.taken.extend(_dates(stem))
    for note in notes:
        _read(note.strip(), stem, found)
    return found


def alternatives(text: str) -> list[str]:
    parts = [part.strip() for part in re.split(_BETWEEN, text, flags=re.I) if part.strip()]
    parts = [re.sub(r"(?i)^or |\betc\b\.?$", "", part) for part in parts]
    if len(parts) < 2:
        return parts
    # "Wash hair/face" shares its start, and "Hot/cold drink" its end.
    start, end = parts[0].split()[:-1], parts[-1].split()[1:]
    shared = [" ".join([*start, part] if start else [part, *end]) for part in parts if " " not in part]
    return parts + shared


def _dates(text: str) -> list[str]:
    """Of one in figures, if it is clear which is the day: 25/12, 10/31/1999."""
    date = re.fullmatch(r"(?!24/7$)(\d\d?)/(\d\d?)(?:/(\d{4}))?", text)
    month, day = sorted(map(int, date.group(1, 2))) if date else (0, 0)
    if not date or not 0 < month <= 12 < day <= 31 or (day in DENOMINATORS and not date[3]):
        return []
    return [f"{MONTHS.split('|')[month - 1]} {day} {date[3] or ''}"]


def _mere_pieces(phrase: str) -> list[str]:
    """The words of a set phrase that do not name the same thing: a guinea pig is no pig."""
    if " " not in phrase or not lexicon.senses(phrase):
        return []
    links = {word: lexicon.kinship(phrase, word) for word in phrase.split()}
    return [word for word, link in links.items() if max(link.synonym, link.narrower, link.related) < LINKED]


def _read(note: str, stem: str, found: Wordings) -> None:
    said, *unsaid = re.split(_EXCLUDES, note, maxsplit=1, flags=re.I)
    if unsaid:
        found.excluded.extend(alternatives(unsaid[0].replace(" and ", " or ")))
        found.taken.append(f"{stem} {note[len(said) :]}")
    if offer := re.search(rf"(?:^|[,;:] ){_OFFERS}", said, re.I):
        found.taken.extend(alternatives(said[offer.end() :]))
    elif re.match(_COMMENT, said, re.I) and not re.match(r"\w+ly$|\d", said):
        found.not_alone.append(said)
    else:
        for part in filter(plain, alternatives(said)):
            found.taken.append(f"{stem} {part}" if _opens_a_clause(part) else f"{part} {stem}")
            (found.not_alone if _describes(part, stem) else found.taken).append(part)


def _describes(note: str, stem: str) -> bool:
    """As in "Tea (hot)" and "Bat (animal)". Any other note is an example or another name: "Pet (dog)"."""
    ours, theirs = bare(plain(note)), bare(plain(stem))
    link = lexicon.kinship(ours, theirs)
    if max(link.synonym, link.narrower) >= LINKED:
        return False
    senses = lexicon.senses(ours) or lexicon.senses(ours.partition(" ")[0])
    adjective = any(name[0] in "ar" and usual == 1 for name, usual in senses.items())
    compound = bool(lexicon.senses(f"{ours} {theirs}"))  # "Keys (car)"
    labels = note.lower().startswith("the ") and not note[4:5].isupper()
    return link.broader > 0 or adjective or compound or labels or _opens_a_clause(note)


def _opens_a_clause(note: str) -> bool:
    return plain(note).partition(" ")[0] in PREPOSITIONS | {"w", "and", "after", "before", "while", "during"}
