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


class _Links:
    """A phrase's side of any kinship, found once for all that it is compared with."""

    def __init__(self, phrase: str) -> None:
        self.senses = ours = senses(phrase)
        self.listed = {name for name, weight in ours.items() if name[0] == "=" and weight == 1}
        # That a hacksaw is a kind of saw in any sense at all suggests which "saw" is meant.
        self.rare_senses_too = {name: weight**0.5 for name, weight in ours.items()}
        self.ancestors, self.family = _ancestors(ours), _family(ours)
        self.related = _follow(ours, lambda name: wordnet.sense(name).related)
        self.opposites = _follow(ours, lambda name: wordnet.sense(name).opposites)
        self.definitions = [(f" {' '.join(wordnet.sense(name).definition)} ", ours[name]) for name in ours]
        self.bases = bases(phrase).keys()
        self.forms = [f" {base} " for base in self.bases] + [f" {phrase}s "]
        self.rival_sets = {at for at, words in enumerate(_rival_sets()) if not words.isdisjoint(self.bases)}


_links = lru_cache(maxsize=1024)(_Links)


@lru_cache(maxsize=1024)
def kinship(a: str, b: str) -> Kinship:
    ours, theirs = _links(a), _links(b)
    rivals = bool(ours.rival_sets & theirs.rival_sets) and ours.bases.isdisjoint(theirs.bases)
    return Kinship(
        listed=bool(ours.listed & theirs.listed),
        synonym=_overlap(ours.senses, theirs.senses),
        narrower=_overlap(ours.ancestors, theirs.rare_senses_too),
        broader=_overlap(ours.rare_senses_too, theirs.ancestors),
        related=max(_overlap(ours.related, theirs.senses), _overlap(ours.senses, theirs.related)),
        defined=max(_defines(ours, theirs), _defines(theirs, ours)),
        sibling=_overlap(ours.family, theirs.family),
        opposite=max(_overlap(ours.opposites, theirs.senses), float(rivals)),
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


def _ancestors(ours: Senses) -> Senses:
    found: list[tuple[str, float]] = []
    level = _follow(ours, _parents)
    for _ in range(MOST_STEPS):
        if not level:
            break
        found += level.items()
        level = {name: weight * STEP for name, weight in _follow(level, _parents).items()}
    return _strongest(found)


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


def _defines(ours: _Links, theirs: _Links) -> float:
    used = (usual for text, usual in ours.definitions for form in theirs.forms if form in text)
    return max(used, default=0.0)


def _follow(ours: Senses, link: Callable[[str], list[str]]) -> Senses:
    return _strongest((other, weight) for name, weight in ours.items() for other in link(name))


def _strongest(weights: Iterable[tuple[str, float]]) -> Senses:
    """Each sense once, at its greatest weight, which sorts last."""
    return dict(sorted(weights))


def _overlap(a: Senses, b: Senses) -> float:
    shared = a.keys() & b.keys()
    return max(a[name] * b[name] for name in shared) if shared else 0.0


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
