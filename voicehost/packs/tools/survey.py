"""From a form's responses, a column for each question and a row for each guest, to cards."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import dropwhile
from pathlib import Path

from voicehost.cards import Answer, Survey
from voicehost.english import counted, plain
from voicehost.english.questions import is_question
from voicehost.judge import Judge, Strictness
from voicehost.packs import files
from voicehost.packs.limits import LONGEST_TEXT
from voicehost.packs.pack import Pack
from voicehost.packs.tables.rows import DEEPEST_HEADER, Row, mostly
from voicehost.packs.text import clean
from voicehost.problems import Problem

MOST_GUESTS = 10_000
MOST_RIVALS = 40  # groups that a wording is judged against. The rest are too small to reach the board.

# What forms record about a guest. None of it may reach a card.
_ABOUT_THE_GUEST = re.compile(
    r"(what(s| is) )?(your )?("
    r"time ?stamp|(start|end|completion|last modified|submit|submission) (time|date)( utc)?|date|time"
    r"|submitted( at| on)?|date (created|modified|submitted)|((response|respondent|collector|network) )?id"
    r"|((first|last|full|user|guest) ?)?name( optional)?|guest|e ?mail( address)?|ip address|phone( number)?"
    r"|(total )?(score|points)|language|token|custom data \d|(any )?comments?"
    r")|(points|feedback) .*|.* (score|feedback)"
)
_CONTACT = re.compile(r"\S+@\S+\.\w+|https?://.*|\d{1,4}[-/.]\d\d?[-/.]\d{1,4}[ T]\d\d?:\d\d.*")
_NO_ANSWER = re.compile(r"\W*|n/?a|idk|dunno|no idea|not sure|(i )?don'?t know", re.I)
_NUMBERING = re.compile(r"^(?:q\d+[.):]?|\d+[.)]) +", re.IGNORECASE)
_OWNER = re.compile(r"^(?:an?|the|his|her|their|my) +(?=\w)", re.IGNORECASE)


def from_responses(path: Path) -> Pack:
    """An answer's points are the number of guests who gave it."""
    rows, notes = files.table(path)
    header, *guests = _from_the_header(rows) or [[]]
    if len(guests) > MOST_GUESTS:
        raise Problem(f"I cannot use {path}: it is over the limit of {MOST_GUESTS:,} responses.")
    cards, left_out = [], []
    for place, heading in enumerate(header):
        replies = [reply for cells in guests if (reply := _reply(cells[place]))]
        title = clean(heading[:LONGEST_TEXT])
        if _is_asked(title, replies):
            question = _NUMBERING.sub("", title)
            cards.append(Survey(question, _grouped(replies, question), surveyed=len(guests)))
        elif title:
            left_out.append(title)
    if not cards:
        raise Problem(
            f"I found no responses in {path}. It needs a column for each question and a row for each guest."
        )
    if left_out:
        notes.append(f"I left out {counted(len(left_out), 'column')}: {'; '.join(left_out)}.")
    return Pack(clean(path.stem), tuple(cards), tuple(notes))


def _from_the_header(rows: list[Row]) -> list[list[str]]:
    """A title may come before it. It is the first of the fullest rows, or a fairly full one that asks."""
    fullest = max((sum(map(bool, row.cells)) for row in rows[:DEEPEST_HEADER]), default=0)

    def is_title(row: Row) -> bool:
        filled = sum(map(bool, row.cells))
        return filled < fullest and not (filled > fullest / 2 and any(map(is_question, row.cells)))

    # SurveyMonkey adds a second header.
    return [row.cells for row in dropwhile(is_title, rows) if "Open-Ended Response" not in row.cells]


def _reply(cell: str) -> str:
    text = clean(cell[:LONGEST_TEXT]).rstrip("!?., ").replace("’", "'")
    return "" if _NO_ANSWER.fullmatch(text) else text


def _is_asked(title: str, replies: Sequence[str]) -> bool:
    words = " ".join(re.findall(r"\w+", re.sub("['’]", "", title.casefold())))
    private = _ABOUT_THE_GUEST.fullmatch(words) and not (is_question(title) and words.endswith(" score"))
    return bool(words and replies) and not private and not mostly(map(_CONTACT.fullmatch, replies))


def _grouped(replies: Sequence[str], question: str) -> tuple[Answer, ...]:
    """The commonest wording starts a group; a rarer one joins whichever the judge takes it for."""
    spellings: dict[str, list[str]] = {}
    for reply in replies:
        spellings.setdefault(plain(_OWNER.sub("", reply)) or reply, []).append(reply)
    groups: list[Answer] = []
    for key in sorted(spellings, key=lambda key: (-len(spellings[key]), len(key.split()))):
        wordings = [wording for wording, _ in Counter(spellings[key]).most_common()]
        place = _group_for(wordings[0], groups, question)
        if place is None:
            place = len(groups)
            groups.append(Answer(_title(wordings)))
        groups[place] = _joined(groups[place], wordings, len(spellings[key]))
    return tuple(sorted(groups, key=lambda group: -group.points))


def _joined(group: Answer, wordings: Sequence[str], guests: int) -> Answer:
    """The group with more guests, and with those of their wordings that are new to it."""
    known: dict[str, str] = {}
    for wording in (group.text, *group.aliases, *wordings):
        known.setdefault(wording.casefold(), wording)
    text, *aliases = known.values()
    return Answer(text, group.points + guests, tuple(aliases))


def _group_for(wording: str, groups: Sequence[Answer], question: str) -> int | None:
    """Joining two groups is easier than parting one, so the judge is strict unless the words are shared."""
    # Aliases are left out, or one loose match would draw in others that are looser still.
    rivals = [Answer(group.text) for group in groups[:MOST_RIVALS]]
    place = Judge().verdict(wording, rivals, question, final=True).answer
    if place is None or f" {plain(rivals[place].text)} " in f" {plain(wording)} ":
        return place
    return Judge(Strictness.STRICT).verdict(wording, rivals, question, final=True).answer


def _title(wordings: Sequence[str]) -> str:
    """The shortest of wordings that differ only in such things as "her" and capitals."""
    text = min(wordings, key=lambda wording: (len(wording.split()), wording.isupper()))
    return text[0].upper() + text[1:] if text.islower() else text
