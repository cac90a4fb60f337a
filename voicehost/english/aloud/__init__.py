"""Written English, rewritten as a person would read it aloud, in plain words that suit any voice."""

import re
import textwrap
import unicodedata
from collections.abc import Mapping

from voicehost.english.aloud.numbers import NUMBER_RULES
from voicehost.english.aloud.words import CLOSING_RULES, EMOJI, LETTER_RULES, OPENING_RULES
from voicehost.english.notation.rewriting import Rule, rewriter

LONGEST_SENTENCE = 200  # characters: a voice's time and memory grow faster than the length
LONGEST_WORD = 45  # letters: the longest in a dictionary
STOPS = ".?!,:;"
TYPOGRAPHY = str.maketrans("‘’ʼ′“”″−‐‑⁄º", "''''\"\"\"---/°", "\u00ad™®©")
TIDYING: list[Rule] = [
    (r"\"|(?<![\w'-])['-]+|(?<=\w)['-]+(?![\w'-])", " "),
    (r" +", " "),
    (rf" (?=[{STOPS}](?!\d))", ""),
    (rf"[{STOPS}]{{2,}}", lambda match: min(match[0], key="?!.:;,".index)),  # the strongest of them
    (rf"^ ?[{STOPS}](?!\d)|[,:;] ?$", ""),
]
# Web and email addresses, HTML, and jumbles of digits and letters.
NOT_PROSE = r"https?://\S+|\b\w+@\w+\.[\w.]*\w|</?[a-z]+/?>|&#?\w+;|\b[a-z]*(?:\d+[a-z]+){3}\w*"
_in_words = rewriter(OPENING_RULES + NUMBER_RULES + CLOSING_RULES)
_tidied = rewriter(LETTER_RULES + TIDYING)
_PLAIN_WORDS = re.compile(rf"(?:[A-Za-z']{{1,{LONGEST_WORD}}}(?:[{STOPS}]? |[{STOPS}]?$))*")


def speakable(text: str) -> str:
    """Markup has no power here: brackets, which voices take for phonemes or commands, never get through."""
    said = "".join(each if each.isalnum() or each in f"{STOPS}'\"-" else " " for each in _worded(text))
    return _tidied(" ".join(said.split())).strip()


def respelled(text: str, pronunciations: Mapping[str, str]) -> str:
    """With whole words and phrases written as they sound: "Shivawn" for "Siobhan"."""
    sounds = {_plain(written).lower(): said for written, said in pronunciations.items()}
    text = _plain(text)
    found = sorted((written for written in sounds if written and written in text.lower()), key=len)
    if not found:
        return text
    pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, reversed(found)))})(?!\w)"
    return re.sub(pattern, lambda match: sounds.get(match[0].lower(), match[0]), text, flags=re.I)


def sentences(text: str) -> list[str]:
    """Speakable text, in the pieces that a voice is given."""
    whole = re.split(r"(?<=[.?!]) ", " ".join(text.split()))
    return [piece for sentence in whole for piece in _pieces(sentence) if re.search(r"\w", piece)]


def stumbles(text: str) -> list[str]:
    """The parts of the text that the voice will leave out or say badly."""
    if _PLAIN_WORDS.fullmatch(text):  # a quick test that most texts pass
        return []
    left_out = "".join(each if _is_symbol(each) else " " for each in _worded(text)).split()
    words = re.findall(r"\w+", speakable(text))
    hard = [word for word in words if len(word) > LONGEST_WORD or not all(map(_is_latin, word))]
    return list(dict.fromkeys([*re.findall(f"{EMOJI}+|{NOT_PROSE}", text), *left_out, *hard]))


def _worded(text: str) -> str:
    return _in_words(_plain(text))


def _plain(text: str) -> str:
    """One line, with one way to write each character."""
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text.translate(TYPOGRAPHY))
    # Normalising would turn a square or a cube into a digit.
    text = re.sub("[^²³]+", lambda match: unicodedata.normalize("NFKC", match[0]), text)
    return " ".join(text.translate(TYPOGRAPHY).split())


def _pieces(sentence: str) -> list[str]:
    """An overlong sentence is split between clauses, or failing that between words."""
    pieces: list[str] = []
    for clause in re.split(r"(?<=[,:;]) ", sentence):
        if pieces and len(pieces[-1]) + len(clause) < LONGEST_SENTENCE:
            pieces[-1] += f" {clause}"
        else:
            pieces += textwrap.wrap(clause, LONGEST_SENTENCE)
    return pieces


def _is_symbol(character: str) -> bool:
    """One that means something, unlike stray punctuation."""
    return not character.isascii() and unicodedata.category(character) in ("So", "Sm", "Sc", "Co")


def _is_latin(character: str) -> bool:
    return character.isascii() or unicodedata.name(character, "").startswith("LATIN")
