"""Numbers as words and as digits. docs/judging.md says why no library does this."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NAMES = dict(enumerate(_SMALL.split())) | dict(zip(range(20, 100, 10), _TENS.split(), strict=True))
_SCALES = {"billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100}
_ODD_ORDINALS = {1: "first", 2: "second", 3: "third", 5: "fifth", 8: "eighth", 9: "ninth", 12: "twelfth"}
_CARDINALS = {name: value for value, name in _NAMES.items()}
_ORDINALS = {_ODD_ORDINALS.get(n, re.sub("y$", "ie", name) + "th"): n for n, name in _NAMES.items() if n}
_VALUES = _CARDINALS | _ORDINALS


def _named(names: dict[str, int], least: int, most: int) -> str:
    """A pattern for the name of any number in the range. In these patterns a space ends every word."""
    return f"(?:(?:{'|'.join(name for name, value in names.items() if least <= value <= most)}) )"


def _whole_number() -> str:
    """A count, then for each scale from the hundreds up, perhaps its name and a smaller number."""
    smaller = f"(?:{_named(_CARDINALS, 20, 90)}{_named(_VALUES, 1, 9)}|{_named(_VALUES, 0, 90)})"
    # Digits count a scale only if they are below it: "the 2012 hundred metres" has two numbers.
    counts = [f"(?:a |[0-9]{{1,{str(scale).count('0')}}} )?(?={name} )" for name, scale in _SCALES.items()]
    whole = f"(?:{smaller}|{'|'.join(counts)})"
    for name in reversed(_SCALES):
        scaled = f"(?:{name} (?:(?:and )?{smaller})?)?"
        whole, smaller = whole + scaled, smaller + scaled
    return whole


_DIGIT = _named(_CARDINALS, 0, 9)
_UNITS = f"(?:{_named(_CARDINALS, 1, 9)}|(?!{_named(_ORDINALS, 1, 9)}))"  # "nineteen twenty first" is no year
# "Ten sixty six" and "nineteen oh five" are years, but "ten thirty" and "ten oh five" are times.
_YEAR = (
    f"{_named(_CARDINALS, 10, 12)}{_named(_CARDINALS, 60, 90)}{_UNITS}|{_named(_CARDINALS, 13, 20)}"
    f"(?:oh? {_DIGIT}|{_named(_CARDINALS, 10, 19)}|{_named(_CARDINALS, 20, 90)}{_UNITS})"
)
_NUMBER = rf"(?<!\S)(?:({_YEAR})|({_whole_number()}))(?:point ({_DIGIT}+))?"


def to_digits(words: list[str]) -> list[str]:
    """The words, with each spoken number as one word of digits."""
    # No pattern crosses a double space, so an ordinal ends its number: "the first hundred".
    text = "".join(f"{word}  " if word in _ORDINALS else f"{word} " for word in words)
    return re.sub(_NUMBER, _in_digits, text).split()


def to_words(word: str) -> list[str]:
    """A word of digits as it is said; any other word as it is."""
    if not re.fullmatch("[0-9]{1,12}", word):  # a longer run is not a number that anyone says
        return [word]
    value = int(word)
    if value in _NAMES:
        return [_NAMES[value]]
    if value < 100:
        return [_NAMES[value - value % 10], _NAMES[value % 10]]
    if 1300 <= value < 2000 and value % 100 >= 10:  # probably a year
        return to_words(word[-4:-2]) + to_words(word[-2:])
    name, scale = next((name, scale) for name, scale in _SCALES.items() if value >= scale)
    count, rest = divmod(value, scale)
    return [*to_words(str(count)), name, *(to_words(str(rest)) if rest else [])]


def ordinal(value: int) -> str:
    """As in "21st"."""
    ending = "th" if 10 < value % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(value % 10, "th")
    return f"{value}{ending}"


def ordinal_word(value: int) -> str:
    """As in "twelfth", for a number whose name is one word."""
    return next(name for name, each in _ORDINALS.items() if each == value)


def _in_digits(number: re.Match[str]) -> str:
    year, whole, decimals = (part.split() for part in number.groups(""))
    value = 100 * _value(year[:1]) + _value(year[1:]) if year else _value(whole)
    if decimals:
        return f"{value}.{''.join(str(_CARDINALS[word]) for word in decimals)} "
    return f"{ordinal(value) if whole and whole[-1] in _ORDINALS else value} "


def _value(words: list[str]) -> int:
    """The largest scale multiplies what is before it. Without one, the words add up."""
    for name, scale in _SCALES.items():
        if name in words:
            at = words.index(name)
            count = 1 if words[:at] in ([], ["a"]) else _value(words[:at])
            return count * scale + _value(words[at + 1 :])
    return sum(int(word) if word.isdigit() else _VALUES.get(word, 0) for word in words)
