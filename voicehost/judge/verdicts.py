"""Decides which of a card's answers a player gave."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from voicehost.cards import Answer
from voicehost.judge.phrases import gist
from voicehost.judge.sound import likeness
from voicehost.judge.spelling import plain


class Strictness(StrEnum):
    STRICT = "strict"
    NORMAL = "normal"
    GENEROUS = "generous"


@dataclass(frozen=True)
class Verdict:
    kind: Literal["match", "miss", "ask"]
    answer: int | None = None


def _key(text: str) -> list[str]:
    return [word.removesuffix("s") for word in plain(text).split() if word not in ("a", "an", "the")]


class Judge:
    def __init__(self, strictness: Strictness = Strictness.NORMAL) -> None:
        self.strictness = strictness

    def verdict(
        self, said: str, answers: Sequence[Answer], question: str = "", *, final: bool = False
    ) -> Verdict:
        for index, answer in enumerate(answers):
            if any(_key(form) in (_key(said), _key(gist(said))) for form in (answer.text, *answer.aliases)):
                return Verdict("match", index)
        return Verdict("miss" if gist(said) else "ask")

    def same(self, said: str, earlier: str, question: str = "") -> bool:
        return self.verdict(said, [Answer(gist(earlier))], question).kind == "match"

    def nearest(self, said: str, answers: Sequence[Answer], question: str = "") -> int | None:
        scores = [likeness(gist(said), answer.text) for answer in answers]
        return scores.index(max(scores)) if max(scores, default=0) > 0.5 else None

    def prepare(self, answers: Sequence[Answer]) -> None:
        for answer in answers:
            likeness(answer.text, answer.text)
