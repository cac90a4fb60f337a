"""Guests' wordings, gathered into answers. In doubt they stay apart, since joining is the easier edit."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from voicehost.cards import Answer
from voicehost.english import gist, plain
from voicehost.english.pronunciation import is_listed
from voicehost.judge import Judge, Strictness

MOST_RIVALS = 40  # groups that a wording is judged against. The rest are too small to reach the board.

_USUAL, _STRICT = Judge(), Judge(Strictness.STRICT)
_OWNER = re.compile(r"^(?:an?|the|his|her|their|my) +(?=\w)", re.IGNORECASE)
_HEDGE = re.compile(
    r"\b(obviously|obvs|definitely|probably|clearly|surely|of course|for sure|100%|lol|haha"
    r"|easily|duh)(?!\w)",
    re.I,
)
_ABOUT_A_PERSON = re.compile(
    r"\b(who|whose|whom|someone|somebody|person|guest"
    r"|(which|name an?) (bridesmaid|usher|groomsman|friend|relative))\b",
    re.IGNORECASE,
)
_FULLER_NAME = re.compile(r"[^\W\d]+ (?:[A-Z]|[a-z]\b|and\b|&)")  # "Dave Jones", "Dave and Sue"
_SEVERAL = re.compile(r" (?:and|or|&) ")
_POSSESSIVE = re.compile(r"(\w+)(?:'s|(?<=s)')(?= \w)")
_SMALL = {"the", "a", "an", "of", "in"}
_KIN = """mother mum mummy mom mommy mam mama, father dad daddy papa, parents parent folks, grandparents,
    grandmother gran granny grandma nan nana nanna nanny, grandfather grandad granddad grandpa,
    aunt auntie aunty, sister sis sisters, brother bro brothers, friend friends mate mates,
    children kids child, wife missus, husband hubby, uncle, cousin, son, daughter, niece, nephew, family,
    boyfriend, girlfriend, partner, ex, boss, law, step"""
_RELATIONS = {word: words.split()[0] for words in _KIN.split(",") for word in words.split()}


class _Who(NamedTuple):
    """ "The bride's mum" and "mother of the bride" are both a mother, with "bride" for its other words."""

    relations: tuple[str, ...]
    others: frozenset[str]
    owners: frozenset[str]
    first: str  # word
    is_full_name: bool


def grouped(replies: Sequence[str], question: str, done: Callable[[int], None]) -> tuple[Answer, ...]:
    """The commonest wording starts a group; a rarer one joins whichever the judge takes it for."""
    spellings: dict[str, list[str]] = {}
    for reply in replies:
        spellings.setdefault(_key(reply), []).append(reply)
    names: list[str] = []
    groups: list[list[str]] = []
    for key in sorted(spellings, key=lambda key: (-len(spellings[key]), len(key.split()))):
        wordings = [wording for wording, _ in Counter(spellings[key]).most_common()]
        place = _group_for(wordings[0], names[:MOST_RIVALS], question)
        if place is None:
            names.append(_title(wordings))
            groups.append(spellings[key])
        else:
            groups[place] += spellings[key]
        done(len(spellings[key]))
    return tuple(sorted(map(_answer, names, groups), key=lambda answer: -answer.points))


def _key(reply: str) -> str:
    """ "His keys" are the keys, but his mum is not her mum."""
    words = _HEDGE.sub("", reply).strip(" ,")
    return plain(words if _who(reply).relations else _OWNER.sub("", words)) or reply


def _answer(name: str, replies: list[str]) -> Answer:
    wordings = {name.casefold(): name}
    for reply, _ in Counter(replies).most_common():
        wordings.setdefault(reply.casefold(), reply)
    return Answer(name, len(replies), tuple(wordings.values())[1:])


def _group_for(wording: str, names: Sequence[str], question: str) -> int | None:
    """A group's other wordings have no say, or one loose match would draw in others that are looser still."""
    who = _who(wording)
    if who.relations:
        return next((at for at, name in enumerate(names) if _who(name)[:2] == who[:2]), None)
    places = [at for at, name in enumerate(names) if _may_be_one(wording, name)]
    if _ABOUT_A_PERSON.search(question):  # to the judge, any two names mean much the same
        return next((at for at in places if _is_the_same_name(wording, names[at])), None)
    linked = [at for at in places if _USUAL.linked(wording, names[at], question)]
    certain = (at for at in linked if _USUAL.certainly(wording, Answer(names[at])))
    return next(chain(certain, (at for at in linked if _means(wording, names[at], question))), None)


def _is_the_same_name(wording: str, name: str) -> bool:
    """Jo is not Joe, though they sound alike. But a word that no dictionary has is a slip."""
    said = gist(_HEDGE.sub("", wording))
    return _key(said) == _key(name) or (not is_listed(said) and _USUAL.certainly(said, Answer(name)))


def _means(wording: str, name: str, question: str) -> bool:
    """Other words need more proof than the name with something added."""
    if _SEVERAL.search(wording) and not _SEVERAL.search(name):
        return False
    judge = _USUAL if f" {plain(name)} " in f" {plain(wording)} " else _STRICT
    return judge.same(wording, name, question)


def _may_be_one(wording: str, name: str) -> bool:
    """Dave's car may be the car, but it is neither Dave nor Sue's car."""
    a, b = _who(wording), _who(name)
    if a.others != b.others and a.first == b.first and (a.is_full_name or b.is_full_name):
        return False
    if a.relations or b.relations or (a.owners and b.owners and a.owners != b.owners):
        return False
    return not (a.others <= b.owners or b.others <= a.owners) or not (a.owners or b.owners)


@lru_cache(maxsize=1024)
def _who(wording: str) -> _Who:
    written = _HEDGE.sub("", gist(wording) or wording).strip(" ,")
    text, written = written.casefold(), _OWNER.sub("", written)
    words = [word for word in re.findall(r"\w+", _POSSESSIVE.sub(r"\1", text)) if word not in _SMALL]
    return _Who(
        relations=tuple(_RELATIONS[word] for word in words if word in _RELATIONS),
        others=frozenset(word.removesuffix("s") for word in words if word not in _RELATIONS),  # "Daves mum"
        owners=frozenset(word.removesuffix("s") for word in _POSSESSIVE.findall(text)),
        first=written.partition(" ")[0].casefold(),
        is_full_name=bool(_FULLER_NAME.match(written)),
    )


def _title(wordings: Sequence[str]) -> str:
    """The shortest of wordings that differ only in such things as "her" and capitals."""
    text = min(wordings, key=lambda wording: (len(wording.split()), wording.isupper()))
    return text[0].upper() + text[1:] if text.islower() else text
