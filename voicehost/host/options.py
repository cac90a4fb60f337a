"""Which of a few options some words choose."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz

from voicehost.cues import LETTERS, Options, Reply
from voicehost.english import gist, likeness, plain, sounds_alike
from voicehost.english.aloud import speakable
from voicehost.english.grammar import NEGATION, SMALL_WORDS
from voicehost.english.notation import amount, written_out
from voicehost.host.phrases import NEAR_ENOUGH, means, wordings
from voicehost.judge.amounts import agreement, closeness
from voicehost.judge.intent import intent, likeliest

FINAL = re.compile(
    r"\W*\b(?:and )?(?:(?:that'?s |that is |is )?(?:my )?final(?: answer)?|lock (?:it|that) in)\W*$"
    r"|^\W*(?:(?:my )?final answer(?: is)?|lock in)\b\W*(?=\w)",
    re.I,
)
CLAUSE = re.compile(r"[;!?…—]|[,:.–](?!\d)|(?<!\d)[,:–]|\b(?:because|but|so|wait)\b", re.I)
# A small "a", or one that opens a sentence, is the article.
LETTER = re.compile(r"(?<![\w'’-])([B-Db-d]|(?<=\w )A|[Aa]\s*$|(?i:alpha|bravo|charlie|delta))(?![\w'’+#-])")
PLACES = {"first": 0, "top": 0, "second": 1, "third": 2, "fourth": 3, "last": -1, "bottom": -1}
PLACE = re.compile(
    rf"\b({'|'.join(PLACES)}) (?:one|answer|option|choice)\b|(?:^|\bthe )({'|'.join(PLACES)})$", re.I
)
NUMBERED = re.compile(r"(?:^|\b(?:number|option|answer) )([1-4])$")
REGNAL = re.compile(r"(\w+) the \d\w\w$")
DECIDED = 0.7  # the chance from which a decision is acted on
LETTER_NAMED = re.compile(r"(?:option|letter|answer) (\w+)|^(\w+) (?:for|as in) \w+$")
WORD = re.compile(r"\w{2,}")
SUREST = 3  # of an option's wordings
SOUNDS_NEAR = 0.65  # "Ken" for Kim: among a few names, a near sound is enough


def expected(options: Options) -> list[str]:
    """What the recogniser should listen for."""
    letters = [each for letter in LETTERS[: len(options.lettered)] for each in wordings(letter)[:2]]
    return [
        *(each for name in options.names + options.extras for each in wordings(name)[:SUREST]),
        *options.lettered,
        *letters,
    ]


def plainly(text: str, options: Options) -> Reply | None:
    """The option that the words say and no more. An option's own words win over any other wording."""
    if name := _only(name for name in options.names if plain(text) == plain(name)):
        return Reply(text, option=name)
    bare = FINAL.sub("", text)
    final = bare != text and not text.endswith("?")
    for tidy in (_as_typed, plain, lambda words: plain(gist(words)), _in_full):
        numbers = [n for n, option in enumerate(options.lettered) if tidy(bare) == tidy(option) != ""]
        if len(numbers) == 1:
            return Reply(text, answer=numbers[0], final=final)
    if (number := _by_amount(gist(bare), options.lettered)) is not None:
        return Reply(text, answer=number, final=final)
    if WORD.fullmatch(plain(bare)) and any(_shared(plain(bare), option) for option in options.lettered):
        return None  # "sea" is part of Sea urchin before it is the letter C
    named = LETTER_NAMED.search(plain(bare))
    for number, letter in enumerate(LETTERS[: len(options.lettered)]):
        if means(bare, letter) or (named and means(named[1] or named[2], letter)):
            return Reply(text, answer=number, final=final)
    name = _only(name for name in options.names + options.extras if means(text, name))
    return Reply(text, option=name) if name else None


def picked(text: str, options: Options) -> Reply | None:
    """The lettered option that is named last, by its words, letter or place: "no wait, the last one"."""
    bare = FINAL.sub("", text)
    for clause in reversed(CLAUSE.split(bare)) if options.lettered else ():
        if not NEGATION.search(clause) and (number := _named(clause.strip(), options.lettered)) is not None:
            return Reply(text, answer=number, final=bare != text and not text.endswith("?"))
    return None


def decided(text: str, options: Options, bar: float = DECIDED) -> Reply | None:
    """The option that is chosen in the player's own words: "yeah, go on, we'll play"."""
    decision, chance = likeliest(intent(text).decisions)
    if chance < bar:
        return None
    everything = options.names + options.extras
    name = decision if decision in everything else _only(n for n in everything if decision in wordings(n))
    return Reply(text, option=name) if name else None


def loosely(text: str, options: Options) -> Reply | None:
    """The one option that the words contain, are part of, or nearly are."""
    if NEGATION.search(text):
        return None
    said = plain(gist(text) or text)
    if extra := _only(name for name in options.extras if f" {plain(name)} " in f" {said} "):
        return Reply(text, option=extra)
    possible = ["" if _other_amount(gist(text), option) else option for option in options.lettered]
    shared = [_shared(written_out(gist(text) or text), option) for option in possible]
    numbers = [n for n, count in enumerate(shared) if count == max(shared) > 0]
    if not numbers:
        if name := _only(name for name in options.names + options.extras if _mentions(plain(text), name)):
            return Reply(text, option=name)
        numbers = [n for n, option in enumerate(possible) if option and _nearly(said, plain(option))]
    if options.lettered:  # too much hangs on it to guess at a yes
        return Reply(text, answer=numbers[0]) if len(numbers) == 1 else None
    name = _only(name for name in options.names if likeness(said, name) >= SOUNDS_NEAR)
    return Reply(text, option=name) if name else None


def place_in(text: str) -> int | None:
    """0 for "the first one", and -1 for "the last"."""
    return PLACES[(place[1] or place[2]).lower()] if (place := PLACE.search(text)) else None


def _named(clause: str, lettered: tuple[str, ...]) -> int | None:
    said = plain(gist(clause))
    numbered = NUMBERED.search(said)
    for words in filter(None, (said, numbered and numbered[1])):  # an option's own words win
        if own := [n for n, option in enumerate(lettered) if words == plain(option)]:
            return own[0]
    if (number := _by_amount(gist(clause), lettered)) is not None:
        return number
    if re.search(r"\b(?:or|and)\b", clause, re.I):
        return None
    regnal = REGNAL.search(said)  # "Richard the third" is not option C
    if (place := place_in(clause)) is not None and not (regnal and _shared(regnal[1], " ".join(lettered))):
        return place % len(lettered)
    if numbered and not (said.isdigit() and any(map(str.isdigit, plain("".join(lettered))))):
        return int(numbered[1]) - 1
    letters = {letter[0].upper() for letter in LETTER.findall(clause)}
    if len(letters) != 1 or any(_shared(said, option) for option in lettered):
        return None  # the words say more than the letter does: "it's vitamin C"
    return LETTERS.index(letters.pop())


def _by_amount(words: str, lettered: tuple[str, ...]) -> int | None:
    """The option whose number is said in another way: "half seven" for 7:30, "the eighth" for Henry VIII.

    Units are not converted, nor is a lone Roman numeral read, since that may be what the question asks.
    """
    said = amount(written_out(words))
    if not said:
        return None
    context = written_out(" ".join(lettered)).split()
    scores = [
        closeness(said, theirs, context, convert=False) if (theirs := amount(written_out(option))) else 0
        for option in lettered
    ]
    best = [number for number, score in enumerate(scores) if score == max(scores) > 0]
    if len(best) != 1:
        return None
    # "The second" is option B, unless the host has read that word out in an option.
    read_out = plain(words).split()[-1] in plain(speakable(lettered[best[0]])).split()
    return best[0] if read_out or place_in(words) is None else None


def _other_amount(words: str, option: str) -> bool:
    ours, theirs = amount(written_out(words)), amount(written_out(option))
    return bool(ours and theirs and not agreement(ours, theirs, convert=False))


def _shared(said: str, option: str) -> int:
    return len((set(said.split()) - SMALL_WORDS) & {*plain(option).split(), *written_out(option).split()})


def _in_full(text: str) -> str:
    return written_out(gist(text))


def _mentions(said: str, name: str) -> bool:
    """Only by its surest wordings: "right" and "okay" turn up in all sorts of talk."""
    forms = [plain(each) for each in wordings(name)[:SUREST]]
    return any(f" {form} " in f" {said} " or fuzz.ratio(said, form) >= NEAR_ENOUGH for form in forms)


def _nearly(said: str, option: str) -> bool:
    if any(character.isdigit() for character in said):
        return False  # 1066 is not nearly 1166
    parts = [option, *(word for word in option.split() if word not in SMALL_WORDS)]
    return any(fuzz.ratio(said, part) >= NEAR_ENOUGH for part in parts) or sounds_alike(said, option)


def _as_typed(text: str) -> str:
    """Keeps the marks that tell "C++" from "C", and "-1" from "1"."""
    return text.casefold().strip().rstrip(".!?")


def _only(names: Iterable[str]) -> str | None:
    found = list(names)
    return found[0] if len(found) == 1 else None
