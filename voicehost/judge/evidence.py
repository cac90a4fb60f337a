"""Weighs the evidence that two phrases are one answer, where no rule settles it."""

from collections.abc import Callable
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from voicehost.judge import lexicon
from voicehost.judge.lexicon import kinship
from voicehost.judge.sameness import same_sound, same_words
from voicehost.judge.terms import Term

if TYPE_CHECKING:
    from voicehost.judge.sentences import Sentences

LINKED = 0.4  # the strength from which one word is taken to stand for another
REMOTE = 0.2  # phrases with no link and less similarity than this are not worth a closer look
CLOSE_SIBLING = 0.7  # one parent, in usual senses of both words
DOUBTFUL = -1.0  # the most that a close sibling or an idiom can score, however alike the model finds it
SURE_KIND = 0.7  # from here WordNet's word is good for evens, even if the model has never met a mallard
STEM = 3  # letters that "patient" and "patience" must share, besides their link, to be one word
LIGHT_VERBS = {"take", "have", "go", "get", "do", "use", "play", "put", "wear", "make"}  # "have a bath"


class Clues(NamedTuple):
    """Each is from 0 to 1. Those from `similar` on come from the sentence model."""

    always: float
    covers_all: float  # the weakest of the links to the answer's words
    covers_any: float  # the strongest
    explained: float  # the weakest of the links from the player's words
    synonym: float  # of the head words
    broader: float  # "fish" for Goldfish
    same_stem: float
    defined: float  # an unlinked word defines another
    sibling: float  # "cat" for Dog
    strangers: float  # two known words with no link
    other_verb: float  # "sell the house" for Buy a house
    idiom: float  # "hot dog" for Dog
    half_idiom: float  # "dog" for Hot dog
    part_of_phrase: float  # "apple" for Apple pie
    modifier: float  # "coffee table" for Coffee, or "zebra" for Zebra crossing
    kind: float  # "mallard" for Duck, which is also how it is defined
    contrast: float  # "broken arm" for Broken tooth
    similar: float = 0  # counted only where no words are linked
    similar_sibling: float = 0  # siblings are always similar, so that is no sign of sameness
    on_topic: float = 0  # nor is being close to the question
    answer_on_topic: float = 0
    similar_replies: float = 0  # the question with each phrase after it
    same_shift: float = 0  # whether both phrases move the question the same way


# Logistic regressions, as printed by `python -m tests.judge.fit`.
WITH_MODEL = Clues(
    always=-10.1,
    covers_all=1.7,
    covers_any=1.8,
    explained=1.8,
    synonym=2.0,
    broader=2.4,
    same_stem=3.0,
    defined=0.9,
    sibling=1.8,
    strangers=-0.7,
    other_verb=-4.1,
    idiom=-3.0,
    half_idiom=-1.3,
    part_of_phrase=-1.1,
    modifier=-0.9,
    kind=1.2,
    contrast=-0.5,
    similar=2.0,
    similar_sibling=-3.1,
    on_topic=-4.3,
    answer_on_topic=-2.8,
    similar_replies=8.1,
    same_shift=5.4,
)
WORDS_ONLY = Clues(
    always=-3.7,
    covers_all=0.2,
    covers_any=4.7,
    explained=0.3,
    synonym=2.4,
    broader=3.6,
    same_stem=6.8,
    defined=2.1,
    sibling=0.6,
    strangers=-0.3,
    other_verb=-2.7,
    idiom=-1.9,
    half_idiom=-0.3,
    part_of_phrase=-0.4,
    modifier=-0.7,
    kind=1.7,
    contrast=-2.7,
)


def odds(said: Term, answer: Term, question: Term, model: "Sentences | None") -> float:
    """The log of the odds that a fair host would take what was said."""
    if not (found := clues(said, answer, question, model)):
        return float("-inf")
    weights = WITH_MODEL if model else WORDS_ONLY
    total = sum(clue * weight for clue, weight in zip(found, weights, strict=True))
    rival = found.strangers and found.sibling >= CLOSE_SIBLING
    if found.idiom or rival:
        return min(total, DOUBTFUL)
    return max(total, 0) if found.kind >= SURE_KIND else total


def clues(said: Term, answer: Term, question: Term, model: "Sentences | None") -> Clues | None:
    """None where the phrases have nothing to do with each other."""
    found = _word_clues(said, answer, question)
    if not model:
        return found
    ours, theirs, topic = said.phrase, answer.phrase, question.phrase
    similar, linked = model.similarity(ours, theirs), found.covers_any >= LINKED
    if similar < REMOTE and not linked:
        return None
    return found._replace(
        similar=0 if linked else similar,
        similar_sibling=0 if linked else similar * found.sibling,
        on_topic=model.similarity(ours, topic),
        answer_on_topic=model.similarity(theirs, topic),
        similar_replies=model.similarity(f"{topic} {ours}", f"{topic} {theirs}"),
        same_shift=model.similarity(f"{topic} {ours}", f"{topic} {theirs}", origin=topic),
    )


def _word_clues(said: Term, answer: Term, question: Term) -> Clues:
    our_units, their_units = _telling(said, answer, question), _telling(answer, said, question)
    heads = kinship(_head(said, our_units), _head(answer, their_units))
    ours, theirs = " ".join(our_units).split(), " ".join(their_units).split()
    # Set phrases stay whole, unless the only way to link them is by a word that they share.
    whole = all(any(_fit(a, b) >= LINKED for a in our_units) for b in their_units)
    apart = not whole and any(same_words(a, b) for a, b in product(ours, theirs))
    if not apart:
        ours, theirs = our_units, their_units
    explained = {a: max(_fit(a, b) for b in theirs) for a in ours}
    covered = {b: max(_fit(a, b) for a in ours) for b in theirs}
    extra = [a for a in ours if explained[a] < LINKED]
    unlinked = list(product(extra, (b for b in theirs if covered[b] < LINKED)))
    linked = max(covered.values()) >= LINKED
    partial = apart and min(*covered.values(), *explained.values()) < LINKED

    def most(strength: Callable[[lexicon.Kinship], float], pairs: list[tuple[str, str]]) -> float:
        return max((strength(kinship(a, b)) for a, b in pairs), default=0)

    return Clues(
        always=1,
        covers_all=min(covered.values()),
        covers_any=max(covered.values()),
        explained=min(explained.values()),
        synonym=heads.synonym,
        broader=0 if linked else heads.broader,
        same_stem=most(lambda link: link.related, [(a, b) for a, b in unlinked if a[:STEM] == b[:STEM]]),
        defined=most(lambda link: link.defined, unlinked),
        sibling=most(lambda link: link.sibling * (1 - max(link.broader, link.related)), unlinked),
        strangers=not linked
        and all(len(units) == 1 and lexicon.senses(units[0]) for units in (ours, theirs)),
        other_verb=linked and _other_verb(said, answer),
        idiom=partial and any(_is_idiom(a, b) for a, b in product(our_units, their_units)),
        half_idiom=partial and any(_is_idiom(b, a) for a, b in product(our_units, their_units)),
        part_of_phrase=partial and any(" " in unit for unit in their_units),
        modifier=partial
        and any(_modifies(a, b) or _modifies(b, a) for a, b in product(our_units, their_units)),
        kind=heads.narrower * heads.defined * (heads.synonym < LINKED) * min(covered.values()),
        contrast=linked and bool(unlinked),
    )


def _fit(said: str, answer: str) -> float:
    if same_words(said, answer) or same_sound(said, answer):
        return 1
    link = kinship(said, answer)
    return max(link.synonym, link.narrower)


def _telling(ours: Term, theirs: Term, question: Term) -> list[str]:
    """The units without light verbs and echoes of the question: "red" from "the colour red"."""

    def among(unit: str, other: Term) -> bool:
        return any(same_words(unit, each) for each in other.units)

    heavy = [unit for unit in ours.units if LIGHT_VERBS.isdisjoint(lexicon.bases(unit))]
    return [unit for unit in heavy if among(unit, theirs) or not among(unit, question)] or list(ours.units)


def _head(phrase: Term, units: list[str]) -> str:
    return phrase.head if phrase.head in units else units[-1]


def _is_idiom(phrase: str, word: str) -> bool:
    """A hot dog is not defined as any sort of dog, whereas scrambled eggs are defined as eggs."""
    link = kinship(phrase, word)
    within = " " in phrase and any(same_words(part, word) for part in phrase.split())
    return within and not link.defined and link.narrower < LINKED


def _modifies(word: str, phrase: str) -> bool:
    return any(same_words(word, part) for part in phrase.split()[:-1])


def _other_verb(said: Term, answer: Term) -> bool:
    verbs = [said.verb, answer.verb]
    # "Have" and "take" stand in for almost any verb: "have breakfast" is Eat breakfast.
    return (
        all(verb and not {"have", "take"} & lexicon.bases(verb).keys() for verb in verbs)
        and _fit(*verbs) < LINKED
    )
