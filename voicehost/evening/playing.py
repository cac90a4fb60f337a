"""Plays a game to its end: the game's cues go to the host, and the host's replies to the journal."""

from dataclasses import replace

from voicehost.cues import Appeal, Ask, Result, Say, say
from voicehost.events import Over
from voicehost.host import Host, Quit, challenge
from voicehost.saves import history
from voicehost.saves.playthrough import Playthrough

ALWAYS = frozenset({"undo", "challenge"})


def play(host: Host, game: Playthrough, resumed: bool = False) -> Result:
    try:
        recap = resumed
        _announce(host, game, recap)
        while isinstance(game.next, Ask):
            recap = _move(host, game, _clock_stopped(game.next) if recap else game.next)
            _announce(host, game, recap)
        host.stage.perform(Over(game.next.scores, game.next.winners))
        host.stage.finish()
        game.record.journal.discard()
        return game.next
    except (Quit, KeyboardInterrupt):
        host.interrupt(keep=True)
        host.say(say("host.left_unsaved" if game.record.journal.failure else "host.left_saved"))
        raise
    finally:
        game.record.journal.release()


def _clock_stopped(ask: Ask) -> Ask:
    """After a recap, a clock starts again at the tone."""
    return replace(ask, clock=ask.clock and replace(ask.clock, running=False))


def _move(host: Host, game: Playthrough, ask: Ask) -> bool:
    """Moves the game on by one reply, or back. Returns whether the players need a recap."""
    ask, again = replace(ask, requests=ask.requests | ALWAYS), False
    while (reply := host.ask(ask, again)).request in ALWAYS:
        host.overheard, again = None, True
        if reply.request == "challenge":
            if won := challenge.hear(host, ask.appeals):
                return _uphold(host, game, *won)
        elif taken := game.undo():
            quietly = ask.discreet or not taken.heard or taken.request
            host.say(say("host.undone" if quietly else "host.undone_words", "undo", heard=taken.heard))
            return True
        else:
            host.say(say("host.cannot_undo"))
    game.reply(reply)
    return False


def _uphold(host: Host, game: Playthrough, appeal: Appeal, answer: int) -> bool:
    game.amend(replace(appeal.reply, answer=answer, upheld=not appeal.fresh), keep_later=not appeal.fresh)
    history.note_alias(appeal.question, appeal.answers[answer].text, appeal.reply.heard)
    host.say(say("host.challenge.won", None if appeal.fresh else "right"))
    return not appeal.fresh


def _announce(host: Host, game: Playthrough, recap: bool) -> None:
    lines: list[Say] = game.lines
    if recap and isinstance(game.next, Ask):
        lines = list(game.next.asides["recap"])
    if game.restarted:
        lines, game.restarted = [say("host.round_restarted"), *game.lines], False
    host.last_said = tuple(lines)
    host.say(*game.warnings(), *lines)
    history.note_played(game.drawn)
