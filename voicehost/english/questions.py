"""Telling a question from other text, and what it is about."""

import re

_LONGEST = 1_000  # characters that are looked at, so that a huge text takes no longer

_SURVEY_WORDS = re.compile(
    r"\b(name (a|an|some|one|another|any)|(tell|give) (me|us)|we (asked|surveyed))(\b|thing|one|where|body)"
    r"|^\W*some(thing|one|where)\b",
    re.IGNORECASE,
)
_QUESTION_WORDS = re.compile(r"\?\W*$|___|^\W*(name|what|which|who|where|when|why|how)\b.* .* ", re.I)
_ABOUT_WORDS = re.compile(
    r"\b(what|something|things?)\b[^.?]*\b(says?|shouts?|yells?)\b(?! at|,)"
    r"|\b(which|what|first|name a) word\b",
    re.IGNORECASE,
)
_OPINION = re.compile(
    r"\b(might|would|could|should|your?|people|things|popular|likely|usually|often|worst"
    r"|most common|reasons?|ways|places|excuses?|someone)\b",
    re.IGNORECASE,
)
_PLURAL = re.compile(r"(?:(?! of | in )[\w '’]){0,30}[a-rt-z]s:?")
_ABOUT_A_NUMBER = re.compile(
    r"\b(how|when|numbers?|digits?|ages?|years?|decades?|scale|rate|percent(age)?|time|size|amount|temperature"
    r"|speed|score|price|cost|dates?|channel|day|hour|out of)\b",
    re.IGNORECASE,
)
# These frame a question without saying what it is about.
_FRAME = re.compile(
    r"\b(an?|the|name|tell|give|me|us|(some)?things?|that|which|what|who|is|are|was|of|in|on|to|for|your?"
    r"|people|might|would|could|can|do|does)\b"
)


def is_survey_question(text: str) -> bool:
    return bool(_SURVEY_WORDS.search(text[:_LONGEST]))


def is_question(text: str) -> bool:
    return is_survey_question(text) or bool(_QUESTION_WORDS.search(text[:_LONGEST]))


def asks_for_list(question: str) -> bool:
    """As a survey's question does, and a heading such as "Pizza toppings"."""
    return is_survey_question(question) or bool(_PLURAL.fullmatch(question) and not is_question(question))


def asks_for_opinion(question: str) -> bool:
    """As in "what might a dog chew?", which has no one right answer."""
    return asks_for_list(question) or bool(_OPINION.search(question[:_LONGEST]))


def asks_for_fact(question: str) -> bool:
    return question.endswith("?") and not (asks_for_opinion(question) or asks_for_words(question))


def asks_for_number(question: str) -> bool:
    return bool(_ABOUT_A_NUMBER.search(question[:_LONGEST]))


def asks_for_words(question: str) -> bool:
    """As in "what does a coach shout?"."""
    return bool(_ABOUT_WORDS.search(question[:_LONGEST]))


def topic_words(question: str) -> set[str]:
    """Those of a question in plain form, with plurals made singular."""
    return {word.removesuffix("s") for word in _FRAME.sub("", question).split()}
