"""Finds the answer in what a player says around it."""

import re
from collections.abc import Iterator

LONGEST = 400  # characters: far beyond any answer, and it keeps the patterns below quick

_HESITATION = r"u+[hm]+|e+r+m*|e+h+m*|a+h+m*|h+m+|(?<!\d )m{2,}h?m*"
_BE = (
    r"(?:'s|s(?= (?:an?|the) )| is| was| (?:would|will|must|might|could|has to) be"
    r"|(?:'?s| has) got ?t[oa] be)"
)
_WE = r"(?:i|we)(?:'?ll|'?d|'?m|'re| will| would| am| are| shall)?"
_INTEND = r"(?:(?:going to|gonna|want to|wanna|like to|have to|got to|just|probably) )*"
# These only ever introduce an answer, so anything before them was thinking aloud.
_ANNOUNCE = (
    rf"(?:(?:my|our|the) (?:final )?(?:answer|guess){_BE}|final answer{_BE}"
    rf"|(?:{_WE}|let'?s|let me) {_INTEND}(?:say(?:ing)?|go(?:ing)? (?:with|for))|i meant?|make that)"
)
_LEAD_IN = (
    rf"{_WE} {_INTEND}(?:think(?:ing)?|reckon|guess|believe|suppose|try|choose|pick|said)(?: that)?"
    rf"|(?:it|that){_BE}"
    r"|(?:is|could|would|might) it(?: be)?|(?:how|what) about|(?:got to|gotta|has to|must) be"
    r"|maybe|perhaps|probably|definitely|obviously|surely|actually|o+h+|please"
    r"|let me (?:think|see)|let'?s (?:see|try)|hang on|something like"
)
# These are replies in themselves when nothing follows.
_PREFACE = r"okay|ok|yeah|final answer|i (?:don'?t know|dunno)|(?:i'?m )?not sure"
# These also begin real answers ("right hand", "well done"), so they need a pause or an article after them.
_OPENER = r"(?:well|so|right|all ?right|like|yes|no|now|sorry|wait|then|and|or|but|say|just|you know|i know)"
_SIGN_OFF = (
    r"please|i (?:think|guess|reckon|suppose)|maybe|perhaps|probably|of course|for sure"
    r"|or something(?: like that)?"
    r"|(?:(?:is|that'?s) )?(?:my|our) (?:final )?answer|final answer|isn'?t it"
)
_PAUSE = r"[,.;:!?…—–]|\s-+\s"
_GAP = r"[\s,.;:!?…—–\"“”-]"
_TAKE_BACK = r"(?:no|nope|sorry|wait|actually|or rather|scratch that|hang on)"
_BEFORE_NO = (
    "have has had got get is are was were theres with of for and or but say says said take make do 's 've"
)
_NOT_LEADING = "".join(rf"(?<!\b{word})" for word in [*_BEFORE_NO.split(), "having", "saying"])

_NOISE = re.compile(rf"(?<![\w'-])(?:{_HESITATION})(?![\w'-])(?<!(?-i:ER))[,.…]*", re.I)
_ANNOUNCED = re.compile(rf"\b{_ANNOUNCE}\b", re.I)
_CORRECTION = re.compile(
    rf"(?:{_PAUSE})\s*(?:{_TAKE_BACK}\b{_GAP}*)*{_TAKE_BACK}\s*(?:{_PAUSE})"
    rf"|\s(?:{_TAKE_BACK}{_GAP}+){{2,4}}|\s{_TAKE_BACK}\s+(?=(?:an?|the)\s)|\s(?:or rather|scratch that)\b"
    rf"|(?:\.\.|…)\s*{_TAKE_BACK}\s|\s(?:sorry|actually)\b(?=,)"
    # With no pause to go by, "no" is a correction unless it follows a word that leads up to it.
    rf"|(?<=[\w,.]){_NOT_LEADING}\sno{_GAP}+(?=\w)",
    re.I,
)
_START = re.compile(
    rf"(?:{_LEAD_IN})(?:{_GAP}+|$)|(?:{_PREFACE}){_GAP}+"
    rf"|{_OPENER}\s*(?:{_PAUSE}|\s(?=(?:an?|the|{_LEAD_IN})\b))"
    rf"|(?:no{_GAP}+)?not (?:an? |the )?[\w']+(?:\s*(?:{_PAUSE})|\sbut\s)",  # "not Monday, Sunday"
    re.I,
)
_END = re.compile(
    rf"{_GAP}(?:{_SIGN_OFF})$|,\s*(?:thanks|thank you|then|yeah|okay|not(?: [\w']+){{1,2}})$", re.I
)
_LAUGHTER = re.compile(r"a?(?:h+[aeo]+){2,}h*|ha+h*|heh|ahem", re.I)
_EDGES = ' ,.;:!?…—–"“”-'


def gist(said: str) -> str:
    """The answer itself, in the player's own words: "a banana" from "um, an apple... no, a banana"."""
    pieces = _ANNOUNCED.split(_fluent(_tidy(said)))
    attempts = [attempt for piece in pieces for attempt in _CORRECTION.split(piece)]
    trimmed = (_trimmings(attempt)[-1] for attempt in reversed(attempts))
    return next((text for text in trimmed if any(letter.isalnum() for letter in text)), "")


def readings(said: str) -> Iterator[str]:
    """From all that was said down to its gist, since a card's answer may itself be "Ooh" or "Maybe Baby"."""
    yield (whole := _tidy(said))
    offered = _ANNOUNCED.split(whole)[-1]
    yield from (*_trimmings(offered), *_trimmings(_fluent(offered)), gist(said))


def hesitates(said: str) -> bool:
    return bool(_NOISE.search(_tidy(said)))


def _tidy(said: str) -> str:
    return " ".join(said[-LONGEST:].replace("’", "'").split())


def _fluent(text: str) -> str:
    return " ".join(_NOISE.sub(" ", text).split())


def _trimmings(text: str) -> list[str]:
    """The text after each sign-off, and then each lead-in, is taken from it."""
    stages = [_strip(text)]
    while end := _END.search(stages[-1]):
        stages.append(_strip(stages[-1][: end.start()]))
    while start := _START.match(stages[-1]):
        stages.append(_strip(stages[-1][start.end() :]))
    return stages


def _strip(text: str) -> str:
    return text.strip().rstrip(_EDGES) if re.match(r"\s*[-.]\d", text) else text.strip(_EDGES)


def is_laughter(said: str) -> bool:
    return bool(_LAUGHTER.fullmatch(re.sub(r"\W", "", said[:LONGEST])))
