"""How much a pack may hold. Each limit is far above real use, and is checked before the work it bounds."""

from voicehost.problems import Problem

MOST_BYTES = 50_000_000
MOST_UNZIPPED = 150_000_000  # a workbook's XML is several times the size of its text
MOST_CARDS = 200_000
MOST_LINES = 2_000_000  # ten for each card
MOST_CELLS = 10_000_000
MOST_FILES = 20_000
DEEPEST = 8  # JSON lists and objects around a card
LONGEST_TEXT = 1_000  # a minute of speech


class TooBig(Problem):
    """Past a limit. Unlike other faults of one file, this stops a whole folder."""


def check_limit(amount: int, limit: int, unit: str) -> None:
    if amount > limit:
        most = f"{limit // 1_000_000}" if unit.startswith("MB") else f"{limit:,}"
        raise TooBig(f"it is over the limit of {most} {unit}.")
