"""Notation, read so that what is written and what is said can be compared.

`written_out` turns marks, numerals and abbreviations into plain words. `amount` finds what those words count
or measure. Both build on `spelling.plain`, which stays simple because the dictionaries are keyed by it.
"""

from voicehost.english.notation.quantities import Amount, Quantity, amount
from voicehost.english.notation.spans import is_amount, uncut
from voicehost.english.notation.writing import written_out

__all__ = ["Amount", "Quantity", "amount", "is_amount", "uncut", "written_out"]
