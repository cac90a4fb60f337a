"""The signs for and against two phrases being one answer, from the lexicon and the sentence model."""

from itertools import product

from voicehost.cards import Answer
from voicehost.english.grammar import FILLERS
from voicehost.judge import lexicon
from voicehost.judge.lexicon import kinship
from voicehost.judge.sameness import same_sound, same_words
from voicehost.judge.sentence_model import SentenceModel
from voicehost.judge.terms import Term, forms

Clues = dict[str, float]  # by their names in the weights

LINKED = 0.4  # the strength from which one word stands for another: a weaker link rests on a rare sense
STEM = 3  # letters that "patient" and "patience" must share, besides their link, to be one word
LONG = 4  # units, beyond which a phrase is no less likely to say more than the answer does
LIGHT_VERBS = {"take", "have", "go", "get", "do", "use", "play", "put", "wear", "make"}  # "have a bath"


def clues(said: Term, answer: Term, question: Term, minilm: SentenceModel | None) -> Clues:
    """Each is at most 1."""
    found = _word_clues(said, answer, question)
    if not minilm:
        return found
    ours, theirs, topic = said.phrase, answer.phrase, question.phrase
    similar, linked = minilm.similarity(ours, theirs), found["covers_any"] >= LINKED
    return found | {
        "similar": similar,
        "similar_unlinked": 0 if linked else similar,
        "similar_sibling": 0 if linked else similar * found["sibling"],  # siblings always are
        "on_topic": minilm.similarity(ours, topic),  # which makes any two replies similar
        "answer_on_topic": minilm.similarity(theirs, topic),
        "similar_replies": minilm.similarity(f"{topic} {ours}", f"{topic} {theirs}"),
        "same_shift": minilm.similarity(f"{topic} {ours}", f"{topic} {theirs}", origin=topic),
    }


def completes(said: Term, answer: Answer, question: Term) -> bool:
    """Whether the question has the rest of a compound: "back" for Backstroke, when asked for a stroke."""
    if said.is_empty or len(said.words) > 1:
        return False
    supplied = [word for word in question.words if len(word) > STEM and word not in FILLERS]
    compounds = [whole for word in supplied for whole in (said.phrase + word, word + said.phrase)]
    return any(same_words(whole, form.phrase) for whole in compounds for form in forms(Answer(answer.text)))


def _word_clues(said: Term, answer: Term, question: Term) -> Clues:
    our_units, their_units = _telling(said, answer, question), _telling(answer, said, question)
    our_head, their_head = _head(said, our_units), _head(answer, their_units)
    heads = kinship(our_head, their_head)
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
        "covers_all": min(covered.values()),  # the weakest of the links to the answer's words
        "covers_any": max(covered.values()),
        "explained": min(explained.values()),  # the weakest of the links from the player's words
        "same_head": _fit(our_head.rpartition(" ")[2], their_head.rpartition(" ")[2]),  # not "coffee table"
        "synonym": heads.synonym,
        "narrower": heads.narrower,
        "broader": 0 if linked else heads.broader,  # "fish" for Goldfish
        "kind": heads.narrower * heads.defined * (heads.synonym < LINKED) * min(covered.values()),
        "other_sense": lone_words and 0 < heads.defined < 1 and heads.narrower > 0,  # "dough" for Money
        "same_stem": max((unlinked[a, b].related for a, b in unlinked if a[:STEM] == b[:STEM]), default=0),
        "defined": max((link.defined for link in links), default=0),  # an unlinked word defines another
        "sibling": max((link.sibling * (1 - max(link.broader, link.related)) for link in links), default=0),
        "strangers": lone_words and not linked,
        "other_verb": linked and _other_verb(said, answer),  # "sell the house" for Buy a house
        "idiom": any(_is_idiom(a, b) for a, b in overlapping),  # "hot dog" for Dog
        "half_idiom": any(_is_idiom(b, a) for a, b in overlapping),  # "dog" for Hot dog
        "part_of_phrase": any(" " in b for _, b in overlapping),  # "apple" for Apple pie
        "modifier": any(_modifies(a, b) or _modifies(b, a) for a, b in overlapping),  # "zebra crossing"
        "compound": any(_is_within(b, a) for a, b in product(ours, theirs)),  # "pancake" for Cake
        "half_compound": any(_is_within(a, b) for a, b in product(ours, theirs)),
        "contrast": linked and bool(unlinked),  # "broken arm" for Broken tooth
        "unknown": not lexicon.senses(our_head),  # as brands are
        "length": min(len(our_units), LONG) / LONG,
        "answer_length": min(len(their_units), LONG) / LONG,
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


def _is_within(word: str, compound: str) -> bool:
    stem = word.removesuffix("s")
    return len(stem) >= STEM and stem in compound and " " not in compound and not same_words(word, compound)


def _modifies(word: str, phrase: str) -> bool:
    return any(same_words(word, part) for part in phrase.split()[:-1])


def _other_verb(said: Term, answer: Term) -> bool:
    verbs = [said.verb, answer.verb]
    # "Have" and "take" stand in for almost any verb: "have breakfast" is Eat breakfast.
    specific = all(verb and not {"have", "take"} & lexicon.bases(verb).keys() for verb in verbs)
    return specific and _fit(*verbs) < LINKED
