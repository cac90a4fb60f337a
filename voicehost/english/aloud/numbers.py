"""Numbers that a voice would misread: money, years, fractions, units, Roman numerals.

Plain numbers stay as digits, which every voice reads well.
"""

import re

from roman import fromRoman

from voicehost.english.notation.abbreviations import CALENDAR, MONTHS
from voicehost.english.notation.marks import DENOMINATORS
from voicehost.english.notation.numerals import COUNTED, NOT_PRONOUN, ROMAN, RULERS
from voicehost.english.notation.rewriting import Rule
from voicehost.english.numbers import ordinal, ordinal_word

NUMBER = r"(?<![\d.,])\d+(?:,\d{3})*(?:\.\d+)?"
# fmt: off
CURRENCIES = {"£": "pound", "$": "dollar", "€": "euro", "¥": "yen", "₹": "rupee"}
CHANGE = {"£": "pence", "$": "cents", "€": "cents", "¥": "sen", "₹": "paise"}
SCALES = {"k": "thousand", "m": "million", "mn": "million", "b": "billion", "bn": "billion"}
UNITS = {
    "km/h": "kilometre an hour", "km/s": "kilometre a second", "m/s": "metre a second", "mph": "mile an hour",
    "km": "kilometre", "cm": "centimetre", "mm": "millimetre", "m": "metre", "ft": "foot",
    "kg": "kilogram", "mg": "milligram", "g": "gram", "lbs": "pound", "lb": "pound", "oz": "ounce",
    "hrs": "hour", "mins": "minute", "ms": "millisecond", "Hz": "hertz", "kHz": "kilohertz",
    "ml": "millilitre", "dB": "decibel", "MB": "megabyte", "GB": "gigabyte", "¢": "cent",
    "°C": "degree Celsius", "°F": "degree Fahrenheit", "°": "degree",
    "kph": "kilometre an hour", "kgs": "kilogram", "kms": "kilometre", "mi": "mile", "yds": "yard",
    "hr": "hour", "min": "minute", "secs": "second", "sec": "second", "wks": "week", "wk": "week",
    "mos": "month", "yrs": "year", "yr": "year", "tsp": "teaspoon", "tbsp": "tablespoon", "gal": "gallon",
    "fl oz": "fluid ounce", "kcal": "calorie", "kW": "kilowatt", "TB": "terabyte", "yd": "yard",
}
BOUNDS = {"<": "under", ">": "over", "≤": "at most", "≥": "at least", "~": "about"}
# fmt: on
ODD_PLURALS = {"foot": "feet", "hertz": "hertz", "kilohertz": "kilohertz", "yen": "yen"}
DECADES = "hundreds tens twenties thirties forties fifties sixties seventies eighties nineties"
PARTS = {n: ordinal_word(n) for n in DENOMINATORS if n <= 20} | {2: "half", 4: "quarter", 100: "hundredth"}
MONTH = "|".join([MONTHS, *CALENDAR])
DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
INITIAL = r"\. [A-Z]\.|\. [A-Z][a-z]+[?,]"  # what follows one, where a sentence could also have ended
NOT_NAMES = "(?:The|In|Is|An|Of|Or|And|Letter|Capital|Vitamin|Press|Type) "
COUNTABLE = r"(?:points?|pounds|dollars|euros|people|cards|questions|miles|\w*metres|feet|years|\w+bytes)\b"
SHORT_UNIT = "|".join(unit for unit in UNITS if unit.islower() and len(unit) > 1)  # in any case: "9 LBS"
YEAR = r"(?:1\d|20)\d\d"


def _agreeing(unit: str, amount: str) -> str:
    """The unit as it is said after the amount: "miles an hour"."""
    noun, *rest = unit.split()
    return unit if amount == "1" else " ".join([ODD_PLURALS.get(noun, f"{noun}s"), *rest])


def _money(match: re.Match[str]) -> str:
    sign, amount, scale = match.groups()
    if scale:
        amount += f" {SCALES.get(scale.strip().lower(), scale.strip())}"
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
    unit = unit if unit in UNITS else unit.lower()
    kind = {"²": "square ", "³": "cubic ", "": ""}[power]
    return f"{amount} {kind}{_agreeing(UNITS[unit], amount)}"


def _height(match: re.Match[str]) -> str:
    return f"{match[1]} foot {match[2]}"


def _part_of(match: re.Match[str]) -> str:
    """As in "half an hour" and "3 quarters of a mile"."""
    count, parts = int(match[1]), int(match[2])
    if count >= parts or parts not in PARTS:
        return match[0]
    unit = UNITS.get(match[3].lower(), match[3].lower().removesuffix("es"))
    share = "half" if parts == 2 else f"a {PARTS[parts]} of" if count == 1 else f"{count} {PARTS[parts]}s of"
    return (
        f"{share.replace('a e', 'an e')} {'an' if unit.startswith(('hour', 'inch', 'ounce')) else 'a'} {unit}"
    )


def _range_or_sum(match: re.Match[str]) -> str:
    return f"{match[1]} to " if int(match[1]) < int(match[2]) else match[0]


def _date(match: re.Match[str]) -> str:
    day, month = ordinal(int(match["day"])), CALENDAR.get(match["month"], match["month"])
    return f"{month} the {day}" if match.start("month") < match.start("day") else f"the {day} of {month}"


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
    (r"(?<![\w.%'\"°])-(?=[£$€]?\d)", "minus "),
    (r"(?<![\w)])(?<![\w)] )([<>≤≥~]) ?(?=[£$€]?\d)", lambda match: f"{BOUNDS[match[1]]} "),
    (rf"\b(?P<month>{MONTH})\.? {DAY}\b(?![-–:]\d|[.,]\d| {COUNTABLE})", _date),
    (rf"(?:\b[Tt]he )?(?<![\w.,:£$€–-]){DAY} (?:of )?(?P<month>{MONTH})\b(?:\.(?= \d))?", _date),
    (rf"([£$€])({NUMBER}) ?[-–] ?(?=\d)", r"\2 to \1"),  # "10 to 20 pounds"
    (r"(?i)(\d(?:st|nd|rd|th|s|k|%|°[CF]?| ?[ap]m)) ?[-–] ?(?=[£$€]?\d)", r"\1 to "),
    (r"(?i)\b(\d\d?)\.([0-5]\d)(?= ?[ap]\.?m\b)", r"\1:\2"),
    (r"\b(\d)(?:'| ?ft\.?) ?(1[01]|\d)(?:\"|''| ?in\b|\b)", _height),
    (r"^((?:[^']|(?<=\w)'\w)*\d)'(?![\w'])", r"\1 ft"),  # with no quotation to close
    (r"^([^\"]*\d)\"(?=[^\"]*$)", r"\1 inches"),
    (r"(?i)(?<=\d)(?: ?ins?\.?$|in\b)", " inches"),
    (r"\b1 inches\b(?<![\d.,/]1 inches)", "1 inch"),
    (r"(?<=\d)(?:(?<=[02-9])|(?<=11))st\b", " stone"),
    (r"(?i)(\d[a-z]*|\d [a-z]+)/(?=(?:hour|hr|day|week|month|year)\b)", r"\1 per "),
    (r"\bper hr\b", "per hour"),
    (rf"(?<=\d)\+ ?((?i:{SHORT_UNIT}))\b\.?", r" \1 or more"),
    (r"(?<=\d)-(?=\d/\d)", " "),  # 2-1/2
    (
        rf"(?<![\w/.])(?<!\d )(\d\d?)/(\d\d?) ((?i:{SHORT_UNIT}|hour|mile|inch|inches|cup|pint|pound))\b",
        _part_of,
    ),
    (r"\b(\d{4}) - (?=\d{4}\b)", r"\1 to "),
    (r"(?<![\d-])(\d+)(?:-| ?– ?)(?=[£$€]?\d+\b(?!-\d))", r"\1 to "),
    (rf"\b([Aa]n? |[Tt]he )([£$€])({NUMBER})(?= (?:note|coin|bill|prize|question|mark)\b)", _price),
    (rf"([£$€¥₹]) ?({NUMBER})((?i:k|mn?|b| ?bn| thousand| [mb]illion| trillion)\b)?", _money),
    (r"\b(\d\d?)p\b", r"\1 pence"),
    (rf"(?<!\w)({NUMBER}) ?({'|'.join(UNITS)}|(?i:{SHORT_UNIT}))([²³]?)(?![\w'])(?:\.(?= [a-z]))?", _measure),
    (
        rf"(?<!\w)({NUMBER})(bn|[Kk](?<=\d\d.)(?<!401.))\b",
        lambda match: f"{match[1]} {SCALES[match[2].lower()]}",
    ),
    (r"\b([01]?\d|2[0-3]):([0-5]\d)(?!:?\d)(?=( ?[AaPp]\.?[Mm]\b)?)", _time),
    (r"(?<=\d):(?=\d)", " to "),
    (r"\b(?:24/7|9/11|7/11|20/20)\b(?!/)", lambda match: match[0].replace("/", " ")),
    (r"(?<![\w/.])(?:(\d+) )?(\d\d?)/(\d{1,3})\b(?!/)", _fraction),
    (r"(?<![\w/])(\d+)/(\d+)\b(?!/)", r"\1 over \2"),
    (r"(?<=\d)/(?=\d)", ", "),
    (r"(?<=\d) ?[x*] ?(?=\d)", " times "),
    (r"\b(\d{1,9}) - (?=(\d{1,9})\b(?! ?[-+=?]))", _range_or_sum),
    (r"(?<=\d) - (?=\d)", " minus "),
    (r"\b(1\d|20)?(\d)0'?s\b", _decade),
    (rf"(?<!\w)(?<!\d[.,]){YEAR}\b(?![.,]\d|%| {COUNTABLE})", _year),
    (r"\b007\b", "double oh 7"),
    (r"\d{16,}", _spelt),  # past the trillions, nobody wants it as one number
    (r"\bW\.?W\.? ?(I{1,3}|[123])\b", r"World War \1"),
    (
        rf"\b((?i:{COUNTED})(?= [IVXL]{{2}}| [IV]\W*$)|{COUNTED}) {NOT_PRONOUN}({ROMAN})\b",
        lambda match: f"{match[1]} {fromRoman(match[2])}",
    ),
    (rf"\b((?i:{RULERS})) (?:the )?{NOT_PRONOUN}([IVX]|(?=[IVX]{{2}}){ROMAN})\b(?!{INITIAL})", _ruler),
    (rf"\b(?!{NOT_NAMES})([A-Z][a-z]+) (V)(?=[.?!,]|$)(?!{INITIAL})", _ruler),
    (rf"\b(?!{NOT_NAMES})([A-Z][a-z]+) (?=[IVX]{{2}})({ROMAN})\b", _ruler),
    # A numeral on its own may be what a question is about, so its value would give the answer away.
    (rf"\b(?!MIX|[CDM]{{2}}\b)(?=[IVXLCDM]{{2}})M{{0,3}}(?:C[MD]|D?C{{0,3}})(?:XC)?(?:{ROMAN})?\b", _spelt),
]
