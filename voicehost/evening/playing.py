"""Plays a game to its end: the game's cues go to the host, and the host's replies to the journal."""

from dataclasses import replace

from voicehost.cues import Appeal, Ask, Result, Say, say
from voicehost.events import Over
from voicehost.host import Host, Quit, challenge
from voicehost.saves import history
from voicehost.saves.playthrough import Playthrough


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
        host.in_play = None
        game.record.journal.release()


def _clock_stopped(ask: Ask) -> Ask:
    """After a recap, a clock starts again at the tone."""
    return replace(ask, clock=ask.clock and replace(ask.clock, running=False))


def _move(host: Host, game: Playthrough, ask: Ask) -> bool:
    """Moves the game on by one reply, or back. Returns whether the players need a recap."""
    ours = {"undo", "challenge"} if ask.appeals else {"undo"}
    ask = host.in_play = replace(ask, requests=ask.requests | ours)
    again = False
    while (reply := host.ask(ask, again)).request in ours:
        host.overheard, again = None, True
        if reply.request == "undo":
            if _undo(host, game, ask):
                return True
        elif won := challenge.hear(host, ask.appeals):
            return _uphold(host, game, *won)
    game.reply(reply)
    return False


def _undo(host: Host, game: Playthrough, ask: Ask) -> bool:
    if not (step := game.undo()):
        host.say(say("host.cannot_undo"))
        return False
    taken = step.reply
    history.forget_alias(step.question, taken.heard)
    quietly = ask.discreet or not taken.heard or taken.request
    line = "undone_challenge" if taken.upheld else "undone" if quietly else "undone_words"
    host.say(say(f"host.{line}", "undo", heard=taken.heard))
    if ask.discreet and isinstance(game.next, Ask) and not game.next.discreet:
        host.choose("ready", say("host.leave_again", player=ask.seat.name), "ready")
    return True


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
