"""Which cards a game gets. They are all dealt before it starts, so that its save needs no pack."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from voicehost import packs
from voicehost.cards import Card, Quiz
from voicehost.cues import say
from voicehost.games import GAMES
from voicehost.games.game import Game
from voicehost.host import Host, Quit
from voicehost.saves import history
from voicehost.saves.history import Group

MIXED = "mixed"
HAND = 4  # times what a game needs, for skipped cards and scoreless face-offs; then it starts round again
Decks = dict[str, list[Card]]


def pack_names(game: str | None) -> dict[str, str]:
    """The packs that have cards for the game, or for any, by the way that each is said."""
    games = [GAMES[game]] if game else GAMES.values()
    offered = [
        name
        for name, pack in packs.available().items()
        if any(g.deck_of(c) for g in games for c in pack.cards)
    ]
    return {name.replace("-", " "): name for name in (MIXED, *offered)}


def hand(host: Host, game: Game, group: Group, in_order: bool) -> Decks:
    """The group's own cards first, with bundled ones behind them."""
    remembered = history.load()
    bundled = _decks(game, packs.bundled().cards)
    own = _decks(game, _cards(host, group)) if set(group.packs) - {MIXED} else bundled
    if short := _short(game, own):
        lacks = [
            say(
                "lobby.lacks",
                cards=say(f"{game.name}.deck", deck=deck),
                has=len(own[deck]),
                needs=game.needs()[deck],
            )
            for deck in short
        ]
        line = "lobby.top_up" if any(own.values()) else "lobby.wrong_game"
        if not host.confirm("top_up", say(line, lacks=lacks, game=game.title)):
            host.say(say("lobby.no_top_up"))
            raise Quit
    dealt: Decks = {}
    for deck, needs in game.needs().items():
        cards = own[deck] if in_order else _fresh_first(own[deck], remembered.played, host.chance)
        cards = cards[: needs * HAND]
        questions = {card.question for card in cards}
        reserve = _fresh_first(bundled[deck], remembered.played, host.chance)
        cards += [card for card in reserve if card.question not in questions]
        dealt[deck] = [remembered.with_aliases(card) for card in cards[: needs * HAND]]
    return dealt


def packs_of(group: Group) -> list[packs.Pack]:
    return [packs.load("bundled" if source == MIXED else source, group.layout) for source in group.packs]


def _cards(host: Host, group: Group) -> list[Card]:
    cards: list[Card] = []
    for pack in packs_of(group):
        host.say(*(say("lobby.pack_note", note=note) for note in pack.notes))
        if pack.skipped:
            host.say(say("lobby.pack_skipped", first=str(pack.skipped[0])))
        kept = [card for card in pack.cards if not host.settings.family_filter or packs.family_friendly(card)]
        if len(kept) < len(pack.cards):
            host.say(say("lobby.filtered", count=len(pack.cards) - len(kept)))
        cards += kept
    return cards


def _decks(game: Game, cards: Iterable[Card]) -> Decks:
    """A question that is in several files is dealt once."""
    decks: Decks = defaultdict(list)
    questions = set()
    for card in cards:
        # Many quiz cards share a question such as "Which is the odd one out?".
        question = card.question, card.answer if isinstance(card, Quiz) else None
        if (deck := game.deck_of(card)) and question not in questions:
            questions.add(question)
            decks[deck].append(card)
    return decks


def _short(game: Game, decks: Decks) -> list[str]:
    return [deck for deck, needs in game.needs().items() if len(decks[deck]) < needs]


def _fresh_first(cards: list[Card], played: list[str], chance: Random) -> list[Card]:
    """Shuffled, with those played before at the back, the latest last."""
    when = {question: number for number, question in enumerate(played)}
    return sorted(chance.sample(cards, len(cards)), key=lambda card: when.get(card.question, -1))
