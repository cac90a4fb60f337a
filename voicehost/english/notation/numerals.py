"""Roman numerals, and when letters that could be one are not."""

import re

from roman import fromRoman

from voicehost.english.grammar import DETERMINERS, FILLERS

ROMAN = r"(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})(?<=[IVXL])"
# After these, a numeral is a plain number. After any other name it is a ruler's: "the eighth".
COUNTED = (
    "War|Part|Chapter|Act|Scene|Book|Volume|Episode|Phase|Stage|Type|Class|Grade|Level|Round|Mark|Bowl|"
    "Superbowl|Division|Section|Article|Title|Series|Season|Apollo|Saturn|Voyager|Vatican|Rocky|Rambo|"
    "Fantasy|Godfather|Trek|Wars|Frozen|Jaws|Superman|Shrek|Story|Future|Auto|Fighter|Wrestlemania"
)
# A lone I, V or X is more often a word or a letter (Malcolm X), so it is surely a numeral only after these.
RULERS = (
    "Albert|Alexander|Alfonso|Benedict|Carlos|Catherine|Charles|Christian|Clement|Constantine|Darius|David|"
    "Edmund|Edward|Elizabeth|Felipe|Ferdinand|Francis|Frederick|George|Gregory|Gustav|Harald|Harold|Henri|"
    "Henry|Innocent|Isabella|Ivan|James|John|Joseph|Leo|Leopold|Louis|Ludwig|Mary|Napoleon|Nicholas|Olaf|"
    "Otto|Paul|Peter|Philip|Pius|Ptolemy|Rameses|Ramesses|Ramses|Richard|Robert|Wilhelm|William|Xerxes"
)
NOT_PRONOUN = r"(?!I(?:'(?!s)| (?:am|have|had|heard|think|can|will|did|do|need|said|make)\b))"
_NOT_NAMES = (
    FILLERS
    | DETERMINERS
    | {"am", "do", "did", "can", "may", "have", "will", "shall", "should", "could", "than", "as", "but"}
    | {"not", "nor", "if", "letter", "capital", "vitamin", "size"}
)
_LOOKALIKES = ("XL", "XX", "XXX", "LIV", "LI", "LV", "LX")  # sizes, kisses and names


def in_digits(text: str) -> str:
    """As in "Henry 8", in whatever case it was typed."""
    text = re.sub(r"(?i)\bw\.? ?w\.? ?(?=(?:ii?i?|[123]|one|two|three)\b)", "World War ", text)
    return re.sub(rf"(?i)\b(\w+) (?:the )?{NOT_PRONOUN}({ROMAN})(?:st|nd|rd|th)?\b(?!-\w)", _after_name, text)


def lone_value(text: str) -> int | None:
    """Of a numeral that is the whole text, and can be nothing else."""
    is_numeral = len(text) > 1 and re.fullmatch(ROMAN, text) and text not in _LOOKALIKES
    return fromRoman(text) if is_numeral else None


def _after_name(match: re.Match[str]) -> str:
    name, numeral = match[1], match[2].upper()
    following = match.string[match.end() :]
    if numeral == "L":
        counts = name.lower() == "bowl"
    elif re.fullmatch(f"{COUNTED}|{RULERS}", name, re.I):
        counts = len(numeral) > 1 or not re.match(r"\. ?\w", following)  # not the initial in John V. Smith
    elif len(numeral) == 1:
        counts = numeral != "X" and len(name) > 1 and name.lower() not in _NOT_NAMES
        counts &= not following.strip(" .!?")
    else:
        counts = numeral not in _LOOKALIKES and not match[2].istitle()  # not President Xi
    return f"{name} {fromRoman(numeral)}" if counts else match[0]
