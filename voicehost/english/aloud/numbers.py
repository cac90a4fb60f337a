"""Numbers that a voice would misread: money, years, fractions, units, Roman numerals.

Plain numbers stay as digits, which every voice reads well.
"""

import re
from collections.abc import Callable

from roman import fromRoman

from voicehost.english.numbers import ordinal

Rule = tuple[str, str | Callable[[re.Match[str]], str]]  # a pattern, and what is said instead

NUMBER = r"(?<![\d.,])\d+(?:,\d{3})*(?:\.\d+)?"
# fmt: off
CURRENCIES = {"£": "pound", "$": "dollar", "€": "euro", "¥": "yen", "₹": "rupee"}
CHANGE = {"£": "pence", "$": "cents", "€": "cents", "¥": "sen", "₹": "paise"}
SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
UNITS = {
    "km/h": "kilometre an hour", "km/s": "kilometre a second", "m/s": "metre a second", "mph": "mile an hour",
    "km": "kilometre", "cm": "centimetre", "mm": "millimetre", "m": "metre", "ft": "foot",
    "kg": "kilogram", "mg": "milligram", "g": "gram", "lbs": "pound", "lb": "pound", "oz": "ounce",
    "hrs": "hour", "mins": "minute", "ms": "millisecond", "Hz": "hertz", "kHz": "kilohertz",
    "ml": "millilitre", "dB": "decibel", "MB": "megabyte", "GB": "gigabyte", "¢": "cent",
    "°C": "degree Celsius", "°F": "degree Fahrenheit", "°": "degree",
}
# fmt: on
ODD_PLURALS = {"foot": "feet", "hertz": "hertz", "kilohertz": "kilohertz", "yen": "yen"}
DECADES = "hundreds tens twenties thirties forties fifties sixties seventies eighties nineties"
PARTS = {2: "half", 3: "third", 4: "quarter", 5: "fifth", 6: "sixth", 8: "eighth", 10: "tenth"}
# After these, a numeral is a plain number. After any other name it is a ruler's: "the eighth".
COUNTED = (
    "War|Part|Chapter|Act|Scene|Book|Volume|Episode|Phase|Stage|Type|Class|Grade|Level|Round|Mark|Bowl|"
    "Apollo|Saturn|Vatican|Rocky|Fantasy|Godfather|Trek|Wars|Frozen"
)
# A lone I, V or X is more often a word or a letter (Malcolm X), so it is a numeral only after these.
RULERS = (
    "Alexander|Catherine|Charles|Constantine|Darius|Edward|Elizabeth|Ferdinand|Francis|Frederick|George|"
    "Henry|Isabella|Ivan|James|Leo|Louis|Mary|Napoleon|Nicholas|Paul|Peter|Philip|Pius|Richard|Wilhelm|William"
)
ROMAN = r"(?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3})(?<=[IVXL])"
NOT_PRONOUN = r"(?!I(?:'(?!s)| (?:am|have|had|heard|think|can|will|did|do|need|said|make)\b))"
COUNTABLE = r"(?:points?|pounds|dollars|euros|people|cards|questions|miles|\w*metres|feet|years|\w+bytes)\b"
YEAR = r"(?:1\d|20)\d\d"


def _agreeing(unit: str, amount: str) -> str:
    """The unit as it is said after the amount: "miles an hour"."""
    noun, *rest = unit.split()
    return unit if amount == "1" else " ".join([ODD_PLURALS.get(noun, f"{noun}s"), *rest])


def _money(match: re.Match[str]) -> str:
    sign, amount, scale = match.groups()
    if scale:
        amount += f" {SCALES.get(scale.lower(), scale.strip())}"
    whole, _, change = amount.partition(".")
    if len(change) != 2:
        return f"{amount} {_agreeing(CURRENCIES[sign], amount)}"
    if whole == "0" and int(change):
        return f"{int(change)} {CHANGE[sign]}"
    return f"{whole} {_agreeing(CURRENCIES[sign], whole)} {int(change) or ''}".strip()


def _price(match: re.Match[str]) -> str:
    """As in "a 5 pound note"."""
    article, sign, amount = match.groups()
    return f"{article}{amount} {CURRENCIES[sign]}"


def _measure(match: re.Match[str]) -> str:
    amount, unit, power = match.groups()
    kind = {"²": "square ", "³": "cubic ", "": ""}[power]
    return f"{amount} {kind}{_agreeing(UNITS[unit], amount)}"


def _paired(first: int, second: int) -> str:
    """As times and years are said: "6 30", "19 oh 5", "18 hundred"."""
    if second == 0:
        return f"{first} hundred"
    return f"{first} oh {second}" if second < 10 else f"{first} {second}"


def _time(match: re.Match[str]) -> str:
    hours, minutes, am_or_pm = int(match[1]), int(match[2]), match[3]
    if minutes == 0 and am_or_pm:
        return str(hours)
    return f"{hours} o'clock" if minutes == 0 and 0 < hours <= 12 else _paired(hours, minutes)


def _fraction(match: re.Match[str]) -> str:
    whole, count, parts = match[1], int(match[2]), int(match[3])
    if count >= parts or parts not in PARTS:
        return match[0]
    if count != 1:
        fraction = f"{count} {PARTS[parts]}s"
    elif whole:
        fraction = f"{'an' if parts == 8 else 'a'} {PARTS[parts]}"
    else:
        fraction = f"one {PARTS[parts]}"
    return f"{whole} and {fraction}" if whole else fraction


def _decade(match: re.Match[str]) -> str:
    if match[1] in ("10", "20") and match[2] == "0":
        return f"{match[1][0]} thousands"
    return f"{match[1] or ''} {DECADES.split()[int(match[2])]}".strip()


def _year(match: re.Match[str]) -> str:
    century, year = divmod(int(match[0]), 100)
    if century % 10 == 0 and year < 10:
        return match[0]  # two thousand and five
    return _paired(century, year)


def _ruler(match: re.Match[str]) -> str:
    return f"{match[1]} the {ordinal(fromRoman(match[2]))}"


def _spelt(match: re.Match[str]) -> str:
    return " ".join(match[0])


NUMBER_RULES: list[Rule] = [
    (r"(?:(?<=\w )No\. ?|\bNo\. ?(?!\d+ [a-z])|(?<!\w)#)(?=\d)", "number "),  # not "No. 2 crosses."
    (r"\b50 ?[:/-] ?50\b", "fifty fifty"),
    (r"(?<![\w.])-(?=[£$€]?\d)", "minus "),
    (r"\b(\d{4}) - (?=\d{4}\b)", r"\1 to "),
    (r"(?<![\d-])(\d+)(?:-| ?– ?)(?=[£$€]?\d+\b(?!-\d))", r"\1 to "),
    (rf"\b([Aa]n? |[Tt]he )([£$€])({NUMBER})(?= (?:note|coin|bill|prize|question|mark)\b)", _price),
    (rf"([£$€¥₹]) ?({NUMBER})((?i:k|m|bn| thousand| [mb]illion| trillion)\b)?", _money),
    (r"\b(\d\d?)p\b", r"\1 pence"),
    (rf"(?<!\w)({NUMBER}) ?({'|'.join(UNITS)})([²³]?)(?![\w'])", _measure),
    (r"\b([01]?\d|2[0-3]):([0-5]\d)\b(?!:\d)(?=( ?[AaPp]\.?[Mm]\b)?)", _time),
    (r"(?<=\d):(?=\d)", " to "),
    (r"\b24/7\b", "24 7"),
    (r"(?<![\w/.])(?:(\d+) )?(\d\d?)/(\d\d?)\b(?!/)", _fraction),
    (r"(?<![\w/])(\d+)/(\d+)\b(?!/)", r"\1 over \2"),
    (r"(?<=\d)/(?=\d)", ", "),
    (r"(?<=\d) ?[x*] ?(?=\d)", " times "),
    (r"(?<=\d) - (?=\d)", " minus "),
    (r"\b(1\d|20)?(\d)0'?s\b", _decade),
    (rf"(?<!\w)(?<!\d[.,]){YEAR}\b(?![.,]\d|%| {COUNTABLE})", _year),
    (r"\b007\b", "double oh 7"),
    (r"\d{16,}", _spelt),  # past the trillions, nobody wants it as one number
    (r"\bWW ?(II?|[12])\b", r"World War \1"),
    (rf"\b({COUNTED}) {NOT_PRONOUN}({ROMAN})\b", lambda match: f"{match[1]} {fromRoman(match[2])}"),
    (rf"\b({RULERS}) {NOT_PRONOUN}([IVX])\b(?!\. [A-Z]\.)", _ruler),
    (rf"\b(?!The |In |Is |An |Of )([A-Z][a-z]+) (?=[IVX]{{2}})({ROMAN})\b", _ruler),
    # A numeral on its own may be what a question is about, so its value would give the answer away.
    (rf"\b(?!MIX|[CDM]{{2}}\b)(?=[IVXLCDM]{{2}})M{{0,3}}(?:C[MD]|D?C{{0,3}})(?:XC)?(?:{ROMAN})?\b", _spelt),
]
