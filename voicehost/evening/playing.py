"""Plays a game to its end: the game's cues go to the host, and the host's replies to the journal."""

from collections import Counter
from dataclasses import replace

from voicehost.cues import Appeal, Ask, Reply, Request, Result, Say, say
from voicehost.evening import guests, records, seating
from voicehost.events import Over
from voicehost.host import Host, Quit, challenge
from voicehost.host.outcome import NewGame, Renamed
from voicehost.saves import history
from voicehost.saves.history import Alias, History
from voicehost.saves.playthrough import Playthrough
from voicehost.seats import computer


def play(host: Host, game: Playthrough, resumed: bool = False) -> Result:
    host.lines.new_game()
    _learn_to_say(host, game)
    try:
        recap = "recap" if resumed else None
        if resumed:
            _clear_the_room(host, game, "host.leave_first")
        _announce(host, game, recap)
        with host.playing(game.moves), guests.kept_in(host, game.record):
            while isinstance(game.next, Ask):
                try:
                    recap = _move(host, game, _clock_stopped(game.next) if recap else game.next)
                except Renamed as name:
                    _rename(host, game, name.old, name.new)
                else:
                    _announce(host, game, recap)
                guests.greet(host)
        records.note(host, game, game.next)
        game.notes.save()
        _warn_of_history(host, game)
        host.perform([Over(game.next.scores, game.next.winners)])
        host.stage.finish()
        game.record.journal.discard()
        return game.next
    except (Quit, KeyboardInterrupt):
        host.interrupt(keep=True)
        game.save()
        _warn_of_history(host, game)
        host.say(say("host.left_unsaved" if game.record.journal.failure else "host.left_saved"))
        raise
    except NewGame:
        game.save()
        raise
    finally:
        game.record.journal.release()
        seating.seat_computer(host, None)


def _learn_to_say(host: Host, game: Playthrough) -> None:
    """A player's own word on their name wins over a pack's."""
    of_cards = {written: said for card in game.record.cards for written, said in card.pronunciations}
    host.stage.performer.pronunciations = of_cards | history.load().pronunciations


def _clock_stopped(ask: Ask) -> Ask:
    """After a recap, a clock starts again at the tone."""
    return replace(ask, clock=ask.clock and replace(ask.clock, running=False))


def _move(host: Host, game: Playthrough, ask: Ask) -> str | None:
    """Moves the game on by one reply, or back. Returns the aside that will catch the players up, if any."""
    if ask.context.appeals and ask.kind not in game.moves and host.stage.automatic(ask.seat):
        # She would be ready at once, and so close the last chance to challenge.
        seat = ask.context.appeals[0].seat
        ask = replace(ask, who=seat, prompt=(say("host.before_the_computer", team=seat.name),))
    ours = {"undo", "challenge"} if ask.context.appeals else {"undo"}
    contested = ask.context.contested | ({"undo"} if game.revealed else set())
    requests = ask.context.requests | ours
    ask = replace(ask, context=replace(ask.context, requests=requests, contested=contested, mover=game.mover))
    again = False
    while isinstance(reply := host.put(ask, again), Request) and reply.name in ours:
        again = True
        if reply.name == "undo":
            if _undo(host, game, ask):
                same_card = isinstance(game.next, Ask) and game.next.question == ask.question
                return "undone" if same_card else "recap"
        elif won := host.run(challenge.hear(host.judge, ask.context.appeals)):
            return "recap" if _uphold(host, game, *won) else None
    game.reply(reply)
    if isinstance(reply, Request) and reply.name == "drop" and not any(said.refuses for said in game.lines):
        guests.remove(host, reply.player)
    return None


def _undo(host: Host, game: Playthrough, ask: Ask) -> bool:
    aliases = game.record.aliases
    if not (taken := game.undo()):
        host.say(say("host.cannot_undo"))
        return False
    _note_aliases(game, before=aliases)
    match taken:
        case Reply(upheld=True):
            host.say(say("host.undone_challenge", "undo"))
        case Reply(heard) if heard and not ask.context.discreet:
            host.say(say("host.undone_words", "undo", heard=heard))
        case _:
            host.say(say("host.undone", "undo"))
    if not ask.context.absent:
        _clear_the_room(host, game, "host.leave_again")
    return True


def _rename(host: Host, game: Playthrough, old: str, new: str) -> None:
    if game.record.opponent and computer.NAME in (old, new):
        host.say(say("host.keeps_its_name", name=computer.NAME))
        return
    if not game.rename(old, new):
        host.say(say("host.name_taken", name=new))
        return
    host.rename(old, new)
    game.notes.add(History.note_name, game.record.journal.path.name, old, new)
    host.say(Say("host.renamed", {"old": old, "new": new}, "heard", game.view))


def _clear_the_room(host: Host, game: Playthrough, line: str) -> None:
    """Before a recap that somebody must not hear."""
    if isinstance(game.next, Ask) and game.next.context.absent:
        host.choose("ready", say(line, player=game.next.context.absent), "ready")


def _uphold(host: Host, game: Playthrough, appeal: Appeal, answer: int) -> bool:
    aliases = game.record.aliases
    amended = replace(appeal.reply, answer=answer, upheld=not appeal.fresh)
    game.amend(appeal.reply, amended, keep_later=not appeal.fresh)
    _note_aliases(game, before=aliases)
    host.say(say("host.challenge.won", None if appeal.fresh else "right"))
    return not appeal.fresh


def _note_aliases(game: Playthrough, before: Counter[Alias]) -> None:
    """The history gains and loses only what this game's own challenges have won."""
    for alias in (game.record.aliases - before).elements():
        game.notes.add(History.note_alias, alias)
    for alias in (before - game.record.aliases).elements():
        game.notes.add(History.forget_alias, alias)


def _warn_of_history(host: Host, game: Playthrough) -> None:
    if game.notes.failure and not game.record.journal.failure:  # one warning about the disk is enough
        host.say(say("host.not_remembered", reason=game.notes.failure))


def _announce(host: Host, game: Playthrough, recap: str | None) -> None:
    lines: list[Say] = game.lines
    if recap and isinstance(game.next, Ask):
        asides = game.next.context.asides
        lines = list(asides.get(recap) or asides.get("recap", ()))
    if game.restarted:
        lines, game.restarted = [say("host.round_restarted"), *game.lines], False
    host.announce(game.warnings(), lines)
    if game.drawn:
        game.notes.add(History.note_played, game.drawn)
