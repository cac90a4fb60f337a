"""Takes a short phrase apart, and finds the ways in which a card's answer can be said."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from voicehost.cards import Answer
from voicehost.english.carriers import LONGEST
from voicehost.english.grammar import FILLERS, MURMURS, NEGATIVES, PREPOSITIONS
from voicehost.english.notation import Amount, amount, written_out
from voicehost.english.notation.numerals import COUNTED, lone_value
from voicehost.english.spelling import bare, plain
from voicehost.judge import lexicon
from voicehost.judge.wordings import wordings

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
    written: str  # the phrase with its articles, which may be letters: "a c"
    amount: Amount | None
    clipped: frozenset[str]  # words that a dot marks as cut short: "choc" in "Choc. cake"
    excluded: tuple["Term", ...] = ()  # by a note on the card: "iced" for Tea (not iced)
    not_alone: frozenset[str] = frozenset()  # words that are not enough by themselves: "hot" for Tea (hot)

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
    text = text[:LONGEST]
    written = written_out(text)
    if re.search(rf"(?i)\b(?!(?:{COUNTED}) )\w+ one\W*$", text):  # "the red one" has no number in it
        written = re.sub(r"^(the .+) 1$", r"\1", written)
    phrase = re.sub(r"\b(kind|sort|type|pair|piece|bit|lot|bunch)s? of ", "", written)
    words = bare(phrase).split()[:MOST_WORDS]
    pieces = _pieces(words)
    units = [piece for piece in pieces if piece not in FILLERS | NEGATIVES] or pieces or [""]
    of_what = next((at for at, piece in enumerate(pieces) if piece in PREPOSITIONS - {"of"}), len(pieces))
    return Term(
        phrase=" ".join(words),
        units=tuple(units),
        head=next((piece for piece in reversed(pieces[:of_what]) if piece in units), units[-1]),
        numbers=frozenset(re.findall(r"\b\d[\d.]*|(?<= )[a-z]$", " ".join(words))),
        negated=len(words) > 1 and (not NEGATIVES.isdisjoint(words) or words[-1] == "free"),
        written=written,
        amount=amount(str(lone_value(written.upper()) or written)),
        clipped=frozenset(re.findall(r"\b([a-z]{3,})\.", text.lower())),
    )


@lru_cache(maxsize=1024)
def forms(answer: Answer) -> tuple[Term, ...]:
    """The answer and its aliases without their notes, then the parts of "Coffee/Tea" and "Car (or van)"."""
    wholes: list[Term] = []
    parts: list[Term] = []
    for text in (answer.text, *answer.aliases):
        found = wordings(text[:LONGEST])
        excluded = tuple(term(each) for each in found.excluded if plain(each))
        not_alone = frozenset(word for each in found.not_alone for word in term(each).words)
        whole, *rest = (replace(term(each), excluded=excluded, not_alone=not_alone) for each in found.taken)
        wholes.append(whole)
        parts += rest
    known = {whole.written for whole in wholes} | {""}
    extra = [part for part in dict.fromkeys(parts) if part.written not in known]
    return (*wholes, *extra[:MOST_FORMS])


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
