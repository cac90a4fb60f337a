"""Numbers that a voice would misread: money, years, fractions, units, Roman numerals.

Plain numbers stay as digits, which every voice reads well.
"""

import re
from collections.abc import Callable

Rule = tuple[str, str | Callable[[re.Match[str]], str]]  # a pattern, and what is said instead

NUMBER = r"(?<![\d.,])\d+(?:,\d{3})*(?:\.\d+)?"
CURRENCIES = {
    "£": ("pound", "pounds", "pence"),
    "$": ("dollar", "dollars", "cents"),
    "€": ("euro", "euros", "cents"),
    "¥": ("yen", "yen", "sen"),
    "₹": ("rupee", "rupees", "paise"),
}
SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
UNITS = {
    "km/h": ("kilometre an hour", "kilometres an hour"),
    "km/s": ("kilometre a second", "kilometres a second"),
    "m/s": ("metre a second", "metres a second"),
    "mph": ("mile an hour", "miles an hour"),
    "km": ("kilometre", "kilometres"),
    "cm": ("centimetre", "centimetres"),
    "mm": ("millimetre", "millimetres"),
    "m": ("metre", "metres"),
    "kg": ("kilogram", "kilograms"),
    "mg": ("milligram", "milligrams"),
    "g": ("gram", "grams"),
    "ml": ("millilitre", "millilitres"),
    "ft": ("foot", "feet"),
    "lbs": ("pound", "pounds"),
    "lb": ("pound", "pounds"),
    "oz": ("ounce", "ounces"),
    "hrs": ("hour", "hours"),
    "mins": ("minute", "minutes"),
    "ms": ("millisecond", "milliseconds"),
    "Hz": ("hertz", "hertz"),
    "kHz": ("kilohertz", "kilohertz"),
    "dB": ("decibel", "decibels"),
    "MB": ("megabyte", "megabytes"),
    "GB": ("gigabyte", "gigabytes"),
    "°C": ("degree Celsius", "degrees Celsius"),
    "°F": ("degree Fahrenheit", "degrees Fahrenheit"),
    "°": ("degree", "degrees"),
    "¢": ("cent", "cents"),
}
DECADES = "hundreds tens twenties thirties forties fifties sixties seventies eighties nineties"
PARTS = {2: "half", 3: "third", 4: "quarter", 5: "fifth", 6: "sixth", 8: "eighth", 10: "tenth"}
NUMERALS = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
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


def _money(match: re.Match[str]) -> str:
    (one, many, small), amount, scale = CURRENCIES[match[1]], match[2], match[3]
    if scale:
        return f"{amount} {SCALES.get(scale.lower(), scale.strip())} {many}"
    whole, _, change = amount.partition(".")
    if len(change) != 2:
        return f"{amount} {one if amount == '1' else many}"
    if whole == "0" and int(change):
        return f"{int(change)} {small}"
    return f"{whole} {one if whole == '1' else many} {int(change) or ''}".strip()


def _price(match: re.Match[str]) -> str:
    return f"{match[1]}{match[3]} {CURRENCIES[match[2]][0]}"


def _measure(match: re.Match[str]) -> str:
    power = {"²": "square ", "³": "cubic ", "": ""}[match[3]]
    return f"{match[1]} {power}{UNITS[match[2]][match[1] != '1']}"


def _time(match: re.Match[str]) -> str:
    hours, minutes = int(match[1]), int(match[2])
    if minutes:
        return f"{hours} {'oh ' * (minutes < 10)}{minutes}"
    return f"{hours}" if match[3] else f"{hours} o'clock" if 0 < hours <= 12 else f"{hours} hundred"


def _fraction(match: re.Match[str]) -> str:
    count, parts = int(match[2]), int(match[3])
    if count >= parts or parts not in PARTS:
        return match[0]
    whole, one = (f"{match[1]} and ", "an" if parts == 8 else "a") if match[1] else ("", "one")
    return f"{whole}{one} {PARTS[parts]}" if count == 1 else f"{whole}{count} {PARTS[parts]}s"


def _decade(match: re.Match[str]) -> str:
    if match[1] in ("10", "20") and match[2] == "0":
        return f"{match[1][0]} thousands"
    return f"{match[1] or ''} {DECADES.split()[int(match[2])]}".strip()


def _year(match: re.Match[str]) -> str:
    century, year = divmod(int(match[0]), 100)
    if century % 10 == 0 and year < 10:
        return match[0]  # two thousand and five
    return f"{century} hundred" if year == 0 else f"{century} {'oh ' * (year < 10)}{year}"


def _value(numeral: str) -> int:
    values = [NUMERALS[letter] for letter in numeral]
    return sum(
        -value if value < after else value for value, after in zip(values, [*values[1:], 0], strict=True)
    )


def _ruler(match: re.Match[str]) -> str:
    number = _value(match[2])
    ending = "th" if 10 < number < 14 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{match[1]} the {number}{ending}"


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
    (rf"\b({COUNTED}) {NOT_PRONOUN}({ROMAN})\b", lambda match: f"{match[1]} {_value(match[2])}"),
    (rf"\b({RULERS}) {NOT_PRONOUN}([IVX])\b(?!\. [A-Z]\.)", _ruler),
    (rf"\b(?!The |In |Is |An |Of )([A-Z][a-z]+) (?=[IVX]{{2}})({ROMAN})\b", _ruler),
    # A numeral on its own may be what a question is about, so its value would give the answer away.
    (rf"\b(?!MIX|[CDM]{{2}}\b)(?=[IVXLCDM]{{2}})M{{0,3}}(?:C[MD]|D?C{{0,3}})(?:XC)?(?:{ROMAN})?\b", _spelt),
]
