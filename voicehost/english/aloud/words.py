"""Words and marks that a voice would misread: capitals, abbreviations, symbols and lone letters."""

import re
import unicodedata

from voicehost.english.notation import abbreviations
from voicehost.english.notation.rewriting import Rule

LETTER_A = "eigh"  # voices read a lone A as the article, and "ay" as "aye"
# fmt: off
TITLES = abbreviations.TITLES | {"Ms": "Miz", "Rev": "Reverend", "e.g": "for example", "i.e": "that is"}
ABBREVIATIONS = abbreviations.ENDINGS | {"mph": "miles an hour", "Shh": "Shush", "Mmm": "Hmm"}
SYMBOLS = {
    "&": "and", "+": "plus", "=": "equals", "×": "times", "÷": "divided by", "%": "percent", "@": "at",
    "±": "plus or minus", "√": "root", "²": "squared", "³": "cubed", "°": "degrees", "π": "pi",
    "∞": "infinity", "≈": "about", "→": "to", "♯": "sharp", "♭": "flat", "#": "hash", "❤": "heart",
    "£": "pounds", "$": "dollars", "€": "euros", "¥": "yen", "₹": "rupees",
}
# fmt: on
INITIALS = "AD|BC|USA|UK|EU|UN|AI|DNA|CIA|FBI|UFO|UAE|USB"  # spelt out even when the rest is shouted
EMOJI = "[\u2600-\u27bf\u2b50\U0001f300-\U0001f3fa\U0001f400-\U0001faff]"  # without flags and skin tones
# What never follows the article, and what never comes before it.
NOT_NOUNS = (
    "or|and|but|because|so|if|then|to|for|as|at|in|on|of|by|from|with|the|is|was|are|has|had|gets|got|"
    "says|means|stands|would|please|too|again"
)
SHOUTED = "|".join(
    short.upper() for short in [*abbreviations.TITLES, *abbreviations.ENDINGS] if short.istitle()
)
LABELS = "vitamin|hepatitis|plan|option|letter|type|grade|group|team|exhibit|an|the"
SENTENCE_GOES_ON = r"\.(?! [A-Z]|$)"


def _unshouted(match: re.Match[str]) -> str:
    """Voices spell out some words in capitals ("IT", "US"), which in a shouted phrase they should not."""
    if not re.search(r"[A-Z]{4}|\b(?:THE|AND|YOU|IS|IT|OF)\b|^A [A-Z]{3}", match[0]):
        return match[0]
    spelt = rf"(?:{INITIALS}|(?<=THE )US|[IVX]+|[^AEIOUY\W]+)\b"
    return re.sub(rf"\b(?!{spelt})[A-Z][A-Z']+\b", lambda word: word[0].lower(), match[0])


def _emoji(match: re.Match[str]) -> str:
    """By name, as a screen reader would: it may be the whole of a question."""
    return f" {unicodedata.name(match[1], '').lower()} "


def _address(match: re.Match[str]) -> str:
    """A character at a time, for somebody who is typing it."""
    return " ".join({".": ", dot", ":": ", colon"}.get(each, each) for each in match[0])


OPENING_RULES: list[Rule] = [
    (r"\b\d{1,3}(?:\.\d{1,3}){3}:\d+\b|(?<=localhost):\d+\b", _address),
    (r"(?<!\w)_+(?!\w)|_{3,}|\*{3,}", " blank "),
    (r"(?i)\bw/o(?:ut)?\b", "without"),
    (r"(?i)\bw/ ?(?=\w\w|\d|a )", "with "),
    (r"\b(?!A/B|B/C|C/D)([A-Z])/([A-Z])\b(?!/)(?<!/...)", r"\1 \2"),  # A/C, but not a choice of options
    (rf"\b(?:{SHOUTED})\b(?=\.| [A-Z]{{2}})", lambda match: match[0].title()),
    (r"\b[A-Z][A-Z']*(?:[ -][A-Z][A-Z']*\b)+", _unshouted),
    (r"\bhttps?://(?:www\.)?|\bwww\.", ""),
    (r"\b(?!The )([A-Z][a-z]+) Dr\b(?=\.?$)", r"\1 Drive"),
    (rf"\b({'|'.join(map(re.escape, TITLES))})\b\.?", lambda match: TITLES[match[1]]),
    (r"\b(?!Mount|Was|Is|Did)([A-Z][a-z]+) St(?=\.)", r"\1 Street"),
    (r"\bSt\b\.?(?= [A-Z])|^St\b\.?(?= )", "Saint"),
    (r"(?<=\w) v\.? (?=[A-Z])", " versus "),
    (r"(?<![\w.])c\. ?(?=\d)", "about "),
]
# These come after the numbers, whose own marks have gone by then.
CLOSING_RULES: list[Rule] = [
    (rf"\b({'|'.join(ABBREVIATIONS)})\b(?:{SENTENCE_GOES_ON})?", lambda match: ABBREVIATIONS[match[1]]),
    (rf"(?i:(?<=\d) ?([ap])\.?m)\b(?:{SENTENCE_GOES_ON})?", lambda match: f" {match[1].upper()} M"),
    (r"\b(?:[A-Z]\. ?){2,}(?!$)", lambda match: match[0].replace(".", " ")),  # J. K. Rowling
    # John F. Kennedy; but A to D, I and X are likelier to end a sentence than to be an initial.
    (r"\b(?!Vitamin)([A-Z][a-z]+ [E-HJ-W])\.(?= [A-Z][a-z])", r"\1"),
    (r"\b([A-Z])\.(?=[A-Z]\b| [a-z])", r"\1 "),  # E. coli
    (r"\bAD\b|\bCO2\b", lambda match: " ".join(match[0])),
    (r"(?<=\w)\.(?=[a-z]{2,4}\b)", " dot "),
    (r"\b([A-G])#", r"\1 sharp"),
    (r"(?<=[\w)]) ?\^ ?(?=\w)", " to the power of "),
    (r"(?<=\d)<(?=\d)| < ", " less than "),
    (r"(?<=\d)>(?=\d)| > ", " greater than "),
    (f"[{''.join(SYMBOLS)}]", lambda match: f" {SYMBOLS[match[0]]} "),
    (rf"({EMOJI})\1*", _emoji),
    (r"(?<!\S)~?/\S+|(?<!\S)[A-Z]:\\\S+", lambda match: re.sub(r"[/\\]", " slash ", match[0])),  # a path
    (r"(?<=\band)/(?=or\b)|(?<=[A-Z]{2})/(?=[A-Z]{2}\b)", " "),  # AC/DC
    (r"(?<=[\w)]) ?/ ?(?=\w)", " or "),
    (r"(?<=\w)\((e?s)\)", r"\1"),
    (r"(?<=\w)–(?=\w)", "-"),
    (r"[()\[\]{}–—|•]|--+| - ", ", "),
    (r"(?<!\.)\.{2,}(?= [A-Z]|$)", "."),
    (r"\.{2,}", ", "),
]
# Before punctuation, voices get a lone A right. Before a word it is the article ("You said A dog") unless:
LETTER_RULES: list[Rule] = [
    (rf"(?<![\w'])A(?= (?:{NOT_NOUNS}|[A-Z])(?![\w'-])|-)", LETTER_A),
    (rf"(?:(?<=\b[A-HJ-Z][ -])|(?<=\b{LETTER_A}[ -]))A(?= )|(?<=\b[A-Z]-)A\b|(?<=\")A(?=\")", LETTER_A),
    (rf"\b((?i:{LABELS}) )A(?= )", rf"\1{LETTER_A}"),
    (r"(?<![\w'])A(?= (?:major|minor|flat|sharp)(?:[^\w ]|$))", LETTER_A),
]
