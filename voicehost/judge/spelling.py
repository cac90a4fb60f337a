"""One way to write what can be written in many."""

import re
import unicodedata
from functools import lru_cache

from voicehost.judge.numbers import to_digits

_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "’": "'", "‘": "'", "−": "-", "⁄": "/"})
_CURRENCIES = {"£": "pounds", "$": "dollars", "€": "euros"}
_SIGNS = {"&": "and", "%": "percent", "+": "plus", "°": "degrees"}
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?<=\d),(?=\d{3}\b)", ""),
        (r"'", ""),
        (r"\bper cent\b", "percent"),
        (r"(?<![\w-])-(?=\d)", "minus "),
        (r"\b([a-g])#", r"\1 sharp"),
        (r"(?<=\b[a-z])\.(?=[a-z]\b)", ""),  # U.S.A.
        (r"(?<=\d)(?=[ap]m\b)", " "),
    ]
]
_DETERMINERS = {"a", "an", "the", "some", "my", "your", "his", "her", "its", "our", "their", "ones"}
_MONEY = re.compile(r"([£$€]) ?(\d+(?:\.\d+)?(?: (?:thousand|million|billion))?)")
_WORD = re.compile(r"\d+\.\d+|[^\W_]+|[&%+°]")


def words(text: str) -> list[str]:
    """The words in lower case, without accents or punctuation, and with signs spelt out."""
    text = unicodedata.normalize("NFKD", text).casefold().translate(_LETTERS)
    text = "".join(letter for letter in text if not unicodedata.combining(letter))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = _MONEY.sub(lambda money: f"{money[2]} {_CURRENCIES[money[1]]}", text)
    return [_SIGNS.get(word, word) for word in _WORD.findall(text)]


@lru_cache(maxsize=2048)
def plain(text: str) -> str:
    """The form in which "Twenty-one!" equals "21", and "Café" equals "cafe"."""
    return " ".join(to_digits(words(text)))


def bare(phrase: str) -> str:
    """A plain phrase without articles and possessives. A last word stays, for the sake of "vitamin a"."""
    *first, last = phrase.split(" ")
    return " ".join([*(word for word in first if word not in _DETERMINERS), last])
