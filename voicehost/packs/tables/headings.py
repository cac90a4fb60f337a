"""The usual names for the parts of a card, as column headings and as JSON keys."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from voicehost.english.numbers import to_digits
from voicehost.packs.text import clean


class Part(Enum):
    QUESTION = auto()
    ANSWER = auto()  # a survey's; or in a quiz, an option or the right one, as the other headings show
    POINTS = auto()
    ALIASES = auto()
    NEAR_MISSES = auto()  # the whole card's, unlike aliases
    BONUS = auto()
    RANK = auto()
    OPTION = auto()
    RIGHT = auto()
    RIGHT_INDEX = auto()
    WRONG = auto()
    LEVEL = auto()
    RUNG = auto()
    POSITION = auto()
    TAGS = auto()
    SURVEYED = auto()
    PRONUNCIATIONS = auto()
    SECONDS = auto()
    TEXT = auto()  # a question or an answer, as its place shows

    __hash__ = object.__hash__  # Enum's own is slow, and these are looked up for every cell


ANSWER_PARTS = (Part.ANSWER, Part.OPTION, Part.WRONG)


class Heading(NamedTuple):
    part: Part
    number: int = 0  # 2 in "Answer 2", and in "Option B"


_NAMES = {
    Part.QUESTION: """question questions q prompt questiontext surveyquestion quizquestion questiontitle ques
        stem clue query""",
    Part.ANSWER: """answer answers ans response responses answertext topanswer topanswers surveyanswer
        surveyanswers reply replies answerscleaned""",
    Part.POINTS: """points point pts pt pnt pnts p score scores count counts votes value frequency freq
        percent percentage % people weight answerpoints answerscore answercount pointvalue""",
    Part.ALIASES: """aliases alias synonyms alternatives alternates accept accepted alsoaccept variants
        wordings answeraliases acceptedanswers""",
    Part.NEAR_MISSES: "nearmisses nearmiss donotaccept dontaccept",
    Part.BONUS: "bonus bonuspoints answerbonus",
    Part.RANK: "rank ranking place order answerrank",
    Part.OPTION: """option options opt choice choices answeroption answeroptions answerchoice answerchoices
        possibleanswers content""",
    Part.RIGHT: """correct correctanswer correctanswers correctoption correctchoice correctans correctletter
        right rightanswer solution key answerkey iscorrect correctanswernumber correctnumber""",
    Part.RIGHT_INDEX: "correctindex answerindex correctanswerindex correctoptionindex correctidx answeridx",
    Part.WRONG: """wrong wronganswer wronganswers wrongoption incorrect incorrectanswer incorrectanswers
        incorrectoption distractor distractors decoy decoys falseanswer""",
    Part.LEVEL: "level difficulty difficultylevel tier",
    Part.RUNG: "rung",
    Part.POSITION: "position",
    Part.TAGS: "tags tag category categories theme topic",
    Part.SURVEYED: "surveyed peopleasked respondents",
    Part.PRONUNCIATIONS: "pronunciations pronunciation pronounce",
    Part.SECONDS: "timelimit seconds time timeinseconds",
    Part.TEXT: "text title name label word original",
}
_PARTS = {name: part for part, names in _NAMES.items() for name in names.split()}
_NUMBERED = {"#": Part.POINTS, "a": Part.ANSWER}  # as in "#2" and "A2"
_OF_AN_ANSWER = re.compile(r"^(a|ans|answer|response)(?=p|score|votes|count|value|%|alias|bonus)")
_SAYS_WHICH = re.compile(r"(the )?(correct|right) (answer|option|choice)|which \w+ is (correct|right)", re.I)
_LETTERS = {letter: number for number, letter in enumerate("abcdef", 1)}
_ADVICE = re.compile(r"(?<=\w)(?: [-–—] | ?[(\[]).*")  # as in "Answer 1 - max 75 characters"
_WORD = re.compile(r"\d{1,4}(?:st|nd|rd|th)?|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[#%]|[^\W_]")
_LONGEST = 200


def names_the_question(text: str) -> bool:
    """A test that is quick enough for every cell of a table."""
    return _PARTS.get(text.lower().replace(" ", "").lstrip("#")) is Part.QUESTION


@lru_cache(maxsize=4096)
def heading(text: str) -> Heading | None:
    if len(text) > _LONGEST:
        return None
    text = unicodedata.normalize("NFKC", clean(text))
    if found := _named(text) or _named(_ADVICE.sub("", text).removeprefix("#")):
        return found
    # If this one were missed, a quiz would pass for a survey.
    return Heading(Part.RIGHT) if _SAYS_WHICH.match(text) else None


def _named(text: str) -> Heading | None:
    words = to_digits([word.lower() for word in _WORD.findall(text)])
    if part := _PARTS.get("".join(words)):
        return Heading(part)
    digits = [word for word in words if word[0].isdecimal()]
    if digits:
        name = "".join(word for word in words if word != digits[0])
        part = _NUMBERED.get(name) or _PARTS.get(_OF_AN_ANSWER.sub("", name)) or _PARTS.get(name.strip("#"))
        number = int(float(digits[0].rstrip("stndrh")))
    elif words and words[-1] in _LETTERS:
        part, number = _PARTS.get("".join(words[:-1]) or "option"), _LETTERS[words[-1]]
    return Heading(part, number) if part and part not in (Part.QUESTION, Part.TEXT) else None
