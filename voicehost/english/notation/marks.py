"""The marks that `plain` would drop, as words: signs, strokes, dashes, colons and primes."""

import re
import unicodedata

from voicehost.english.notation.figures import NUMBER, digits
from voicehost.english.notation.rewriting import rewriter

# "Quid" keeps pounds of money apart from pounds of weight.
_CURRENCIES = {"£": "quid", "$": "dollars", "€": "euros", "¥": "yen", "₹": "rupees", "¢": "cents"}
_SIGN = f"[{''.join(_CURRENCIES)}]"
_SCALE = r"k|m|mn|mil|b|bn|grand|thousand|[mb]illion|trillion"
_BOUNDS = {"<": "under", ">": "over", "≤": "at most", "<=": "at most", "≥": "at least", ">=": "at least"}
DENOMINATORS = (*range(2, 11), 12, 16, 20, 32, 100)  # so 9/11 and 7/11 are names
_TYPOGRAPHY = str.maketrans("‘’′“”″−–—⁄º", "'''\"\"\"---/°")
_END = r"(?:st|nd|rd|th|'?s|[km%'\"]| ?[ap]\.?m\.?)?"  # of a number that opens a range


def in_words(text: str) -> str:
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text.translate(_TYPOGRAPHY))
    return _rewritten(unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY))


def _fraction(match: re.Match[str]) -> str:
    whole, count, parts = (int(part) for part in match.groups("0"))
    if count < parts and parts in DENOMINATORS:
        return digits(whole + count / parts)
    return (
        f"{count} over {parts}" if 0 < parts < count < 24 and parts < 10 and not whole else match[0]
    )  # not 24/7


def _time(match: re.Match[str]) -> str:
    """Only the 24-hour clock writes a zero first."""
    return f"{int(match[1])} {match[2]} {'am' if match[1][0] == '0' else 'oclock'} "


_rewritten = rewriter(
    [
        (r"(?<=\d),(?=\d{3}(?!\d))", ""),
        (r"(?<![\w.])\.(?=\d)", "0."),
        (r"(?<!\S)'(?=[3-9]\d\b(?!'))", "19"),
        (r"(?<![\w/.])(?:(\d{1,9})(?:[ -]| and | & ))?(\d\d?)/(\d{1,3})(?:rds?|ths?)?(?![\d/])", _fraction),
        (r"\b([01]?\d|2[0-4]):([0-5]\d)(?![\d:])", _time),
        (rf"(?<![\d.-])({NUMBER})({_END}| oclock | am ) ?- ?(?!\1\b)(?={_SIGN}?\d[\d.]*+(?!-))", r"\1\2 to "),
        (r"(?<=\d)(?:'|ft\.?) ?-?(\d\d?)(?:\"|''|in\b|\b)(?! in)", r" feet \1 inches"),
        (r"(?<=\d)(?:\"|''| ?ins?\b\.?$)", " inches"),
        (r"(?<=\d)'(?!\w)", " feet"),
        (
            rf"({_SIGN}) ?({NUMBER})(?: ?({_SCALE})\b)?(?: (?:pounds?|dollars?|euros?)\b|p\b)?",
            lambda money: f" {money[2]} {money[3] or ''} {_CURRENCIES[money[1]]} ",
        ),
        (rf"(?<=\d) ?({_SIGN})", lambda sign: f" {_CURRENCIES[sign[1]]} "),
        (r"([<>]=?|[≤≥]) ?(?=\d)", lambda bound: f" {_BOUNDS[bound[1]]} "),
        (r"(?:\bno\. ?|(?<!\w)#)(?=\d)", "number "),
        (r"(?<=\d)(?:(?<=[02-9])|(?<=11))st\b", " stone"),
        (r"(?<=\d) ?[x×] ?(?=\d)", " by "),
        (r"\b(\d[\d.]*+)(?!(?:st|nd|rd|th|s)\b)([a-z]+)(\d*)", r"\1 \2 \3"),  # 5kg, 1h30
        (r"(?<=\w\w )(?-i:v)\.?(?= \w)", "versus"),
        (r"\bkm/h\b", "kph"),
        (r"\bw/o(?:ut)?\b", "without"),
        (r"\bw/", "with "),
        (r"\bb/c\b", "because"),
        (r"\b([a-z])/([a-z])\b", r"\1\2"),
        (r"\b(?:[a-z]\. ){1,4}[a-z]\.", lambda initials: initials[0].replace(". ", ".") + " "),
    ],
    re.I,
)
