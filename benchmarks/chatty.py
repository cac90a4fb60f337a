"""Spoken games with chatty players: what does their talk cost them, and does the host ever get stuck?

uv run python -m benchmarks.chatty [GAMES [FIRST SEED]] [--verbose]

Every fifth game is Millionaire. A prompt is stuck if it is given again and again, or if the host leaves a
silence so long that the players speak again.
"""

import sys
from collections import Counter
from random import Random

from benchmarks import spoken
from benchmarks.evening import Tally
from voicehost import packs
from voicehost.cli import demo
from voicehost.cues import Reply
from voicehost.evening import lobby, playing
from voicehost.events import Asked, Event, Judged, Said
from voicehost.samples import RATE
from voicehost.saves.history import Group
from voicehost.settings import Settings
from voicehost.sim.cast import RIVAL_SHOUT, Cast
from voicehost.sim.chatty import Chatty
from voicehost.sim.room import SimulatedRoom

GUESSES = ("face_off", "answer", "steal", "big_points")
VERBOSE = "--verbose" in sys.argv


class Watched(Cast):
    """Knows what was really said, and so what each of the host's verdicts was about."""

    def __init__(self, room, voices, players, chance) -> None:
        super().__init__(room, voices, players.reply, spoken.SIDES, chance, heckle=players.heckle)
        self.counts, self._idle = Counter(), players.idle
        self._said: list[tuple[float, float, str]] = []
        self._judged: list[bool] = []  # since the last reply: whether each utterance was only talk
        self._asking = False

    def speak(self, side: int, text: str, delay: float = 0.0) -> None:
        super().speak(side, text, delay)
        begins = self._room.now / RATE + delay
        self._said.append((begins, begins + self.seconds(side, text), text))
        self.counts["remarks"] += text in self._idle
        self._log(f"    {side} in {delay:.1f}: {text}")

    def show(self, event: Event) -> None:
        if isinstance(event, Judged) and event.timings:
            ended = (self._room.now * 1000 / RATE - event.timings["silence"]) / 1000
            began = ended - event.timings["speech"] / 1000
            texts = [text for start, end, text in self._said[-9:] if start < ended and began < end]
            self._judged.append(all(text in self._idle or text == RIVAL_SHOUT for text in texts))
            self._log(f"  > {event.heard}")
        elif isinstance(event, Said):
            self.counts["asked back"] += "Is that your answer" in event.text
            self._log(event.text)
        self._asking = isinstance(event, Asked)
        super().show(event)

    def note(self, kind: str, reply: object) -> None:
        replies = reply.by_seat.values() if hasattr(reply, "by_seat") else [reply]
        scored = any(isinstance(each, Reply) and each.heard for each in replies)
        if scored and self._judged[-1:] == [True] and kind != "choice":
            self.counts["scored" if kind in GUESSES else "decided"] += 1
            self._log(f"!!! that was only talk, at {kind}")
        self.counts["replies"] += 1
        self._judged = []

    def _answer(self, event: Asked) -> None:
        if not self._asking:
            self.counts["stuck"] += 1
            self._log("!!! stuck")
        super()._answer(event)

    def _log(self, line: str) -> None:
        if VERBOSE:
            print(f"{self._room.now / RATE:7.1f} {line}", flush=True)


def play(seed: int, voices) -> Counter:
    game = "millionaire" if seed % 5 == 4 else "fortunes"
    chance, room = Random(seed), SimulatedRoom(seed=seed)
    players = Chatty(packs.bundled().cards, chance)
    cast, settings = Watched(room, voices, players, chance), Settings(talk="less", speed=1.5)
    with spoken.fresh_home(), spoken.hosting(room, [Tally(), players, cast], settings, chance) as host:
        playthrough = lobby.set_up(host, Group(game, demo.LINEUPS[game]), in_order=False)
        reply = playthrough.reply
        playthrough.reply = lambda given: (cast.note(playthrough.next.kind, given), reply(given))
        playing.play(host, playthrough)
    print(f"{game}: {dict(cast.counts)}", flush=True)
    return cast.counts


def main(games: int = 10, first: int = 0) -> int:
    with spoken.players_voices() as voices:
        total = sum((play(seed, voices) for seed in range(first, first + games)), Counter())
    print(
        f"{total['remarks']} remarks and {total['replies']} replies: {total['scored']} crosses or points for "
        f"remarks, {total['decided']} decisions taken from them, {total['asked back']} asked back, "
        f"{total['stuck']} stuck prompts"
    )
    return total["scored"] > games or total["stuck"] > 0


if __name__ == "__main__":
    sys.exit(main(*(int(word) for word in sys.argv[1:] if word.isdigit())))
