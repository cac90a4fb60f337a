"""`voicehost judge`: one answer, typed or recorded, against a card, by the same code as a game."""

import argparse
import time
from functools import cached_property
from pathlib import Path
from typing import Any, TypeGuard

from voicehost.cards import Answer
from voicehost.cli import recognisers
from voicehost.cli.batch import answer_lines
from voicehost.cli.models import printed_progress
from voicehost.cues import Ask, Guess, Reply
from voicehost.hearing import Recogniser
from voicehost.host.guessing import Guessing, listened_for
from voicehost.judge import Judge, Strictness, Verdict
from voicehost.problems import Problem
from voicehost.samples import RATE, Samples, read
from voicehost.stage.heard import Words

MOST_PHRASES = 500  # answers, aliases and near misses on one card
LONGEST_TURN = 30  # seconds, which is all that Whisper can take in
LINE = '{"question": TEXT, "answers": [{"text": TEXT}, ...], "said": TEXT}'


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        'For example: voicehost judge couch --answers Sofa Bed "Table/Desk". With nothing to judge, '
        f"it reads JSON lines, {LINE}, and answers each with a line. "
        'For a recording, give "audio": PATH in place of "said".'
    )
    given = parser.add_mutually_exclusive_group()
    given.add_argument("said", nargs="?", help="what the player said")
    given.add_argument("--audio", type=Path, metavar="FILE", help="a recording of what the player said")
    parser.add_argument("--answers", nargs="+", metavar="ANSWER", help="the answers on the card")
    parser.add_argument("--question", default="", help="the card's question, which helps with meanings")
    parser.add_argument(
        "--strictness",
        choices=[level.value for level in Strictness],
        default=Strictness.NORMAL,
        help="how close in meaning an answer must be",
    )
    recognisers.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    said = args.audio or args.said
    if said is None and not args.answers:
        return answer_lines(_Judging(args).reply, LINE)
    if said is None or not args.answers:
        raise Problem("Give what was said and the card's answers: voicehost judge couch --answers Sofa Bed")
    words = {"audio": str(args.audio)} if args.audio else {"said": args.said}
    reply = _Judging(args).reply({"question": args.question, "answers": args.answers, **words})
    if args.audio and reply["heard"]:
        print(f"I heard: {reply['heard']}")
    if reply["verdict"] == "match":
        print(f"That counts as {args.answers[reply['answer']]}.")
    elif reply["verdict"] == "miss":
        print("That is not on the card.")
    elif reply["heard"]:
        print("The host would ask for more, or let it pass as talk.")
    else:
        print("I made out no words. The host would ask again.")
    return 0


class _Judging:
    """The judge, and a recogniser once there is a recording to hear."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._judge = Judge(Strictness(args.strictness))
        self._engine, self._model = args.engine, args.model

    def reply(self, line: Any) -> dict[str, Any]:
        """The time that it gives leaves out reading the recording and loading the recogniser."""
        card, question = _card(line), line.get("question", "")
        if not isinstance(question, str):
            raise Problem('Its "question" should be text.')
        match line.get("said"), line.get("audio"):
            case str(heard), None:
                began = time.perf_counter()
            case None, str(audio):
                speech, recogniser = _recording(Path(audio)), self._recogniser
                began = time.perf_counter()
                heard = recogniser.recognise(speech, listened_for(card.answers))
            case _:
                raise Problem(
                    'It should have either "said", with the words, or "audio", with the path of a recording.'
                )
        verdict = self._verdict(heard, card, question, typed="audio" not in line)
        took = round(1000 * (time.perf_counter() - began))
        return {"verdict": verdict.kind, "answer": verdict.answer, "heard": heard, "ms": took}

    def _verdict(self, heard: str, card: Guess, question: str, typed: bool) -> Verdict:
        """As at a player's turn in a game."""
        ask = Ask("answer", (), card, question=question)
        understanding, words = Guessing(self._judge, ask, card), Words(heard, ask.seat, 0, 0, typed)
        match understanding.command(words) or understanding.of(words):
            case Reply(answer=answer):
                return Verdict("miss" if answer is None else "match", answer)
        return Verdict("ask")

    @cached_property
    def _recogniser(self) -> Recogniser:
        return recognisers.recogniser(self._engine, self._model, printed_progress())()


def _recording(path: Path) -> Samples:
    """Of several channels the loudest, which is the player's own microphone."""
    audio = read(path)
    if len(audio) > LONGEST_TURN * RATE:
        raise Problem(f"{path} is longer than the limit of {LONGEST_TURN} seconds for one turn.")
    return audio[:, abs(audio).sum(axis=0).argmax()]


def _card(line: Any) -> Guess:
    answers, near_misses = _answers(line), line.get("near_misses") or []
    if not _is_texts(near_misses):
        raise Problem('Its "near_misses" should be a list of texts.')
    if sum(1 + len(answer.aliases) for answer in answers) + len(near_misses) > MOST_PHRASES:
        raise Problem(f"The card has more than the limit of {MOST_PHRASES} answers, aliases and near misses.")
    return Guess(tuple(answers), near_misses=tuple(near_misses))


def _answers(line: object) -> list[Answer]:
    match line:
        case {"answers": list(entries)}:
            pass
        case {"answer": right, "wrong": list(wrong)}:
            entries = [right, *wrong]
        case _:
            raise Problem(f"It has no list of answers. Each line should be like {LINE}.")
    answers = [_answer(entry, number) for number, entry in enumerate(entries, 1)]
    if not answers:
        raise Problem("The card has no answers.")
    return answers


def _answer(entry: object, number: int) -> Answer:
    fields = entry if isinstance(entry, dict) else {"text": entry}
    text, aliases = fields.get("text"), fields.get("aliases") or []
    if not isinstance(text, str) or not text.strip():
        raise Problem(f"Answer {number} has no text.")
    if not _is_texts(aliases):
        raise Problem(f"The aliases of answer {number} should be a list of texts.")
    return Answer(text, aliases=tuple(aliases))


def _is_texts(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(each, str) for each in value)
