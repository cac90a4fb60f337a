"""The many ways to say a number or a time, each as figures: "9.5" for "9 and a half"."""

import re

from voicehost.english.notation.rewriting import Rule, rewriter
from voicehost.english.notation.units import UNIT
from voicehost.english.numbers import to_digits

NUMBER = r"\d+(?:\.\d+)?"
DECADES = ("twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties", "nineties")
HOUR = r"(?:1[0-2]|[1-9])\b(?!\.)"
# fmt: off
_SCALES = {
    "dozen": 12, "k": 10**3, "grand": 10**3, "m": 10**6, "mn": 10**6, "mil": 10**6, "b": 10**9, "bn": 10**9,
    "trillion": 10**12,
}
_IDIOMS = {
    "once": "1 time", "twice": "2 times", "thrice": "3 times", "nought": "0", "nil": "0",
    "fiver": "5 quid", "tenner": "10 quid", "dime": "10 cents", "noughties": "2000s", "teens": "13 to 19",
    "noon": "12 pm", "midday": "12 pm", "midnight": "12 am",
}
# fmt: on
_MONEY = r"(?:quid|pounds?|dollars?|bucks|euros?|yen|rupees)\b"
_PART = rf"(?:half|halves|quarters?|(?:third|[a-z]+th)s|(?:3rd|\d+th)(?=$| of| {UNIT}))\b"


def digits(value: float) -> str:
    """To six places, so that thirds compare equal."""
    return f"{value:.6f}".rstrip("0").rstrip(".")


def time_before(minutes: int, hour: int, half_day: str | None) -> str:
    if hour == 12 and half_day:  # ten to noon is in the morning
        half_day = "pm" if half_day == "am" else "am"
    return f"{hour - 1 or 12} {60 - minutes} {half_day or 'oclock'}"


def _minutes(said: str) -> int:
    return {"half": 30, "quarter": 15}.get(said) or int(said)


def _to_the_hour(match: re.Match[str]) -> str:
    return time_before(_minutes(match[1] or match[2]), int(match[3]), match[4])


def _at_night(match: re.Match[str]) -> str:
    return f"{match[1]}{match[2]} {'am' if int(match[1]) % 12 < 5 else 'pm'}"


def _fraction(match: re.Match[str]) -> str:
    count = int(match[1]) if match[1] and match[1].isdigit() else 1
    name = {"half": "2", "halves": "2", "quarter": "4", "quarters": "4"}.get(match[2])
    parts = re.match(r"[1-9]\d*", name or to_digits([match[2].removesuffix("s")])[0])
    return digits(count / int(parts[0])) if parts else match[0]  # "2 months" has no parts


def _and_a_part(match: re.Match[str]) -> str:
    """A million and a half is half a million more."""
    whole, part = float(match[1]), float(match[3])
    return digits(whole + part * (whole if whole in (10**6, 10**9) else 1)) + (match[2] or "")


def _scaled(match: re.Match[str]) -> str:
    count = float(match[1]) if match[1][0].isdigit() else 1
    return digits(count * (_SCALES.get(match[2]) or int(match[2])))


_WORDS: list[Rule] = [
    (r"\bo clock\b", "oclock"),
    (r"\b12 (?=noon|midday|midnight)", ""),
    (r"^(?:a )?couple(?: of)?\b", "2"),
    (rf"\b(?:an? )?({'|'.join(_IDIOMS)})\b", lambda idiom: _IDIOMS[idiom[1]]),
    (r"(?<=\b1 )2nd\b", "second"),
    (r"\bmiles (?:an|a|per) hour\b", "mph"),
    (r"\b(?:kilomet(?:re|er)s|km|k) (?:an|a|per) hour\b", "kph"),
    (r"\bdeg(?:ree)?s? (?=(?:c|f|celsius|centigrade|fahrenheit)\b)", ""),
    (r"\b(?:us|american) (?=dollar)|(?<=pounds) sterling\b", ""),
    (r"\b(ad|bc) (\d+)$", r"\2 \1"),
    (r"\b(?:(\d+) |oh )?point (\d+(?: \d\b)*)", lambda n: f"{n[1] or 0}.{n[2].replace(' ', '')}"),
    (r"(?<=\d) (?:oh|o|0) (?=\d\b)", " 0"),
    (rf"\b(?:{'|'.join(DECADES)})\b", lambda decade: f"{DECADES.index(decade[0]) + 2}0s"),
    (r"\b(1\d|20) (\d0s)\b", r"\1\2"),
    (r"\b(1\d) hundreds\b", r"\g<1>00s"),
    (r"\b2 thousands\b", "2000s"),
]
_TIMES: list[Rule] = [
    (
        rf"\b(?:a )?(half|quarter|[1-5]?\d)(?: minutes?)? (?:past|after) ({HOUR})",
        lambda time: f"{time[2]} {_minutes(time[1]):02} oclock",
    ),
    (rf"\bhalf ({HOUR})(?! (?!time){UNIT})", r"\1 30 oclock"),
    (
        rf"\b(?:(?:a )?(quarter)|([12]?\d) minutes?) (?:to|till?|of|before) ({HOUR})(?: ([ap]m))?(?! {UNIT})",
        _to_the_hour,
    ),
    (r"(?<=\d)(?: oclock)? in the morning\b", " am"),
    (r"(?<=\d)(?: oclock)? in the (?:afternoon|evening)\b", " pm"),
    (r"\b(\d\d?)((?:[ .]\d\d)?)(?: oclock)? (?:at night|tonight)\b", _at_night),
    (r"\b(?:oclock|am) (?=[ap]m\b|oclock)", ""),
    (r"\b(0\d|1[3-9]|2[0-3])([0-5]\d) (?:hours|hrs)\b", r"\1 \2 oclock"),
]
_FRACTIONS: list[Rule] = [
    (r"\b(\d+) over ([1-9]\d*)\b", lambda n: digits(int(n[1]) / int(n[2]))),
    (rf"\b(?:(an?|\d+) |(?=half|quarter))({_PART})(?: of)?(?: an?\b)?", _fraction),
    (rf"(?:^|(?<=\bto )|(?<=\bor )|(?<=under )|(?<=over )|(?<=than )|(?<=about ))an? (?={UNIT})", "1 "),
    (rf"\b(\d+)( {UNIT})? and (0\.\d+)", _and_a_part),
]
_WHOLES: list[Rule] = [
    (r"^dozen\b", "12"),
    (rf"\b({NUMBER}|a) (dozen|grand|mn|mil|bn|trillion|1(?:000)+\b|[kmb](?= {_MONEY}))\b", _scaled),
    (r"\b(?:minus|negative) (?=\d)", "-"),
    (rf"\b({NUMBER}(?: {UNIT})?) below(?: 0| freezing)?$", r"-\1"),
    (r"\bbetween (.+?) and (?=-?\d)", r"\1 to "),
    (rf"(\d {UNIT}) and (?=\d)", r"\1 "),
    (rf"(?<=\d) (plus|or more|or less) ({UNIT})", r" \2 \1"),
]
# For a plain phrase.
in_figures = rewriter(_WORDS + _TIMES + _FRACTIONS + _WHOLES)
