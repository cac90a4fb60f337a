"""How two words or set phrases are related, by WordNet and by the bundled lists of everyday words."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from voicehost import paths
from voicehost.english import wordnet
from voicehost.english.spelling import bare

Senses = dict[str, float]  # each sense by its name, with a weight up to 1

MOST_STEPS = 12  # up from a kind: WordNet needs eleven from "cow" to "animal"
STEP = 0.96  # what is left of a link after each, so that even the longest is still a link
SINGULAR = 0.8  # "trainer" may be the listed "trainers" with its last sound lost
SECOND_STEP = 0.6  # cousins are less surely rivals than siblings are


class Kinship(NamedTuple):
    """What one phrase is to another. Each strength is up to 1, and less where it rests on a rare sense."""

    listed: bool  # synonyms, by the everyday list
    synonym: float
    narrower: float  # poodle to dog
    broader: float
    related: float  # baker to bake, or huge to large
    defined: float  # one is used in defining the other
    sibling: float  # Monday to Tuesday
    opposite: float


@lru_cache(maxsize=1024)
def kinship(a: str, b: str) -> Kinship:
    ours, theirs = senses(a), senses(b)
    return Kinship(
        listed=any(name[0] == "=" and ours[name] == theirs.get(name) == 1 for name in ours),
        synonym=_overlap(ours, theirs),
        narrower=_overlap(_ancestors(a), _rare_senses_too(theirs)),
        broader=_overlap(_rare_senses_too(ours), _ancestors(b)),
        related=max(_overlap(_related(ours), theirs), _overlap(ours, _related(theirs))),
        defined=max(_defines(ours, b), _defines(theirs, a)),
        sibling=_overlap(_family(ours), _family(theirs)),
        opposite=max(_overlap(_follow(ours, lambda n: wordnet.sense(n).opposites), theirs), _rivals(a, b)),
    )


@lru_cache(maxsize=1024)
def senses(phrase: str) -> Senses:
    """What the phrase can mean, however it is inflected. Empty if it is unknown."""
    found = [(name, SINGULAR) for name in _everyday().get(f"{phrase}s", ())]
    for base, kinds in bases(phrase).items():
        found += [(name, usual) for name, usual in wordnet.senses(base).items() if name[0] in kinds]
        for name in _everyday().get(base, ()):
            found.append((name, 1.0))
            if name.startswith("="):  # synonyms all take the commonest sense of the first on their line
                found += [(sense, 1.0) for sense in _commonest(name[1:].split(",")[0])]
    return _strongest(found)


def bases(phrase: str) -> dict[str, str]:
    """As for a word, where a phrase inflects at its ends: "washing up", "traffic lights"."""
    first, *rest = phrase.split(" ")
    if not rest:
        return wordnet.bases(first)
    return {
        " ".join([start, *rest[:-1], end]): wordnet.ANY_KIND
        for start in wordnet.bases(first)
        for end in wordnet.bases(rest[-1])
    }


@lru_cache(maxsize=1024)
def _ancestors(phrase: str) -> Senses:
    found: list[tuple[str, float]] = []
    level = _follow(senses(phrase), _parents)
    for _ in range(MOST_STEPS):
        found += level.items()
        level = {name: weight * STEP for name, weight in _follow(level, _parents).items()}
    return _strongest(found)


def _rare_senses_too(ours: Senses) -> Senses:
    """That a hacksaw is a kind of saw in any sense at all suggests which "saw" is meant."""
    return {name: weight**0.5 for name, weight in ours.items()}


def _related(ours: Senses) -> Senses:
    return _follow(ours, lambda name: wordnet.sense(name).related)


def _family(ours: Senses) -> Senses:
    parents = _follow(ours, _parents)
    return {name: weight * SECOND_STEP for name, weight in _follow(parents, _parents).items()} | parents


def _parents(name: str) -> list[str]:
    if name.startswith(">"):
        parent = name[1:].split(">")[0]
        return [sense for sense, usual in senses(parent).items() if usual == 1 or sense in _commonest(parent)]
    return wordnet.sense(name).parents


def _commonest(phrase: str) -> list[str]:
    found = wordnet.senses(phrase) or wordnet.senses(phrase.removesuffix("s"))
    return [max(found, key=found.__getitem__)] if found else []


def _defines(ours: Senses, phrase: str) -> float:
    forms = [f" {base} " for base in bases(phrase)] + [f" {phrase}s "]
    definitions = ((f" {' '.join(wordnet.sense(name).definition)} ", usual) for name, usual in ours.items())
    return max((usual for text, usual in definitions if any(form in text for form in forms)), default=0.0)


def _rivals(a: str, b: str) -> float:
    ours, theirs = bases(a).keys(), bases(b).keys()
    return float(ours.isdisjoint(theirs) and any(ours & words and theirs & words for words in _rival_sets()))


def _follow(ours: Senses, link: Callable[[str], list[str]]) -> Senses:
    return _strongest((other, weight) for name, weight in ours.items() for other in link(name))


def _strongest(weights: Iterable[tuple[str, float]]) -> Senses:
    """Each sense once, at its greatest weight, which sorts last."""
    return dict(sorted(weights))


def _overlap(a: Senses, b: Senses) -> float:
    return max((a[name] * b[name] for name in a.keys() & b.keys()), default=0.0)


@cache
def _everyday() -> dict[str, list[str]]:
    """The senses that the list adds: "=a,b,c" for synonyms, and ">parent>word" for a kind."""
    added = defaultdict(list)
    for line in _lines("synonyms.txt"):
        parent, _, members = line.rpartition(" > ")
        phrases = [bare(phrase) for phrase in members.split(", ")]
        for phrase in phrases:
            added[phrase].append(f">{parent}>{phrase}" if parent else f"={','.join(phrases)}")
    return dict(added)


@cache
def _rival_sets() -> list[set[str]]:
    return [set(line.split(", ")) for line in _lines("rivals.txt")]


def _lines(name: str) -> list[str]:
    lines = (paths.CONTENT / "judge" / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]
