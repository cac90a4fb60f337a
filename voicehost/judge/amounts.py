"""Whether two phrases come to the same amount of the same thing."""

import re
from collections.abc import Collection
from itertools import product
from math import inf, isclose

from voicehost.english.grammar import DETERMINERS, FILLERS
from voicehost.english.notation import Amount, Quantity
from voicehost.english.notation.quantities import DAY
from voicehost.english.notation.units import CLOCK, CURRENCIES, NO_UNIT, UNITS
from voicehost.judge import lexicon
from voicehost.judge.sameness import same_sound, same_words

# How closely two amounts agree. Only the order matters: the card's exact number beats a range that holds it.
EXACT, UNIT_LEFT_OUT, GUESSED, IN_RANGE, IN_OPEN_RANGE = 16, 14, 12, 8, 2
NOUN_LEFT_OUT = 1  # is taken off any of those
NEARNESS = 5  # at most is added to an open range, so that 25 is 20+ before it is 10+
PRECISION = 1e-4  # enough for a third of an hour, written to six places, to be 20 minutes
LINKED = 0.4  # the strength from which one word stands for another
HEDGES = "approximately roughly exactly nearly almost only ish maybe old olds age aged number per each"
SIZES = "tall long high heavy"
RANKS = "king queen pope emperor empress tsar czar kaiser pharaoh"
UNTELLING = FILLERS | DETERMINERS | frozenset(f"{HEDGES} {SIZES} {RANKS}".split())


def closeness(said: Amount, answer: Amount, context: Collection[str] = (), *, convert: bool = True) -> float:
    """Zero unless they are one answer. Either may leave out words of the context, or the noun it counts."""
    ours, theirs = _unmatched(said, answer), _unmatched(answer, said)
    if ours and theirs:
        return 0
    extra, wordier = (ours, said) if ours else (theirs, answer)
    implied = all(any(same_words(word, each) for each in context) for word in extra)
    counted = len(extra) == 1 and extra[0] in wordier.after[:1] and _is_plural(extra[0])
    agreed = agreement(said, answer, convert=convert) if implied or counted else 0
    return agreed - NOUN_LEFT_OUT if agreed and extra else agreed


def agreement(said: Amount, answer: Amount, *, convert: bool = True) -> float:
    """Of the numbers and units alone. Without `convert`, a foot is not twelve inches."""
    pairs = product(said.readings, answer.readings)
    return max((_agreement(*pair) for pair in pairs if convert or not _converts(*pair)), default=0)


def of_other_names(said: Amount, answer: Amount) -> bool:
    """As for Henry II and Charles II, whose numbers are all that they share."""
    if UNTELLING.issuperset(said.before + answer.before):
        return False  # a noun that follows its number is no name, and may well have a paraphrase
    pairs = list(product(_things(said), _things(answer)))
    return bool(pairs) and not any(same_words(a, b) or same_sound(a, b) or _are_kin(a, b) for a, b in pairs)


def as_asked(answer: Amount, question: str) -> Amount:
    """With the unit that "how many hours" gives to a card's bare numbers."""
    asked = re.search(r"\b(?:how many|number of|in) (\w{3,}s|feet)\b", question)
    units = UNITS.get(asked[1], []) if asked else []
    bare = [each for each in answer.readings if each.unit == NO_UNIT]
    if not units or not bare or bare[0] != answer.readings[0]:
        return answer
    return answer._replace(readings=tuple(each._replace(unit=unit) for each in bare for unit in units))


def _agreement(said: Quantity, answer: Quantity) -> float:
    if said.guessed and answer.guessed:
        return 0  # or 7 would be 19, as both may be times
    if said.unit.kind == answer.unit.kind:
        scale, worth = said.unit.size / answer.unit.size, EXACT
    elif _leaves_out_unit(said, answer) or _leaves_out_unit(answer, said):
        scale, worth = 1, UNIT_LEFT_OUT
    else:
        return 0
    for day in (0, DAY) if said.unit == CLOCK else (0,):  # a range of times may run past midnight
        low, high = said.low * scale + day, said.high * scale + day
        if _equal(low, answer.low) and _equal(high, answer.high):
            return GUESSED if said.guessed or answer.guessed else worth
        if _holds(answer, low, high):
            return _narrowness(answer, low)
    return 0


def _leaves_out_unit(bare: Quantity, other: Quantity) -> bool:
    return bare.unit == NO_UNIT and other.unit != CLOCK and not other.guessed


def _converts(said: Quantity, answer: Quantity) -> bool:
    return said.unit != answer.unit and said.unit.kind == answer.unit.kind not in CURRENCIES


def _holds(span: Quantity, low: float, high: float) -> bool:
    on_the_edge = low == high != 0 and (_equal(low, span.low) or _equal(low, span.high))
    return not span.strict if on_the_edge else span.low <= low and high <= span.high


def _narrowness(span: Quantity, value: float) -> float:
    if span.high == inf:
        return IN_OPEN_RANGE + NEARNESS * (span.low / value if span.low > 0 else 0)
    if span.low <= 0:
        return IN_OPEN_RANGE + NEARNESS * (value / span.high if value > 0 else 0)
    return IN_RANGE


def _equal(a: float, b: float) -> bool:
    return isclose(a, b, abs_tol=PRECISION)


def _things(amount: Amount) -> list[str]:
    return [word for word in amount.before + amount.after if word not in UNTELLING]


def _unmatched(ours: Amount, theirs: Amount) -> list[str]:
    return [word for word in _things(ours) if not any(same_words(word, each) for each in _things(theirs))]


def _is_plural(word: str) -> bool:
    return word == "people" or any(
        "n" in kinds for base, kinds in lexicon.bases(word).items() if base != word
    )


def _are_kin(a: str, b: str) -> bool:
    link = lexicon.kinship(a, b)
    return max(link.synonym, link.narrower, link.broader) >= LINKED
