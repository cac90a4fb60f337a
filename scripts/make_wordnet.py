"""Writes wordnet.txt.gz from Princeton's WordNet 3.0, keeping what the judge uses.

    uv run python scripts/make_wordnet.py /usr/share/wordnet    # Debian's wordnet-base

The lines are sorted, so that the judge can search them without parsing them. Fields are split by tabs:

    #SENSE   parents, related senses, opposites, definition
    ~WORD    its irregular base forms, each as KIND:BASE
    WORD     its senses, each as SENSE:USUALNESS, from 1 to 9

A sense's name starts with its kind: n, v, a or r for noun, verb, adjective or adverb.
"""

import gzip
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from voicehost.english.spelling import plain
from voicehost.paths import CONTENT

KINDS = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
POINTERS = [("@", "@i"), ("+", "\\", "&", "="), ("!",)]  # parents, related senses, opposites
NOUN_FLOOR = 0.8  # answers are mostly nouns, whatever a word is most often in print


def entries(path: Path) -> Iterator[str]:
    return (line for line in path.read_text().splitlines() if not line.startswith(" "))


def senses(folder: Path, names: dict[str, str]) -> Iterator[str]:
    for part, kind in KINDS.items():
        for line in entries(folder / f"data.{part}"):
            head, gloss = line.split(" | ", 1)
            pointers = re.findall(r" (\S+) (\d{8}) ([nvar]) \w{4}", head)
            links = [
                sorted({names[k + at] for sign, at, k in pointers if sign in signs}) for signs in POINTERS
            ]
            definition = plain(re.sub(r"\(.*?\)", "", gloss).split(";")[0])
            yield "\t".join([f"#{names[kind + line[:8]]}", *map(" ".join, links), definition])


def words(folder: Path, names: dict[str, str]) -> Iterator[str]:
    counts = {}
    for line in entries(folder / "cntlist.rev"):
        key, rank, count = line.split()
        counts[key.split("%")[0], "nvara"[int(key.split("%")[1][0]) - 1], int(rank)] = int(count)
    uses: dict[str, dict[str, float]] = defaultdict(dict)
    for part, kind in KINDS.items():
        for line in entries(folder / f"index.{part}"):
            word, _, number, *rest = line.split()
            for rank, at in enumerate(rest[-int(number) :], 1):
                uses[plain(word)][names[kind + at]] = counts.get((word, kind, rank), 0) + 2 / rank
    for word, used in uses.items():
        yield f"{word}\t" + " ".join(f"{sense}:{max(1, round(9 * usualness(sense, used)))}" for sense in used)


def usualness(sense: str, used: dict[str, float]) -> float:
    """Against the word's commonest sense. The counts are few and bookish, so square roots flatten them."""
    top = max(count for other, count in used.items() if other[0] == sense[0])
    of_kind = max((top / max(used.values())) ** 0.5, NOUN_FLOOR if sense[0] == "n" else 0)
    return float(of_kind * (used[sense] / top) ** 0.5)


def irregulars(folder: Path) -> Iterator[str]:
    bases = defaultdict(list)
    for part in ("noun", "verb", "adj"):
        for word, *others in map(str.split, entries(folder / f"{part}.exc")):
            bases[word] += [f"{KINDS[part]}:{base}" for base in others if base.isalpha()]
    return (f"~{word}\t{' '.join(found)}" for word, found in bases.items() if word.isalpha() and found)


def main(folder: Path) -> None:
    names = {
        kind + line[:8]: f"{kind}{number:x}"
        for part, kind in KINDS.items()
        for number, line in enumerate(entries(folder / f"data.{part}"))
    }
    lines = sorted([*senses(folder, names), *words(folder, names), *irregulars(folder)])
    packed = gzip.compress("".join(f"{line}\n" for line in lines).encode(), mtime=0)
    (CONTENT / "english" / "wordnet.txt.gz").write_bytes(packed)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
