"""One way to write what notation can write in many."""

from functools import lru_cache

from voicehost.english.notation import abbreviations, marks, numerals
from voicehost.english.spelling import plain


@lru_cache(maxsize=1024)
def written_out(text: str) -> str:
    """The plain form, with "saint" for "St", "rocky 2" for "Rocky II" and "6 feet" for "6'"."""
    return abbreviations.in_full(plain(marks.in_words(numerals.in_digits(text))))
