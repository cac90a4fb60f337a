"""Finds the answer in what a player says around it."""

import re

LONGEST = 400  # characters: far beyond any answer, and it keeps the patterns below quick

_HESITATION = r"u+[hm]+|e+r+m*|e+h+m*|a+h+m*|h+m+|m{2,}h?m*"
_BE = r"(?:'?s| is| was| would be| will be| must be| might be| could be| has to be|(?:'?s| has) (?:got to|gotta) be)"
_WE = r"(?:i|we)(?:'?ll|'?d|'?m|'re| will| would| am| are| shall)?"
_INTEND = r"(?:(?:going to|gonna|want to|wanna|like to|have to|got to|just|probably) )*"
# These only ever introduce an answer, so anything before them was thinking aloud.
_ANNOUNCE = (
    rf"(?:(?:my|our|the) (?:final )?(?:answer|guess){_BE}|final answer{_BE}"
    rf"|(?:{_WE}|let'?s|let me) {_INTEND}(?:say(?:ing)?|go(?:ing)? (?:with|for))|i meant?|make that)"
)
_LEAD_IN = (
    rf"{_WE} {_INTEND}(?:think(?:ing)?|reckon|guess|believe|suppose|try|choose|pick|said)(?: that)?"
    rf"|(?:it|that){_BE}|(?:is|could|would|might) it(?: be)?|(?:how|what) about|(?:got to|gotta|has to|must) be"
    r"|maybe|perhaps|probably|definitely|obviously|surely|actually|o+h+|please"
    r"|let me (?:think|see)|let'?s (?:see|try)|hang on|something like"
)
# These are replies in themselves when nothing follows.
_PREFACE = r"okay|ok|yeah|final answer|i (?:don'?t know|dunno)|(?:i'?m )?not sure"
# These also begin real answers ("right hand", "well done"), so they need a pause or an article after them.
_OPENER = r"(?:well|so|right|all ?right|like|yes|no|now|sorry|wait|then|and|or|but|say|just|you know|i know)"
_SIGN_OFF = (
    r"please|i (?:think|guess|reckon|suppose)|maybe|perhaps|probably|of course|for sure|or something(?: like that)?"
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
_EDGES = ' ,.;:!?…—–"“”-'


def gist(said: str) -> str:
    """The answer itself, in the player's own words: "a banana" from "um, an apple... no, a banana"."""
    text = " ".join(said[-LONGEST:].replace("’", "'").split())
    text = " ".join(_NOISE.sub(" ", text).split())
    attempts = [part for piece in _ANNOUNCED.split(text) for part in _CORRECTION.split(piece)]
    return next((answer for attempt in reversed(attempts) if (answer := _trim(attempt))), "")


def _trim(text: str) -> str:
    text = _strip(text)
    while end := _END.search(text):
        text = _strip(text[: end.start()])
    while start := _START.match(text):
        text = _strip(text[start.end() :])
    return text if any(letter.isalnum() for letter in text) else ""


def _strip(text: str) -> str:
    return text.strip().rstrip(_EDGES) if re.match(r"\s*-\d", text) else text.strip(_EDGES)
