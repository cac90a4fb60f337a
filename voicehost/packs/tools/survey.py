"""From a form's responses, a column for each question and a row for each guest, to cards."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import dropwhile, islice
from pathlib import Path
from typing import NamedTuple

from voicehost.cards import Survey
from voicehost.english import counted, plain
from voicehost.english.questions import is_question
from voicehost.english.rude import any_rude
from voicehost.packs import files
from voicehost.packs.limits import LONGEST_TEXT
from voicehost.packs.pack import Pack
from voicehost.packs.tables.rows import DEEPEST_HEADER, Row
from voicehost.packs.text import clean, quoted
from voicehost.packs.tools.form_columns import is_contact, reason_to_leave_out
from voicehost.packs.tools.grouping import grouped
from voicehost.problems import Problem

MOST_GUESTS = 10_000
MOST_QUOTED = 10

_NO_ANSWER = re.compile(
    r"(?:(?:sorry|honestly|um+|er+m?|hm+|oh|i|i've|i'm|have|got|really|absolutely|literally)\W+)*"
    r"(?:\W*|n\W?a|x+|pass|skip|blank|tb[ac]|unknown|not known|dk|(?:see|same as|as) above|unsure"
    r"|not applicable|no (?:answer|comment)"
    r"|(?:idk|dunno|no (?:ideas?|clue)|not (?:(?:too|really|quite) )?(?:sure|a clue)"
    r"|(?:do|would|could)(?:n'?t| not) (?:really )?(?:know|say|tell you|have a clue)"
    r"|haven'?t (?:got )?(?:a clue|the f(?:oggi|aint)est)"
    r"|(?:who|god) knows|can'?t (?:think|remember|say))\b.*)"
    r"(?:\W+(?:sorry|lol))?\W*",
    re.IGNORECASE,
)
_SECOND_HEADER = {"Response", "Open-Ended Response"}  # SurveyMonkey's
_NUMBERING = re.compile(r"^(?:q\d+[.):]?|\d+[.)]) +", re.IGNORECASE)


class Column(NamedTuple):
    number: int  # from 1
    title: str
    replies: list[str]


def from_responses(
    path: Path,
    keep: Sequence[str] = (),
    family_filter: bool = True,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Pack:
    """An answer's points are the number of guests who gave it. `keep` names columns not to leave out."""
    rows, notes = files.table(path)
    header, *guests = _from_the_header(rows) or [[]]
    if len(guests) > MOST_GUESTS:
        raise Problem(f"I cannot use {path}: it is over the limit of {MOST_GUESTS:,} responses.")
    columns = [
        Column(place + 1, title, [reply for cells in guests for reply in _replies(cells[place])])
        for place, cell in enumerate(header)
        if (title := clean(cell[:LONGEST_TEXT]))
    ]
    wanted = {_named(name, columns).number for name in keep}
    asked = list(_questions(columns, wanted, family_filter, notes))
    if not asked:
        advice = "It needs a column for each question and a row for each guest."
        raise Problem("\n".join([f"I found no responses in {path} that make a card. {advice}", *notes]))
    done, total = 0, sum(len(column.replies) for column in asked)

    def advance(replies: int) -> None:
        nonlocal done
        done += replies
        progress(done, total)

    cards = [
        Survey(title, grouped(replies, title, advance), surveyed=len(guests)) for _, title, replies in asked
    ]
    return Pack(clean(path.stem), tuple(cards), tuple(notes))


def _questions(
    columns: list[Column], wanted: set[int], family_filter: bool, notes: list[str]
) -> Iterator[Column]:
    """With only the replies that are fit for the board. The `notes` are told of everything else."""
    left_out, dropped = [], []
    for number, title, replies in columns:
        blanks = Counter(filter(_NO_ANSWER.fullmatch, replies))
        answers = [reply for reply in replies if reply not in blanks]
        question, kept = _NUMBERING.sub("", title), number in wanted
        why = None if kept else reason_to_leave_out(question, answers)
        fault_in = {reply: why or _fault(reply, kept, family_filter) for reply in set(answers)}
        fit = [reply for reply in answers if not fault_in[reply]]
        if not fit:
            left_out.append(f'  {number}. "{title}": {why or "it has no replies that I can use"}.')
            continue
        faults = Counter(filter(None, map(fault_in.get, answers)))
        examples = ", ".join(map(quoted, islice(blanks, MOST_QUOTED)))
        faults[f"for giving no answer: {examples}"] = blanks.total()
        dropped += [
            f'I left out {counted(count, "reply", "replies")} to "{question}" {fault}.'
            for fault, count in faults.items()
            if count
        ]
        yield Column(number, question, fit)
    if left_out:
        advice = "To bring one back, add --keep with its number or its heading."
        notes.append("\n".join([f"I left out {counted(len(left_out), 'column')}. {advice}", *left_out]))
    notes += dropped


def _fault(reply: str, wanted: bool, family_filter: bool) -> str | None:
    """One rude reply would otherwise have the whole card held back."""
    if family_filter and any_rude([reply]):
        return "by the family filter, which --no-family-filter turns off"
    return "for holding contact details or a date" if is_contact(reply) and not wanted else None


def _named(name: str, columns: list[Column]) -> Column:
    """By its number, its heading, or a part of that."""
    exact = [
        column
        for column in columns
        if name.strip() == str(column.number) or plain(name) == plain(column.title)
    ]
    found = exact or [column for column in columns if plain(name) in plain(column.title)]
    if len(found) != 1:
        choices = "; ".join(f"{column.number}. {column.title}" for column in found or columns)
        raise Problem(
            f'{"More than one" if found else "No"} column is called "{name}". Choose from: {choices}'
        )
    return found[0]


def _from_the_header(rows: list[Row]) -> list[list[str]]:
    """A title may come before it. It is the first of the fullest rows, or a fairly full one that asks."""
    fullest = max((sum(map(bool, row.cells)) for row in rows[:DEEPEST_HEADER]), default=0)

    def is_title(row: Row) -> bool:
        filled = sum(map(bool, row.cells))
        return filled < fullest and not (filled > fullest / 2 and any(map(is_question, row.cells)))

    return [row.cells for row in dropwhile(is_title, rows) if _SECOND_HEADER.isdisjoint(row.cells)]


def _replies(cell: str) -> list[str]:
    """Microsoft Forms ends each box that was ticked with a semicolon."""
    text = clean(cell[:LONGEST_TEXT]).replace("’", "'")
    return [
        part.strip().rstrip("!?., ") or part
        for part in (text.split(";") if text.endswith(";") else [text])
        if part.strip()
    ]
