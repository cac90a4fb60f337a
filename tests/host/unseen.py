"""Talk and guesses that were kept out of the fitting. `python -m tests.host.unseen` lists the slips."""

import re
from collections import defaultdict
from pathlib import Path

from voicehost.cards import Answer
from voicehost.cues import Ask, Guess, Reply
from voicehost.host.guessing import Guessing
from voicehost.judge import Judge
from voicehost.stage.heard import Words


def slips():
    """For each kind of line, each one's words if the host got it wrong, or else nothing."""
    found, judge = defaultdict(list), Judge()
    for line in Path(__file__).with_name("unseen-talk.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("?"):
            question, answers = line[2:].split(" | ")
            card = Guess(tuple(map(Answer, answers.split("; "))))
        elif line and not line.startswith("#"):
            kind, said = line.split(": ", 1)
            host = Guessing(judge, Ask("answer", (), card, question=question), card)
            words = Words(re.sub("[{}]", "", said), None, 0, 0, typed=True)
            outcome = host.command(words) or host.of(words)
            got = "talk" if not isinstance(outcome, Reply) else "miss" if outcome.answer is None else "hit"
            found[kind].append("" if got == kind else f"{words.text} ({got})")
    return found


if __name__ == "__main__":
    for kind, lines in slips().items():
        print(f"{kind}: {lines.count('') / len(lines):.1%} right", *filter(None, lines), sep="\n    ")
