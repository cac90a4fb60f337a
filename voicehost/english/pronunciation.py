"""How words sound, from the CMU pronouncing dictionary or, failing that, from their spelling."""

import re
from functools import lru_cache
from itertools import islice, product

from rapidfuzz.distance import Levenshtein

from voicehost.english.numbers import to_words
from voicehost.english.spelling import plain, words
from voicehost.english.tables import look_up

Sounds = tuple[str, ...]

ALIKE = 0.83  # takes pat and bat, or ship and sheep; leaves cat and hat
MOST_VARIANTS = 4  # a long phrase has too many ways to be said to try them all

_VOWELS = "AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW"
# Sounds that listeners mix up, each group with the name that stands for it in a blurred pronunciation.
_CLOSE = "P B, T D, K G, F V TH DH, S Z, SH ZH CH JH, M N NG, AA AO, AH ER UH, IH IY, AE EH"
_BLURRED = {sound: group.split()[0] for group in _CLOSE.split(", ") for sound in group.split()}
_BROAD = _BLURRED | dict.fromkeys(_VOWELS.split(), "AH")

# Enough for names and slips of the keyboard. The first rule that fits is used.
_RULES = (
    "tion=SH AH N,sion=ZH AH N,tch=CH,igh=AY,^kn=N,^wr=R,mb$=M,ch=CH,sh=SH,th=TH,ph=F,wh=W,ck=K,ng=NG,qu=K W,"
    "gh=,dg=JH,ee=IY,ea=IY,ie=IY,oo=UW,ew=UW,ou=AW,ow=OW,oa=OW,o[iy]=OY,[ae][iy]=EY,a[uw]=AO,[eiu]r=ER,"
    "ar=AA R,or=AO R,a(?=[^aeiou]e$)=EY,i(?=[^aeiou]e$)=AY,o(?=[^aeiou]e$)=OW,u(?=[^aeiou]e$)=UW,"
    "(?<=..)e$=,a$=AH,o$=OW,[iy]$=IY,^y=Y,c(?=[eiy])=S,g(?=e)=JH,a=AE,e=EH,[iy]=IH,o=AA,u=AH,[cq]=K,h=HH,"
    "j=JH,x=K S"
)
_SPELLINGS, _SOUNDS = zip(*(rule.rsplit("=", 1) for rule in _RULES.split(",")), strict=True)
_SPELLING = re.compile("|".join(f"({spelling})" for spelling in _SPELLINGS) + "|.")


def likeness(a: str, b: str) -> float:
    """From 0 for nothing in common to 1 for phrases that sound the same."""
    return max(_likeness(*pair) for pair in product(_pronunciations(a), _pronunciations(b)))


def sounds_alike(a: str, b: str) -> bool:
    """Whether a listener could take one phrase for the other."""
    ours, theirs = words(a), words(b)
    # What the phrases share is no help in telling them apart: "red wine" is not like "white wine".
    while ours and theirs and ours[0] == theirs[0]:
        ours, theirs = ours[1:], theirs[1:]
    while ours and theirs and ours[-1] == theirs[-1]:
        ours, theirs = ours[:-1], theirs[:-1]
    return plain(a) == plain(b) or likeness(_without_teens(ours), _without_teens(theirs)) >= ALIKE


def homophones(a: str, b: str) -> bool:
    """Whether the dictionary gives both phrases the same sounds."""
    return not set(_pronunciations(a)).isdisjoint(_pronunciations(b)) and is_listed(a) and is_listed(b)


def is_listed(phrase: str) -> bool:
    """Whether the dictionary has every word. It has many names that WordNet lacks."""
    return all(_listed(word) for word in _spoken(phrase))


def syllables(word: str) -> int:
    return sum(sound in _VOWELS.split() for sound in _pronunciations(word)[0])


def _likeness(a: Sounds, b: Sounds) -> float:
    """Compared at three levels of detail, so that a close sound costs less than a distant one."""
    if not a or not b:
        return 0.0
    return sum(map(Levenshtein.normalized_similarity, _levels(a), _levels(b))) / len(_levels(a))


@lru_cache(maxsize=2048)
def _levels(sounds: Sounds) -> list[list[str]]:
    return [[level.get(sound, sound) for sound in sounds] for level in ({}, _BLURRED, _BROAD)]


def _without_teens(phrase: list[str]) -> str:
    """With "thirty" for "thirteen": only the stress tells them apart."""
    return re.sub(r"teen\b", "ty", " ".join(_spoken(" ".join(phrase)))).replace("fourty", "forty")


def _spoken(phrase: str) -> list[str]:
    return [part for word in words(phrase) for part in to_words(word)]


@lru_cache(maxsize=2048)
def _pronunciations(phrase: str) -> list[Sounds]:
    each = [_listed(word) or [_guess(word)] for word in _spoken(phrase)]
    return [tuple(sound for word in way for sound in word) for way in islice(product(*each), MOST_VARIANTS)]


def _guess(word: str) -> Sounds:
    undoubled = re.sub(r"([b-df-hj-np-tv-z])\1", r"\1", word)
    fits = _SPELLING.finditer(undoubled)
    sounds = [_SOUNDS[fit.lastindex - 1] if fit.lastindex else fit[0].upper() for fit in fits]
    return tuple(" ".join(sounds).split())


@lru_cache(maxsize=2048)
def _listed(word: str) -> list[Sounds]:
    return [tuple(way.split()) for way in look_up("pronunciations", word).split("\t") if way]
