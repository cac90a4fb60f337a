"""Which cards a game gets. They are all dealt before it starts, so that its save needs no pack."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from random import Random

from voicehost import packs
from voicehost.cards import CHILDREN, Card, Quiz
from voicehost.cues import Ask, Options, Say, say
from voicehost.evening import lineup
from voicehost.games import GAMES
from voicehost.games.game import CHILDRENS, Game
from voicehost.host import Host, Quit
from voicehost.saves import history
from voicehost.saves.history import Group

MIXED = "mixed"
HAND = 4  # times what a game needs, for skipped cards and scoreless face-offs; then it starts round again
CHOICE = 250  # of the freshest cards, among which to look for each rung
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


def game_of(group: Group, rules: Mapping[str, str] | None = None) -> Game:
    assert group.game
    game = GAMES[group.game].by_the_book_but(group.lineup, {**group.rules, **(rules or {})})
    game.give_childrens_questions(_children(group))
    return game


def _children(group: Group) -> list[str]:
    """Where all the people are children, the computer shares their questions."""
    adults = lineup.people(group) - set(group.children)
    return group.children if adults else group.players


def hand(host: Host, group: Group, in_order: bool) -> Decks:
    """The group's own cards first, with bundled ones behind them. Their rules may change, to fit the pack."""
    game, remembered = game_of(group), history.load()
    bundled = _decks(game, _mixed()) | _childrens_decks(game, packs.bundled().cards)
    own = bundled
    if set(group.packs) - {MIXED}:
        cards = _cards(host, group, set(remembered.played))
        own = _decks(game, cards) | _childrens_decks(game, cards)
        _make_do(host, group, own)
    when = {question: number for number, question in enumerate(remembered.played)}
    dealt: Decks = {}
    taken: set[Card] = set()  # a children's card may be in two decks
    for deck, needs in game_of(group).needs().items():
        cards = [card for card in own.get(deck, ()) if card not in taken] if taken else own.get(deck, [])
        if not in_order:
            cards = _climbing(_fresh_first(cards, when, host.chance), needs, when)
        cards = cards[: needs * HAND]
        questions = {card.question for card in (*cards, *taken)}
        reserve = _fresh_first(bundled[deck], when, host.chance)
        reserve = [card for card in reserve if card.question not in questions]
        cards = (cards + _climbing(reserve, needs, when))[: needs * HAND]
        taken.update(cards[:needs])
        dealt[deck] = list(map(remembered.with_aliases, cards))
    return dealt


def _make_do(host: Host, group: Group, own: Decks) -> None:
    """Offers a shorter game, then a top-up. As ever, the first options lead to the game as chosen."""
    game = game_of(group)
    lacks = [
        say("lobby.lacks", cards=say(f"{game.name}.deck", deck=deck), has=len(own[deck]), needs=needs)
        for deck, needs in game.needs().items()
        if len(own.get(deck, ())) < needs and not deck.startswith(CHILDRENS)
    ]
    if not lacks:
        return
    line = "lobby.top_up" if any(own.values()) else "lobby.wrong_game"
    if form := _longest_form(group, own):
        offer = say("lobby.shorter", lacks=lacks, form=list(form.values()))
        choice = host.ask(Ask("shorter", (offer,), Options(("no", "yes"), extras=("top up",)))).option
        if choice == "yes":
            group.rules = {**group.rules, **form}
        if choice != "no":
            return
        line = "lobby.then_top_up"
    if not host.confirm("top_up", say(line, lacks=lacks, game=game.title)):
        host.say(say("lobby.no_top_up"))
        raise Quit


def _longest_form(group: Group, own: Decks) -> Mapping[str, str] | None:
    needs = [(game_of(group, form).needs(), form) for form in game_of(group).shorter_forms()]
    fits = [each for each in needs if all(len(own[deck]) >= count for deck, count in each[0].items())]
    return max(fits, key=lambda each: sum(each[0].values()))[1] if fits else None


def packs_of(group: Group) -> list[packs.Pack]:
    return [
        packs.Pack(MIXED, _mixed()) if source == MIXED else packs.load(source, group.layout)
        for source in group.packs
    ]


def _cards(host: Host, group: Group, played: set[str]) -> list[Card]:
    cards: list[Card] = []
    for pack in packs_of(group):
        host.say(*(say("lobby.pack_note", note=note) for note in pack.notes))
        if pack.skipped:
            host.say(say("lobby.pack_skipped", first=str(pack.skipped[0])))
        kept = [card for card in pack.cards if not host.settings.family_filter or packs.family_friendly(card)]
        if len(kept) < len(pack.cards):
            host.say(say("lobby.filtered", count=len(pack.cards) - len(kept)))
        if (
            kept
            and kept[0] not in packs.bundled().cards
            and played.isdisjoint(card.question for card in kept)
        ):
            host.say(_read_back(kept[0]))
        cards += kept
    return cards


def _read_back(card: Card) -> Say:
    """A new pack's first card, so that a misreading is heard before the game. Its answers stay secret."""
    if isinstance(card, Quiz):
        return say("lobby.first_quiz", question=card.question)
    return say("lobby.first_survey", question=card.question, count=len(card.answers))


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


def _childrens_decks(game: Game, cards: Iterable[Card]) -> Decks:
    theirs = _decks(game, filter(_is_only_for_children, cards))
    return {CHILDRENS + deck: cards for deck, cards in theirs.items()}


def _is_only_for_children(card: Card) -> bool:
    """A survey that suits children suits everybody, but their quiz is too easy for adults."""
    return isinstance(card, Quiz) and CHILDREN in card.tags


def _mixed() -> tuple[Card, ...]:
    return tuple(card for card in packs.bundled().cards if not _is_only_for_children(card))


def _climbing(cards: list[Card], needs: int, when: Mapping[str, int]) -> list[Card]:
    """Graded cards go up a rung at a time. The spares come down again, so a skip leaves the top ones hard."""
    left = cards[:CHOICE]
    rungs: dict[Card, int] = {card: card.rung for card in left if isinstance(card, Quiz) and card.rung}
    if not left or not all(card in rungs for card in left):
        return cards
    low, high = min(rungs.values()), max(rungs.values())
    steps = [low + (high - low) * step / (needs - 1) for step in range(needs)]
    chosen = []
    for step in [*steps, *reversed(steps)][: len(left)]:
        chosen.append(min(left, key=lambda card: (when.get(card.question, -1), abs(rungs[card] - step))))
        left.remove(chosen[-1])
    return [*sorted(chosen[:needs], key=rungs.__getitem__), *chosen[needs:], *left]


def _fresh_first(cards: list[Card], when: Mapping[str, int], chance: Random) -> list[Card]:
    """Shuffled, with those played before at the back, the latest last."""
    return sorted(chance.sample(cards, len(cards)), key=lambda card: when.get(card.question, -1))
