"""Answers such as "52 Dog", which only the rest of a file can tell from "101 Dalmatians"."""

import re
from collections.abc import Sequence

from voicehost.english.questions import asks_for_number
from voicehost.packs.drafts import Draft, Entry, SurveyDraft
from voicehost.packs.points import POINTS

SURVEYED = range(50, 111)  # what the points of a hundred people's answers add up to

_LEADING = re.compile(
    rf"(?:[(\[]{POINTS}[)\]]|{POINTS}(?=\W))(?: ?[-–—:=,|)\t] ?|\.* )\s*([^\W\d].{{0,100}})", re.IGNORECASE
)
_ONLY_SPACED = re.compile(r"\d+[ \xa0]\w")
_UNIT = re.compile(
    r"(second|sec|minute|min|hour|day|week|month|year|time|pound|dollar|euro|p|cent|mile|metre|meter|inch|inche"
    r"|foot|feet|stone|kilo|degree|[ap]\.?m|o.?clock|or|to|and|of)s?\b",
    re.IGNORECASE,
)


def take_apart(drafts: Sequence[Draft]) -> None:
    surveys = [draft for draft in drafts if isinstance(draft, SurveyDraft) and draft.entries]
    found = [(draft, entries) for draft in surveys if (entries := _apart(draft.entries))]
    usual = len(found) > max(1, len(surveys) / 2)
    for draft, entries in found:
        marked = not any(_ONLY_SPACED.match(entry.text) for entry in draft.entries)  # as "52% Dog" is
        total = sum(int(entry.points or 0) for entry in entries)
        fits = total in SURVEYED or (len(surveys) == 1 and len(entries) > 2 and total < SURVEYED.stop)
        if usual or marked or (fits and not asks_for_number(draft.question)):
            draft.entries = entries


def _apart(entries: list[Entry]) -> list[Entry]:
    """Points fall. Numbers that rise from 1 only count the answers."""
    if entries[0].points or not entries[0].text[:2].lstrip("([")[:1].isdecimal():
        return []
    found = [
        entry._replace(text=match[3], points=match[1] or match[2])
        for entry in entries
        if (match := _LEADING.fullmatch(entry.text.replace("\xa0", " "))) and not _UNIT.match(match[3])
    ]
    points = [int(entry.points) for entry in found]
    if len({entry.text for entry in found}) < max(len(entries), 2):
        return []
    if points == list(range(1, len(points) + 1)):
        return [entry._replace(points="") for entry in found]
    return found if points == sorted(points, reverse=True) and points[0] > len(points) else []
