"""One way to write what can be written in many."""

import re
import unicodedata
from functools import lru_cache

from voicehost.english.grammar import ARTICLES, DETERMINERS
from voicehost.english.numbers import to_digits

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
_MONEY = re.compile(r"([£$€]) ?(\d+(?:\.\d+)?(?: (?:thousand|million|billion))?)")
_WORD = re.compile(r"\d+\.\d+|[^\W_]+|[&%+°]")
_ALPHABET = re.compile(
    r"[^\W\d_]|alpha|bravo|charlie|delta|echo|foxtrot|golf|hotel|india|juliet|kilo|lima|mike|november|oscar"
    r"|papa|quebec|romeo|sierra|tango|uniform|victor|whiskey|xray|yankee|zulu"
)


def words(text: str) -> list[str]:
    """The words in lower case, without accents or punctuation, and with signs spelt out."""
    if text.isascii() and text.replace(" ", "").isalpha() and "per cent" not in text.lower():  # most are
        return text.lower().split()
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
    return " ".join([*(word for word in first if word not in DETERMINERS), last])


def without_article(phrase: str) -> str:
    """A plain phrase without the article that opens it. A lone one stays: it may be the letter A."""
    first, _, rest = phrase.partition(" ")
    return rest if rest and first in ARTICLES else phrase


def spelled(text: str) -> str:
    """As in "C, A, T"."""
    return ", ".join(letter.upper() for letter in text if letter.isalnum())


def unspelled(text: str, fewest: int = 3) -> str:
    """The word that "C, A, T" or "charlie alpha tango" spells, or else the text as it is."""
    letters = re.findall(r"\w+", text.lower())
    if len(letters) >= fewest and all(map(_ALPHABET.fullmatch, letters)):
        return "".join(letter[0] for letter in letters)
    return text
