"""For programs: a JSON line out for each JSON line in. A bad line gets an error, and the rest go on."""

import json
import sys
from collections.abc import Callable, Iterator

from voicehost.problems import Problem

LONGEST_LINE = 100_000  # bytes


def answer_lines(answer: Callable[[object], dict[str, object]], example: str) -> int:
    """Returns the exit status."""
    if sys.stdin.isatty():
        print(f"Type a line such as {example}, or add --help.", file=sys.stderr)
    status = 0
    for number, line in enumerate(_lines(), 1):
        if not line.strip() and len(line) <= LONGEST_LINE:
            continue
        try:
            reply = answer(_parsed(line, example))
        except Problem as problem:
            reply, status = {"error": f"Line {number}: {problem}"}, 1
            print(reply["error"], file=sys.stderr)
        print(json.dumps(reply), flush=True)
    return status


def _lines() -> Iterator[bytes]:
    """Standard input's lines, each cut just past the limit so that an endless one cannot fill the memory."""
    while line := sys.stdin.buffer.readline(LONGEST_LINE + 1):
        yield line
        while line and not line.endswith(b"\n"):
            line = sys.stdin.buffer.readline(LONGEST_LINE)


def _parsed(line: bytes, example: str) -> object:
    if len(line) > LONGEST_LINE:
        raise Problem(f"It is longer than the limit of {LONGEST_LINE:,} bytes.")
    try:
        return json.loads(line)
    except (ValueError, RecursionError) as error:
        raise Problem(f"It is not JSON. Each line should be like {example}.") from error
