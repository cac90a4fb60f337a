"""Numbers as words and as digits."""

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
_DIGITS = re.compile(r"[0-9]{1,12}")  # a longer run is not a number that anyone says


def to_digits(words: list[str]) -> list[str]:
    """The words, with each spoken number as one word of digits."""
    result, at = [], 0
    while at < len(words):
        if number := _year(words, at) or _whole(words, at):
            value, at = number
            if words[at - 1] in _ORDINALS:
                result.append(f"{value}{_suffix(value)}")
            else:
                decimals, at = _decimals(words, at)
                result.append(f"{value}{decimals}")
        else:
            result.append(words[at])
            at += 1
    return result


def to_words(word: str) -> list[str]:
    """A word of digits as it is said; any other word as it is."""
    if not _DIGITS.fullmatch(word):
        return [word]
    value = int(word)
    if value in _NAMES:
        return [_NAMES[value]]
    if value < 100:
        return [_NAMES[value - value % 10], _NAMES[value % 10]]
    if 1300 <= value < 2000 and value % 100 >= 10:
        return to_words(word[-4:-2]) + to_words(word[-2:])
    name, scale = next((name, scale) for name, scale in _SCALES.items() if value >= scale)
    count, rest = divmod(value, scale)
    return [*to_words(str(count)), name, *(to_words(str(rest)) if rest else [])]


def _word(words: list[str], at: int) -> str:
    return words[at] if at < len(words) else ""


def _below_hundred(words: list[str], at: int) -> tuple[int, int] | None:
    """Like the other readers here, gives the value and the place after it."""
    word = _word(words, at)
    if word not in _VALUES:
        return None
    if _CARDINALS.get(word, 0) >= 20 and 0 < (units := _VALUES.get(_word(words, at + 1), 0)) < 10:
        return _VALUES[word] + units, at + 2
    return _VALUES[word], at + 1


def _year(words: list[str], at: int) -> tuple[int, int] | None:
    """Takes "ten sixty six" and "nineteen oh five", and leaves the time "ten thirty" and "fifty fifty"."""
    century = _CARDINALS.get(words[at], 0)
    oh = _word(words, at + 1) in ("oh", "o")
    if not 10 <= century <= 20 or not (rest := _below_hundred(words, at + 1 + oh)):
        return None
    year, end = rest
    if oh != (year < 10) or (century <= 12 and year < 60) or words[end - 1] in _ORDINALS:
        return None
    return century * 100 + year, end


def _whole(words: list[str], at: int, below: int = 10**12) -> tuple[int, int] | None:
    word = _word(words, at)
    if word in _SCALES:
        count = 1, at
    elif _word(words, at + 1) in _SCALES and (word == "a" or _DIGITS.fullmatch(word)):
        count = 1 if word == "a" else int(word), at + 1
    elif small := _below_hundred(words, at):
        if words[small[1] - 1] in _ORDINALS:
            return small
        count = small
    else:
        return None
    value, at = count
    while value < (scale := _SCALES.get(_word(words, at), 0)) < below:
        value, at = value * scale, at + 1
        after = at + (_word(words, at) == "and")
        if _word(words, after) in _VALUES and (rest := _whole(words, after, scale)):
            value, at = value + rest[0], rest[1]
    return value, at


def _decimals(words: list[str], at: int) -> tuple[str, int]:
    end = at + 1
    while _word(words, at) == "point" and _CARDINALS.get(_word(words, end), 10) < 10:
        end += 1
    digits = "".join(str(_CARDINALS[word]) for word in words[at + 1 : end])
    return (f".{digits}", end) if digits else ("", at)


def _suffix(value: int) -> str:
    return "th" if 10 < value % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(value % 10, "th")
