"""Lists of patterns, each applied to what the last one left."""

import re
from collections.abc import Callable, Sequence
from functools import cache

Rule = tuple[str, str | Callable[[re.Match[str]], str]]  # a pattern, and what replaces it


def rewriter(rules: Sequence[Rule], flags: int = 0) -> Callable[[str], str]:
    """The patterns are compiled when first used, so importing stays quick."""

    compiled = cache(lambda: [(re.compile(pattern, flags), replacement) for pattern, replacement in rules])

    def rewritten(text: str) -> str:
        for pattern, replacement in compiled():
            text = pattern.sub(replacement, text)
        return text

    return rewritten
