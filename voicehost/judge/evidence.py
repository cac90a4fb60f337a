"""Weighs the evidence that two phrases are one answer, where no rule settles it."""

from functools import cached_property
from itertools import product

from voicehost.judge import lexicon, sentence_model
from voicehost.judge.lexicon import kinship
from voicehost.judge.sameness import same_sound, same_words
from voicehost.judge.sentence_model import SentenceModel
from voicehost.judge.terms import Term

Clues = dict[str, float]  # each from 0 to 1, by its name in WEIGHTS

LINKED = 0.4  # the strength from which one word stands for another: a weaker link rests on a rare sense
REMOTE = 0.2  # phrases with no link and less similarity than this are not worth a closer look
CLOSE_SIBLING = 0.7  # one parent, in usual senses of both words
DOUBTFUL = -1.0  # the most that a close sibling or an idiom can score, however alike the model finds it
SURE_KIND = 0.7  # from here WordNet's word is good for evens, even if the model has never met a mallard
STEM = 3  # letters that "patient" and "patience" must share, besides their link, to be one word
LIGHT_VERBS = {"take", "have", "go", "get", "do", "use", "play", "put", "wear", "make"}  # "have a bath"

# Each clue's weight with the sentence model and without it.
# They are logistic regressions, which `python -m tests.judge.fit` reproduces to within 0.1.
WEIGHTS = {
    "always": (-10.1, -3.7),
    "covers_all": (1.7, 0.2),  # the weakest of the links to the answer's words
    "covers_any": (1.8, 4.7),  # the strongest
    "explained": (1.8, 0.3),  # the weakest of the links from the player's words
    "synonym": (2.0, 2.4),  # of the head words
    "broader": (2.4, 3.6),  # "fish" for Goldfish
    "same_stem": (3.0, 6.8),  # "patient" for Patience
    "defined": (0.9, 2.1),  # an unlinked word defines another
    "sibling": (1.8, 0.6),  # "cat" for Dog
    "strangers": (-0.7, -0.3),  # two known words with no link
    "other_verb": (-4.1, -2.7),  # "sell the house" for Buy a house
    "idiom": (-3.0, -1.9),  # "hot dog" for Dog
    "half_idiom": (-1.3, -0.3),  # "dog" for Hot dog
    "part_of_phrase": (-1.1, -0.4),  # "apple" for Apple pie
    "modifier": (-0.9, -0.7),  # "coffee table" for Coffee, or "zebra" for Zebra crossing
    "kind": (1.2, 1.7),  # "mallard" for Duck, which is also how it is defined
    "contrast": (-0.5, -2.7),  # "broken arm" for Broken tooth
    "similar": (2.0, 0.0),  # by the model, and counted only where no words are linked
    "similar_sibling": (-3.1, 0.0),  # siblings are always similar, so that is no sign of sameness
    "on_topic": (-4.3, 0.0),  # nor is being close to the question
    "answer_on_topic": (-2.8, 0.0),
    "similar_replies": (8.1, 0.0),  # the question with each phrase after it
    "same_shift": (5.4, 0.0),  # whether both phrases move the question the same way
}


class Evidence:
    """A scorer that has an opinion of any phrases with something to do with each other."""

    def score(self, said: Term, answer: Term, question: Term) -> float | None:
        found = clues(said, answer, question, self._model)
        if not found:
            return None
        column = 0 if self._model else 1
        total = sum(clue * WEIGHTS[name][column] for name, clue in found.items())
        rival = found["strangers"] and found["sibling"] >= CLOSE_SIBLING
        if found["idiom"] or rival:
            return min(total, DOUBTFUL)
        return max(total, 0) if found["kind"] >= SURE_KIND else total

    def similarity(self, said: Term, answer: Term) -> float:
        return self._model.similarity(said.phrase, answer.phrase) if self._model else 0.0

    def prepare(self, answer: Term, question: Term) -> None:
        if self._model:
            self._model.similarity(answer.phrase, f"{question.phrase} {answer.phrase}", question.phrase)

    @cached_property
    def _model(self) -> SentenceModel | None:
        return sentence_model.if_present()


def clues(said: Term, answer: Term, question: Term, minilm: SentenceModel | None) -> Clues | None:
    """None where the phrases have nothing to do with each other."""
    found = _word_clues(said, answer, question)
    if not minilm:
        return found
    ours, theirs, topic = said.phrase, answer.phrase, question.phrase
    similar, linked = minilm.similarity(ours, theirs), found["covers_any"] >= LINKED
    if similar < REMOTE and not linked:
        return None
    return found | {
        "similar": 0 if linked else similar,
        "similar_sibling": 0 if linked else similar * found["sibling"],
        "on_topic": minilm.similarity(ours, topic),
        "answer_on_topic": minilm.similarity(theirs, topic),
        "similar_replies": minilm.similarity(f"{topic} {ours}", f"{topic} {theirs}"),
        "same_shift": minilm.similarity(f"{topic} {ours}", f"{topic} {theirs}", origin=topic),
    }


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
    unlinked = {(a, b): kinship(a, b) for a in ours for b in theirs if max(explained[a], covered[b]) < LINKED}
    links = unlinked.values()
    linked = max(covered.values()) >= LINKED
    partial = apart and min(*covered.values(), *explained.values()) < LINKED
    overlapping = list(product(our_units, their_units)) if partial else []
    lone_words = len(ours) == len(theirs) == 1 and all(map(lexicon.senses, ours + theirs))
    return {
        "always": 1,
        "covers_all": min(covered.values()),
        "covers_any": max(covered.values()),
        "explained": min(explained.values()),
        "synonym": heads.synonym,
        "broader": 0 if linked else heads.broader,
        "same_stem": max((unlinked[a, b].related for a, b in unlinked if a[:STEM] == b[:STEM]), default=0),
        "defined": max((link.defined for link in links), default=0),
        "sibling": max((link.sibling * (1 - max(link.broader, link.related)) for link in links), default=0),
        "strangers": lone_words and not linked,
        "other_verb": linked and _other_verb(said, answer),
        "idiom": any(_is_idiom(a, b) for a, b in overlapping),
        "half_idiom": any(_is_idiom(b, a) for a, b in overlapping),
        "part_of_phrase": any(" " in b for _, b in overlapping),
        "modifier": any(_modifies(a, b) or _modifies(b, a) for a, b in overlapping),
        "kind": heads.narrower * heads.defined * (heads.synonym < LINKED) * min(covered.values()),
        "contrast": linked and bool(unlinked),
    }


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
    specific = all(verb and not {"have", "take"} & lexicon.bases(verb).keys() for verb in verbs)
    return specific and _fit(*verbs) < LINKED
