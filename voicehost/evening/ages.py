"""Who is a child, from words such as "Sam is seven" or "my seven year old daughter Mia"."""

import re

from voicehost.english import plain
from voicehost.evening.sides import BETWEEN_NAMES, ME, RELATIONS

CHILDHOOD = range(3, 12)  # years; a smaller number is likelier to count players
IS_A_CHILD = {
    **dict.fromkeys(("child", "children", "kid", "kids"), True),
    **dict.fromkeys(("adult", "adults", "grown up", "grown ups", "not a child"), False),
}

EVERYONE = r"(?:every(?:one|body)|all(?: of us)?|us(?: all)?)\b"
_THEIRS = r"(?:(?:children|child|kid)(?:'s|s'?)?|easy|easier) questions"
_AGE = r"(?:an? |only |both )?(?P<age>not a child|grown.ups?|\w+)\b(?! of| players?| people)(?: years? old)?"
_NAME = r"(?<!the )\b(?!(?:t?here|it|that|this|team|s?he|who|and|against)\b)(?P<names>\w+)"
PATTERNS = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"\b{_THEIRS} for (?!{EVERYONE})(?P<names>\w+(?:(?:,| and) \w+)*)",
        rf"{_NAME} (?:gets|has|needs) (?:the )?{_THEIRS}",
        rf"\b(?P<age>\w+)[ -]year[ -]old,? (?:(?:{RELATIONS}),? )?{_NAME}",
        rf"\b(?P<names>\w+ and \w+) are {_AGE}",
        rf"{_NAME} \({_AGE}\)",
        rf"{_NAME}(?:[,.]? (?:who|she|he))?(?: is|'s|'m| am|,? aged) {_AGE}",
        rf"{_NAME},? (?P<age>\w+) years old",
    )
]


def children_in(text: str) -> tuple[dict[str, bool], str]:
    """Whether each who is given an age is a child. The names stay, since the text may introduce them too."""
    children: dict[str, bool] = {}

    def take(found: re.Match[str]) -> str:
        age, names = plain(found.groupdict().get("age") or "child"), found["names"]
        child = int(age) in CHILDHOOD if age.isdecimal() else IS_A_CHILD.get(age)
        if child is None:
            return found[0]
        speaker = names.lower() == "i"
        children.update(dict.fromkeys([ME] if speaker else map(str.strip, BETWEEN_NAMES.split(names)), child))
        return "," if speaker else f"{names},"

    for pattern in PATTERNS:
        text = pattern.sub(take, text)
    return children, text
