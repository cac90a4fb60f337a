"""Writes pronunciations.txt.gz from the CMU pronouncing dictionary.

    uv run python scripts/make_pronunciations.py cmudict.dict    # from github.com/cmusphinx/cmudict

Each line has a word and then its pronunciations, without stress, split by tabs. The lines are sorted.
"""

import gzip
import re
import sys
from collections import defaultdict
from pathlib import Path

from voicehost.paths import CONTENT


def main(source: Path) -> None:
    ways = defaultdict(list)
    for line in source.read_text(encoding="utf-8").splitlines():
        entry, *sounds = line.partition("#")[0].split()
        word = entry.partition("(")[0].replace("'", "")  # "read(2)" is a second way to say "read"
        # The plain form of a text has no other words, and "'bout" must not pass for "bout".
        if word.isalnum() and not entry.startswith("'"):
            ways[word].append(re.sub(r"\d", "", " ".join(sounds)))
    lines = sorted("\t".join([word, *sounds]) + "\n" for word, sounds in ways.items())
    packed = gzip.compress("".join(lines).encode(), mtime=0)
    (CONTENT / "english" / "pronunciations.txt.gz").write_bytes(packed)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
