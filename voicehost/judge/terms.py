"""Takes a short phrase apart, and finds the ways in which a card's answer can be said."""

import re
from dataclasses import dataclass
from functools import lru_cache

from voicehost.cards import Answer
from voicehost.english.carriers import LONGEST
from voicehost.english.grammar import FILLERS, MURMURS, NEGATIVES, PREPOSITIONS
from voicehost.english.spelling import bare, plain
from voicehost.judge import lexicon

LONGEST_UNIT = 4  # words, as in "jack in the box": few set phrases are longer
MOST_WORDS = 16  # comparing is quadratic, and nobody's answer is longer
MOST_FORMS = 12  # besides the aliases: each is weighed against every reply


@dataclass(frozen=True)
class Term:
    phrase: str  # plain, without articles
    units: tuple[str, ...]  # its words and set phrases that carry meaning: "buy", "ice cream"
    head: str  # the unit that says what the thing is: "food" in "dog food" and in "food for dogs"
    numbers: frozenset[str]  # and letters that serve as them: "vitamin c"
    negated: bool

    @property
    def words(self) -> list[str]:
        return self.phrase.split()

    @property
    def is_number(self) -> bool:
        return all(unit[:1].isdigit() for unit in self.units)

    @property
    def is_empty(self) -> bool:
        """Whether there is nothing but words such as "something" and "it"."""
        return all(word in FILLERS | MURMURS for word in self.words)

    @property
    def verb(self) -> str:
        """The first of several words, if it is usually a verb."""
        senses = lexicon.senses(self.words[0]) if len(self.words) > 1 else {}
        return self.words[0] if any(name[0] == "v" and usual == 1 for name, usual in senses.items()) else ""


@lru_cache(maxsize=1024)
def term(text: str) -> Term:
    phrase = re.sub(r"^(the .+) 1$", r"\1", plain(text[:LONGEST]))  # "the red one" has no number in it
    phrase = re.sub(r"\b(kind|sort|type|pair|piece|bit|lot|bunch)s? of ", "", phrase)
    words = _clock(bare(phrase)).split()[:MOST_WORDS]
    pieces = _pieces(words)
    units = [piece for piece in pieces if piece not in FILLERS | NEGATIVES] or pieces or [""]
    of_what = next((at for at, piece in enumerate(pieces) if piece in PREPOSITIONS - {"of"}), len(pieces))
    return Term(
        phrase=" ".join(words),
        units=tuple(units),
        head=next((piece for piece in reversed(pieces[:of_what]) if piece in units), units[-1]),
        numbers=frozenset(re.findall(r"\b\d[\d.]*|(?<= )[a-z]$", " ".join(words))),
        negated=len(words) > 1 and (not NEGATIVES.isdisjoint(words) or words[-1] == "free"),
    )


@lru_cache(maxsize=1024)
def forms(answer: Answer) -> tuple[Term, ...]:
    """The answer and its aliases as written, then the parts of "Coffee/Tea" and "Car (or van)"."""
    written = [answer.text, *answer.aliases]
    parts = [part for text in written for whole in _unbracket(text) for part in _alternatives(whole)]
    extra = [part for part in dict.fromkeys(parts) if part not in written and plain(part)]
    return tuple(map(term, written + extra[:MOST_FORMS]))


def _unbracket(text: str) -> list[str]:
    aside = r"[(\[]([^()\[\]]*)[)\]]"
    apart = [re.sub(r"^(or|e\.?g\.?|any) ", "", inside) for inside in re.findall(rf"\s{aside}", text)]
    apart = [inside for inside in apart if not term(inside).negated]
    return [re.sub(aside, "", text).strip(), re.sub(aside, r"\1", text), *apart]


def _alternatives(text: str) -> list[str]:
    between = r"(?<!\d)/|/(?!\d)|\sor\s|[,;]\s"  # but not the stroke in 24/7
    parts = [part.strip() for part in re.split(between, text, flags=re.I) if part.strip()]
    if len(parts) < 2:
        return parts
    # "Wash hair/face" shares its start, and "Hot/cold drink" its end.
    start, end = parts[0].split()[:-1], parts[-1].split()[1:]
    shared = [" ".join([*start, part] if start else [part, *end]) for part in parts if " " not in part]
    return parts + shared


def _clock(phrase: str) -> str:
    """Times as the digits would have them: "6 30" for "half past 6"."""
    phrase = re.sub(r"\bhalf past (\d\d?)\b", r"\1 30", phrase)
    phrase = re.sub(r"\bquarter past (\d\d?)\b", r"\1 15", phrase)
    return re.sub(r"\b(\d\d?) 00\b", r"\1", phrase)


def _pieces(words: list[str]) -> list[str]:
    """Joins the words that the lexicon knows as a set phrase, from the right, where English has its heads."""
    pieces: list[str] = []
    while words:
        sizes = range(min(LONGEST_UNIT, len(words)), 1, -1)
        whole = 0 if pieces else len(words)
        size = next((size for size in sizes if _is_set_phrase(words[-size:], size == whole)), 1)
        pieces.insert(0, " ".join(words[-size:]))
        words = words[:-size]
    return pieces


def _is_set_phrase(words: list[str], whole: bool) -> bool:
    # WordNet has idioms such as "go to" and "in time" that are seldom meant within a longer phrase.
    return (whole or not {words[0], words[-1]} & FILLERS) and bool(lexicon.senses(" ".join(words)))
